"""Finding the amount that `max` stands for."""

import itertools
import math
from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rules.base import replaced
from rules.errors import Illegal
from rules.table.column import marching_order
from rules.table.contact import front_contacts, group_around
from rules.table.engagement import BREAK_OFF
from rules.table.geometry import (
    BASE_WIDTH,
    SAME_FACING,
    TOUCH,
    Base,
    Box,
    Edge,
    extent,
    measured,
    rectangle,
    turn_between,
)
from rules.table.going import DETOUR, allowances_of
from rules.table.judge import Verdict, judge
from rules.table.orders import MOST_TURN, STRAIGHT, Leg, Verb
from rules.table.paths import Path, wheel_pivot
from rules.table.plans import first_move, plans
from rules.table.scene import Scene

Legs = tuple[Leg, ...]
# What is legal is not one stretch: a friend may be passed through, and contact is legal at one
# exact distance. So amounts are tried downwards, at even intervals and wherever bases would meet.
# The intervals widen as the movers and legs multiply, which bounds the work.
_MOST_INTERVALS = 24
_FEWEST_INTERVALS = 3
_WORK = 96
_FINEST_ANGLE = 0.1
# Anything less is lost in the slack of a touch, and is not worth a PIP.
_LEAST_PACES = 2
_LEAST_ANGLE = 0.5


class Resolved(NamedTuple):
    """An order with a number in every leg, and its verdict."""

    legs: Legs
    verdict: Verdict
    # The refusal that a `max` would have met by going farther, unless that is its allowance.
    stopped_by: str | None = None


class _Trials(NamedTuple):
    """The amounts worth trying for one leg."""

    # Where bases would meet or come square.
    exact: Set[float]
    even: Set[float]
    unit: float
    least: float

    @property
    def amounts(self) -> list[float]:
        """Greatest first. One just past a meeting would be legal too, and leave bases askew."""
        slack = self.least - self.unit
        clear = (e for e in self.even if not any(0 < e - stop < slack for stop in self.exact))
        return sorted({*self.exact, *clear}, reverse=True)


