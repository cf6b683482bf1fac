"""Searching a mini's legal actions for the cheapest way to somewhere."""

import heapq
import itertools
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rules.errors import Illegal
from rules.skirmish.actions import Action, Mover
from rules.skirmish.grid import FACINGS, Facing, Footprint, Pose, Square, enclosing, pivot_offset
from rules.skirmish.mini import Mini

# Several times what the fastest standard flier can reach.
_MOST_POSES = 5000
# How far past its MA a search goes, in order to say what a route would have cost.
_SPARE_MA = 12
_STEPS = ("step", "step out", "up", "down")


@dataclass
class Effort:
    """How much searching one command may still do, so that no order can hold up the bot."""

    poses: int = _MOST_POSES

    def spend(self) -> None:
        self.poses -= 1
        if self.poses < 0:
            raise Illegal("That is too much to work out at once. Give the order in shorter parts.")


class Route(NamedTuple):
    """A way to a pose, as its last action and the route before that."""

    pose: Pose
    cost: int = 0
    sweeps: int = 0
    turns: int = 0
    falls: bool = False
    free_turn: bool = False
    # Its last step or turn began on empty squares.
    from_empty_squares: bool = True
    action: Action | None = None
    before: "Route | None" = None

    @classmethod
    def beginning(cls, mover: Mover) -> "Route":
        activation = mover.survey.state.activation_of(mover.index)
        return cls(mover.mini.pose, free_turn=activation.free_turn and mover.nimble)

    def then(self, action: Action, mover: Mover) -> "Route":
        path = action.path
        last_but_one = path[-2] if len(path) > 1 else self.pose
        # Only a pose that sweeps needs to know, and the search is smaller for not asking.
        matters = mover.passes and mover.place(path[-1]).victims
        return Route(
            path[-1],
            self.cost + action.price.cost,
            self.sweeps + action.sweeps,
            self.turns + (action.kind == "turn"),
            self.falls or action.falls is not None,
            self.free_turn if action.kind == "land" else mover.nimble and action.kind in _STEPS,
            not matters or mover.is_empty(last_but_one),
            action,
            self,
        )

    @property
    def rank(self) -> tuple[int, int, int]:
        """Of two routes to one place, the better is cheaper, then gentler, then straighter."""
        return self.cost, self.sweeps, self.turns

    def actions(self, since: "Route | None" = None) -> list[Action]:
        actions, route = [], self
        while route is not since and route.action and route.before:
            actions.append(route.action)
            route = route.before
        return actions[::-1]


