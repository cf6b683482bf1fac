"""From the legs of an order to the moves that would carry it out."""

from collections.abc import Iterable, Iterator, Sequence

from rules.errors import Illegal, Unreadable
from rules.table.approach import approaches
from rules.table.column import form_column
from rules.table.contact import attacking_pose, overlapped_flank
from rules.table.geometry import Pose
from rules.table.orders import DESTINATIONS, STRAIGHT, Leg, Verb
from rules.table.paths import Gait, Move, Path, Paths, wheeled
from rules.table.roads import follow_road
from rules.table.scene import Scene
from rules.table.state import Element
from rules.table.targets import goals, target_of
from rules.table.ways import direct, ways_to
from rules.text import bold, code

# Moves that all end alike and differ in their way there, the most direct first.
Plan = Iterator[Move]


def plans(scene: Scene, legs: Sequence[Leg]) -> Iterable[Plan]:
    """The ends that an order could mean, best first. Only its last leg is given a choice."""
    if legs[0].verb is Verb.COLUMN:
        return [iter([form_column(scene, legs[0].amount)])]
    dismounts = any(leg.verb is Verb.DISMOUNT for leg in legs)
    paths = tuple(Path(_dismounted(each) if dismounts else each) for each in scene.movers)
    for leg in legs[:-1]:
        paths = first_move(_leg_plans(scene, paths, leg)).paths
    return _leg_plans(scene, paths, legs[-1])


def first_move(options: Iterable[Plan]) -> Move:
    return next(next(iter(options)))


def _dismounted(element: Element) -> Element:
    if element.dismounts_as is None:
        raise Illegal(
            f"{bold(element.name)} cannot dismount. Only an element listed like "
            f"{code('3Kn//4Bd')} can, and only once."
        )
    return element.but(type=element.dismounts_as, dismounts_as=None)


def _leg_plans(scene: Scene, paths: Paths, leg: Leg) -> Iterable[Plan]:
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
        return (iter([move]) for move in approaches(paths, leg.verb, target, edge))
    return [
        _single(scene, paths[0], goal, target if leg.verb is Verb.ATTACK else None)
        for goal in goals(leg.verb, paths[0].end, target.base, edge)
    ]


def _plain(scene: Scene, paths: Paths, leg: Leg) -> Paths:
    match leg.verb:
        case verb if verb in STRAIGHT:
            return tuple(path.straight(STRAIGHT[verb], leg.amount) for path in paths)
        case Verb.WHEEL:
            return wheeled(paths, leg.degrees)
        case Verb.TURN | Verb.ABOUT:
            return tuple(path.pivoted(leg.degrees or 180) for path in paths)
        case Verb.ROAD:
            alone = len(paths) == 1
            return tuple(follow_road(scene.ground, path, leg.amount, alone) for path in paths)
        case Verb.DISMOUNT:
            return paths
    raise Unreadable(f"{code(leg.verb)} is only for {code('/deploy')}.")


def _single(scene: Scene, path: Path, goal: Pose, enemy: Element | None = None) -> Plan:
    flank = overlapped_flank(path.start, enemy, scene.friends) if enemy and not path.hops else None
    if enemy and flank is not None and goal.matches(attacking_pose(enemy.base, flank)):
        return iter([Move((path.then(Gait.SWING, goal),))])
    return (Move((way,)) for way in ways_to(scene, path, goal))


def _carried(paths: Paths, goal: Pose) -> Plan:
    leader = paths[0].end.pose
    yield Move(tuple(direct(path, path.end.pose.carried(leader, goal)) for path in paths))
