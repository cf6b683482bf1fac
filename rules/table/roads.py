"""Following a road round its bends."""

import itertools
import math

import shapely
from shapely.ops import substring

from rules.errors import Illegal
from rules.table.geometry import TOUCH, Pose, bearing, measured, points_of, turn_between
from rules.table.paths import Gait, Path
from rules.table.terrain import Ground, Kind
from rules.text import bold, code, plural


def follow_road(ground: Ground, path: Path, paces: float, may_join: bool) -> Path:
    """The path continued along the nearest road, in the direction nearer to its facing."""
    roads = [shapely.LineString(piece.points) for piece in ground.pieces if piece.kind is Kind.ROAD]
    if not roads:
        raise Illegal(f"This table has no road. Use {code('forward')}.")
    pose = path.end.pose
    here = shapely.Point(pose.at)
    on_road = ground.on_road([pose.at])
    if not on_road and not may_join:
        raise Illegal(
            f"{bold(path.element.name)} is not on a road, and only a single element can join one "
            f"with {code('road')}. A group must be a column with the road under every front."
        )
    nearest = min(road.distance(here) for road in roads)
    # At a junction, the road that runs most nearly ahead.
    onward = [
        substring(road, road.project(here), end)
        for road in roads
        if road.distance(here) <= nearest + 1
        for end in (road.length, 0)
    ]
    course = min(
        (each for each in onward if isinstance(each, shapely.LineString) and each.length > TOUCH),
        key=lambda stretch: abs(turn_between(pose.facing, bearing(*points_of(stretch)[:2]))),
        default=shapely.LineString(),
    )
    if paces > (left := measured(course.length)):
        raise Illegal(
            f"{bold(path.element.name)} would pass the end of the road, "
            f"{plural(math.floor(left), 'pace')} on."
        )
    for a, b in itertools.pairwise(points_of(substring(course, 0, paces))):
        if measured(math.dist(a, b)):
            path = _stretch(path, Pose(*a, bearing(a, b)), Pose(*b, bearing(a, b)), on_road)
            on_road = True
    return path


def _stretch(path: Path, start: Pose, end: Pose, on_road: bool) -> Path:
    if not on_road:
        path = path.then(Gait.ACROSS, Pose(*start.at, path.end.pose.facing))
    return path.then(Gait.ROAD, start).then(Gait.ROAD, end)
