"""How far a move goes, and how far it may."""

import math
from typing import NamedTuple

from rules.errors import Appealable
from rules.table.contact import is_column
from rules.table.geometry import BASE_WIDTH
from rules.table.paths import Move, Path
from rules.table.scene import Scene
from rules.table.terrain import Ground, Kind, bad_going_for
from rules.table.troops import Arm
from rules.text import bold, code

RIVER_ALLOWANCE = 100
# A single element's way may be this much longer than its allowance: enough to step round a base.
DETOUR = 2 * BASE_WIDTH


class TooFar(Appealable):
    """A move that is too long by any way there."""


class Allowance(NamedTuple):
    """How far an element may go, and the terrain that says so."""

    # None where it may not go at all.
    paces: int | None
    terrain: Kind | None = None

    @property
    def where(self) -> str:
        if self.terrain is None:
            return ""
        special = {Kind.ROAD: " along a road", Kind.RIVER: " across a river"}
        return special.get(self.terrain, f" in bad going ({self.terrain.word})")

    @property
    def hindered(self) -> bool:
        return self.terrain not in (None, Kind.ROAD)


class Measure(NamedTuple):
    """One element's distance beside its allowance."""

    paces: float
    allowance: Allowance
    # Why the distance does not count, when it does not.
    exempt: str | None = None


def allowance_for(ground: Ground, path: Path, road: bool = False) -> Allowance:
    arm = path.element.troop.arm
    if road:
        return Allowance(arm.road, Kind.ROAD)
    met = ground.kinds_under(path.covered)
    bad = next((kind for kind in bad_going_for(path.element.troop) if kind in met), None)
    if bad and arm.bad is None:
        return Allowance(None, bad)
    if Kind.RIVER in met:
        return Allowance(RIVER_ALLOWANCE, Kind.RIVER)
    return Allowance(arm.bad, bad) if bad else Allowance(arm.good)


def allowances_of(arm: Arm) -> list[int]:
    """Every allowance that some going gives these troops, greatest first."""
    return sorted({arm.road, arm.good, arm.bad or arm.good, RIVER_ALLOWANCE}, reverse=True)


def along_road(ground: Ground, move: Move) -> bool:
    """Whether a single element or a column keeps to a road throughout."""
    return all(ground.on_road(path.track) for path in move.paths) and is_column(
        [path.element for path in move.paths]
    )


def distance_of(move: Move, path: Path) -> float:
    return path.summed_legs if move.is_group and not move.forms_column else path.farthest_corner[0]


def _exemption(move: Move, path: Path) -> str | None:
    if path.closes_the_door:
        return "closing the door"
    return "an about-turn" if path.about_turn_on_the_spot and not move.is_group else None


def check_going(scene: Scene, move: Move) -> Measure:
    """Refuse a move that is too long. Returns the measure of whoever has least to spare."""
    road = along_road(scene.ground, move)
    # The longest first, so that a refusal gives the figure that matters.
    paths = sorted(move.paths, key=lambda path: -distance_of(move, path))
    measures = [_measure(move, path, allowance_for(scene.ground, path, road)) for path in paths]
    if move.is_group and not move.forms_column and not is_column(scene.movers):
        for path, measure in zip(paths, measures, strict=True):
            if measure.allowance.hindered:
                raise Appealable(
                    f"{bold(path.element.name)} would be moving{measure.allowance.where}, where a "
                    f"group must be one element wide. Order {code('column')}, or move them singly."
                )
    return min(measures, key=lambda each: (each.allowance.paces or 0) - each.paces)


def _measure(move: Move, path: Path, allowance: Allowance) -> Measure:
    name, arm = bold(path.element.name), path.element.troop.arm.name
    measure = Measure(distance_of(move, path), allowance, _exemption(move, path))
    if allowance.paces is None:
        raise Appealable(f"{name} would be{allowance.where}, which {arm} enter only by road.")
    if measure.exempt:
        return measure
    limit = f"{arm} move {allowance.paces}{allowance.where}"
    if measure.paces > allowance.paces:
        corner = path.farthest_corner[1]
        if corner and move.is_group:
            corner = "outer"
        who = f"{name}'s {corner} corner" if corner else name
        # Another way might keep out of the terrain that shortens it.
        raise (Appealable if measure.paces <= path.element.troop.arm.good else TooFar)(
            f"{who} would travel {math.ceil(measure.paces)} paces; {limit}."
        )
    if not move.is_group and path.way_length > allowance.paces + DETOUR:
        raise Appealable(
            f"{name}'s way there is {math.ceil(path.way_length)} paces long; {limit}, and a way "
            f"round may add at most {DETOUR}."
        )
    return measure


def crosses_bua(ground: Ground, move: Move) -> bool:
    """Whether anyone enters, leaves or crosses a built-up area, as against staying inside one."""
    if Kind.BUA not in ground.kinds:
        return False
    return any(
        ground.pieces[index].kind is Kind.BUA
        and not all(ground.shapes[index].covers(shape) for shape in path.covered)
        for path in move.paths
        for index in ground.under(path.covered)
    )
