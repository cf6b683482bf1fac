"""Finding the amount that `max` stands for."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.base import replaced
from rules.errors import Illegal
from rules.table.column import marching_order
from rules.table.contact import front_contacts, group_around
from rules.table.geometry import BASE_WIDTH, TOUCH, Base, Box, extent, rectangle, turn_between
from rules.table.going import DETOUR
from rules.table.judge import Verdict, judge
from rules.table.orders import MOST_TURN, STRAIGHT, Leg, Verb
from rules.table.paths import Path
from rules.table.plans import plans, wheel_pivot
from rules.table.scene import Scene
from rules.text import code

Legs = tuple[Leg, ...]
_Wish = Callable[[Verdict], bool]
# What is legal is not one stretch: a friend may be passed through, and contact is legal at one
# exact distance. So amounts are tried downwards, at these intervals and wherever bases would meet.
_PACES_APART = 20
_ANGLES_TRIED = 12
_FINEST_ANGLE = 0.1


def resolve_max(scene: Scene, legs: Legs) -> tuple[Legs, Verdict]:
    """The order with its `max` replaced by the greatest legal amount, and its verdict."""
    index = next(index for index, leg in enumerate(legs) if leg.max)
    leg = legs[index]

    def with_amount(amount: float) -> Legs:
        return replaced(legs, index, replace(leg, amount=amount, max=False))

    paths = next(plans(scene, legs[:index])[0]).paths if index else tuple(map(Path, scene.movers))
    angular = leg.verb in (Verb.WHEEL, Verb.TURN)
    unit = _FINEST_ANGLE if angular else 1
    amounts = _angles(scene, paths, leg) if angular else _distances(scene, paths, leg, len(legs))
    for wanted in (_stays_together, None) if leg.verb is Verb.COLUMN else (None,):

        def attempt(amount: float, wanted: _Wish | None = wanted) -> Verdict | None:
            try:
                verdict = judge(scene, with_amount(amount))
            except Illegal:
                return None
            return None if verdict.objection or (wanted and not wanted(verdict)) else verdict

        if found := _greatest(attempt, amounts, unit):
            return with_amount(found[0]), found[1]
    # One who must break off is told why the whole way back is barred; anyone else, the first step.
    engaged = any(front_contacts(each, scene.enemies) for each in scene.movers)
    verdict = judge(
        scene, with_amount(_least_allowance(scene) if engaged and not angular else unit)
    )
    raise Illegal(
        f"{verdict.objection} So {code('max')} finds no legal move. To ask your opponent to "
        "allow one, give a number."
    )


def _least_allowance(scene: Scene) -> int:
    return min(each.troop.arm.bad or each.troop.arm.good for each in scene.movers)


def _stays_together(verdict: Verdict) -> bool:
    arrivals = verdict.move.arrivals
    # With less slack than play allows, or the head would always gain a pace on the rest.
    return len(group_around(arrivals[0], arrivals, TOUCH / 2)) == len(arrivals)


def _greatest(
    attempt: Callable[[float], Verdict | None], amounts: Sequence[float], unit: float
) -> tuple[float, Verdict] | None:
    """The first amount that works, raised by whole units towards the one before that did not."""
    for ceiling, amount in itertools.pairwise([amounts[0], *amounts]):
        if (verdict := attempt(amount)) is None:
            continue
        low, high = 0, math.ceil(round((ceiling - amount) / unit, 6))
        while high - low > 1:
            # Most often the amount that worked is the very limit, which one more try shows.
            middle = (low + high) // 2 if low else 1
            if better := attempt(amount + middle * unit):
                low, verdict = middle, better
            else:
                high = middle
        return round(amount + low * unit, 9), verdict
    return None


def _best_allowance(scene: Scene, path: Path) -> int:
    arm = path.element.troop.arm
    return arm.road if scene.ground.on_road([path.start.pose.at]) else arm.good


def _distances(scene: Scene, paths: Sequence[Path], leg: Leg, legs: int) -> list[float]:
    """The distances worth trying, greatest first."""
    stops: list[float] = []
    if leg.verb is Verb.COLUMN:
        marchers = marching_order(scene.movers)
        paths = [Path(marchers[0])]
        stops += itertools.accumulate(each.troop.depth for each in marchers)
    top: float = min(_best_allowance(scene, path) for path in paths)
    if len(paths) == 1 and (legs > 1 or leg.verb is Verb.ROAD):
        # A single element is measured in a straight line, so a bent way may be longer.
        top += DETOUR
    for path in paths:
        stops += _meetings(scene, path.end, STRAIGHT.get(leg.verb, 0) * 90, top)
    exact = {round(stop, 6) for stop in stops if TOUCH <= stop <= top}
    # An amount just past an exact meeting would be legal too, and leave the bases overlapping.
    evenly = (top, *range(_PACES_APART, int(top), _PACES_APART), 1)
    rough = (each for each in evenly if not any(0 < each - stop < TOUCH for stop in exact))
    return sorted({*exact, *rough}, reverse=True)


def _meetings(scene: Scene, base: Base, turn: float, top: float) -> list[float]:
    """How far a base goes in some direction before it comes level with each base in its lane."""
    course = base.pose.shifted(0, 0, turn)
    own = extent(course, base.corners)
    lane = rectangle(
        course, Box(own.left - TOUCH, own.front, own.right + TOUCH, own.front + top + TOUCH)
    )
    return [extent(course, each.base.corners).rear - own.front for each in scene.hit_by(lane)]


def _angles(scene: Scene, paths: Sequence[Path], leg: Leg) -> list[float]:
    """The angles worth trying, greatest first."""
    top: float = MOST_TURN
    if len(paths) > 1 and leg.verb is Verb.WHEEL:
        pivot = wheel_pivot(tuple(paths), leg.degrees)
        for path in paths:
            radius = max(math.dist(pivot, corner) for corner in path.end.corners[:2])
            spare = _best_allowance(scene, path) - path.summed_legs
            top = min(top, math.degrees(spare / radius))
    steps = max(int(top / _FINEST_ANGLE), 1)
    evenly = {
        round(max(steps * n // _ANGLES_TRIED, 1) * _FINEST_ANGLE, 1)
        for n in range(_ANGLES_TRIED + 1)
    }
    facing, hand = paths[0].end.pose.facing, math.copysign(1, leg.degrees)
    enemies = {e.facing for path in paths for e in scene.enemies_near(path.end.core, BASE_WIDTH)}
    squared = (hand * turn_between(facing, enemy + 180) for enemy in enemies)
    return sorted({*evenly, *(angle for angle in squared if 0 < angle <= top)}, reverse=True)
