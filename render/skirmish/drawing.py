"""The board as a PNG."""

import math
import re
from collections.abc import Sequence

from render.canvas import BLACK, SIDE_COLOURS, WHITE, Canvas, Colour, Point, drawable, text_width
from render.skirmish.scene import Scene
from render.skirmish.tokens import Box, emblem, pale, token
from rules.skirmish import board
from rules.skirmish.board import TERRAIN, Terrain
from rules.skirmish.grid import Footprint, column_name
from rules.skirmish.lookup import tags

_GRID_PIXELS = 960
# A few sizes, so that cached lettering is reused.
_CELLS = (120, 96, 80, 68, 60, 53, 48, 40, 36)
_SMALLEST_CELL = 32
_EDGE = 40
_KEY_ROW, _KEY_TEXT, _KEY_ICON = 44, 26, 32
_NARROWEST_PICTURE = 640
_LONGEST_SIDE_NAME = 20

_PAPER: Colour = (250, 248, 242)
_LINES: Colour = (186, 180, 160)
_REACH: Colour = (178, 226, 160)
_PATH: Colour = (60, 40, 20)
_DANGER: Colour = (215, 0, 40)
_GROUND: dict[Terrain, Colour] = {
    board.OPEN: (236, 229, 206),
    board.WALL: (72, 70, 76),
    board.SHALLOW_WATER: (165, 212, 238),
    board.DEEP_WATER: (70, 135, 200),
    board.PIT: (176, 140, 96),
    board.SPIKED_PIT: (176, 140, 96),
    board.DEADLY_PIT: (176, 140, 96),
}
_SIGNS = {
    board.SHALLOW_WATER: "~",
    board.DEEP_WATER: "≈",
    board.SPIKED_PIT: "▲",
    board.DEADLY_PIT: "✕",
}
_FEATURES = re.compile(r"[^.]")


def png(scene: Scene) -> bytes:
    return _Drawing(scene).finished()


