"""Line of sight. A set of squares is one number with a bit for each, as a line is tested often."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rules import limits
from rules.skirmish.board import TERRAIN, WALL, Board
from rules.skirmish.grid import Footprint, Square

_ROW = limits.BOARD_SQUARES
_AS_BITS = str.maketrans({mark: "1" if kind is WALL else "0" for mark, kind in TERRAIN.items()})


def walls(board: Board) -> int:
    return int("".join(row.ljust(_ROW, ".") for row in board.rows).translate(_AS_BITS)[::-1], 2)


def bits(footprint: Footprint) -> int:
    x, y, width, height = footprint
    return sum(((1 << width) - 1) << (row * _ROW + x) for row in range(y, y + height))


def blocked_at(one: Footprint, other: Footprint, opaque: int) -> Square | None:
    """A square that is in the way, unless some square of one can see some square of the other."""
    blocker = None
    for start, end in product(one.squares(), other.squares()):
        # A line is the same both ways, so it is drawn from its northern end.
        (x, y), (far_x, far_y) = (start, end) if start[1] <= end[1] else (end, start)
        origin = y * _ROW + min(x, far_x)
        crossed = (opaque >> origin) & _line(far_x - x, far_y - y)
        if not crossed:
            return None
        blocker = blocker or origin + crossed.bit_length() - 1
    assert blocker is not None
    return blocker % _ROW, blocker // _ROW


@lru_cache(maxsize=2048)
def _line(east: int, south: int) -> int:
    """The squares that a line crosses, from the north-west corner of the box around it."""
    crossed = squares_between((max(-east, 0), 0), (max(east, 0), south))
    return sum(1 << (y * _ROW + x) for x, y in crossed)


def squares_between(start: Square, end: Square) -> Iterator[Square]:
    """The squares that a line between two centres passes through, and not just touches."""
    x, y = start
    across, down = abs(end[0] - x), abs(end[1] - y)
    east, south = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    # Below zero the line next meets a column's edge, above it a row's, and at zero a corner.
    lead = down - across
    while (x, y) != end:
        crosses_column, crosses_row = lead <= 0, lead >= 0
        if crosses_column:
            x, lead = x + east, lead + 2 * down
        if crosses_row:
            y, lead = y + south, lead - 2 * across
        if (x, y) != end:
            yield x, y
