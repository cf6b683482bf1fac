"""Before the first bound: choosing an army, adjusting its deployment and saying Ready."""

import math
from dataclasses import dataclass

from rules.base import Event, Step, replaced
from rules.errors import Illegal
from rules.table.armies import read_army
from rules.table.geometry import extent, measured
from rules.table.muster import SIDE_MARGIN, deploy_by_default, enlist, home_edge
from rules.table.naming import select
from rules.table.placing import put
from rules.table.state import Element, Table
from rules.text import bold, code


@dataclass(frozen=True)
class Deployed(Event):
    """A side has placed some elements."""

    elements: tuple[Element, ...]


@dataclass(frozen=True)
class ArmyChosen(Event):
    """A side has a new army, in a default deployment."""

    seat: int


@dataclass(frozen=True)
class Readied(Event):
    """A side has finished deploying."""

    seat: int


def may_deploy(table: Table) -> bool:
    untouched = table.bound == 1 and table.roll is None
    return table.deploying or (untouched and not any(each.lost for each in table.elements))


def require_deployment(table: Table) -> None:
    if not may_deploy(table):
        raise Illegal(
            f"Deployment ended with the first roll. Use {code('/move')}, or ask the host to "
            f"{code('/fix place')} an element."
        )


def _reopened(table: Table, seat: int) -> Table:
    """A side that changes anything must say Ready again, and once play is due, so must both."""
    require_deployment(table)
    return table.but(
        ready=replaced(table.ready, seat, False) if table.deploying else (False, False)
    )


def deploy(
    table: Table, seat: int, who: str | None, at: str | None, facing: str | None
) -> Step[Table]:
    table = _reopened(table, seat)
    if who is None or not (at or facing):
        raise Illegal(
            "Every element already has a place. To change one, give "
            f"{code('who')} and {code('at')}, such as {code('left 160')}, "
            f"{code('beside NAME left')}, {code('behind NAME')} or {code('swap NAME')}."
        )
    placed = put(table, select(table, seat, who), at, facing)
    # A game that is picked up after its first bound is already all over the table.
    if table.bound == 1:
        for element in placed:
            _check_area(table, element)
    return Step(table.after_moving(placed), (Deployed(tuple(placed)),))


def _check_area(table: Table, element: Element) -> None:
    edge, area = home_edge(table, element.side)
    box, name = extent(edge, element.base.corners), bold(element.name)
    if measured(box.front) > area.front:
        raise Illegal(
            f"{name} would reach {math.ceil(measured(box.front))} paces from your edge, and an "
            f"army deploys within {area.front:g}."
        )
    if (past := measured(max(box.right, -box.left) - area.right)) > 0:
        raise Illegal(
            f"{name} would be {math.floor(SIDE_MARGIN - past)} paces from the side of the table, "
            f"and an army deploys at least {SIDE_MARGIN} from it."
        )


def with_army(table: Table, seat: int, army: str) -> Table:
    """The table with a side's elements replaced by a list's, in a default deployment."""
    kept = [each for each in table.elements if each.side != seat]
    table = table.but(elements=tuple(kept), last_move=())
    placed = deploy_by_default(table, enlist(read_army(army), seat, kept))
    commander = table.commanders[seat].but(general_lost=False)
    return table.but(
        elements=tuple(sorted([*kept, *placed], key=lambda each: each.side)),
        commanders=replaced(table.commanders, seat, commander),
    )


def choose_army(table: Table, seat: int, army: str) -> Step[Table]:
    return Step(with_army(_reopened(table, seat), seat, army), (ArmyChosen(seat),))


def ready(table: Table, seat: int) -> Step[Table]:
    if not table.deploying:
        raise Illegal("Both armies are deployed, and the battle has begun.")
    if table.ready[seat]:
        other = bold(table.side_names[1 - seat])
        raise Illegal(f"You are ready already. The battle begins when {other} is.")
    return Step(table.but(ready=replaced(table.ready, seat, True), last_move=()), (Readied(seat),))