class _Drawing:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.state, self.window = scene, scene.state, scene.window
        # A phone fits a picture to its width, so it may be somewhat taller than it is wide.
        squares = max(self.window.width, self.window.height * 4 // 5)
        self.cell = next((c for c in _CELLS if c * squares <= _GRID_PIXELS), _SMALLEST_CELL)
        self.grid = self.box(self.window)
        width = max(int(self.grid.right) + _EDGE, _NARROWEST_PICTURE)
        self.key = self._laid_out_key(width)
        self.canvas = Canvas(width, int(self.key[-1][0][1]) + _KEY_ROW * 2 // 3, _PAPER)

    def point(self, x: float, y: float) -> Point:
        return _EDGE + (x - self.window.x) * self.cell, _EDGE + (y - self.window.y) * self.cell

    def box(self, footprint: Footprint) -> Box:
        x, y, width, height = footprint
        return Box(*self.point(x, y), *self.point(x + width, y + height))

    def finished(self) -> bytes:
        self._ground()
        self._arrow([self.point(*centre) for centre in self.state.trail], _PATH)
        self._minis()
        self._costs()
        for attacker, target in self.scene.blows:
            self._blow(self.box(attacker).centre, self.box(target).centre)
        self._frame()
        self._key()
        return self.canvas.png()

    def _ground(self) -> None:
        pen, (x, y, width, height) = self.canvas.pen, self.window
        pen.rectangle(self.grid, _GROUND[board.OPEN])
        for seat, side in enumerate(self.state.sides):
            if side.start and self.state.phase == "deployment":
                pen.rectangle(self.box(side.start), pale(SIDE_COLOURS[seat], 0.3))
                emblem(self.canvas, self.box(side.start).centre, self.cell / 3, seat, WHITE, WHITE)
        for square in self.scene.covered:
            pen.rectangle(self.box(Footprint(*square)), _REACH)
        for row in range(y, y + height):
            for mark in _FEATURES.finditer(self.state.board.rows[row], x, x + width):
                self._terrain(self.box(Footprint(mark.start(), row)), TERRAIN[mark[0]])
        left, top, right, bottom = self.grid
        for across in range(int(left), int(right), self.cell):
            pen.rectangle((across, top, across + 1, bottom), _LINES)
        for down in range(int(top), int(bottom), self.cell):
            pen.rectangle((left, down, right, down + 1), _LINES)

    def _terrain(self, box: Box, terrain: Terrain) -> None:
        size = box.right - box.left
        self.canvas.pen.rectangle(box, _GROUND[terrain])
        if terrain.peril:
            self.canvas.pen.ellipse(box.inset(size * 0.08), BLACK)
        if sign := _SIGNS.get(terrain):
            self.canvas.text(box.centre, sign, round(size * 0.6), WHITE)

    def _costs(self) -> None:
        if not self.scene.stops:
            return
        taken = {each for mini in self.state.minis if mini.at for each in mini.footprint.squares()}
        for square, stop in self.scene.stops.items():
            if square in taken and not stop.cost:
                continue
            text = f"{stop.cost}{'!' if stop.falls or stop.sweeps else ''}"
            box, size = self.box(Footprint(*square)), round(self.cell * 0.48)
            if self.state.board.terrain(square) is not board.OPEN or square in taken:
                # Only a corner is covered, so that the terrain or the mini can still be told.
                box, size = Box(box.left, box.top, *box.centre).inset(-2), size * 3 // 4
                self.canvas.pen.rectangle(box, _REACH)
            self.canvas.text(box.centre, text, size, _DANGER if "!" in text else BLACK)

    def _minis(self) -> None:
        labels, chosen = tags(self.state), self.scene.chosen
        shown = [(i, mini) for i, mini in enumerate(self.state.minis) if mini.at]
        # The largest go first, so that a mini that is being swept shows on top.
        for index, mini in sorted(shown, key=lambda each: -each[1].profile.area):
            if self.window.overlaps(mini.footprint):
                box = self.box(mini.footprint)
                if index == chosen:
                    self.canvas.pen.rectangle(box.inset(-2), WHITE, BLACK, 4)
                token(self.canvas, box, self.cell, mini, labels[index])

    def _blow(self, start: Point, end: Point) -> None:
        """An arrow between two minis that leaves their labels clear."""
        part = min(self.cell * 0.3 / max(math.dist(start, end), 1), 0.4)
        ends = [_along(start, end, part), _along(start, end, 1 - part)]
        self._arrow(ends, _DANGER, head=True)

    def _arrow(self, points: Sequence[Point], colour: Colour, head: bool = False) -> None:
        if len(points) < 2 or self.scene.stops:
            return
        pen, radius = self.canvas.pen, self.cell / 7
        pen.line(points, colour, max(self.cell // 11, 3), joint="curve")
        (from_x, from_y), (x, y) = points[0], points[-1]
        if head:
            angle = math.atan2(y - from_y, x - from_x)
            corners = (angle + turn * math.tau / 3 for turn in range(3))
            tips = [
                (x + 1.3 * radius * math.cos(a), y + 1.3 * radius * math.sin(a)) for a in corners
            ]
            pen.polygon(tips, colour, WHITE)
        else:
            pen.ellipse(Box(from_x, from_y, from_x, from_y).inset(-radius), colour)

    def _frame(self) -> None:
        """The margins, which hide whatever overhangs a cropped board, and the coordinates."""
        canvas, (left, top, right, bottom) = self.canvas, self.grid
        width, height = canvas.image.size
        if self.window != self.state.board.bounds:
            margins = (0, 0, width, top), (0, bottom, width, height)
            for margin in (*margins, (0, 0, left, height), (right, 0, width, height)):
                canvas.pen.rectangle(margin, _PAPER)
        self._edges()
        size = min(self.cell * 3 // 5, 27)
        for x in range(self.window.x, self.window.x + self.window.width):
            for down in (top - _EDGE / 2, bottom + _EDGE / 2):
                canvas.text((self.point(x + 0.5, 0)[0], down), column_name(x), size)
        for y in range(self.window.y, self.window.y + self.window.height):
            for across in (left - _EDGE / 2, right + _EDGE / 2):
                canvas.text((across, self.point(0, y + 0.5)[1]), str(y + 1), size)

    def _edges(self) -> None:
        """A heavy line where the board really ends, and none where the picture only crops it."""
        left, top, right, bottom = self.grid
        whole = self.box(self.state.board.bounds)
        lines = (
            (left - 2, top, left, bottom),
            (left, top - 2, right, top),
            (right, top, right + 2, bottom),
            (left, bottom, right, bottom + 2),
        )
        for line, shown, real in zip(lines, self.grid, whole, strict=True):
            self.canvas.pen.rectangle(line, BLACK if shown == real else _LINES)

    def _laid_out_key(self, width: int) -> list[tuple[Point, int | Terrain | None, str]]:
        marks = self.state.board.marks(self.window)
        entries: list[tuple[int | Terrain | None, str]] = [
            (seat, name[:_LONGEST_SIDE_NAME] if drawable(name) else f"Side {seat + 1}")
            for seat, name in enumerate(self.state.side_names)
        ]
        entries += [(kind, kind.name) for kind in _GROUND if kind.mark in marks.replace(".", "")]
        entries.append((None, "corner: HP · pale: has activated"))
        x, y, placed = _EDGE, self.grid.bottom + _EDGE + _KEY_ROW / 2, []
        for icon, words in entries:
            length = text_width(words, _KEY_TEXT) + (0 if icon is None else _KEY_ICON + 8)
            if x > _EDGE and x + length > width - _EDGE / 2:
                x, y = _EDGE, y + _KEY_ROW
            placed.append(((float(x), y), icon, words))
            x += length + _KEY_TEXT
        return placed

    def _key(self) -> None:
        for (x, y), icon, words in self.key:
            box = Box(x, y - _KEY_ICON / 2, x + _KEY_ICON, y + _KEY_ICON / 2)
            if isinstance(icon, Terrain):
                self._terrain(box, icon)
            elif icon is not None:
                emblem(self.canvas, box.centre, _KEY_ICON / 2, icon, *[SIDE_COLOURS[icon]] * 2)
            self.canvas.text(
                (x if icon is None else box.right + 8, y), words, _KEY_TEXT, anchor="lm"
            )


def _along(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
