"""Ways for a single element to reach a destination, round whatever lies between."""

import itertools
import math
from collections.abc import Iterator, Sequence

from rules.table.geometry import (
    BASE_WIDTH,
    HALF_WIDTH,
    Base,
    Point,
    Pose,
    extent,
    hull,
    measured,
    turn_between,
)
from rules.table.going import DETOUR
from rules.table.paths import Gait, Path
from rules.table.scene import Scene

_MOST_OBSTACLES = 4


def by_way_of(path: Path, centres: Sequence[Point], turn_at: int, goal: Pose) -> Path:
    """A path whose centre passes through these points, and that turns at one of them."""
    for index, centre in enumerate(centres):
        if measured(math.dist(path.end.centre, centre)):
            path = path.then(Gait.ACROSS, path.end.centred(centre, path.end.pose.facing))
        if index == turn_at and (turn := round(turn_between(path.end.pose.facing, goal.facing), 9)):
            path = path.pivoted(turn)
    return path


def direct(path: Path, goal: Pose) -> Path:
    return by_way_of(path, [path.end.centre, path.end.at(goal).centre], 0, goal)


def ways_to(scene: Scene, path: Path, goal: Pose) -> Iterator[Path]:
    """The direct way, and then ways round, shortest first."""
    start, end = path.end, path.end.at(goal)
    turns = not start.pose.faces_as(goal)
    for centres in _routes(scene, start, end, path):
        for turn_at in range(len(centres) if turns else 1):
            yield by_way_of(path, centres, turn_at, goal)


def _routes(scene: Scene, start: Base, end: Base, path: Path) -> Iterator[list[Point]]:
    yield [start.centre, end.centre]
    exits, entries = _doorsteps(scene, start), _doorsteps(scene, end)
    vias = [
        *([point] for point in (*exits, *entries, *_elbows(start, end), *_elbows(end, start))),
        *map(list, itertools.product(exits, entries)),
        *_lanes(scene, start, end),
    ]
    arm = path.element.troop.arm
    longest = max(arm.good, arm.road) + DETOUR
    routes = [[start.centre, *via, end.centre] for via in vias]
    yield from sorted((route for route in routes if _length(route) <= longest), key=_length)


def _length(route: Sequence[Point]) -> float:
    return measured(sum(itertools.starmap(math.dist, itertools.pairwise(route))))


def _doorsteps(scene: Scene, base: Base) -> list[Point]:
    """The free places from which a base slides straight into its own."""
    turning_room = base.depth / 2 + base.radius
    offsets = [
        (0.0, way * far) for way in (1, -1) for far in (base.depth, turning_room, BASE_WIDTH)
    ]
    offsets += [(way * BASE_WIDTH, 0) for way in (1, -1)]
    steps = (base.at(base.pose.shifted(*offset)) for offset in dict.fromkeys(offsets))
    return [step.centre for step in steps if not scene.obstruction(step)]


def _elbows(base: Base, other: Base) -> list[Point]:
    """The corners of the two L-shaped routes that run square to a base."""
    centre = Pose(*base.centre, base.pose.facing)
    right, ahead = centre.local(other.centre)
    return [centre.point(right, 0), centre.point(0, ahead)]


def _lanes(scene: Scene, start: Base, end: Base) -> Iterator[list[Point]]:
    """Routes that pass close by either side of each base in the direct way."""
    blockers = scene.hit_by(hull(start.inner_corners + end.inner_corners))
    blockers.sort(key=lambda each: start.distance(each.base))
    centre = Pose(*start.centre, start.pose.facing)
    level = centre.local(end.centre)[1]
    for blocker in blockers[:_MOST_OBSTACLES]:
        box = extent(centre, blocker.base.corners)
        before, beyond = box.rear - start.depth / 2, box.front + start.depth / 2
        if level < 0:
            before, beyond = beyond, before
        for lane in (box.left - HALF_WIDTH, box.right + HALF_WIDTH):
            for first, last in itertools.product((0, before), (level, beyond)):
                yield [centre.point(lane, first), centre.point(lane, last)]
