"""The facts that set a move's price, measured from the general."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import shapely

from rules.pips.pricing import COMMAND_RANGE, SCREENED_RANGE, SLOW_TROOPS, Cover, MoveFacts, Mover
from rules.table.geometry import Base, Shape, hull, line, points_of
from rules.table.state import Element, Table
from rules.table.terrain import HILLS, Ground, Kind

# Sight is tested between points this far apart round the two bases.
SIGHT_SPACING = 20
_HIDES_THOSE_IN_IT = (Kind.WOOD, Kind.OASIS, Kind.DUNES)
_HIDES_THOSE_BEYOND = (*_HIDES_THOSE_IN_IT, Kind.BUA, Kind.CAMP)


def cover_of(table: Table, general: Element) -> Cover | None:
    kind = table.ground.wholly_in(general.base, (Kind(cover) for cover in Cover))
    return Cover(kind) if kind else None


def is_screened(ground: Ground, general: Base, mover: Base) -> bool:
    """Whether a mover is in terrain that hides it, or no part of the general can see any of it."""
    if ground.wholly_in(mover, _HIDES_THOSE_IN_IT):
        return True
    screens = _screens_between(ground, general, mover)
    if not screens:
        return False
    tree = shapely.STRtree(screens)

    def all_blocked(starts: Shape, ends: Shape) -> bool:
        pairs = list(itertools.product(points_of(starts)[1:], points_of(ends)[1:]))
        blocked = tree.query(shapely.linestrings(pairs), "intersects")[0]
        return len(set(blocked.tolist())) == len(pairs)

    if not all_blocked(general.core, mover.core):
        return False
    between = hull(general.inner_corners + mover.inner_corners)
    if any(_divides(between, screen, general, mover) for screen in screens):
        return True
    return all_blocked(general.core.segmentize(SIGHT_SPACING), mover.core.segmentize(SIGHT_SPACING))


def _screens_between(ground: Ground, general: Base, mover: Base) -> list[Shape]:
    screens = []
    for index in ground.under([hull(general.corners + mover.corners)]):
        piece, shape = ground.pieces[index], ground.shapes[index]
        if piece.kind in HILLS and piece.crest:
            screens.append(line(piece.crest))
        # Nobody is beyond a piece that either of the two stands wholly in.
        elif piece.kind in _HIDES_THOSE_BEYOND and not (
            shape.covers(general.core) or shape.covers(mover.core)
        ):
            screens.append(shape)
    return screens


def _divides(between: Shape, screen: Shape, general: Base, mover: Base) -> bool:
    """Whether one screen cuts right across, which saves testing hundreds of sight lines."""
    parts = shapely.get_parts(between.difference(screen))
    return not any(part.intersects(general.core) and part.intersects(mover.core) for part in parts)


def _standing_to(general: Element, movers: Sequence[Element]) -> Mover:
    others = [each for each in movers if not each.general]
    if not others:
        return Mover.GENERAL
    if all(each.base.touches(general.base) for each in others):
        return Mover.TOUCHING
    return Mover.GROUP if len(others) < len(movers) else Mover.TROOPS


def facts_for(table: Table, movers: Sequence[Element], slowed_by: str | None = None) -> MoveFacts:
    """What a ledger would have to be told, as these elements start a move."""
    slow = bool(slowed_by) or any(each.troop.arm.slow for each in movers)
    facts = MoveFacts(slow=slow, slowed_by=slowed_by or SLOW_TROOPS, first_bound=table.first_bound)
    general = table.general(movers[0].side)
    if general is None:
        return replace(facts, general_lost=True)
    distances = [each.base.distance(general.base) for each in movers]
    screened = SCREENED_RANGE < min(distances) <= COMMAND_RANGE and all(
        is_screened(table.ground, general.base, each.base)
        for each, distance in zip(movers, distances, strict=True)
        if distance <= COMMAND_RANGE
    )
    return replace(
        facts,
        who=_standing_to(general, movers),
        distance=min(distances),
        screened=screened,
        cover=cover_of(table, general),
    )
