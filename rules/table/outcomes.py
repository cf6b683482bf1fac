"""`/outcome`: applying the combat results that players report."""

from dataclasses import dataclass
from enum import StrEnum

from rules.base import Event, Step, replaced
from rules.errors import Illegal
from rules.names import LABEL_SEPARATOR, choose, fold
from rules.pips.bounds import lose_general
from rules.table import forced
from rules.table.contact import Contact, holders
from rules.table.geometry import TOUCH
from rules.table.naming import called_exactly, standing_element
from rules.table.state import Element, Table
from rules.table.terrain import Kind
from rules.text import bold


class Result(StrEnum):
    """What a combat can do."""

    RECOIL = "recoil"
    FLEE = "flee"
    PURSUE = "pursue"
    TURN = "turn to face"
    DESTROYED = "destroyed"
    CAMP_TAKEN = "camp taken"
    CAMP_RETAKEN = "camp retaken"


_RESULTS = {result.value: result for result in Result} | {
    "turn": Result.TURN,
    "destroy": Result.DESTROYED,
    "camp": Result.CAMP_TAKEN,
}
_FORCED_MOVES = {
    Result.RECOIL: forced.recoil,
    Result.FLEE: forced.flee,
    Result.PURSUE: forced.pursue,
    Result.TURN: forced.turn_to_face,
}


@dataclass(frozen=True)
class Displaced(Event):
    """Combat has moved an element, or would have but for an obstacle."""

    element: Element
    result: Result
    forced: forced.Forced
    # The enemies that were on its flank or rear.
    held_by: tuple[Contact, ...]


@dataclass(frozen=True)
class Destroyed(Event):
    """An element is lost."""

    element: Element


@dataclass(frozen=True)
class CampChangedHands(Event):
    """A side has lost its camp, or won it back."""

    seat: int
    lost: bool


@dataclass(frozen=True)
class MovesClosed(Event):
    """The mover has begun combat."""


def close_moves(table: Table, seat: int) -> Step[Table]:
    """The mover's first combat roll or outcome ends the bound's moves."""
    if seat != table.mover or table.roll is None or table.moves_closed:
        return Step(table)
    return Step(table.but(moves_closed=True), (MovesClosed(),))


def report(table: Table, seat: int, who: str, result: str) -> Step[Table]:
    """Apply a result to either side's element. Either player may report it."""
    table.require_bounds_begun()
    outcome = choose(result, _RESULTS, "result")
    if outcome in _FORCED_MOVES:
        step = _displace(table, standing_element(table, who), outcome)
    elif outcome is Result.DESTROYED:
        step = destroy(table, standing_element(table, who))
    else:
        step = _camp(table, who, lost=outcome is Result.CAMP_TAKEN)
    closed = close_moves(step.state, seat)
    return Step(closed.state, step.events + closed.events)


def _displace(table: Table, element: Element, result: Result) -> Step[Table]:
    done = _FORCED_MOVES[result](table, element)
    held_by = tuple(holders(element, table.army(1 - element.side)))
    after = table.after_moving(done.moved) if done.moved else table
    return Step(after, (Displaced(element, result, done, held_by),))


def destroy(table: Table, element: Element) -> Step[Table]:
    after = table.with_elements([element.but(lost=True)])
    fallen = lose_general(after, element.side) if element.general else Step(after)
    return Step(fallen.state, (Destroyed(element), *fallen.events))


def camps(table: Table) -> dict[str, int]:
    """Each camp's name, with its side."""
    owners = sorted({piece.side for piece in table.terrain if piece.side is not None})
    return {f"{table.side_names[seat]} camp": seat for seat in owners}


def _camp(table: Table, who: str, lost: bool) -> Step[Table]:
    if not camps(table):
        raise Illegal("This table has no camp.")
    seat = _whose_camp(table, who, lost)
    side = bold(table.side_names[seat])
    if seat not in camps(table).values():
        raise Illegal(f"{side} has no camp.")
    if table.camps_lost[seat] == lost:
        raise Illegal(f"{side}'s camp {'is already' if lost else 'has not been'} taken.")
    after = table.but(camps_lost=replaced(table.camps_lost, seat, lost))
    return Step(after, (CampChangedHands(seat, lost),))


def _whose_camp(table: Table, who: str, lost: bool) -> int:
    """A camp is named by its side, or by an element that fought at it."""
    typed = fold(who.split(LABEL_SEPARATOR)[0])
    if not called_exactly(table, who, table.elements):
        for seat, side in enumerate(map(fold, table.side_names)):
            if typed in (side, f"{side}camp", f"{side}scamp"):
                return seat
    element = standing_element(table, who)
    for piece, shape in zip(table.terrain, table.ground.shapes, strict=True):
        at_camp = piece.kind is Kind.CAMP and shape.distance(element.base.shape) <= TOUCH
        if at_camp and piece.side is not None:
            return piece.side
    return 1 - element.side if lost else element.side
