"""Terrain pieces, and the questions that rules ask of the ground."""

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Annotated

import shapely
from pydantic import Field

from rules import limits
from rules.base import Model
from rules.errors import Unreadable
from rules.names import Name
from rules.pips.bounds import Seat
from rules.table.geometry import Base, Point, Pose, Shape, extent, line, points_of, polygon
from rules.table.troops import Troop
from rules.text import code

SMALLEST_TABLE = 800
LARGEST_TABLE = 9600
# The middle of a front edge is on a road within this distance of its line.
ROAD_HALF_WIDTH = 20

# Terrain may run off the table's edge.
Coordinate = Annotated[float, Field(ge=-LARGEST_TABLE, le=2 * LARGEST_TABLE)]
Place = tuple[Coordinate, Coordinate]
Points = Annotated[tuple[Place, ...], Field(max_length=limits.TERRAIN_POINTS)]


class Kind(StrEnum):
    """The kinds of terrain."""

    WOOD = "wood"
    MARSH = "marsh"
    ROUGH = "rough"
    DUNES = "dunes"
    OASIS = "oasis"
    STEEP_HILL = "steep-hill"
    GENTLE_HILL = "gentle-hill"
    BUA = "bua"
    CAMP = "camp"
    ROAD = "road"
    RIVER = "river"
    WATERWAY = "waterway"

    @property
    def word(self) -> str:
        return {"bua": "built-up area", "rough": "rough ground"}.get(self, self.replace("-", " "))


LINES = frozenset({Kind.ROAD, Kind.RIVER})
HILLS = frozenset({Kind.STEEP_HILL, Kind.GENTLE_HILL})
_BAD_FOR_CAMELS = (Kind.WOOD, Kind.MARSH, Kind.ROUGH, Kind.STEEP_HILL)
_BAD_GOING = (*_BAD_FOR_CAMELS, Kind.DUNES, Kind.OASIS)


class Terrain(Model):
    """An area with its outline, or a road or river with its course."""

    kind: Kind
    points: Points
    name: Name | None = None
    crest: Points = ()
    # Whose camp it is.
    side: Seat | None = None

    @property
    def shape(self) -> Shape:
        return line(self.points) if self.kind in LINES else polygon(self.points)


def check_piece(piece: Terrain, number: int, size: Point) -> None:
    """Refuse a piece that the geometry cannot use."""
    what = f"Terrain {number} ({piece.name or piece.kind.word})"
    least = 2 if piece.kind in LINES else 3
    if len(set(piece.points)) < least:
        raise Unreadable(f"{what} needs at least {least} different points.")
    shape = piece.shape
    if not (shape.is_simple if piece.kind in LINES else shape.is_valid):
        raise Unreadable(f"{what} crosses or doubles back on itself. List its points in order.")
    if (shape.length if piece.kind in LINES else shape.area) < 1:
        raise Unreadable(f"{what} is less than a pace across. Coordinates are in paces.")
    if not shape.intersects(shapely.box(0, 0, *size)):
        raise Unreadable(f"{what} is off the table, which is {size[0]:g} by {size[1]:g} paces.")
    if piece.kind is Kind.CAMP and piece.side is None:
        raise Unreadable(f"{what} must name its side: add {code('side')}, with that side's name.")
    if piece.kind is not Kind.CAMP and piece.side is not None:
        raise Unreadable(f"{what} has a side, and only a camp can.")
    if piece.crest and piece.kind not in HILLS:
        raise Unreadable(f"{what} has a crest, and only a hill can.")
    if piece.crest and (
        line(piece.crest * 2).length < 1 or not shape.intersects(line(piece.crest))
    ):
        raise Unreadable(f"{what}: its crest must be a line of two or more points on the hill.")


def longest_axis(outline: Sequence[Point]) -> tuple[Point, Point]:
    """The line along which an area is most drawn out, from edge to edge through its centroid."""
    shape = polygon(outline)
    middle = points_of(shape.centroid)[0]
    ring = [(x - middle[0], y - middle[1]) for x, y in outline]
    # The second moments of area, summed over the triangles that each side makes with the centroid.
    xx = yy = xy = 0.0
    for (x, y), (u, v) in zip(ring, ring[1:] + ring[:1], strict=True):
        weight = (x * v - u * y) * (1 if shapely.is_ccw(shape.boundary) else -1)
        xx += weight * (x * x + x * u + u * u)
        yy += weight * (y * y + y * v + v * v)
        xy += weight * (x * v + 2 * x * y + 2 * u * v + u * y)
    axis = Pose(*middle, 90 - math.degrees(math.atan2(round(xy), round(xx - yy))) / 2)
    across = line(axis.point(0, way * shape.length) for way in (-1, 1))
    box = extent(axis, points_of(across.intersection(shape)) or outline)
    return axis.shifted(0, box.rear).tidy().at, axis.shifted(0, box.front).tidy().at


class Ground:
    """A table's terrain, merged by kind and indexed."""

    def __init__(self, pieces: tuple[Terrain, ...]) -> None:
        self.pieces = pieces
        self.shapes = [piece.shape for piece in pieces]
        self.kinds = frozenset(piece.kind for piece in pieces)
        self._tree = shapely.STRtree(self.shapes)

    def under(self, shapes: Sequence[Shape]) -> list[int]:
        """The indices of the pieces that any of these shapes meets."""
        return sorted(set(self._tree.query(shapes, "intersects")[1].tolist()))

    def kinds_under(self, shapes: Sequence[Shape]) -> set[Kind]:
        return {self.pieces[index].kind for index in self.under(shapes)}

    def of_kind(self, kinds: Iterable[Kind]) -> list[Shape]:
        wanted = set(kinds)
        return [
            s for piece, s in zip(self.pieces, self.shapes, strict=True) if piece.kind in wanted
        ]

    def wholly_in(self, base: Base, kinds: Iterable[Kind]) -> Kind | None:
        """The first of these kinds that covers the base, in one piece or several that adjoin."""
        met = self.under([base.core])
        for kind in kinds:
            shapes = [self.shapes[index] for index in met if self.pieces[index].kind is kind]
            if shapes and shapely.union_all(shapes).covers(base.core):
                return kind
        return None

    @cached_property
    def _paving(self) -> Shape:
        # The hundredth makes exactly ROAD_HALF_WIDTH count as on the road at any angle.
        roads = [road.buffer(ROAD_HALF_WIDTH + 0.01) for road in self.of_kind([Kind.ROAD])]
        return shapely.union_all(roads)

    def on_road(self, track: Sequence[Point]) -> bool:
        """Whether a road runs under every part of a line, or under a single point."""
        if Kind.ROAD not in self.kinds:
            return False
        return self._paving.covers(line(track) if len(set(track)) > 1 else shapely.Point(track[0]))


def bad_going_for(troop: Troop) -> tuple[Kind, ...]:
    return _BAD_FOR_CAMELS if troop.camel else _BAD_GOING


@lru_cache(maxsize=32)
def ground_of(pieces: tuple[Terrain, ...]) -> Ground:
    return Ground(pieces)
