"""How a group, which only advances, wheels and slides, brings a member to an exact place."""

import math
from collections.abc import Iterator

from rules.table.geometry import Edge, Pose, measured, turn_between
from rules.table.groups import MOST_SLIDE, SLIDE_RANGE
from rules.table.orders import Verb
from rules.table.paths import Gait, Move, Paths, wheeled
from rules.table.state import Element
from rules.table.targets import goals

_MEMBERS_TRIED = 3
_EDGES_TRIED = 2
_SWERVES = (5, 10, 15, 20, 30, 45)
# A larger group has no distance to spare for two wheels.
_LARGEST_THAT_SWERVES = 8


def approaches(paths: Paths, verb: Verb, target: Element, edge: Edge | None) -> Iterator[Move]:
    """The moves that would line a member up on the target, the least awkward first."""
    nearest = sorted(range(len(paths)), key=lambda index: paths[index].end.distance(target.base))
    aims = [
        (index, goal)
        for index in nearest[:_MEMBERS_TRIED]
        for goal in goals(verb, paths[index].end, target.base, edge)[:_EDGES_TRIED]
    ]
    closes = verb is not Verb.FACE
    plain = [_square_up(paths, index, goal, closes) for index, goal in aims]
    plain += [move for aim in aims for move in _advance_first(paths, *aim, closes)]
    yield from sorted(plain, key=_awkwardness)
    if closes and len(paths) <= _LARGEST_THAT_SWERVES:
        swerved = (wheeled(paths, hand * angle) for angle in _SWERVES for hand in (1, -1))
        moves = [m for each in swerved for aim in aims for m in _advance_first(each, *aim, closes)]
        yield from sorted(moves, key=_awkwardness)[: len(_SWERVES)]


def _awkwardness(move: Move) -> tuple[bool, float, float]:
    hops = move.paths[0].hops
    slide = measured(sum(math.dist(h.start.at, h.end.at) for h in hops if h.gait is Gait.SIDEWAYS))
    backwards = any(hop.gait is Gait.BACK for hop in hops)
    return backwards, measured(max(path.summed_legs for path in move.paths) + slide), slide


def _advance_first(paths: Paths, index: int, goal: Pose, closes: bool) -> Iterator[Move]:
    """Go ahead at a slant until squaring up leaves no slide, or the longest that is allowed."""
    turn = turn_between(paths[index].end.pose.facing, goal.facing)
    sine = math.sin(math.radians(turn))
    if abs(sine) < 0.01:
        return
    right = wheeled(paths, turn)[index].end.pose.local(goal.at)[0]
    for slide in (0, math.copysign(MOST_SLIDE, right)):
        if measured(advance := (slide - right) / sine) > 0 and abs(slide) < abs(right):
            advanced = tuple(path.straight(Edge.FRONT, advance) for path in paths)
            yield _square_up(advanced, index, goal, closes)


def _square_up(paths: Paths, index: int, goal: Pose, closes: bool) -> Move:
    """Wheel to the goal's facing, come within sliding range, slide and close."""
    paths = wheeled(paths, turn_between(paths[index].end.pose.facing, goal.facing))
    right, ahead = paths[index].end.pose.local(goal.at)
    if not closes:
        ahead = 0
    approach = max(ahead - SLIDE_RANGE, 0) if measured(right) else 0
    for way, paces in (
        (Edge.FRONT, approach),
        (Edge.RIGHT if right > 0 else Edge.LEFT, abs(right)),
        (Edge.FRONT if ahead > 0 else Edge.REAR, abs(ahead - approach)),
    ):
        paths = tuple(path.straight(way, paces) for path in paths)
    return Move(paths)
