"""Which part of the table a picture shows, and where its points fall."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.table.geometry import Point
from rules.table.state import STANDARD_TABLE, Element, Table

PICTURE_WIDTH = 1000
_CLOSE_UP = 1200
# A close-up looks this far ahead of its element, where the enemy usually is.
_LOOK_AHEAD = 100
_MARGIN = 200


class Viewport(NamedTuple):
    """A rectangle of the table, in paces. North is always up."""

    west: float
    south: float
    width: float
    depth: float

    @property
    def scale(self) -> float:
        """Pixels to a pace."""
        return PICTURE_WIDTH / max(self.width, self.depth)

    @property
    def height(self) -> int:
        """In pixels."""
        return round(self.depth * self.scale)

    def pixel(self, point: Point) -> tuple[int, int]:
        scale = self.scale
        # Rounded here, because Pillow would truncate and leave seams between bases.
        return (
            round((point[0] - self.west) * scale),
            round((self.south + self.depth - point[1]) * scale),
        )

    def pixels(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        return [self.pixel(point) for point in points]

    def shows(self, point: Point, margin: float = 0) -> bool:
        return (
            -margin <= point[0] - self.west <= self.width + margin
            and -margin <= point[1] - self.south <= self.depth + margin
        )


def whole(table: Table) -> Viewport:
    return Viewport(0, 0, *table.size)


def _around(table: Table, points: Iterable[Point], least: float) -> Viewport:
    """A square on the table that holds these points and is at least `least` across."""
    xs, ys = zip(*points, strict=True)
    span = max(least, max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN)

    def start(values: Sequence[float], length: int) -> float:
        return max(min((min(values) + max(values) - span) / 2, length - span), 0)

    width, depth = table.size
    return Viewport(start(xs, width), start(ys, depth), min(span, width), min(span, depth))


def close_up(table: Table, element: Element) -> Viewport:
    return _around(table, [element.pose.point(0, _LOOK_AHEAD)], _CLOSE_UP)


def on_the_action(table: Table, elements: Sequence[Element]) -> Viewport:
    """The whole table, unless it is too large for its labels to be read."""
    if not elements or max(table.size) <= STANDARD_TABLE:
        return whole(table)
    return _around(table, (c for each in elements for c in each.base.corners), STANDARD_TABLE)
