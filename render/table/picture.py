"""Drawing the table."""

import math
from functools import lru_cache

import shapely
from PIL import Image

from render.canvas import BLACK, SIDE_COLOURS, WHITE, Canvas, Colour, drawable, text_width
from render.table.scenery import GRASS, draw_ground, draw_ranges
from render.table.viewport import PICTURE_WIDTH, Viewport
from rules.names import SIDE_NAMES
from rules.table.geometry import BASE_WIDTH, HALF_WIDTH, Pose, points_of
from rules.table.state import Element, Table
from rules.table.zones import zone_of

_FOOTER = 52
_GOLD: Colour = (255, 205, 40)
_MOVED: Colour = (128, 100, 100)
_PALE: Colour = (238, 244, 255)
_ZONE: Colour = (235, 130, 20)
_TRACE: Colour = (70, 70, 78)
# One side is dark with light letters and the other the reverse, so colour is not all that differs.
_FILL_AND_INK = ((SIDE_COLOURS[0], WHITE), (_PALE, SIDE_COLOURS[1]))
_MOVED_FILL_AND_INK = ((_MOVED, WHITE), ((170, 180, 200), BLACK))
_LONGEST_KEY = 180
_LARGEST_LABEL = 40
_LABEL_ANGLE_STEP = 5


def draw(table: Table, view: Viewport, seat: int, zones: bool = False) -> bytes:
    """A PNG, with the ranges of one side's general and, if asked, its enemies' zones of control."""
    canvas = Canvas(PICTURE_WIDTH, view.height + _FOOTER, WHITE)
    canvas.pen.rectangle((0, 0, view.width * view.scale, view.height), GRASS)
    draw_ground(canvas, view, table.terrain)
    if zones:
        _draw_zones(canvas, view, table, 1 - seat)
    if general := table.general(seat):
        draw_ranges(canvas, view, general.base)
    _draw_last_move(canvas, view, table)
    shown = [each for each in table.standing if view.shows(each.at, 3 * BASE_WIDTH)]
    # In layers, so that no base hides a neighbour's label.
    for layer in (_draw_nose, _draw_base, _draw_label):
        for element in shown:
            layer(canvas, view, element)
    _draw_footer(canvas, view, table)
    return canvas.png()


def _draw_zones(canvas: Canvas, view: Viewport, table: Table, seat: int) -> None:
    bases = [each.base for each in table.standing]
    for enemy in table.army(seat):
        for part in shapely.get_parts(zone_of(enemy.base, bases)):
            if not part.is_empty:
                canvas.pen.line(view.pixels(points_of(part)), _ZONE, 3)


def _draw_last_move(canvas: Canvas, view: Viewport, table: Table) -> None:
    by_tag = {each.tag: each for each in table.standing}
    for trace in table.last_move:
        if element := by_tag.get(trace.tag):
            before = element.base.at(Pose(*trace.start))
            canvas.pen.line(view.pixels([*before.corners, before.corners[0]]), _TRACE, 2)
            x, y = view.pixel(before.centre)
            canvas.pen.line([(x, y), view.pixel(element.base.centre)], _TRACE, 3)
            canvas.pen.ellipse((x - 4, y - 4, x + 4, y + 4), _TRACE)


def _colours(element: Element) -> tuple[Colour, Colour]:
    return (_MOVED_FILL_AND_INK if element.moves else _FILL_AND_INK)[element.side]


def _draw_nose(canvas: Canvas, view: Viewport, element: Element) -> None:
    point = element.pose.point
    canvas.pen.polygon(view.pixels([point(-26, 0), point(0, 26), point(26, 0)]), BLACK)


