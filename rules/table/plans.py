"""From the legs of an order to the moves that would carry it out."""

import math
from collections.abc import Iterator, Sequence

from rules.errors import Illegal, Unreadable
from rules.table.column import form_column
from rules.table.contact import attacking_pose, overlapped_flank
from rules.table.geometry import Edge, Point, Pose, extent, measured, turn_between
from rules.table.groups import SLIDE_RANGE
from rules.table.orders import DESTINATIONS, STRAIGHT, Leg, Verb
from rules.table.paths import Gait, Move, Path
from rules.table.roads import follow_road
from rules.table.scene import Scene
from rules.table.state import Element
from rules.table.targets import goals, target_of
from rules.table.ways import direct, ways_to
from rules.text import bold, code

Paths = tuple[Path, ...]
# Moves that all end alike and differ in their way there, the most direct first.
Plan = Iterator[Move]


def plans(scene: Scene, legs: Sequence[Leg]) -> list[Plan]:
    """The ends that an order could mean, best first. Only its last leg is given a choice."""
    if legs[0].verb is Verb.COLUMN:
        return [iter([form_column(scene, legs[0].amount)])]
    dismounts = any(leg.verb is Verb.DISMOUNT for leg in legs)
    paths = tuple(Path(_dismounted(each) if dismounts else each) for each in scene.movers)
    for leg in legs[:-1]:
        paths = next(_leg_plans(scene, paths, leg)[0]).paths
    return _leg_plans(scene, paths, legs[-1])


def _dismounted(element: Element) -> Element:
    if element.dismounts_as is None:
        raise Illegal(
            f"{bold(element.name)} cannot dismount. Only an element listed like "
            f"{code('3Kn//4Bd')} can, and only once."
        )
    return element.but(type=element.dismounts_as, dismounts_as=None)


def _leg_plans(scene: Scene, paths: Paths, leg: Leg) -> list[Plan]:
    if leg.verb not in DESTINATIONS:
        return [iter([Move(_plain(scene, paths, leg))])]
    if leg.verb is Verb.TO:
        facing = paths[0].end.pose.facing if leg.facing is None else leg.facing
        goal = Pose(*leg.point, facing)
        return [_single(scene, paths[0], goal) if len(paths) == 1 else _carried(paths, goal)]
    target, edge = target_of(scene.table, scene.seat, leg)
    if target in scene.movers:
        raise Illegal(f"{bold(target.name)} is moving. Line up on an element that stays still.")
    if len(paths) > 1:
        return [iter([move]) for move in _group_moves(paths, leg.verb, target, edge)]
    return [
        _single(scene, paths[0], goal, target if leg.verb is Verb.ATTACK else None)
        for goal in goals(leg.verb, paths[0].end, target.base, edge)
    ]


def _plain(scene: Scene, paths: Paths, leg: Leg) -> Paths:
    match leg.verb:
        case verb if verb in STRAIGHT:
            return tuple(path.straight(STRAIGHT[verb], leg.amount) for path in paths)
        case Verb.WHEEL:
            return _wheeled(paths, leg.degrees)
        case Verb.TURN | Verb.ABOUT:
            return tuple(path.pivoted(leg.degrees or 180) for path in paths)
        case Verb.ROAD:
            alone = len(paths) == 1
            return tuple(follow_road(scene.ground, path, leg.amount, alone) for path in paths)
        case Verb.DISMOUNT:
            return paths
    raise Unreadable(f"{code(leg.verb)} is only for {code('/deploy')}.")


def wheel_pivot(paths: Paths, degrees: float) -> Point:
    """The front corner on the side that they wheel towards."""
    pose = paths[0].end.pose
    box = extent(pose, (corner for path in paths for corner in path.end.corners[:2]))
    return pose.point(box.right if degrees > 0 else box.left, box.front)


def _wheeled(paths: Paths, degrees: float) -> Paths:
    if not round(degrees, 9):
        return paths
    pivot = wheel_pivot(paths, degrees)
    return tuple(path.wheeled(pivot, degrees) for path in paths)


def _single(scene: Scene, path: Path, goal: Pose, enemy: Element | None = None) -> Plan:
    flank = overlapped_flank(path.start, enemy, scene.friends) if enemy and not path.hops else None
    if enemy and flank is not None and goal.matches(attacking_pose(enemy.base, flank)):
        return iter([Move((path.then(Gait.SWING, goal),))])
    return (Move((way,)) for way in ways_to(scene, path, goal))


def _carried(paths: Paths, goal: Pose) -> Plan:
    leader = paths[0].end.pose
    yield Move(tuple(direct(path, path.end.pose.carried(leader, goal)) for path in paths))


def _group_moves(paths: Paths, verb: Verb, target: Element, edge: Edge | None) -> list[Move]:
    """Ways for a group to bring one of its members to the target, the least awkward first."""
    nearest = sorted(range(len(paths)), key=lambda index: paths[index].end.distance(target.base))
    moves = [
        move
        for index in nearest[:3]
        for goal in goals(verb, paths[index].end, target.base, edge)[:2]
        for move in _dockings(paths, index, goal, stops_short=verb is Verb.FACE)
    ]

    def awkwardness(move: Move) -> tuple[bool, float, float]:
        hops = move.paths[0].hops
        slide = sum(math.dist(h.start.at, h.end.at) for h in hops if h.gait is Gait.SIDEWAYS)
        backwards = any(hop.gait is Gait.BACK for hop in hops)
        return backwards, max(path.summed_legs for path in move.paths) + slide, slide

    return sorted(moves, key=awkwardness)


def _dockings(paths: Paths, index: int, goal: Pose, stops_short: bool) -> Iterator[Move]:
    """Wheel square to the goal, advance and slide; or advance first, so as to need no slide."""
    turn = turn_between(paths[index].end.pose.facing, goal.facing)
    wheeled = _wheeled(paths, turn)
    yield _close_in(wheeled, index, goal, stops_short)
    if abs(sine := math.sin(math.radians(turn))) > 0.01:
        advance = -wheeled[index].end.pose.local(goal.at)[0] / sine
        if advance > 0:
            advanced = tuple(path.straight(Edge.FRONT, advance) for path in paths)
            yield _close_in(_wheeled(advanced, turn), index, goal, stops_short)


def _close_in(paths: Paths, index: int, goal: Pose, stops_short: bool) -> Move:
    right, ahead = paths[index].end.pose.local(goal.at)
    if stops_short:
        ahead = 0
    approach = max(ahead - SLIDE_RANGE, 0) if measured(right) else 0
    for way, paces in (
        (Edge.FRONT, approach),
        (Edge.RIGHT if right > 0 else Edge.LEFT, abs(right)),
        (Edge.FRONT if ahead > 0 else Edge.REAR, abs(ahead - approach)),
    ):
        paths = tuple(path.straight(way, paces) for path in paths)
    return Move(paths)
