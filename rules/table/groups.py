"""What a group is, and the few ways in which it may move."""

import math

from rules.errors import Appealable
from rules.table.contact import gap_when_lined_up, group_around
from rules.table.geometry import BASE_WIDTH, HALF_WIDTH, Base, Edge, measured
from rules.table.naming import names_of
from rules.table.paths import Gait, Move
from rules.table.scene import Scene
from rules.text import bold, code

MOST_SLIDE = HALF_WIDTH
SLIDE_RANGE = BASE_WIDTH
_FORBIDDEN = {
    Gait.BACK: "go backwards",
    Gait.PIVOT: "turn or turn about",
    Gait.ACROSS: "go straight to a point",
}


def check_joined(scene: Scene) -> None:
    leader = scene.movers[0]
    group = {each.tag for each in group_around(leader, scene.movers)}
    if apart := [each for each in scene.movers if each.tag not in group]:
        raise Appealable(
            f"That is not one group: nothing in it joins {bold(names_of(apart))} to "
            f"{bold(leader.name)}. A group has one facing, and meets edge to edge and corner to "
            f"corner. Move them separately, or form up with {code('beside')} or {code('behind')}."
        )


def check_manoeuvre(scene: Scene, move: Move) -> None:
    if not move.is_group or move.forms_column:
        return
    if any(path.element.type != e.type for path, e in zip(move.paths, scene.movers, strict=True)):
        raise Appealable("A group cannot dismount. Each element does so as a move of its own.")
    slid = 0.0
    for index, hop in enumerate(move.paths[0].hops):
        if hop.gait in _FORBIDDEN:
            raise Appealable(
                f"A group cannot {_FORBIDDEN[hop.gait]}. It goes straight ahead, wheels or forms "
                "a column. Move the elements singly."
            )
        if hop.gait is not Gait.SIDEWAYS:
            continue
        slid += math.dist(hop.start.at, hop.end.at)
        rule = (
            f"That takes the group {math.ceil(measured(slid))} paces sideways. A group slides at "
            f"most {MOST_SLIDE:g}, and only to line up on an enemy within {SLIDE_RANGE} ahead"
        )
        if measured(slid) > MOST_SLIDE:
            raise Appealable(f"{rule}. Wheel first, or move the elements singly.")
        if not any(_lined_up(scene, path.start.at(path.hops[index].end)) for path in move.paths):
            raise Appealable(
                f"{rule}. {code('attack NAME')} or {code('face NAME')} does it exactly."
            )


def _lined_up(scene: Scene, base: Base) -> bool:
    enemies = scene.enemies_near([base.core], SLIDE_RANGE)
    gaps = (gap_when_lined_up(base, enemy.base, edge) for enemy in enemies for edge in Edge)
    return any(gap is not None and gap <= SLIDE_RANGE for gap in gaps)
