"""Starting a game, setting it up, and ending it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules import limits
from rules.base import Event, State, Step
from rules.channel.game import Game
from rules.channel.play import Call, Change, Corrected, advance
from rules.errors import Illegal
from rules.names import find
from rules.text import code


@dataclass(frozen=True)
class Created(Event):
    """A new game. Its reply shows the dice key's commitment."""

    imported: bool = False


@dataclass(frozen=True)
class Ended(Event):
    """The host or a moderator has stopped the game."""

    user: int


@dataclass(frozen=True)
class Configured(Event):
    """The host has changed settings."""

    user: int
    reminder_hours: int | None


def require_vacant(call: Call) -> None:
    if call.damaged and call.moderator:
        return
    if call.games_held and not call.game.over:
        raise Illegal(
            f"This channel already holds a {call.game.state.kind} game. Use a thread or another "
            f"channel, or have the host {code('/game end')} it."
        )


def begin(
    call: Call, step: Step[State], players: Sequence[int | None], imported: bool = False
) -> Change:
    """Make `step` the channel's game, with the caller as host. Further seats are left open."""
    require_vacant(call)
    seats = len(step.state.side_names)
    seated = (*players, *[None] * seats)[:seats]
    game = Game.model_validate(
        {
            "number": call.games_held + 1,
            "state": step.state,
            "players": seated,
            "host": call.user,
            "started": None not in seated,
        }
    )
    return Change(game, (Created(imported), *step.events))


def require_may_end(call: Call) -> Game:
    game = call.running
    call.require_host("end the game")
    return game


def end(call: Call) -> Change:
    game = require_may_end(call)
    after = game.but(ended=True, undoable=None, revision=game.revision + 1)
    return Change(after, (Ended(call.user),))


def conceding_seat(call: Call, side: str | None) -> int:
    """The caller's seat, or the one that the host names."""
    game = call.running
    if not game.started:
        raise Illegal(f"Play has not begun. Use {code('/game leave')} or {code('/game end')}.")
    seat = call.seat if side is None else find(side, game.state.side_names, "side")
    if game.players[seat] != call.user:
        call.require_host("concede for another side")
    return seat


def concede(call: Call, side: str | None) -> Change:
    game, seat = call.running, conceding_seat(call, side)
    step = game.rules.concede(game.state, seat, call.now, call.dice)
    if game.players[seat] != call.user:
        step = Step(step.state, (Corrected(call.user), *step.events))
    return advance(game, step, seat, final=True)


def configure(call: Call, reminder_hours: int | None, settings: Mapping[str, int]) -> Change:
    game = call.running
    call.require_host("change the settings")
    if reminder_hours is not None:
        if not 0 <= reminder_hours <= limits.HOURS:
            raise Illegal(f"{code('reminders')} is in hours, from 0 (off) to {limits.HOURS}.")
        game = game.but(reminder_hours=reminder_hours)
    state = game.state
    events: tuple[Event, ...] = (Configured(call.user, reminder_hours),)
    for setting, value in settings.items():
        step = game.rules.configure(state, setting, value)
        state, events = step.state, events + step.events
    # An undo would quietly bring the old settings back.
    return advance(game, Step(state, events, final=bool(settings)), None)
