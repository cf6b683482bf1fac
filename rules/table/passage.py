"""Whether the way is clear: other bases, narrow gaps, water and the table's edge."""

import itertools
import math

from rules.errors import Appealable
from rules.table.geometry import (
    BASE_WIDTH,
    TOUCH,
    Box,
    Pose,
    bearing,
    extent,
    measured,
    rectangle,
)
from rules.table.paths import Gait, Hop, Move, Path
from rules.table.scene import Scene
from rules.table.state import Element
from rules.table.terrain import Kind
from rules.table.troops import PSILOI
from rules.text import bold


def _interpenetrate(mover: Element, other: Element) -> bool:
    arm = mover.troop.arm
    return mover.side == other.side and (
        arm is PSILOI or (arm.mounted and other.troop.arm is PSILOI)
    )


def may_pass_through(mover: Element, pose: Pose, other: Element) -> bool:
    """Whether an element that faces as `pose` does may go through another."""
    parallel = pose.faces_as(other.pose) or pose.faces_as(other.pose, 180)
    return parallel and _interpenetrate(mover, other)


def _passes(path: Path, hop: Hop, other: Element) -> bool:
    # A wheeling group's rear ranks swing out, and may brush past a friend as its tail does.
    if hop.gait is Gait.WHEEL and measured(hop.start.local(hop.pivot)[1]) > TOUCH:
        return other.side == path.element.side
    return all(may_pass_through(path.element, pose, other) for pose in (hop.start, hop.end))


def check_passage(scene: Scene, move: Move) -> None:
    for path in move.paths:
        name = bold(path.element.name)
        for hop, shape in path.sweeps:
            for other in scene.hit_by(shape):
                if not _passes(path, hop, other):
                    raise _blocked(path.element, other)
        turning_points = (hop.end for hop in path.hops[:-1] if hop.gait is not Gait.WHEEL)
        if any(scene.overhang(path.start.at(pose)) > TOUCH for pose in turning_points):
            raise Appealable(f"{name} would leave the table on its way, and nobody may.")
        if Kind.WATERWAY in scene.ground.kinds & scene.ground.kinds_under(path.covered):
            raise Appealable(f"{name} would cross a waterway, which is impassable.")
        if not move.is_group:
            _check_gaps(scene, path)


def _blocked(mover: Element, other: Element) -> Appealable:
    if _interpenetrate(mover, other):
        rule = "To pass through, the two must face the same or the opposite way."
    elif mover.side == other.side:
        rule = "Only psiloi pass through friends, and mounted through friendly psiloi."
    else:
        rule = "Nobody passes through an enemy."
    return Appealable(
        f"{bold(other.name)} is in {bold(mover.name)}'s way. {rule} Going round needs a gap of "
        f"{BASE_WIDTH} paces."
    )


def _check_gaps(scene: Scene, path: Path) -> None:
    """A base is shallower than it is wide, and may not use that to slip sideways through a gap."""
    travel = [hop for hop in path.hops if hop.gait is not Gait.PIVOT]
    for hop in travel:
        if hop.gait not in (Gait.SIDEWAYS, Gait.ACROSS):
            continue
        start, end = path.start.at(hop.start), path.start.at(hop.end)
        course = Pose(*start.centre, bearing(start.centre, end.centre))
        # The places that it leaves and takes up may be as tight as they like.
        first = extent(course, start.corners).front + TOUCH if hop is travel[0] else 0
        length = math.dist(start.centre, end.centre)
        last = extent(course, end.corners).rear - TOUCH if hop is travel[-1] else length
        if last <= first:
            continue
        lanes = (
            rectangle(course, Box(-BASE_WIDTH, first, 0, last)),
            rectangle(course, Box(0, first, BASE_WIDTH, last)),
        )
        left, right = (
            [
                (other, other.base.shape.intersection(lane))
                for other in scene.hit_by(lane)
                if not _passes(path, hop, other)
            ]
            for lane in lanes
        )
        for (one, a), (other, b) in itertools.product(left, right):
            if (gap := measured(a.distance(b))) <= BASE_WIDTH - TOUCH:
                raise Appealable(
                    f"The gap between {bold(one.name)} and {bold(other.name)} is {gap:.0f} paces, "
                    f"and {bold(path.element.name)} needs a way {BASE_WIDTH} wide."
                )
