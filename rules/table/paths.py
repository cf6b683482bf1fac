"""The ground that an element covers as it moves."""

import itertools
import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from rules.table.geometry import (
    CORNER_NAMES,
    TOUCH,
    Base,
    Edge,
    Point,
    Pose,
    Shape,
    extent,
    hull,
    measured,
)
from rules.table.state import Element

# A wheel's arc is followed in steps of at most this many degrees.
_ARC_STEP = 6


class Gait(Enum):
    """How an element gets from one pose to the next."""

    FORWARD = auto()
    BACK = auto()
    SIDEWAYS = auto()
    # Straight to any point, keeping its facing.
    ACROSS = auto()
    # On the base's centre. It needs no room but where it ends.
    PIVOT = auto()
    WHEEL = auto()
    # One straight stretch of a road.
    ROAD = auto()
    # Closing the door.
    SWING = auto()


_TURNING = (Gait.WHEEL, Gait.PIVOT, Gait.ROAD)
_GAITS = {Edge.FRONT: Gait.FORWARD, Edge.REAR: Gait.BACK}


class Hop(NamedTuple):
    """One stage of a path."""

    gait: Gait
    start: Pose
    end: Pose
    # What a wheel turns on.
    pivot: Point = (0, 0)

    def poses(self) -> list[Pose]:
        """From the start to the end, with steps between them round a wheel."""
        if self.gait is not Gait.WHEEL:
            return [self.start, self.end]
        degrees = self.end.facing - self.start.facing
        steps = max(math.ceil(round(abs(degrees) / _ARC_STEP, 6)), 1)
        return [self.start.turned(self.pivot, degrees * n / steps) for n in range(steps + 1)]


@dataclass(frozen=True)
class Path:
    """One element's part in a move."""

    # As it starts, but already dismounted if it is to be.
    element: Element
    hops: tuple[Hop, ...] = ()

    @property
    def start(self) -> Base:
        return self.element.base

    @cached_property
    def end(self) -> Base:
        return self.start.at(self.hops[-1].end) if self.hops else self.start

    def then(self, gait: Gait, pose: Pose, pivot: Point = (0, 0)) -> "Path":
        return replace(self, hops=(*self.hops, Hop(gait, self.end.pose, pose, pivot)))

    def straight(self, way: Edge, paces: float) -> "Path":
        if measured(paces) == 0:
            return self
        return self.then(_GAITS.get(way, Gait.SIDEWAYS), self.end.pose.toward(way, paces))

    def pivoted(self, degrees: float) -> "Path":
        return self.then(Gait.PIVOT, self.end.pose.turned(self.end.centre, degrees))

    def wheeled(self, pivot: Point, degrees: float) -> "Path":
        return self.then(Gait.WHEEL, self.end.pose.turned(pivot, degrees), pivot)

    @cached_property
    def sweeps(self) -> list[tuple[Hop, Shape]]:
        """The ground covered by each hop.

        A base's tail swings out whenever it changes direction, and players let it. So there, and in
        the advance that follows, only its front edge counts.
        """
        sweeps = []
        trailing = False
        for hop in self.hops:
            trailing = hop.gait in _TURNING or (trailing and hop.gait is Gait.FORWARD)
            if hop.gait in (Gait.PIVOT, Gait.SWING):
                continue
            corners = [self.start.at(p).inner_corners[: 2 if trailing else 4] for p in hop.poses()]
            sweeps += [(hop, hull(a + b)) for a, b in itertools.pairwise(corners)]
        return sweeps

    @cached_property
    def covered(self) -> list[Shape]:
        """Everywhere that it is, from start to end."""
        return [self.start.core, *(shape for _, shape in self.sweeps), self.end.core]

    @property
    def track(self) -> list[Point]:
        """Where the middle of its front goes."""
        return [self.start.pose.at, *(pose.at for hop in self.hops for pose in hop.poses()[1:])]

    @property
    def farthest_corner(self) -> tuple[float, str | None]:
        """The longest straight line that a corner travels, and which, unless all go as far."""
        lengths = list(map(math.dist, self.start.corners, self.end.corners))
        longest = max(lengths)
        named = CORNER_NAMES[lengths.index(longest)] if longest - min(lengths) > TOUCH else None
        return measured(longest), named

    @property
    def summed_legs(self) -> float:
        """Its distance as a member of a group, with a wheel by its outer front corner's arc."""
        total = 0.0
        for hop in self.hops:
            if hop.gait is Gait.WHEEL:
                radius = max(math.dist(hop.pivot, c) for c in self.start.at(hop.start).corners[:2])
                total += radius * math.radians(abs(hop.end.facing - hop.start.facing))
            else:
                total += math.dist(hop.start.at, hop.end.at)
        return measured(total)

    @property
    def way_length(self) -> float:
        """How far its centre goes."""
        centres = [self.start.centre, *(self.start.at(hop.end).centre for hop in self.hops)]
        return measured(sum(itertools.starmap(math.dist, itertools.pairwise(centres))))

    @property
    def straight_back(self) -> bool:
        start = self.start.pose
        return measured(start.local(self.end.pose.at)[1]) < 0 and all(
            hop.end.faces_as(start) and measured(abs(start.local(hop.end.at)[0])) <= TOUCH
            for hop in self.hops
        )

    @property
    def about_turn_on_the_spot(self) -> bool:
        about = self.start.pose.turned(self.start.centre, 180)
        return self.end.pose.matches(about) and self.way_length <= TOUCH

    @property
    def closes_the_door(self) -> bool:
        return [hop.gait for hop in self.hops] == [Gait.SWING]


Paths = tuple[Path, ...]


def wheel_pivot(paths: Paths, degrees: float) -> Point:
    """The front corner on the side that they wheel towards."""
    pose = paths[0].end.pose
    box = extent(pose, (corner for path in paths for corner in path.end.corners[:2]))
    return pose.point(box.right if degrees > 0 else box.left, box.front)


def wheeled(paths: Paths, degrees: float) -> Paths:
    if not round(degrees, 9):
        return paths
    pivot = wheel_pivot(paths, degrees)
    return tuple(path.wheeled(pivot, degrees) for path in paths)


@dataclass(frozen=True)
class Move:
    """One way of carrying out an order, yet to be judged."""

    paths: Paths
    forms_column: bool = False

    @property
    def is_group(self) -> bool:
        return len(self.paths) > 1

    @cached_property
    def arrivals(self) -> list[Element]:
        return [path.element.placed(path.end.pose) for path in self.paths]