def resolve_max(scene: Scene, legs: Legs) -> Resolved:
    """The order with its `max` replaced by the greatest legal amount, and its verdict."""
    index = next(index for index, leg in enumerate(legs) if leg.max)
    leg = legs[index]

    def with_amount(amount: float) -> Legs:
        return replaced(legs, index, replace(leg, amount=amount, max=False))

    @cache
    def tried(amount: float) -> Verdict | None:
        try:
            return judge(scene, with_amount(amount))
        except Illegal:
            return None

    def legal(amount: float) -> Verdict | None:
        verdict = tried(amount)
        return verdict if verdict and not verdict.objection else None

    def legal_and_joined(amount: float) -> Verdict | None:
        verdict = legal(amount)
        return verdict if verdict and _stays_together(verdict) else None

    paths = (
        first_move(plans(scene, legs[:index])).paths if index else tuple(map(Path, scene.movers))
    )
    intervals = min(max(_WORK // (len(paths) * len(legs)), _FEWEST_INTERVALS), _MOST_INTERVALS)
    if leg.verb in (Verb.WHEEL, Verb.TURN):
        trials = _angles(scene, paths, leg, intervals)
    else:
        trials = _distances(scene, paths, leg, intervals, bent=len(legs) > 1)
    for attempt in (legal_and_joined, legal) if leg.verb is Verb.COLUMN else (legal,):
        if found := _greatest(attempt, trials):
            farther = with_amount(found[0] + trials.least)
            return Resolved(with_amount(found[0]), found[1], _limit(scene, found[1], farther))
    # The shortest move that fits on the table shows best what is wrong, unless it must break off.
    engaged = any(front_contacts(each, scene.enemies) for each in scene.movers)
    telling = [BREAK_OFF] if engaged and leg.verb is Verb.BACK else trials.amounts[::-1]
    verdict = next(filter(None, map(tried, telling)), None) or judge(scene, with_amount(telling[0]))
    raise Illegal(
        f"{verdict.objection} No move that way is legal. To ask your opponent to allow one, "
        "order it with a number."
    )


def _limit(scene: Scene, verdict: Verdict, farther: Legs) -> str | None:
    measure = verdict.measure
    if measure is None or measure.paces + 2 * _LEAST_PACES >= (measure.allowance.paces or 0):
        return None
    try:
        objection = judge(scene, farther).objection
    except Illegal as refusal:
        return str(refusal)
    return str(objection) if objection else None


def _stays_together(verdict: Verdict) -> bool:
    arrivals = verdict.move.arrivals
    # With less slack than play allows, or the head would always gain a pace on the rest.
    return len(group_around(arrivals[0], arrivals, TOUCH / 2)) == len(arrivals)


def _greatest(
    attempt: Callable[[float], Verdict | None], trials: _Trials
) -> tuple[float, Verdict] | None:
    """The first amount that works, raised by whole units towards the one before that did not."""
    amounts, unit = trials.amounts, trials.unit
    for ceiling, amount in itertools.pairwise([amounts[0], *amounts]):
        if (verdict := attempt(amount)) is None:
            continue
        # An exact meeting is not to be spoilt by creeping on within the slack of a touch.
        nudge = round(trials.least / unit) if amount in trials.exact else 1
        low, high = 0, math.ceil(round((ceiling - amount) / unit, 6))
        while high - low > (1 if low else nudge):
            # Most often the amount that worked is the very limit, which one more try shows.
            middle = (low + high) // 2 if low else nudge
            if better := attempt(amount + middle * unit):
                low, verdict = middle, better
            else:
                high = middle
        return round(amount + low * unit, 9), verdict
    return None


def _spread(least: int, top: int, intervals: int) -> set[int]:
    """Whole numbers from `least` to `top`, evenly spaced."""
    return {max(top * n // intervals, least) for n in range(intervals + 1)}


def _best_allowance(scene: Scene, path: Path) -> int:
    arm = path.element.troop.arm
    return arm.road if scene.ground.on_road([path.start.pose.at]) else arm.good


def _distances(
    scene: Scene, paths: Sequence[Path], leg: Leg, intervals: int, bent: bool
) -> _Trials:
    stops: list[float] = []
    if leg.verb is Verb.COLUMN:
        marchers = marching_order(scene.movers)
        paths = [Path(marchers[0])]
        stops += itertools.accumulate(each.troop.depth for each in marchers)
    top = min(_best_allowance(scene, path) for path in paths)
    if len(paths) == 1 and (bent or leg.verb is Verb.ROAD):
        # A single element is measured in a straight line, so a bent way may be longer.
        top += DETOUR
    for path in paths:
        stops += _meetings(scene, path.end, STRAIGHT.get(leg.verb, 0) * 90, top)
    exact = {round(stop, 6) for stop in stops if TOUCH < measured(stop) <= top}
    allowances = {each for path in paths for each in allowances_of(path.element.troop.arm)}
    even = {*_spread(_LEAST_PACES, top, intervals), *(each for each in allowances if each < top)}
    return _Trials(exact, even, 1, _LEAST_PACES)


def _meetings(scene: Scene, base: Base, turn: float, top: float) -> list[float]:
    """How far a base goes in some direction before it comes level with each base in its lane."""
    course = base.pose.shifted(0, 0, turn)
    own = extent(course, base.corners)
    lane = rectangle(
        course, Box(own.left - TOUCH, own.front, own.right + TOUCH, own.front + top + TOUCH)
    )
    return [extent(course, each.base.corners).rear - own.front for each in scene.hit_by(lane)]


def _angles(scene: Scene, paths: Sequence[Path], leg: Leg, intervals: int) -> _Trials:
    top: float = MOST_TURN
    hand = -1 if leg.edge is Edge.LEFT else 1
    if len(paths) > 1 and leg.verb is Verb.WHEEL:
        pivot = wheel_pivot(tuple(paths), hand)
        for path in paths:
            radius = max(math.dist(pivot, corner) for corner in path.end.corners[:2])
            spare = _best_allowance(scene, path) - path.summed_legs
            top = min(top, math.degrees(spare / radius))
    steps = _spread(
        round(_LEAST_ANGLE / _FINEST_ANGLE), int(round(top / _FINEST_ANGLE, 6)), intervals
    )
    even = {round(step * _FINEST_ANGLE, 1) for step in steps}
    facing = paths[0].end.pose.facing
    enemies = {each.facing for each in scene.enemies_near([p.end.core for p in paths], BASE_WIDTH)}
    squared = (hand * turn_between(facing, enemy + 180) for enemy in enemies)
    exact = {angle for angle in squared if SAME_FACING < angle <= top}
    return _Trials(exact, even, _FINEST_ANGLE, _LEAST_ANGLE)
