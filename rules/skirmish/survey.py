"""Who and what is where. A survey is made once, and then answers without scanning the board."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from rules.skirmish.board import WALL
from rules.skirmish.grid import Footprint, Square, square_name
from rules.skirmish.state import Skirmish

OFF_THE_BOARD = "it would leave the board"


class Factor(NamedTuple):
    """Something that multiplies a cost."""

    times: int
    cause: str


class Price(NamedTuple):
    """A cost in MA, and what raised it."""

    cost: int
    factors: tuple[Factor, ...] = ()

    @classmethod
    def of(cls, base: int, factors: tuple[Factor, ...]) -> "Price":
        return cls(base * prod([factor.times for factor in factors]), factors)

    def __str__(self) -> str:
        return f"{self.cost} MA ({self.reasons})" if self.factors else f"{self.cost} MA"

    @property
    def reasons(self) -> str:
        verbs = {2: "doubled", 3: "tripled"}
        return " and ".join(f"{verbs[times]} by {cause}" for times, cause in self.factors)


class Survey:
    """An index of one position."""

    def __init__(self, state: Skirmish) -> None:
        self.state = state
        self.bounds = state.board.bounds
        self.teams = state.teams
        self.footprints = {i: mini.footprint for i, mini in enumerate(state.minis) if mini.at}
        # Two minis share a square only while a sweep is being settled.
        self._occupants: dict[Square, tuple[int, ...]] = {}
        for index, footprint in self.footprints.items():
            for square in footprint.squares():
                self._occupants[square] = (*self._occupants.get(square, ()), index)
        self._mires = [index for index in self.footprints if state.minis[index].mire]

    def allied(self, one: int, other: int) -> bool:
        minis = self.state.minis
        return self.teams[minis[one].side] == self.teams[minis[other].side]

    def occupants(self, footprint: Footprint, but: int) -> list[int]:
        """The minis with a square in the footprint."""
        occupants = self._occupants
        x, y, width, height = footprint
        taken = occupants.keys() & product(range(x, x + width), range(y, y + height))
        return sorted({index for square in taken for index in occupants[square]} - {but})

    def near(self, index: int, footprint: Footprint, altitude: int, within: int) -> list[int]:
        """The other minis that would be within a distance of this one, were it there."""
        return [
            other
            for other in self.occupants(footprint.grown(within), but=index)
            if self._distance(other, footprint, altitude) <= within
        ]

    def around(self, index: int, within: int) -> list[int]:
        return self.near(index, self.footprints[index], self.state.minis[index].altitude, within)

    def _distance(self, other: int, footprint: Footprint, altitude: int) -> int:
        height = abs(self.state.minis[other].altitude - altitude)
        return footprint.distance(self.footprints[other]) + height

    def barrier(self, footprint: Footprint) -> str | None:
        """Why no mini can ever be there."""
        if not self.bounds.contains(footprint):
            return OFF_THE_BOARD
        place = self.state.board.marks(footprint).find(WALL.mark)
        return None if place < 0 else f"{square_name(footprint.squares()[place])} is a wall"

    def obstacle(self, index: int, footprint: Footprint) -> str | None:
        """Why this mini cannot be put there."""
        if barrier := self.barrier(footprint):
            return barrier
        others = self.occupants(footprint, but=index)
        return self.in_the_way(others[0], footprint) if others else None

    def in_the_way(self, other: int, footprint: Footprint) -> str:
        theirs = self.footprints[other]
        shared = max(theirs.x, footprint.x), max(theirs.y, footprint.y)
        return f"{self.state.minis[other].name} is on {square_name(shared)}"

    def engagement(self, index: int, footprint: Footprint, altitude: int) -> tuple[Factor, ...]:
        """A doubling for each standing enemy that would be adjacent."""
        ignores_small = self.state.options.massive_ignores_small
        return tuple(
            Factor(2, enemy.name)
            for other in self.near(index, footprint, altitude, 1)
            if (enemy := self.state.minis[other]).standing
            and not self.allied(index, other)
            and not (ignores_small and self.footprints[other].is_massive_against(footprint))
        )

    def mire(self, index: int, footprint: Footprint, altitude: int) -> tuple[Factor, ...]:
        """The doubling for being near an enemy's staff of earth, which does not stack."""
        for other in self._mires:
            caster = self.state.minis[other]
            near = self._distance(other, footprint, altitude) <= caster.mire
            if near and not self.allied(index, other):
                return (Factor(2, f"{caster.name}'s spell"),)
        return ()

    def sight_blocker(self, one: int, other: int) -> str | None:
        """What is in the way, unless some square of one can see some square of the other."""
        first = None
        for start in self.footprints[one].squares():
            for end in self.footprints[other].squares():
                blocked = self._first_blocked(one, other, start, end)
                if blocked is None:
                    return None
                first = first or blocked
        assert first is not None
        return self.obstacle(one, Footprint(*first))

    def _first_blocked(self, one: int, other: int, start: Square, end: Square) -> Square | None:
        minis, rows = self.state.minis, self.state.board.rows
        for x, y in squares_between(start, end):
            if rows[y][x] == WALL.mark:
                return x, y
            for between in self._occupants.get((x, y), ()):
                level = minis[one].altitude == minis[between].altitude == minis[other].altitude
                if level and between not in (one, other):
                    return x, y
        return None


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
