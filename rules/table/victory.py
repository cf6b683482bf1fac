"""Counting losses, and the end of a bound."""

from dataclasses import dataclass

from rules.base import Event, Step
from rules.pips import bounds
from rules.table.state import Table
from rules.table.troops import SCYTHED_CHARIOTS

LOSSES_TO_BREAK = 4
CAMP_COUNTS_AS = 2


@dataclass(frozen=True)
class Beaten(Event):
    """A side has lost the battle."""

    seat: int


def losses(table: Table, seat: int) -> int:
    lost = [each for each in table.elements if each.side == seat and each.lost]
    counted = sum(each.troop.arm is not SCYTHED_CHARIOTS for each in lost)
    return counted + CAMP_COUNTS_AS * table.camps_lost[seat]


def beaten(table: Table) -> int | None:
    """The side that would be beaten if the bound ended now."""
    for seat in (0, 1):
        own = losses(table, seat)
        broken = table.commanders[seat].general_lost or own >= LOSSES_TO_BREAK
        if broken and own > losses(table, 1 - seat):
            return seat
    # A small army can be wiped out without having lost more than its enemy.
    return next((seat for seat in (1 - table.mover, table.mover) if not table.army(seat)), None)


def end_bound(table: Table, seat: int) -> Step[Table]:
    ended = bounds.end_bound(table, seat)
    rested = (each.but(moves=0) for each in table.elements if each.moves)
    after = ended.state.with_elements(rested).but(moves_closed=False)
    if (loser := beaten(table)) is None:
        return Step(after, ended.events)
    return Step(after.but(winner=1 - loser), (*ended.events, Beaten(loser)))
