"""Start areas, and where the umpire puts a mini that it is asked to deploy."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rules.skirmish.board import OPEN, TERRAIN, WALL, Board
from rules.skirmish.grid import EAST, NORTH, SOUTH, STEPS, WEST, Facing, Footprint, Pose, Size
from rules.skirmish.state import Skirmish

_EDGES = (NORTH, SOUTH, WEST, EAST)
_LEAST_DEPTH = 2
_UNSAFE = {mark for mark, kind in TERRAIN.items() if kind is WALL or kind.peril}


def with_start_areas(state: Skirmish) -> Skirmish:
    """Give a stretch of edge to each side that lacks a start area, with allies side by side."""
    teams = state.teams
    seats = sorted({mini.side for mini in state.minis}, key=lambda seat: (teams[seat], seat))
    groups = [[s for s in seats if teams[s] == team] for team in sorted({teams[s] for s in seats})]
    if len(groups) > len(_EDGES):
        groups = [seats[len(seats) * n // 4 : len(seats) * (n + 1) // 4] for n in range(4)]
    sides = list(state.sides)
    depth = _depth(state, groups)
    for edge, group in zip(_EDGES, groups, strict=False):
        for place, seat in enumerate(group):
            area = _stretch(state.board.bounds, edge, depth, place, len(group))
            sides[seat] = sides[seat].but(start=sides[seat].start or area)
    return state.but(sides=tuple(sides))


def _depth(state: Skirmish, groups: list[list[int]]) -> int:
    """Enough rows for the deepest mini, and for every warband to have room to spare."""
    _, _, width, height = state.board.bounds
    depth = max([_LEAST_DEPTH, *(mini.profile.size[1] for mini in state.minis)])
    for group in groups:
        for seat in group:
            area = sum(mini.profile.area for mini in state.minis if mini.side == seat)
            depth = max(depth, -(-3 * area * len(group) // (2 * width)))
    most = height // 2 if len(groups) <= 2 else min(width, height) // 3
    return max(min(depth, most), 1)


def _stretch(bounds: Footprint, edge: Facing, depth: int, place: int, among: int) -> Footprint:
    across = edge in (NORTH, SOUTH)
    # The corners belong to the north and south edges.
    first = 0 if across or bounds.height <= 2 * depth else depth
    length = bounds.width if across else bounds.height - 2 * first
    start = first + length * place // among
    span = max(first + length * (place + 1) // among - start, 1)
    if across:
        return Footprint(start, 0 if edge is NORTH else bounds.height - depth, span, depth)
    return Footprint(0 if edge is WEST else bounds.width - depth, start, depth, span)


def inward(bounds: Footprint, area: Footprint) -> Facing:
    """Away from the edge that the area lies along."""
    gaps = {
        SOUTH: (area.y, -area.width),
        NORTH: (bounds.height - area.y - area.height, -area.width),
        EAST: (area.x, -area.height),
        WEST: (bounds.width - area.x - area.width, -area.height),
    }
    return min(gaps, key=gaps.__getitem__)


def is_safe(board: Board, footprint: Footprint) -> bool:
    return _UNSAFE.isdisjoint(board.marks(footprint))


class Placer:
    """Finds room for one mini after another."""

    def __init__(self, state: Skirmish) -> None:
        self.state = state
        # For each row, a bit for each square on which nothing may be deployed.
        self._taken = [
            sum(1 << x for x, mark in enumerate(row) if mark in _UNSAFE) for row in state.board.rows
        ]
        for mini in state.minis:
            if mini.at:
                self._take(mini.footprint)
        # What was full stays full, so each search goes on from where the last one stopped.
        self._searches: dict[tuple[int, Size], Iterator[Pose]] = {}

    def place_all(self, indexes: Sequence[int]) -> dict[int, Pose | None]:
        """The largest first, in its start area or else as near to it as there is room."""
        minis = self.state.minis
        return {i: self.place(i) for i in sorted(indexes, key=lambda i: -minis[i].profile.area)}

    def place(self, index: int) -> Pose | None:
        mini = self.state.minis[index]
        size = mini.profile.size
        search = self._searches.setdefault((mini.side, size), self._poses(mini.side, size))
        pose = next((pose for pose in search if self._is_free(pose.footprint(size))), None)
        if pose:
            self._take(pose.footprint(size))
        return pose

    def _poses(self, seat: int, size: Size) -> Iterator[Pose]:
        board = self.state.board
        area = self.state.sides[seat].start or board.bounds
        facing = inward(board.bounds, area)
        (east, south), (middle_x, middle_y) = STEPS[facing], area.centre

        def front_and_centre(pose: Pose) -> tuple[bool, float, float]:
            footprint = pose.footprint(size)
            x, y = footprint.centre
            aside = abs(x - middle_x) if south else abs(y - middle_y)
            return bool(board.marks(footprint).strip(OPEN.mark)), -x * east - y * south, aside

        def nearby(pose: Pose) -> int:
            return pose.footprint(size).distance(area)

        for region, rank in ((area, front_and_centre), (board.bounds, nearby)):
            for way in (facing, facing.turned(1)):
                _, _, width, height = Pose(0, 0, way).footprint(size)
                corners = Footprint(
                    region.x, region.y, region.width - width + 1, region.height - height + 1
                )
                yield from sorted((Pose(x, y, way) for x, y in corners.squares()), key=rank)

    def _is_free(self, footprint: Footprint) -> bool:
        x, y, width, height = footprint
        bits = ((1 << width) - 1) << x
        return not any(row & bits for row in self._taken[y : y + height])

    def _take(self, footprint: Footprint) -> None:
        x, y, width, height = footprint
        for row in range(y, y + height):
            self._taken[row] |= ((1 << width) - 1) << x


def trial_deployment(state: Skirmish) -> dict[int, Pose | None]:
    """Where everything would go if each side in turn left it to the umpire."""
    placer = Placer(state)
    placed = (placer.place_all(state.undeployed(seat)).items() for seat in range(len(state.sides)))
    return dict(chain.from_iterable(placed))
