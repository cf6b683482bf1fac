"""The table's events in words."""

import re

from render.pips.words import payment_words
from render.presenter import tell
from render.table.phrases import (
    command_words,
    contact_words,
    edge_words,
    facing,
    leg_words,
    paces,
    place,
    whole,
)
from render.table.reports import army_list, score
from rules.table.armies import USUAL_SIZE
from rules.table.deployment import ArmyChosen, Deployed, Readied
from rules.table.fixes import Placed
from rules.table.moves import Moved
from rules.table.naming import names_of
from rules.table.outcomes import CampChangedHands, Destroyed, Displaced, MovesClosed, Result
from rules.table.scenario import Laid
from rules.table.state import Element, Table
from rules.table.victory import CAMP_COUNTS_AS, Beaten, beaten
from rules.text import BOLD, END, bold, code, lines, listing, plural
from rules.view import View

# A full stop inside a name does not end it.
_FIRST_SENTENCE = re.compile(rf"(?:{BOLD}[^{END}]*{END}|.)*?(?:\.(?= )|$)")
_BLOCKED = {
    Result.RECOIL: "recoil",
    Result.FLEE: "recoil to flee",
    Result.PURSUE: "pursue",
    Result.TURN: "turn to face",
}


def _army(view: View[Table], seat: int) -> str:
    table = view.state
    size = len(table.army(seat))
    unusual = f" That is {plural(size, 'element')}, where {USUAL_SIZE} is usual."
    return f"{view.side(seat)}, from the {table.edges[seat]}: {army_list(table, seat)}." + (
        unusual * (size != USUAL_SIZE and table.deploying)
    )


def _standing(table: Table) -> str:
    loser = beaten(table)
    if loser is None:
        return score(table)
    side = bold(table.side_names[loser])
    return f"{score(table)} As it stands, {side} is beaten when the bound ends."


def _placed(elements: tuple[Element, ...]) -> str:
    if len(elements) > 2:
        return f"{bold(names_of(elements))}, with {elements[0].name} at {place(elements[0])}"
    return listing(f"{bold(each.name)} at {place(each)}" for each in elements)


@tell.register
def _(event: Laid, view: View[Table]) -> str:
    return lines(bold(view.state.title) if view.state.title else "", _army(view, 0), _army(view, 1))


@tell.register
def _(event: ArmyChosen, view: View[Table]) -> str:
    return f"A new army for {_army(view, event.seat)}"


@tell.register
def _(event: Deployed, view: View[Table]) -> str:
    return f"{view.side(event.elements[0].side)} deploys {_placed(event.elements)}."


@tell.register
def _(event: Readied, view: View[Table]) -> str:
    return f"{view.side(event.seat)} is ready." + " The battle begins." * (not view.state.deploying)


def _distance(event: Moved) -> str:
    if event.measure is None:
        return "Allowed against the rules"
    if event.measure.exempt:
        return f"Not measured, as {event.measure.exempt}"
    allowance = event.measure.allowance
    return f"Measured {whole(event.measure.paces)} of {allowance.paces} paces{allowance.where}"


def _limit(event: Moved) -> str:
    """What stopped a `max`: the first sentence of a refusal, without its advice."""
    if event.stopped_by is None or event.contacts:
        return ""
    return f"Any farther: {_FIRST_SENTENCE.findall(event.stopped_by)[0]}"


@tell.register
def _(event: Moved, view: View[Table]) -> str:
    leader = event.movers[0]
    before = {trace.tag: trace.start[2] for trace in view.state.last_move}
    turned = before.get(leader.tag, leader.facing) != leader.facing
    order = ", ".join(map(leg_words, event.legs))
    command = command_words(event.facts)
    again = f" Move {leader.moves} this bound." if leader.moves > 1 else ""
    return lines(
        f"{bold(names_of(event.movers))}: {order}. {_distance(event)}"
        f"{f', now facing {facing(leader.facing)}' * turned}.{again}",
        _limit(event),
        f"Started {command}. " * bool(command)
        + f"Cost: {payment_words(event.payment)}"
        + f" {plural(event.unpaid, 'PIP')} could not be paid." * bool(event.unpaid),
        f"⚔️ {listing(map(contact_words, event.contacts))}." if event.contacts else "",
        "⚠️ That leaves the general's PIP with no use: nothing in its reach can still move on it."
        * event.strands_generals_pip,
    )


@tell.register
def _(event: MovesClosed, view: View[Table]) -> str:
    return f"Combat has begun, so {view.side(view.state.mover)}'s moves are over for this bound."


@tell.register
def _(event: Displaced, view: View[Table]) -> str:
    name, done = bold(event.element.name), event.forced
    destroyed = f"If your rulebook destroys it for that, report {code('destroyed')}."
    retreats = event.result in (Result.RECOIL, Result.FLEE)
    if not done.moved:
        after = f" after {paces(done.paces)}" * (done.paces >= 1)
        blocked = f"{name} cannot {_BLOCKED[event.result]}: it is blocked by {done.obstacle}{after}"
        return f"⚠️ {blocked}, and stays where it is." + f" {destroyed}" * retreats
    action = {
        Result.RECOIL: f"recoils {paces(done.paces)}",
        Result.FLEE: f"recoils, turns about and flees {paces(done.paces)}",
        Result.PURSUE: f"pursues {paces(done.paces)}",
        Result.TURN: "turns to face",
    }[event.result]
    if others := names_of(done.moved[1:]):
        action += f", pushing {bold(others)}" if retreats else f", with {bold(others)} behind it"
    held = listing(f"{c.attacker.name} on its {edge_words(c.edge)}" for c in event.held_by)
    return lines(
        f"{name} {action}{f', stopped by {done.obstacle}' * bool(done.obstacle)}.",
        f"⚠️ It had {held}. {destroyed}" if held and retreats else "",
    )


@tell.register
def _(event: Destroyed, view: View[Table]) -> str:
    side = view.state.side_names[event.element.side]
    return f"💀 {side} loses {bold(event.element.name)}. {_standing(view.state)}"


@tell.register
def _(event: CampChangedHands, view: View[Table]) -> str:
    what = f"taken, and counts as {CAMP_COUNTS_AS} elements" if event.lost else "retaken"
    return f"{view.side(event.seat)}'s camp is {what}. {_standing(view.state)}"


@tell.register
def _(event: Beaten, view: View[Table]) -> str:
    return f"{view.side(event.seat)} is beaten. {score(view.state)}"


@tell.register
def _(event: Placed, view: View[Table]) -> str:
    if event.restored:
        return f"Back on the table: {_placed(event.elements)}. {score(view.state)}"
    return f"Placed: {_placed(event.elements)}."
