"""Whole replies, put together from a game's presenter."""

from collections.abc import Mapping, Sequence
from typing import Any

from render.channel.words import reminder_words
from render.kinds import PRESENTERS
from render.presenter import Presenter, tell
from render.reply import Button, Reply
from rules.base import Event, State
from rules.channel.game import Game, Nudge
from rules.channel.reminders import MOST_REMINDERS
from rules.text import bold, channel_link, code, lines, listing, mention, small
from rules.view import View

UNDO = Button("undo", "Undo")
JOIN = Button("join", "Join", style="success")
SNOOZE = Button("snooze", "Snooze")
MUTE = Button("mute", "Stop reminding me")
_NO_GAME = View(State(kind="none"), ())


def presenter(game: Game) -> Presenter[Any]:
    return PRESENTERS[game.state.kind]


def told(events: Sequence[Event], view: View[Any] | None) -> str:
    return lines(*(tell(event, view or _NO_GAME) for event in events))


def prompt(game: Game, view: View[Any]) -> str:
    if game.ended:
        return f"This game has been ended. {code('/game export')} still saves it."
    empty = listing(view.side(seat) for seat in game.open_seats)
    seats = f"Waiting for a player to take {empty}: press Join." if empty and not game.over else ""
    return lines(presenter(game).prompt(view) if game.started else "", seats)


def buttons(game: Game, view: View[Any]) -> tuple[Button, ...]:
    if game.ended:
        return ()
    own = presenter(game).buttons(view) if game.started else ()
    return own + (UNDO,) * bool(game.undoable) + (JOIN,) * (bool(game.open_seats) and not game.over)


def announcement(game: Game, events: Sequence[Event], words: str) -> Reply:
    """The public reply to a change, given its events already told."""
    view = game.view()
    picture = presenter(game).picture(view, events)
    return Reply(lines(words, prompt(game, view)), buttons(game, view), picture)


def receipt(game: Game, events: Sequence[Event], user: int, with_prompt: bool) -> Reply:
    view = game.view(user)
    return Reply(lines(told(events, view), prompt(game, view) if with_prompt else ""))


def status(game: Game, user: int) -> Reply:
    view = game.view(user)
    host = f", hosted by {mention(game.host)}" if game.host else ""
    title = f"{bold(game.state.kind.title())} game{host}."
    return Reply(
        lines(title, presenter(game).status(view), prompt(game, view)), buttons(game, view)
    )


def settings(game: Game) -> Reply:
    values = {"reminders": reminder_words(game.reminder_hours)} | game.rules.settings(game.state)
    listed = (f"• {code(name)}: {value}" for name, value in values.items())
    return Reply(lines(*listed, f"The host changes them with {code('/game settings')}."))


def waiting(games: Mapping[int, Game], user: int) -> Reply:
    duties = [
        f"• {channel_link(channel)} ({game.state.kind}): {duty.task}"
        for channel, game in games.items()
        for duty in game.duties
        if game.players[duty.seat] == user
    ]
    return Reply(
        lines("Waiting for you:", *duties) if duties else "No game here is waiting for you."
    )


def commitment_note(commitment: str) -> str:
    return small(f"Dice key SHA-256, for /dice audit: {commitment}")


def ping(game: Game, nudges: Sequence[Nudge]) -> Reply:
    """One message for all who are owed a ping or a reminder."""
    tasks = {duty.seat: duty.task for duty in game.duties}
    groups: dict[tuple[str, str], dict[str, None]] = {}
    for nudge in nudges:
        lead = (
            "Last reminder: " if nudge.sent == MOST_REMINDERS else "Reminder: " * bool(nudge.sent)
        )
        groups.setdefault((lead, tasks[nudge.seat]), {})[mention(nudge.user)] = None
    text = lines(*(f"{lead}{listing(users)}, {task}" for (lead, task), users in groups.items()))
    return Reply(text, (SNOOZE, MUTE) if any(nudge.sent for nudge in nudges) else ())