def _draw_base(canvas: Canvas, view: Viewport, element: Element) -> None:
    corners, point = view.pixels(element.base.corners), element.pose.point
    canvas.pen.polygon(corners, _colours(element)[0])
    dark = element.side == 0 and not element.moves
    canvas.pen.line([*corners, corners[0]], BLACK if dark else SIDE_COLOURS[element.side], 2)
    stripe = view.pixels([point(HALF_WIDTH, -8), point(-HALF_WIDTH, -8)])
    canvas.pen.polygon([*corners[:2], *stripe], BLACK)


@lru_cache(maxsize=512)
def _lettering(text: str, width: int, degrees: int) -> Image.Image:
    """A mask of the text, as large as fits the width, turned clockwise."""
    size = min(round(width * 0.34), _LARGEST_LABEL)
    while size > 8 and text_width(text, size) > width - 5:
        size -= 2
    sheet = Canvas(2 * width, 2 * _LARGEST_LABEL, BLACK)
    sheet.text((width, _LARGEST_LABEL), text, max(size, 8), WHITE)
    mask = sheet.image.convert("L").point(lambda shade: 255 * (shade > 127))
    mask = mask.crop(mask.getbbox()).rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
    return mask.convert("1", dither=Image.Dither.NONE)


def _draw_label(canvas: Canvas, view: Viewport, element: Element) -> None:
    # Along the base, and never upside down.
    slant = (round(element.facing / _LABEL_ANGLE_STEP) * _LABEL_ANGLE_STEP + 90) % 180 - 90
    mask = _lettering(element.tag, round(BASE_WIDTH * view.scale), slant)
    # A deep base has room for the general's star behind its label, and a shallow one on its edge.
    depth = element.troop.depth
    x, y = view.pixel(element.pose.point(0, -min(depth / 2 + 4, 38 if element.general else depth)))
    canvas.pen.bitmap((x - mask.width // 2, y - mask.height // 2), mask, _colours(element)[1])
    if element.general:
        _draw_star(canvas, view.pixel(element.pose.point(0, -96)), max(34 * view.scale, 9))


def _draw_star(canvas: Canvas, at: tuple[float, float], radius: float) -> None:
    points = [Pose(*at, 180 + 36 * n).point(0, radius * (0.45 if n % 2 else 1)) for n in range(10)]
    canvas.pen.polygon(points, _GOLD, BLACK)


def _short(name: str) -> str:
    while text_width(name, 22) > _LONGEST_KEY:
        name = f"{name[:-2]}…"
    return name


def _draw_footer(canvas: Canvas, view: Viewport, table: Table) -> None:
    """The key, and a scale bar."""
    top = view.height
    middle, left = top + _FOOTER // 2, 12
    canvas.pen.rectangle((0, top, PICTURE_WIDTH, top + _FOOTER), WHITE)
    canvas.pen.line((0, top, PICTURE_WIDTH, top), BLACK, 2)
    names = [_short(n if drawable(n) else SIDE_NAMES[i]) for i, n in enumerate(table.side_names)]
    for label, fill, edge in (
        (names[0], _FILL_AND_INK[0][0], BLACK),
        (names[1], _FILL_AND_INK[1][0], SIDE_COLOURS[1]),
        ("moved", _MOVED_FILL_AND_INK[table.mover][0], SIDE_COLOURS[table.mover]),
    ):
        canvas.pen.rectangle((left, middle - 10, left + 30, middle + 10), fill, edge, 2)
        canvas.text((left + 36, middle), label, 22, anchor="lm")
        left += 54 + text_width(label, 22)
    _draw_star(canvas, (left + 12, middle), 14)
    canvas.text((left + 30, middle), "general", 22, anchor="lm")
    paces = 100 * 2 ** math.floor(math.log2(200 / view.scale / 100))
    right = PICTURE_WIDTH - 14
    start = right - paces * view.scale
    ticks = [(start, middle + 8), (start, middle + 16), (right, middle + 16), (right, middle + 8)]
    canvas.pen.line(ticks, BLACK, 3)
    canvas.text(((start + right) / 2, middle - 4), f"{paces:g} paces", 22)
