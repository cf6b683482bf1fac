"""Drawing the ground: terrain, the grid and the general's ranges."""

import math
from collections.abc import Sequence
from functools import lru_cache

from render.canvas import BLACK, SIDE_COLOURS, Canvas, Colour, drawable, text_width
from render.table.viewport import PICTURE_WIDTH, Viewport
from rules.pips.pricing import COMMAND_RANGE, GENERALS_PIP_RANGE
from rules.table.geometry import Base, Point, Pose, points_of
from rules.table.terrain import LINES, ROAD_HALF_WIDTH, Kind, Terrain

GRASS: Colour = (226, 233, 205)
_GRID: Colour = (203, 212, 180)
_FIGURES: Colour = (85, 95, 70)
_CREST: Colour = (120, 85, 40)
RANGE: Colour = (125, 55, 160)
# In the order of drawing, so that a road lies over the river that it bridges.
_FILLS: dict[Kind, Colour] = {
    Kind.GENTLE_HILL: (226, 214, 165),
    Kind.STEEP_HILL: (196, 165, 115),
    Kind.DUNES: (245, 222, 140),
    Kind.ROUGH: (196, 192, 150),
    Kind.MARSH: (160, 200, 185),
    Kind.WOOD: (125, 175, 115),
    Kind.OASIS: (135, 205, 150),
    Kind.WATERWAY: (125, 175, 225),
    Kind.RIVER: (110, 165, 225),
    Kind.BUA: (200, 185, 180),
    Kind.CAMP: (240, 230, 215),
    Kind.ROAD: (190, 160, 120),
}
_GRID_LINES = 6
_ARC_STEP = 6


def draw_ground(canvas: Canvas, view: Viewport, terrain: Sequence[Terrain]) -> None:
    pieces = [piece for kind in _FILLS for piece in terrain if piece.kind is kind]
    _draw_grid(canvas, view)
    for piece in pieces:
        _draw_piece(canvas, view, piece)
    for piece in pieces:
        if piece.kind not in LINES and view.shows(_label_point(piece)):
            _draw_name(canvas, view, piece)
    _draw_figures(canvas, view)


def _draw_piece(canvas: Canvas, view: Viewport, piece: Terrain) -> None:
    points, fill = view.pixels(piece.points), _FILLS[piece.kind]
    if piece.kind in LINES:
        width = max(round(2 * ROAD_HALF_WIDTH * view.scale), 3)
        canvas.pen.line(points, fill, width, joint="curve")
        return
    canvas.pen.polygon(points, fill)
    red, green, blue = (round(part * 0.7) for part in fill)
    edge = (red, green, blue) if piece.side is None else SIDE_COLOURS[piece.side]
    canvas.pen.line([*points, points[0]], edge, 3)
    if piece.crest:
        canvas.pen.line(view.pixels(piece.crest), _CREST, 4)


def _draw_name(canvas: Canvas, view: Viewport, piece: Terrain) -> None:
    rows = [piece.name] if piece.name and drawable(piece.name) else []
    rows.append("BUA" if piece.kind is Kind.BUA else piece.kind.word)
    x, y = view.pixel(_label_point(piece))
    for row, text in enumerate(rows):
        half = text_width(text, 21) / 2 + 4
        at = min(max(x, half), PICTURE_WIDTH - half), y + 24 * row - 12 * (len(rows) - 1)
        canvas.text(at, text, 21, BLACK, halo=_FILLS[piece.kind])


@lru_cache(maxsize=256)
def _label_point(piece: Terrain) -> Point:
    return points_of(piece.shape.point_on_surface())[0]


def _grid(view: Viewport) -> tuple[range, range]:
    step = 200 * math.ceil(max(view.width, view.depth) / _GRID_LINES / 200)

    def marks(start: float, length: float) -> range:
        return range((int(start) // step + 1) * step, int(start + length), step)

    return marks(view.west, view.width), marks(view.south, view.depth)


def _draw_grid(canvas: Canvas, view: Viewport) -> None:
    xs, ys = _grid(view)
    east, north = view.west + view.width, view.south + view.depth
    for ends in (
        *(((x, view.south), (x, north)) for x in xs),
        *(((view.west, y), (east, y)) for y in ys),
    ):
        canvas.pen.line(view.pixels(ends), _GRID, 2)


def _draw_figures(canvas: Canvas, view: Viewport) -> None:
    xs, ys = _grid(view)
    for x in xs:
        canvas.text((view.pixel((x, 0))[0], view.height - 4), str(x), 20, _FIGURES, "mb", GRASS)
    for y in ys:
        canvas.text((4, view.pixel((0, y))[1]), str(y), 20, _FIGURES, "lm", GRASS)


def range_outline(base: Base, paces: float) -> list[Point]:
    """The points at a distance from the nearest point of a base."""
    return [
        Pose(*corner, base.pose.facing + 90 * quarter + degrees - 90).point(0, paces)
        for quarter, corner in enumerate(base.corners)
        for degrees in range(0, 91, _ARC_STEP)
    ]


def draw_ranges(canvas: Canvas, view: Viewport, general: Base) -> None:
    for paces, width in ((GENERALS_PIP_RANGE, 4), (COMMAND_RANGE, 2)):
        outline = range_outline(general, paces)
        canvas.pen.line(view.pixels([*outline, outline[0]]), RANGE, width)
        # The label goes as near as it can to his front left, where the ring is in the picture.
        shown = (
            point for point in outline[8:] + outline[:8] if view.shows(point, -40 / view.scale)
        )
        if point := next(shown, None):
            canvas.text(view.pixel(point), str(paces), 22, RANGE, halo=GRASS)
