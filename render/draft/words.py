"""A draft's events in words."""

from collections.abc import Iterable

from render.presenter import tell
from rules.draft import events
from rules.draft.ruleset import hours_in_words
from rules.draft.state import MOST_OFFERS, Draft, Lot
from rules.text import bold, code, lines, listing, mention, plural
from rules.view import View


def lot_words(lot: Lot) -> str:
    """A lot with its profile: "2, Ogre (heavy, 2x2)"."""
    mini = lot.mini
    details = [mini.summary, "" if mini.value is None else f"value {mini.value}"]
    profile = ", ".join(filter(None, details))
    return f"{lot.number}, {bold(mini.name)}{f' ({profile})' if profile else ''}"


def line_words(line: Iterable[Lot]) -> str:
    return lines(*(f"• Lot {lot_words(lot)}" for lot in line))


def bid_words(amount: int) -> str:
    return plural(amount, "coin") if amount else "pass"


@tell.register
def _(event: events.LinedUp, view: View[Draft]) -> str:
    draft = view.state
    terms = (
        f"Blind bidding, with {plural(draft.starting_coins, 'coin')} each. The highest bid wins "
        "and pays, and a tie sends the mini to the back."
    )
    if draft.method == "pick":
        unbalanced = not all(lot.mini.is_standard for lot in event.line)
        terms = "Team pick: take turns to choose." + unbalanced * (
            " This pool has non-standard minis, for which the game recommends blind bidding or "
            "a scenario."
        )
    return lines(terms, line_words(event.line))


@tell.register
def _(event: events.Opened, view: View[Draft]) -> str:
    return f"The draft begins: {listing(map(view.who, range(len(view.players))))}."


def _receipt(lot: Lot, amount: int | None) -> str:
    named = f"lot {lot.number}, {bold(lot.mini.name)}"
    if amount is None:
        return f"🔒 You now have no bid on {named}."
    return f"🔒 Sealed for {named}: {bold(bid_words(amount))}."


@tell.register
def _(event: events.BidsSealed, view: View[Draft]) -> str:
    cut = "A bid on a later lot is cut to your purse if you have less by then."
    return lines(*(_receipt(lot, amount) for lot, amount in event.bids), cut * event.ahead)


@tell.register
def _(event: events.Revealed, view: View[Draft]) -> str:
    bids = ", ".join(
        f"{view.state.side_names[seat]} {'absent' if amount is None else amount or 'passes'}"
        for seat, amount in event.bids.items()
    )
    highest = max(amount or 0 for amount in event.bids.values())
    if event.winner is not None:
        result = f"{view.who(event.winner)} wins it for {plural(highest, 'coin')}."
    else:
        fate = "It goes to the back of the line."
        if event.leaves_game:
            fate = f"Unsold {MOST_OFFERS} times, it leaves the game."
        result = f"{f'A tie at {highest}' if highest else 'Everyone passed'}. {fate}"
    return f"🔨 Lot {event.lot.number}, {bold(event.lot.mini.name)}: {bids}. {result}"


@tell.register
def _(event: events.Picked, view: View[Draft]) -> str:
    return f"{view.side(event.seat)} picks {bold(event.lot.mini.name)}."


@tell.register
def _(event: events.Closed, view: View[Draft]) -> str:
    cause = "The deadline has passed" if event.user is None else f"{mention(event.user)} calls time"
    if view.state.method == "pick":
        return f"{cause}, so the absent player gets the first in the line."
    return f"{cause}, so missing bids are passes."


@tell.register
def _(event: events.Withdrew, view: View[Draft]) -> str:
    return f"{view.side(event.seat)} withdraws from the draft."


@tell.register
def _(event: events.Finished, view: View[Draft]) -> str:
    if not event.leftovers:
        return ""
    names = listing((lot.mini.name for lot in event.leftovers), most=12)
    return f"Nobody is left with coins to bid, so these leave the game: {names}."


@tell.register
def _(event: events.TimeSet, view: View[Draft]) -> str:
    when = ", from the next lot" * (view.state.phase == "open")
    return f"{code(event.setting)}: {hours_in_words(event.setting, event.hours)}{when}."
