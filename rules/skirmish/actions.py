"""The one generator of legal moves. Typed orders, routes, previews and hints all draw on it.

Where a method returns a string, the action is illegal and the string says why.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from rules.skirmish.board import OPEN, TERRAIN, Terrain
from rules.skirmish.grid import FACINGS, Facing, Footprint, Pose, Square
from rules.skirmish.mini import CEILING
from rules.skirmish.survey import Factor, Price, Survey

STRIDE_SQUARES = 3
OUT_OF_A_PIT = 3
_PLURALS = {"step back": "steps back", "step out": "steps out", "up": "up", "down": "down"}
_FREE = Price(0)
_ONE = Price(1)

Kind = Literal[
    "step", "stride", "step back", "step out", "crawl", "turn", "up", "down", "land", "brace"
]


class Action(NamedTuple):
    """One thing that MA buys."""

    kind: Kind
    # Each pose that it passes through, ending with where it stops.
    path: tuple[Pose, ...]
    price: Price
    sweeps: int = 0
    falls: Terrain | None = None


def itemised(actions: Iterable[Action]) -> str:
    """Each action with its cost: "stride 1, turn 1, stride 2: doubled by Ogre"."""
    items = []
    for (kind, price), same in groupby(actions, lambda action: (action.kind, action.price)):
        count = len(list(same))
        item = f"{kind} {price.cost}" if price.cost else f"free {kind}"
        if count > 1:
            item = f"{count} {_PLURALS.get(kind, kind + 's')} at {price.cost}"
        if price.cost or kind != "land":
            items.append(f"{item}: {price.reasons}" if price.factors else item)
    return ", ".join(items)


class _Place(NamedTuple):
    """What the mover would find in one pose."""

    footprint: Footprint
    # Why it cannot even pass through, and why it cannot stop.
    barred: str | None
    crowded: str | None = None
    victims: int = 0
    pit: Terrain | None = None
    water: tuple[tuple[Square, Terrain], ...] = ()


class Mover:
    """What one mini can do from any pose, while everyone else stands still."""

    def __init__(self, survey: Survey, index: int) -> None:
        self.survey, self.index = survey, index
        self.mini = mini = survey.state.minis[index]
        self.size = mini.profile.size
        self.four_legged = mini.profile.legs == 4 and mini.standing
        # Its steps may end in any facing.
        self.nimble = mini.profile.area == 1 and mini.profile.legs == 2 and mini.standing
        self.winged = mini.profile.wings != "none" and mini.standing
        self.passes = self.winged or (mini.can("slip through") and mini.standing)
        self.longest_stride = STRIDE_SQUARES if self.four_legged else 1
        self._crawls = mini.downed
        self._lands = self.winged and not mini.airborne
        self._places: dict[Pose, _Place] = {}
        self._by_footprint: dict[tuple[Footprint, int], _Place] = {}
        self._prices: dict[tuple[Footprint, int, bool], Price] = {}

    def actions(self, pose: Pose, *, turns: bool = True) -> Iterator[Action]:
        """Every legal step, stride and paid turn."""
        ways = (pose.facing, pose.facing.turned(2)) if self.four_legged else FACINGS
        for direction in ways:
            for action in self.advances(pose, direction):
                if isinstance(action, Action):
                    yield action
        for facing in FACINGS if turns else ():
            if facing is not pose.facing and isinstance(action := self.turn(pose, facing), Action):
                yield action

    def advances(self, pose: Pose, direction: Facing) -> Iterator[Action | str]:
        """The step that way, or the strides of one, two and three squares."""
        here = self.place(pose)
        kind = self._kind_of_step(here, direction is pose.facing)
        if (
            self.four_legged
            and direction is not pose.facing
            and direction.turned(2) is not pose.facing
        ):
            yield f"a four-legger cannot side-step, so it must first face {direction}"
            return
        path: tuple[Pose, ...] = ()
        water, sweeps, last, reached = OPEN, 0, here, pose
        for _ in range(STRIDE_SQUARES if kind == "stride" else 1):
            reached = reached.stepped(direction)
            there = self.place(reached)
            if there.barred:
                yield there.barred
                return
            path += (reached,)
            if there.water and not self.winged:
                water = _worst_water(there, last.footprint, water)
            sweeps += 0 if self.passes else there.victims
            price = self._price(pose, here, water, engaged=not self.winged, shifts=True)
            falls = self._fall(here, there)
            yield Action(kind, path, _FREE if kind == "crawl" else price, sweeps, falls)
            if falls:
                return
            last = there

    def _kind_of_step(self, here: _Place, ahead: bool) -> Kind:
        if self._crawls:
            return "crawl"
        if here.pit and not self.winged:
            return "step out"
        if self.four_legged:
            return "stride" if ahead else "step back"
        return "step"

    def turn(self, pose: Pose, facing: Facing, *, free: bool = False) -> Action | str:
        turned = pose.turned(self.size, facing)
        if free:
            return Action("turn", (turned,), _FREE)
        here, there = self.place(pose), self.place(turned)
        if there.barred:
            return there.barred
        water = _worst_water(there, here.footprint) if there.water and not self.winged else OPEN
        price = self._price(pose, here, water, engaged=True, shifts=False)
        sweeps = 0 if self.passes else there.victims
        return Action("turn", (turned,), price, sweeps, self._fall(here, there))

    def climb(self, pose: Pose, levels: Literal[1, -1]) -> Action | str:
        if not self.survey.state.options.altitude:
            return "this game does not use the altitude option"
        if not self.mini.airborne:
            return "only a flying mini can change altitude"
        if not 0 <= pose.altitude + levels <= CEILING:
            return f"altitude runs from 0 to {CEILING}"
        price = self._price(pose, self.place(pose), OPEN, engaged=False, shifts=True)
        path = (pose._replace(altitude=pose.altitude + levels),)
        return Action("up" if levels > 0 else "down", path, price)

    def stop(self, pose: Pose, *, from_empty_squares: bool) -> Action | str | None:
        """What ending a `/move` there involves, for a mini that passes over others."""
        if not self.passes:
            return None
        there = self.place(pose)
        if there.crowded:
            return f"{there.crowded}, and a move must end on empty squares"
        if there.victims and not from_empty_squares:
            return "it may sweep only with a last step or turn taken from empty squares"
        price, falls = _FREE, None
        if self._lands and (there.pit or there.water) and there.footprint != self.mini.footprint:
            falls = there.pit
            if (water := _worst_water(there, None)) is not OPEN:
                # The last square has been paid for once, as if it were dry.
                dry = self._price(pose, there, OPEN, engaged=False, shifts=True)
                price = Price(dry.cost * (water.drag - 1), (Factor(water.drag, water.name),))
        if price.cost or falls or there.victims:
            return Action("land", (pose,), price, there.victims, falls)
        return None

    def is_empty(self, pose: Pose) -> bool:
        place = self.place(pose)
        return not (place.crowded or place.victims)

    def _fall(self, here: _Place, there: _Place) -> Terrain | None:
        return there.pit if there.pit and not self.winged and is_fall(here.pit, there.pit) else None

    def _price(
        self, pose: Pose, here: _Place, water: Terrain, *, engaged: bool, shifts: bool
    ) -> Price:
        key = here.footprint, pose.altitude, engaged
        price = self._prices.get(key)
        if price is None:
            where = self.index, here.footprint, pose.altitude
            factors = (self.survey.engagement(*where) if engaged else ()) + self.survey.mire(*where)
            price = self._prices[key] = Price.of(1, factors) if factors else _ONE
        # A pivot shifts an oblong footprint, so it could otherwise leave a pit cheaply.
        if here.pit and not self.winged and (shifts or self.size[0] != self.size[1]):
            price = Price(price.cost * OUT_OF_A_PIT, price.factors)
        if water is not OPEN:
            price = Price(price.cost * water.drag, (*price.factors, Factor(water.drag, water.name)))
        return price

    def place(self, pose: Pose) -> _Place:
        place = self._places.get(pose)
        if place is None:
            key = pose.footprint(self.size), pose.altitude
            place = self._by_footprint.get(key) or self._inspect(*key)
            self._places[pose] = self._by_footprint[key] = place
        return place

    def _inspect(self, footprint: Footprint, altitude: int) -> _Place:
        survey, board = self.survey, self.survey.state.board
        if barrier := survey.barrier(footprint):
            return _Place(footprint, barrier)
        others = survey.occupants(footprint, but=self.index)
        solid = [other for other in others if not self._sweeps(other, footprint, altitude)]
        crowded = survey.in_the_way(solid[0], footprint) if solid else None
        place = _Place(
            footprint, None if self.passes else crowded, crowded, len(others) - len(solid)
        )
        marks = board.marks(footprint)
        if not marks.strip(OPEN.mark):
            return place
        terrain = zip(footprint.squares(), map(TERRAIN.__getitem__, marks), strict=True)
        water = tuple((square, kind) for square, kind in terrain if kind.drag > 1)
        return place._replace(pit=board.pit_under(footprint), water=water)

    def _sweeps(self, other: int, footprint: Footprint, altitude: int) -> bool:
        level = self.survey.state.minis[other].altitude == altitude
        massive = footprint.is_massive_against(self.survey.footprints[other])
        return massive and level and self.mini.standing


def is_fall(before: Terrain | None, after: Terrain | None) -> bool:
    """Whether going from one pit, or none, to another is a fall."""
    return (after or OPEN).peril > (before or OPEN).peril


def _worst_water(there: _Place, left: Footprint | None, so_far: Terrain = OPEN) -> Terrain:
    entered = [kind for square, kind in there.water if not (left and left.covers(square))]
    return max((so_far, *entered), key=lambda kind: kind.drag)
