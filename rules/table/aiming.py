"""`toward NAME`: pointing at an element and advancing, with no need to guess the angle."""

from contextlib import suppress

from rules.errors import Illegal
from rules.table.farthest import Resolved, resolve_max
from rules.table.geometry import Edge, bearing, extent, turn_between
from rules.table.naming import standing_element
from rules.table.orders import Leg, Verb
from rules.table.scene import Scene
from rules.text import bold

_ADVANCE = Leg(Verb.FORWARD, max=True)
# A wheel that is cut shorter than this many paces is not what the player meant.
_WORTH_A_PIP = 20


def advance_toward(scene: Scene, typed: str) -> Resolved:
    """A single element turns and a group wheels, and then it goes as far ahead as is legal."""
    target = standing_element(scene.table, typed)
    if target in scene.movers:
        raise Illegal(f"{bold(target.name)} is moving. Head toward an element that stays still.")
    pose, alone = scene.movers[0].pose, len(scene.movers) == 1
    box = extent(pose, (corner for each in scene.movers for corner in each.base.corners))
    middle = pose.point((box.left + box.right) / 2, (box.rear + box.front) / 2)
    turn = round(turn_between(pose.facing, bearing(middle, target.base.centre)))
    if not turn:
        return resolve_max(scene, (_ADVANCE,))
    hand = Edge.RIGHT if turn > 0 else Edge.LEFT
    # Turning is the shorter, but between neighbours there is room only to wheel.
    if alone:
        with suppress(Illegal):
            return resolve_max(scene, (Leg(Verb.TURN, abs(turn), edge=hand), _ADVANCE))
    try:
        return resolve_max(scene, (Leg(Verb.WHEEL, abs(turn), edge=hand), _ADVANCE))
    except Illegal:
        # A wide group may use its whole move in getting part of the way round.
        partly = resolve_max(scene, (Leg(Verb.WHEEL, max=True, edge=hand),))
        measure = partly.verdict.measure
        if partly.legs[0].amount > abs(turn) or (measure and measure.paces < _WORTH_A_PIP):
            raise
        return partly
