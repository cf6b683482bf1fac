"""A board made to suit the warbands."""

from collections import Counter

from rules import limits
from rules.errors import Illegal
from rules.skirmish.board import OPEN, PIT, SHALLOW_WATER, WALL, Board, Terrain
from rules.skirmish.grid import Square
from rules.skirmish.placing import trial_deployment, with_start_areas
from rules.skirmish.state import Skirmish

SMALLEST = 10
# Squares of the board's side for each square of the largest mini, so that it has room to move.
_ELBOW_ROOM = 4


def open_board(side: int) -> Board:
    return Board(rows=(OPEN.mark * side,) * side)


def laid_out(state: Skirmish) -> Skirmish:
    """The state with its start areas, and with its board if that is to be tailored."""
    if not state.tailored:
        return with_start_areas(state)
    counts = Counter(mini.side for mini in state.minis)
    span = max((max(mini.profile.size) for mini in state.minis), default=1)
    wanted = 2 * max(counts.values(), default=0) + 2 * max(len(counts) - 2, 0) + 2 * (span - 1)
    side = min(max(wanted, SMALLEST, _ELBOW_ROOM * span), limits.BOARD_SQUARES)
    bare = state.but(tailored=False, sides=tuple(each.but(start=None) for each in state.sides))
    while True:
        field = with_start_areas(bare.but(board=open_board(side)))
        if _all_start_at_home(field):
            return field.but(board=_with_terrain(field))
        if side == limits.BOARD_SQUARES:
            return field
        side = min(side + 2 * (side // 8), limits.BOARD_SQUARES)


def require_room(state: Skirmish) -> None:
    """Refuse warbands that cannot all be put on the board."""
    field = laid_out(state)
    for index, pose in trial_deployment(field).items():
        if pose is None:
            _, _, width, height = field.board.bounds
            raise Illegal(
                f"There is no room for {state.minis[index].name} on a {width} x {height} board. "
                "Use fewer or smaller minis."
            )


def _all_start_at_home(state: Skirmish) -> bool:
    for index, pose in trial_deployment(state).items():
        mini = state.minis[index]
        start = state.sides[mini.side].start
        if not (pose and start and start.contains(pose.footprint(mini.profile.size))):
            return False
    return True


def _with_terrain(state: Skirmish) -> Board:
    """A pond, walls and pits, the same from every edge and clear of the start areas."""
    side = state.board.bounds.width
    starts = [each.start for each in state.sides if each.start]
    depth = max((min(start.width, start.height) for start in starts), default=0)
    middle, near = side // 2, max(side * 3 // 10, depth + 1)
    features: dict[Square, Terrain] = {(middle - 1, middle - 1): SHALLOW_WATER}
    if near < middle - 1:
        features |= {(near - 1 + length, near): WALL for length in range(max(side // 8, 1))}
    if near < middle - 2:
        features[middle, near] = PIT
    rows = [list(row) for row in state.board.rows]
    last = side - 1
    for (x, y), terrain in features.items():
        copies = [(x, y), (last - y, x), (last - x, last - y), (y, last - x)]
        if not any(start.covers(copy) for start in starts for copy in copies):
            for column, row in copies:
                rows[row][column] = terrain.mark
    return Board(rows=tuple(map("".join, rows)))
