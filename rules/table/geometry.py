"""Bases on a plane. Lengths are in paces, and angles in degrees clockwise from north."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Shape = BaseGeometry

BASE_WIDTH = 160
HALF_WIDTH = BASE_WIDTH / 2
# Edges and corners this close are touching.
TOUCH = 1.0
# Facings this close keep the corners of a base width within TOUCH.
SAME_FACING = math.degrees(TOUCH / BASE_WIDTH)
# Collisions are tested on bases shrunk by this, so that what touches does not collide.
INSET = 0.4


class Edge(IntEnum):
    """A base's edges, or the ways it can go, clockwise."""

    FRONT = 0
    RIGHT = 1
    REAR = 2
    LEFT = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def is_flank(self) -> bool:
        return self in (Edge.LEFT, Edge.RIGHT)


def measured(paces: float) -> float:
    """A length without the noise of trigonometry, so that exactly 600 is never over 600."""
    return round(paces, 2)


def within(offset: Point, slack: float) -> bool:
    """Whether an offset is no more than `slack` across and no more along."""
    return measured(max(abs(offset[0]), abs(offset[1]))) <= slack


def turn_between(facing: float, other: float) -> float:
    """The shorter turn from one facing to another. Clockwise is positive."""
    return (other - facing + 180) % 360 - 180


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


class Pose(NamedTuple):
    """The middle of a front edge, and the way it faces."""

    x: float
    y: float
    facing: float

    @property
    def at(self) -> Point:
        return self.x, self.y

    def point(self, right: float, ahead: float) -> Point:
        """The table's coordinates for a point given from here."""
        angle = math.radians(self.facing)
        sin, cos = math.sin(angle), math.cos(angle)
        return self.x + right * cos + ahead * sin, self.y - right * sin + ahead * cos

    def local(self, point: Point) -> Point:
        """How far a point is to the right of here, and how far ahead."""
        angle = math.radians(self.facing)
        sin, cos = math.sin(angle), math.cos(angle)
        east, north = point[0] - self.x, point[1] - self.y
        return east * cos - north * sin, east * sin + north * cos

    def shifted(self, right: float, ahead: float, turn: float = 0) -> "Pose":
        return Pose(*self.point(right, ahead), self.facing + turn)

    def toward(self, edge: Edge, paces: float) -> "Pose":
        return Pose(*self.shifted(0, 0, 90 * edge).point(0, paces), self.facing)

    def turned(self, pivot: Point, degrees: float) -> "Pose":
        return self.carried(Pose(*pivot, 0), Pose(*pivot, degrees))

    def carried(self, start: "Pose", end: "Pose") -> "Pose":
        """Where this goes when it keeps station on something that goes from `start` to `end`."""
        return end.shifted(*start.local(self.at), self.facing - start.facing)

    def faces_as(self, other: "Pose", turn: float = 0) -> bool:
        return abs(turn_between(self.facing, other.facing + turn)) <= SAME_FACING

    def matches(self, other: "Pose") -> bool:
        return self.faces_as(other) and within(other.local(self.at), TOUCH)

    def tidy(self) -> "Pose":
        """Rounded for storage, a million times finer than a touch, so that lines never drift."""
        return Pose(
            round(self.x, 6) + 0.0, round(self.y, 6) + 0.0, round(self.facing % 360, 9) % 360
        )


CORNER_NAMES = ("front left", "front right", "rear right", "rear left")


@dataclass(frozen=True)
class Base:
    """The rectangle that an element stands on."""

    pose: Pose
    depth: float

    def _corners(self, inset: float) -> tuple[Point, ...]:
        side, rear = HALF_WIDTH - inset, inset - self.depth
        offsets = ((-side, -inset), (side, -inset), (side, rear), (-side, rear))
        return tuple(self.pose.point(*offset) for offset in offsets)

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        """In the order of `CORNER_NAMES`."""
        return self._corners(0)

    @cached_property
    def inner_corners(self) -> tuple[Point, ...]:
        return self._corners(INSET)

    @cached_property
    def centre(self) -> Point:
        return self.pose.point(0, -self.depth / 2)

    @cached_property
    def radius(self) -> float:
        return math.hypot(HALF_WIDTH, self.depth / 2)

    @cached_property
    def shape(self) -> Shape:
        return polygon(self.corners)

    @cached_property
    def core(self) -> Shape:
        """The shape for collisions."""
        return polygon(self.inner_corners)

    def at(self, pose: Pose) -> "Base":
        return Base(pose, self.depth)

    def centred(self, centre: Point, facing: float) -> Pose:
        """The pose that puts this base's centre on a point."""
        return Pose(*centre, facing).shifted(0, self.depth / 2)

    def distance(self, other: "Base") -> float:
        """Between the nearest points."""
        return measured(self.shape.distance(other.shape))

    def touches(self, other: "Base") -> bool:
        return self.near(other) and self.distance(other) <= TOUCH

    def overlaps(self, other: "Base") -> bool:
        return self.near(other) and self.core.intersects(other.core)

    def near(self, other: "Base", paces: float = 2 * TOUCH) -> bool:
        """A quick test that is false only if the two are more than this far apart."""
        return math.dist(self.centre, other.centre) <= self.radius + other.radius + paces


class Box(NamedTuple):
    """The extent of some points, as seen from a pose."""

    left: float
    rear: float
    right: float
    front: float


def extent(pose: Pose, points: Iterable[Point]) -> Box:
    rights, aheads = zip(*map(pose.local, points), strict=True)
    return Box(min(rights), min(aheads), max(rights), max(aheads))


def polygon(points: Iterable[Point]) -> Shape:
    return shapely.polygons(list(points))


def line(points: Iterable[Point]) -> Shape:
    return shapely.linestrings(list(points))


def hull(points: Iterable[Point]) -> Shape:
    return shapely.convex_hull(line(points))


def rectangle(pose: Pose, box: Box) -> Shape:
    left, rear, right, front = box
    offsets = ((left, front), (right, front), (right, rear), (left, rear))
    return polygon(pose.point(*offset) for offset in offsets)


def points_of(shape: Shape) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def room(base: Base, way: Edge, obstacle: Shape, most: float) -> float:
    """How far, up to `most`, a base can go straight ahead or back before it meets an obstacle."""
    edge = base.pose if way is Edge.FRONT else base.pose.shifted(0, -base.depth, 180)
    side = HALF_WIDTH - 2 * INSET
    met = points_of(rectangle(edge, Box(-side, -INSET, side, most)).intersection(obstacle))
    return max(extent(edge, met).rear, 0) if met else most
