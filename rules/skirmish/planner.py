"""Turning the legs of an order into actions, or finding the leg that is illegal."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.errors import Illegal
from rules.skirmish.actions import Action, Mover, itemised
from rules.skirmish.grid import FACINGS, Facing, Pose
from rules.skirmish.lookup import require_on_board
from rules.skirmish.orders import BRACE, DONE, HOLD, Approach, Go, GoTo, Leg, Turn, heading
from rules.skirmish.routes import Effort, Route, route_to, route_towards
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Price, Survey
from rules.text import code, quoted

BRACE_COST = 1


class Planned(NamedTuple):
    """A move as far as its first sweep, after which the board will have changed."""

    route: Route
    # Where it stops for now, which may be part-way through its last stride.
    pose: Pose
    glide: int = 0
    rest: tuple[Leg, ...] = ()


class Planner:
    """Plans one `/move` for one mini."""

    def __init__(self, state: Skirmish, index: int, effort: Effort) -> None:
        self.state, self.effort = state, effort
        self.mover = Mover(Survey(state), index)
        self.mini = state.minis[index]
        self.activation = state.activation_of(index)
        self.ma = state.ma_left(index)
        self.route = Route.beginning(self.mover)

    def plan(self, legs: Sequence[Leg]) -> Planned:
        ahead = list(legs)
        while ahead:
            leg, start = self._next_leg(ahead), self.route
            actions = self._actions(leg)
            if isinstance(actions, str):
                raise self._refusal(leg, start, actions)
            if planned := self._take(leg, actions, ahead):
                return planned
        landing = self.mover.stop(self.route.pose, from_empty_squares=self.route.from_empty_squares)
        if isinstance(landing, str):
            raise self._refusal(None, self.route, landing)
        rest: list[Leg] = [DONE] if DONE in legs else []
        planned = self._take(None, [landing], rest) if landing else None
        return planned or Planned(self.route, self.route.pose, rest=tuple(rest))

    def _next_leg(self, ahead: list[Leg]) -> Leg:
        leg = ahead.pop(0)
        # Two legs in one line make one run, so that they can share a stride.
        while self.mover.four_legged and ahead and (run := self._ahead(leg)):
            if not (more := self._ahead(ahead[0])):
                break
            leg = Go("forward", run + more)
            ahead.pop(0)
        return leg

    def _ahead(self, leg: Leg) -> int:
        """The squares that a leg goes straight ahead."""
        forward = ("forward", self.route.pose.facing)
        return leg.count if isinstance(leg, Go) and leg.way in forward else 0

    def _take(self, leg: Leg | None, actions: list[Action], ahead: list[Leg]) -> Planned | None:
        """Add the leg's actions to the route, stopping at one that sweeps."""
        start = self.route
        first_sweep = next((n for n, action in enumerate(actions, 1) if action.sweeps), None)
        actions = actions[:first_sweep]
        for action in actions:
            if self.route.falls and action.price.cost:
                raise self._refusal(leg, start, self._fall_ends_it(self.route.pose))
            self.route = self.route.then(action, self.mover)
        if self.route.cost > self.ma:
            cost, left = self.route.cost - start.cost, self.ma - start.cost
            why = f"it costs {cost} MA ({itemised(actions)}), and it has {left} left"
            raise self._refusal(leg, start, why)
        if self.mini.downed and len(self.route.actions()) > 1:
            raise self._refusal(leg, start, "a downed mini crawls only one square")
        return self._until_the_sweep(leg, actions, ahead) if first_sweep else None

    def _until_the_sweep(self, leg: Leg | None, actions: list[Action], ahead: list[Leg]) -> Planned:
        path = actions[-1].path
        reached = next(n for n, pose in enumerate(path) if self.mover.place(pose).victims)
        if self.route.falls:
            if later := [each for each in ahead if each not in (HOLD, DONE)]:
                raise self._refusal(later[0], self.route, self._fall_ends_it(self.route.pose))
            ahead = []
        elif isinstance(leg, GoTo):
            ahead = [leg, *ahead]
        elif isinstance(leg, Go) and (left := leg.count - sum(len(a.path) for a in actions)):
            ahead = [Go(leg.way, left), *ahead]
        return Planned(self.route, path[reached], len(path) - 1 - reached, tuple(ahead))

    def _actions(self, leg: Leg) -> list[Action] | str:
        pose = self.route.pose
        match leg:
            case Go(way="up" | "down"):
                return self._climb(pose, leg.count if leg.way == "up" else -leg.count)
            case Go():
                return self._run(heading(leg.way, pose.facing), leg.count)
            case Turn():
                return self._turn(heading(leg.way, pose.facing))
            case GoTo() | Approach() if self.route.falls:
                return self._fall_ends_it(pose)
            case GoTo() | Approach() if self.mini.downed:
                return self._crawl(leg)
            case GoTo():
                route = route_to(
                    self.mover, self.route, leg.square, leg.facing, self.ma, self.effort
                )
                return self._actions_of(route)
            case Approach():
                return self._approach(leg.target)
        return self._brace() if leg == BRACE else []

    def _actions_of(self, route: Route | str) -> list[Action] | str:
        if isinstance(route, str):
            return route
        # Only the end of the whole order is a landing.
        return [action for action in route.actions(since=self.route) if action.kind != "land"]

    def _run(self, direction: Facing, squares: int) -> list[Action] | str:
        """A straight line, split into steps or strides in the cheapest way."""
        cheapest = {0: self.route}
        for done in range(squares):
            route = cheapest[done]
            for length, action in enumerate(self.mover.advances(route.pose, direction), 1):
                reached = done + length
                if reached > squares:
                    break
                if isinstance(action, str):
                    return action
                if action.falls and reached < squares:
                    return self._fall_ends_it(action.path[-1])
                longer = route.then(action, self.mover)
                if reached not in cheapest or longer.cost < cheapest[reached].cost:
                    cheapest[reached] = longer
        return cheapest[squares].actions(since=self.route)

    def _turn(self, facing: Facing) -> list[Action] | str:
        if self.mini.downed:
            return "a downed mini has no facing"
        if facing is self.route.pose.facing:
            return []
        action = self.mover.turn(self.route.pose, facing, free=self.route.free_turn)
        return action if isinstance(action, str) else [action]

    def _climb(self, pose: Pose, levels: int) -> list[Action] | str:
        actions = []
        for _ in range(abs(levels)):
            action = self.mover.climb(pose, 1 if levels > 0 else -1)
            if isinstance(action, str):
                return action
            actions.append(action)
            pose = action.path[-1]
        return actions

    def _crawl(self, leg: GoTo | Approach) -> list[Action] | str:
        for direction in FACINGS:
            if leg == GoTo(self.route.pose.stepped(direction)[:2]):
                return self._run(direction, 1)
        return f"a downed mini only crawls one square, as in {code('north 1')}"

    def _approach(self, target: int) -> list[Action] | str:
        require_on_board(self.state, target)
        if target == self.mover.index:
            return "it cannot approach itself"
        quarry = self.state.minis[target]
        route = route_towards(self.mover, self.route, quarry, self.ma, self.effort)
        if isinstance(route, Route):
            climbs = self._climb(route.pose, quarry.altitude - route.pose.altitude)
            for climb in [] if isinstance(climbs, str) else climbs:
                higher = route.then(climb, self.mover)
                if higher.cost <= self.ma and self.mover.is_empty(higher.pose):
                    route = higher
        return self._actions_of(route)

    def _brace(self) -> list[Action] | str:
        if not (self.mini.can("brace") and self.mini.standing):
            return "only a standing gnome can brace"
        if self.activation.attacked:
            return "it has attacked in this activation"
        if self.activation.braced or any(each.kind == "brace" for each in self.route.actions()):
            return "it has already braced this round"
        return [Action("brace", (self.route.pose,), Price(BRACE_COST))]

    def _fall_ends_it(self, pose: Pose) -> str:
        place = self.mover.place(pose)
        return (
            f"it would fall into the pit at {place.footprint}, which ends its activation. "
            "Go round, or end the order there"
        )

    def _refusal(self, leg: Leg | None, start: Route, why: str) -> Illegal:
        where = self.mover.place(start.pose).footprint
        what = f"do {quoted(leg)} from {where}" if leg else f"stop on {where}"
        return Illegal(f"{self.mini.name} cannot {what}: {why}.")
