"""Drawing a mini. Each side has a shape as well as a colour."""

import math
from typing import NamedTuple

from render.canvas import BLACK, SIDE_COLOURS, WHITE, Canvas, Colour, Point
from rules.skirmish.grid import STEPS
from rules.skirmish.mini import Mini

_POINTER: Colour = (255, 214, 0)
_DOWNED: Colour = (205, 205, 205)
_HURT: Colour = (255, 190, 90)
_SKY: Colour = (170, 225, 255)


def _ring(corners: int, inner: float = 1.0, start: float = 0.0) -> tuple[Point, ...]:
    angles = (start + math.tau * n / corners for n in range(corners))
    return tuple(
        (math.cos(angle) * (inner if n % 2 else 1), math.sin(angle) * (inner if n % 2 else 1))
        for n, angle in enumerate(angles)
    )


# Outlines within the square from -1 to 1, in the order of the seats.
_SHAPES: tuple[tuple[Point, ...], ...] = (
    _ring(24),
    ((-0.92, -0.92), (0.92, -0.92), (0.92, 0.92), (-0.92, 0.92)),
    ((0, -1.15), (1.15, 0), (0, 1.15), (-1.15, 0)),
    ((-1, -0.95), (1, -0.95), (1, 0.25), (0, 1.1), (-1, 0.25)),
    tuple((1.12 * x, 1.12 * y) for x, y in _ring(16, inner=0.68)),
    ((-0.5, -0.92), (0.5, -0.92), (1.1, 0.92), (-1.1, 0.92)),
    ((-1, -1), (1, -1), (0.7, 0), (1, 1), (-1, 1), (-0.7, 0)),
    ((-0.5, -0.92), (1.1, -0.92), (0.5, 0.92), (-1.1, 0.92)),
)


class Box(NamedTuple):
    """A rectangle in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)


def pale(colour: Colour, strength: float = 0.22) -> Colour:
    red, green, blue = (round(255 - (255 - part) * strength) for part in colour)
    return red, green, blue


def emblem(canvas: Canvas, at: Point, radius: float, seat: int, fill: Colour, rim: Colour) -> None:
    # Two fills are much quicker than one thick outline.
    for size, colour in ((radius, rim), (radius - max(radius / 8, 2), fill)):
        canvas.pen.polygon([(at[0] + x * size, at[1] + y * size) for x, y in _SHAPES[seat]], colour)


def token(canvas: Canvas, box: Box, cell: int, mini: Mini, label: str) -> None:
    colour = SIDE_COLOURS[mini.side]
    fill = _DOWNED if mini.downed else colour
    fill = pale(colour) if mini.activated else fill
    dark = fill == colour
    large = mini.profile.area > 1
    if large:
        canvas.pen.rectangle(box.inset(cell * 0.07), fill, colour, max(cell // 14, 2))
    scale = min(min(mini.profile.size) * 0.8, 1.5) if min(mini.profile.size) > 1 else 1
    emblem(
        canvas,
        box.centre,
        cell * 0.44 * scale,
        mini.side,
        fill,
        WHITE if large and dark else colour,
    )
    if mini.standing:
        _pointer(canvas, box, cell, mini)
    else:
        _cross(canvas, box.inset(cell * 0.12), cell, colour)
    size = round(cell * scale * (0.46 if len(label) < 3 else 0.36))
    halo = fill if mini.downed else None
    # The label leans away from the pointer and the HP.
    east, south = STEPS[mini.facing] if mini.standing and not large else (0, 0)
    x, y = box.centre
    at = x - east * cell * 0.06, y - (0 if south < 0 else cell * 0.07)
    canvas.text(at, label, size, WHITE if dark else BLACK, halo=halo)
    hurt = mini.hp < mini.full_hp
    corner = box.inset(cell * 0.15)
    _badge(canvas, (corner.right, corner.bottom), cell, str(mini.hp), _HURT if hurt else WHITE)
    if mini.altitude:
        _badge(canvas, (corner.left, corner.top), cell, f"↑{mini.altitude}", _SKY)


def _pointer(canvas: Canvas, box: Box, cell: int, mini: Mini) -> None:
    (east, south), (x, y) = STEPS[mini.facing], box.centre
    tip_x = x + east * ((box.right - box.left) / 2 + cell * 0.07)
    tip_y = y + south * ((box.bottom - box.top) / 2 + cell * 0.07)
    depth, half = (cell * part * (1.3 if mini.profile.area > 1 else 1) for part in (0.26, 0.24))
    base_x, base_y = tip_x - east * depth, tip_y - south * depth
    wings = [(base_x + side * south * half, base_y + side * east * half) for side in (1, -1)]
    canvas.pen.polygon([(tip_x, tip_y), *wings], _POINTER)
    canvas.pen.line([wings[0], (tip_x, tip_y), wings[1], wings[0]], BLACK, max(cell // 24, 2))


def _cross(canvas: Canvas, box: Box, cell: int, colour: Colour) -> None:
    canvas.pen.line(box, colour, max(cell // 12, 2))
    canvas.pen.line((box.left, box.bottom, box.right, box.top), colour, max(cell // 12, 2))


def _badge(canvas: Canvas, at: Point, cell: int, text: str, fill: Colour) -> None:
    # On a crowded board it needs a larger share of the square to stay legible.
    high = cell * 0.11 + 4
    wide = high * (0.9 if len(text) == 1 else 1.4)
    canvas.pen.rectangle((at[0] - wide, at[1] - high, at[0] + wide, at[1] + high), fill, BLACK)
    canvas.text(at, text, round(2 * high))
