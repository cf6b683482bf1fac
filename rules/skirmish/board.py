"""The ground that a skirmish is fought on."""

from collections import Counter
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from rules import limits
from rules.base import Model
from rules.errors import Illegal, Unreadable
from rules.skirmish.grid import Footprint, Square, read_square, square_name
from rules.text import listing, quoted


class Terrain(NamedTuple):
    """A kind of square."""

    mark: str
    name: str
    # What entering it multiplies a cost by.
    drag: int = 1
    # Above 0 for a pit, and higher for a worse one.
    peril: int = 0


OPEN = Terrain(".", "open ground")
WALL = Terrain("#", "wall")
SHALLOW_WATER = Terrain("~", "shallow water", drag=2)
DEEP_WATER = Terrain("=", "deep water", drag=3)
PIT = Terrain("O", "pit", peril=1)
SPIKED_PIT = Terrain("^", "spiked pit", peril=2)
DEADLY_PIT = Terrain("X", "deadly pit", peril=3)
TERRAIN = {
    each.mark: each for each in (OPEN, WALL, SHALLOW_WATER, DEEP_WATER, PIT, SPIKED_PIT, DEADLY_PIT)
}
# Phones turn three dots into one character, and a zero looks like a pit.
_AS_TYPED = str.maketrans({"o": "O", "0": "O", "x": "X", "…": "...", "·": "."})

_Row = Annotated[str, Field(pattern=r"^[.#~=O^X]+$", max_length=limits.BOARD_SQUARES)]


class Board(Model):
    """Rows of terrain marks, from north to south."""

    rows: tuple[_Row, ...] = Field(min_length=1, max_length=limits.BOARD_SQUARES)

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        usual = Counter(map(len, self.rows)).most_common(1)[0][0]
        for number, row in enumerate(self.rows, 1):
            if len(row) != usual:
                raise Unreadable(
                    f"Row {number} has {len(row)} squares where others have {usual}. "
                    "Make every row the same length."
                )
        return self

    @property
    def bounds(self) -> Footprint:
        return Footprint(0, 0, len(self.rows[0]), len(self.rows))

    def terrain(self, square: Square) -> Terrain:
        return TERRAIN[self.rows[square[1]][square[0]]]

    def marks(self, footprint: Footprint) -> str:
        """The marks under a footprint that is on the board, in reading order."""
        x, y, width, height = footprint
        return "".join([row[x : x + width] for row in self.rows[y : y + height]])

    def pit_under(self, footprint: Footprint) -> Terrain | None:
        """The pit that has more than half of the footprint: the commonest kind, or the milder."""
        marks = self.marks(footprint)
        counts = {pit: marks.count(pit.mark) for pit in (PIT, SPIKED_PIT, DEADLY_PIT)}
        return (
            max(counts, key=counts.__getitem__) if 2 * sum(counts.values()) > len(marks) else None
        )

    def is_deep(self, footprint: Footprint) -> bool:
        return 2 * self.marks(footprint).count(DEEP_WATER.mark) > footprint.area

    def square(self, typed: str) -> Square:
        square = read_square(typed)
        if not self.bounds.covers(square):
            raise Illegal(f"{square_name(square)} is off the board, which is {self.bounds}.")
        return square


def read_map(text: str) -> list[str]:
    """A board's rows from its picture in a scenario. Spaces and blank lines are ignored."""
    rows = [
        row for line in text.splitlines() if (row := "".join(line.split()).translate(_AS_TYPED))
    ]
    if not rows:
        raise Unreadable("It has no squares. Draw it in rows of dots.")
    width, most = max(map(len, rows)), limits.BOARD_SQUARES
    if max(width, len(rows)) > most:
        raise Unreadable(f"It is {width} x {len(rows)}, and the limit is {most} x {most}.")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark not in TERRAIN:
                marks = listing(f"{each.mark} {each.name}" for each in TERRAIN.values())
                raise Unreadable(
                    f"Row {y + 1} has {quoted(mark)} at {square_name((x, y))}. "
                    f"The marks are {marks}."
                )
    return rows