@dataclass(frozen=True)
class Search:
    """An A* search that keeps its altitude. Costs count from the beginning of the `/move`."""

    mover: Mover
    start: Route
    most_cost: int
    effort: Effort
    # Where the pivot square is heading, and whether routes that cannot get there are of no use.
    toward: Footprint | None = None
    must_arrive: bool = False
    # A nimble mini's facing matters only as it stops, when it turns to what this gives.
    final_facing: Callable[[Pose], Facing | None] | None = None
    # It neither sweeps nor falls.
    careful: bool = False

    def stops(self) -> Iterator[Route]:
        """Routes on which a move may end. Of those at `toward`, the best comes first."""
        order = itertools.count(step=-1)
        heap = [(0, 0, 0, 0, 0, False, self.start)]
        best = {_node(self.start): self.start.rank}

        def offer(route: Route, stopped: bool) -> None:
            if (estimate := self._estimate(route)) is not None:
                # Among equals the farthest on goes first, which keeps routes straight.
                rank = estimate, route.sweeps, route.turns, -route.cost, next(order)
                heapq.heappush(heap, (*rank, stopped, route))

        while heap:
            *_, stopped, route = heapq.heappop(heap)
            if stopped:
                yield route
            elif best[_node(route)] == route.rank:
                self.effort.spend()
                for ending in self._endings(route):
                    if ending is route:
                        yield ending
                    else:
                        offer(ending, stopped=True)
                for longer in self._improvements(route, best):
                    offer(longer, stopped=False)

    def _improvements(
        self, route: Route, best: dict[object, tuple[int, int, int]]
    ) -> Iterator[Route]:
        if route.falls or route.cost == self.most_cost:
            return
        for action in self.mover.actions(route.pose, turns=not self.mover.nimble):
            if route.cost + action.price.cost <= self.most_cost:
                longer = route.then(action, self.mover)
                node, rank = _node(longer), longer.rank
                if node not in best or rank < best[node]:
                    best[node] = rank
                    yield longer

    def _endings(self, route: Route) -> Iterator[Route]:
        mover = self.mover
        landing = mover.stop(route.pose, from_empty_squares=route.from_empty_squares)
        if isinstance(landing, str):
            return
        endings = [route]
        facing = self.final_facing(route.pose) if self.final_facing and mover.nimble else None
        if facing not in (None, route.pose.facing):
            turn = mover.turn(route.pose, facing, free=route.free_turn)
            endings += [route.then(turn, mover)] if isinstance(turn, Action) else []
        for each in endings:
            yield each.then(landing._replace(path=(each.pose,)), mover) if landing else each

    def _estimate(self, route: Route) -> int | None:
        """The least that the route can cost by `toward`, or None if it is not worth going on."""
        estimate = route.cost + self.least_to_go(route.pose)
        too_dear = (estimate if self.must_arrive else route.cost) > self.most_cost
        return None if too_dear or (self.careful and (route.sweeps or route.falls)) else estimate

    def least_to_go(self, pose: Pose) -> int:
        if self.toward is None:
            return 0
        squares = _pivot(self.mover, pose).distance(self.toward)
        return -(-squares // self.mover.longest_stride)


def _node(route: Route) -> object:
    return route.pose, route.falls, route.free_turn, route.from_empty_squares


def _pivot(mover: Mover, pose: Pose) -> Footprint:
    east, south = pivot_offset(mover.size, pose.facing)
    return Footprint(pose.x + east, pose.y + south)


def route_to(
    mover: Mover, start: Route, square: Square, facing: Facing | None, ma: int, effort: Effort
) -> Route | str:
    """The cheapest route that puts the north-west square there. It may cost more than `ma`."""
    goals = [Pose(*square, each, start.pose.altitude) for each in ([facing] if facing else FACINGS)]
    goals.sort(key=lambda goal: goal.facing is not start.pose.facing)
    obstacles = [mover.place(goal).barred or mover.place(goal).crowded for goal in goals]
    if obstacles[0] and all(obstacles):
        return obstacles[0]
    toward = enclosing([_pivot(mover, goal) for goal in goals])
    search = Search(mover, start, ma + _SPARE_MA, effort, toward, True, lambda _: facing)
    left = ma - start.cost
    if (least := search.least_to_go(start.pose)) > left:
        return f"it would cost at least {least} MA, and it has {left} left"
    falling = None
    for route in search.stops():
        if route.pose not in goals:
            continue
        # An oblong mini may miss a pit by arriving in another facing.
        if falling and route.cost > ma:
            break
        if not route.falls or facing or mover.size[0] == mover.size[1]:
            return route
        falling = falling or route
    return falling or f"no route leads there within the {left} MA that it has left"


def route_towards(mover: Mover, start: Route, target: Mini, ma: int, effort: Effort) -> Route | str:
    """The route that ends nearest the target, facing it if it can, and harms nobody."""
    theirs = target.footprint

    def bearing(pose: Pose) -> Facing:
        return mover.place(pose).footprint.bearing(theirs, tie=pose.facing)

    def shortfall(route: Route) -> tuple[int, bool, int]:
        east, south = map(abs, mover.place(route.pose).footprint.gaps(theirs))
        return east + south, route.pose.facing is not bearing(route.pose), route.cost

    toward = theirs.grown(max(mover.size))
    search = Search(mover, start, ma, effort, toward, False, bearing, careful=True)
    best, least = None, None
    for route in search.stops():
        # Routes come in order of the MA that they lack, so all the rest end at least this far off.
        lacking = route.cost + search.least_to_go(route.pose) - ma
        if least and (lacking - 1) * mover.longest_stride >= least[0] - 1:
            break
        short = shortfall(route)
        if least is None or short < least:
            best, least = route, short
        if least[:2] == (1, False):
            break
    return best or "it has nowhere to stop"


def reach(mover: Mover, ma: int) -> dict[Pose, Route]:
    """The cheapest route to every pose in which the mini could end its next `/move`."""
    if mover.mini.downed:
        start = Route(mover.mini.pose)
        crawls = mover.actions(start.pose, turns=False)
        return {crawl.path[-1]: start.then(crawl, mover) for crawl in crawls}
    routes: dict[Pose, Route] = {}
    # One search cannot outgrow the board, so it needs no other limit.
    for route in Search(mover, Route.beginning(mover), ma, Effort(sys.maxsize)).stops():
        routes.setdefault(route.pose, route)
    return routes
