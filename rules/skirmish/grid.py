"""Squares, facings and footprints. Columns run east from A, and rows run south from 1."""

import re
from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field

from rules import limits
from rules.errors import Unreadable
from rules.names import choose
from rules.text import quoted

MASSIVE_RATIO = 6
_LETTERS = 26
_SQUARE = re.compile(r"([a-z]{1,2}) ?([0-9]{1,4})")

Coordinate = Annotated[int, Field(ge=0, lt=limits.BOARD_SQUARES)]
Length = Annotated[int, Field(ge=1, le=limits.BOARD_SQUARES)]
Square = tuple[Coordinate, Coordinate]
# Wide, then deep, as the mini faces.
Size = tuple[int, int]


class Facing(StrEnum):
    """A compass direction."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    def turned(self, quarters_clockwise: int) -> "Facing":
        return FACINGS[(FACINGS.index(self) + quarters_clockwise) % 4]


NORTH, EAST, SOUTH, WEST = FACINGS = tuple(Facing)
STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
COMPASS = {word: facing for facing in FACINGS for word in (facing.value, facing[0])}


class Footprint(NamedTuple):
    """A rectangle of squares, from its north-west one."""

    x: Coordinate
    y: Coordinate
    width: Length = 1
    height: Length = 1

    def __str__(self) -> str:
        first = square_name((self.x, self.y))
        last = square_name((self.x + self.width - 1, self.y + self.height - 1))
        return first if self.area == 1 else f"{first}:{last}"

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def squares(self) -> list[Square]:
        """In reading order."""
        x, y, width, height = self
        return [(column, row) for row in range(y, y + height) for column in range(x, x + width)]

    def covers(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.width and 0 <= square[1] - self.y < self.height

    def contains(self, other: "Footprint") -> bool:
        last = other.x + other.width - 1, other.y + other.height - 1
        return self.covers((other.x, other.y)) and self.covers(last)

    def gaps(self, other: "Footprint") -> tuple[int, int]:
        """The steps east and south from this one's nearest square to the other's."""
        x, y, width, height = self
        east = max(other.x - x - width + 1, 0) - max(x - other.x - other.width + 1, 0)
        south = max(other.y - y - height + 1, 0) - max(y - other.y - other.height + 1, 0)
        return east, south

    def distance(self, other: "Footprint") -> int:
        """Steps between the nearest squares: 1 along an edge, and 2 off a corner."""
        east, south = self.gaps(other)
        return abs(east) + abs(south)

    def overlaps(self, other: "Footprint") -> bool:
        return self.gaps(other) == (0, 0)

    def is_massive_against(self, other: "Footprint") -> bool:
        """Whether this footprint sweeps the other aside."""
        return self.area >= MASSIVE_RATIO * other.area

    def shifted(self, direction: Facing) -> "Footprint":
        east, south = STEPS[direction]
        return Footprint(self.x + east, self.y + south, self.width, self.height)

    def grown(self, margin: int) -> "Footprint":
        x, y, width, height = self
        return Footprint(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def strip(self, direction: Facing, depth: int) -> "Footprint":
        """The squares straight out from one edge."""
        x, y, width, height = self
        if direction in (NORTH, SOUTH):
            return Footprint(x, y - depth if direction is NORTH else y + height, width, depth)
        return Footprint(x - depth if direction is WEST else x + width, y, depth, height)

    def has_in_arc(self, facing: Facing, other: "Footprint") -> bool:
        """Whether any of the other is in the cone that widens by a square each side a row."""
        east, south = self.gaps(other)
        farthest, aside = {
            NORTH: (self.y - other.y, east),
            EAST: (other.x + other.width - self.x - self.width, south),
            SOUTH: (other.y + other.height - self.y - self.height, east),
            WEST: (self.x - other.x, south),
        }[facing]
        return farthest >= max(abs(aside), 1)

    def bearing(self, other: "Footprint", tie: Facing = NORTH) -> Facing:
        """The way to the other, along the axis on which they are farther apart or else `tie`'s."""
        east, south = self.gaps(other)
        if abs(east) > abs(south) or (abs(east) == abs(south) and tie in (EAST, WEST)):
            return EAST if east > 0 else WEST
        return SOUTH if south > 0 else NORTH


class Pose(NamedTuple):
    """Where a mini is: its north-west square, its facing and its altitude."""

    x: int
    y: int
    facing: Facing
    altitude: int = 0

    def footprint(self, size: Size) -> Footprint:
        wide, deep = size
        if self.facing is NORTH or self.facing is SOUTH:
            return Footprint(self.x, self.y, wide, deep)
        return Footprint(self.x, self.y, deep, wide)

    def stepped(self, direction: Facing) -> "Pose":
        (x, y, facing, altitude), (east, south) = self, STEPS[direction]
        return Pose(x + east, y + south, facing, altitude)

    def turned(self, size: Size, facing: Facing) -> "Pose":
        """After a turn about the pivot square."""
        old_x, old_y = pivot_offset(size, self.facing)
        new_x, new_y = pivot_offset(size, facing)
        return Pose(self.x + old_x - new_x, self.y + old_y - new_y, facing, self.altitude)


@cache
def pivot_offset(size: Size, facing: Facing) -> Square:
    """The pivot from the north-west square: the centre, or just behind and left of it."""
    wide, deep = size
    if wide == deep:
        # It turns on the spot, so the same square serves for every facing.
        return 0, 0
    from_left, from_front = (wide - 1) // 2, deep // 2
    from_right, from_rear = wide - 1 - from_left, deep - 1 - from_front
    if facing is NORTH:
        return from_left, from_front
    if facing is EAST:
        return from_rear, from_left
    return (from_right, from_rear) if facing is SOUTH else (from_front, from_right)


def enclosing(footprints: list[Footprint]) -> Footprint:
    x, y = min(each.x for each in footprints), min(each.y for each in footprints)
    east = max(each.x + each.width for each in footprints)
    south = max(each.y + each.height for each in footprints)
    return Footprint(x, y, east - x, south - y)


def column_name(x: int) -> str:
    return (column_name(x // _LETTERS - 1) if x >= _LETTERS else "") + chr(ord("A") + x % _LETTERS)


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def read_square(typed: str) -> Square:
    match = _SQUARE.fullmatch(typed.strip().lower())
    if not match or int(match[2]) == 0:
        raise Unreadable(f"{quoted(typed)} is not a square. Give its column and row, as in D5.")
    column = 0
    for letter in match[1]:
        column = column * _LETTERS + ord(letter) - ord("a") + 1
    return column - 1, int(match[2]) - 1


def read_area(typed: str) -> Footprint:
    """A rectangle given by two opposite corners, as in A1:H2."""
    corners = re.split(r"[:–-]| to ", typed.lower(), maxsplit=1)
    return enclosing([Footprint(*read_square(corner)) for corner in corners])


def read_facing(typed: object) -> Facing:
    return choose(typed, COMPASS, "direction")
