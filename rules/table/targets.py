"""The exact poses that `attack`, `face`, `beside` and `behind` ask for."""

import math

from rules.table.contact import attacking_pose, supporting_pose
from rules.table.geometry import Base, Edge, Pose
from rules.table.naming import called_exactly, standing_element
from rules.table.orders import Leg, Verb
from rules.table.state import Element, Table

HOSTILE = (Verb.ATTACK, Verb.FACE)


def target_of(table: Table, seat: int, leg: Leg) -> tuple[Element, Edge | None]:
    """The element that a leg names, and the edge if it gives one."""
    side = 1 - seat if leg.verb in HOSTILE else seat
    army = table.army(side)
    # The last word of "Blue left" may be part of a name.
    if leg.edge is not None and not called_exactly(table, leg.target, army):
        for element in called_exactly(table, f"{leg.target} {leg.edge.word}", army):
            return element, None
    return standing_element(table, leg.target, side), leg.edge


def goals(verb: Verb, mover: Base, target: Base, edge: Edge | None) -> list[Pose]:
    """Where a mover may be asked to stand, nearest first when the edge is left open."""
    if verb is Verb.FACE:
        nearest = min(target.pose.local(corner)[1] for corner in mover.corners)
        return [target.pose.shifted(0, max(nearest, 0), 180)]
    if verb is Verb.BEHIND:
        return [supporting_pose(target, Edge.REAR)]
    if verb is Verb.BESIDE:
        flanks = [Edge.LEFT, Edge.RIGHT] if edge is None else [edge]
        poses = [supporting_pose(target, flank) for flank in flanks]
    else:
        poses = [attacking_pose(target, each) for each in (Edge if edge is None else [edge])]
    return sorted(
        poses, key=lambda pose: max(map(math.dist, mover.corners, mover.at(pose).corners))
    )
