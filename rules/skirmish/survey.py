"""Who and what is where. A survey is made once, and then answers without scanning the board."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple

from rules.skirmish import sight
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

    def nearest_first(self, index: int, others: Iterable[int]) -> list[int]:
        here = self.footprints[index]
        return sorted(others, key=lambda other: here.distance(self.footprints[other]))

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
        """What stops one mini from seeing another. Minis do so only at the altitude of both."""
        here, there = self.footprints[one], self.footprints[other]
        minis, opaque = self.state.minis, self._walls
        if minis[one].altitude == minis[other].altitude:
            opaque |= self._levels[minis[one].altitude] & ~(sight.bits(here) | sight.bits(there))
        square = sight.blocked_at(here, there, opaque)
        return square and self.obstacle(one, Footprint(*square))

    @cached_property
    def _walls(self) -> int:
        return sight.walls(self.state.board)

    @cached_property
    def _levels(self) -> dict[int, int]:
        """The squares that minis fill at each altitude."""
        levels: dict[int, int] = defaultdict(int)
        for index, footprint in self.footprints.items():
            levels[self.state.minis[index].altitude] |= sight.bits(footprint)
        return levels
