"""The events that every kind of game shares, in words."""

from typing import Any

from render.presenter import tell
from rules.channel.appeals import Answered, Asked
from rules.channel.lifecycle import Configured, Created, Ended
from rules.channel.play import Corrected, Undone
from rules.channel.reminders import Snoozed
from rules.channel.rolls import DiceRolled
from rules.channel.seating import HostChanged, Left, Seated
from rules.text import bold, code, lines, listing, mention, moment, plural
from rules.view import View

FORGOTTEN_USER = "a former player"


def reminder_words(hours: int) -> str:
    return f"every {plural(hours, 'hour')}" if hours else "off"


@tell.register
def _(event: Created, view: View[Any]) -> str:
    host = mention(view.host) if view.host else FORGOTTEN_USER
    sides = listing(map(view.who, range(len(view.players))))
    if event.imported:
        return (
            f"{host} has imported a {bold(view.state.kind)} game from a file, and is its host: "
            f"{sides}. Check it against the original. Sealed bids and orders are not in it."
        )
    return f"New {bold(view.state.kind)} game, hosted by {host}{f': {sides}' if sides else ''}."


@tell.register
def _(event: Ended, view: View[Any]) -> str:
    return f"{mention(event.user)} has ended the game."


@tell.register
def _(event: Configured, view: View[Any]) -> str:
    hours = event.reminder_hours
    return lines(
        f"{mention(event.user)} has changed the settings.",
        "" if hours is None else f"Reminders: {reminder_words(hours)}.",
    )


@tell.register
def _(event: Corrected, view: View[Any]) -> str:
    return f"🔧 A ruling by {mention(event.user)}:"


@tell.register
def _(event: Undone, view: View[Any]) -> str:
    who = "The host" if event.seat is None else view.side(event.seat)
    return f"↩️ {who} takes back: {event.told}"


@tell.register
def _(event: Snoozed, view: View[Any]) -> str:
    if event.until is None:
        return (
            "No more reminders for you in this game. You will still get one ping a turn. "
            f"{code('/game snooze')} brings them back."
        )
    return f"Snoozed. Your next reminder for this turn comes {moment(event.until)} at the earliest."


@tell.register
def _(event: DiceRolled, view: View[Any]) -> str:
    who = "" if event.seat is None else f"{view.side(event.seat)} rolls "
    modifier = f"{event.modifier:+}" if event.modifier else ""
    terms = " + ".join(map(str, event.faces))
    if event.modifier:
        terms += f" {modifier[0]} {modifier[1:]}"
    working = f"{terms} = " if event.modifier or len(event.faces) > 1 else ""
    note = f" ({event.note})" if event.note else ""
    total = bold(sum(event.faces) + event.modifier)
    return f"🎲 {who}{len(event.faces)}d{event.sides}{modifier}: {working}{total}{note}"


@tell.register
def _(event: Seated, view: View[Any]) -> str:
    if event.by is None:
        return f"{mention(event.user)} joins as {view.side(event.seat)}."
    given = f"{mention(event.by)} gives {view.side(event.seat)} to {mention(event.user)}"
    if event.replacing is None:
        return f"{given}."
    return f"{given}, in place of {mention(event.replacing)}. Anything it had sealed is void."


@tell.register
def _(event: Left, view: View[Any]) -> str:
    who = "A player" if event.user is None else mention(event.user)
    return f"{who} has left {listing(map(bold, event.sides))}."


@tell.register
def _(event: HostChanged, view: View[Any]) -> str:
    by = f", chosen by {mention(event.by)}" if event.by else ""
    return f"{mention(event.user)} is now the host{by}."


@tell.register
def _(event: Asked, view: View[Any]) -> str:
    return lines(
        f"{view.side(event.seat)} asks to move {bold(event.who)}: {code(event.order)}.",
        f"The umpire refused: {event.refusal}",
    )


@tell.register
def _(event: Answered, view: View[Any]) -> str:
    return f"{mention(event.user)} {'allows' if event.allowed else 'does not allow'} the move."
