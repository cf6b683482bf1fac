"""Putting elements down without moving them there: for deployment and the host's corrections."""

from collections.abc import Sequence

from rules.errors import Illegal, Unreadable
from rules.table.geometry import Pose, turn_between
from rules.table.orders import Leg, Verb, read_facing, read_place
from rules.table.plans import first_move, plans
from rules.table.scene import Scene
from rules.table.state import Element, Table
from rules.table.targets import goals, target_of
from rules.text import code

_LINING_UP = (Verb.BESIDE, Verb.BEHIND, Verb.ATTACK, Verb.FACE)


def put(
    table: Table, elements: Sequence[Element], at: str | None, facing: str | None
) -> list[Element]:
    """The elements in their new places, keeping their shape, and any that swapped with them."""
    legs = read_place(at) if at else ()
    bearing = read_facing(facing) if facing else None
    if any(leg.max or leg.verb in (Verb.COLUMN, Verb.DISMOUNT, Verb.TOWARD) for leg in legs):
        raise Unreadable(
            f"Give a place, such as {code('1200,400')}, {code('left 160')}, "
            f"{code('beside NAME left')} or {code('behind NAME')}."
        )
    placed = list(elements)
    for leg in legs:
        if leg.verb is Verb.SWAP:
            placed = _swapped(table, elements, leg, len(legs))
        else:
            placed = _after(Scene(table, placed), leg)
    if bearing is not None:
        turned = _turned(placed[: len(elements)], bearing, bool(legs) and legs[-1].verb is Verb.TO)
        placed[: len(elements)] = turned
    Scene(table, placed).require_room([(each, each.base) for each in placed])
    return placed


def _after(scene: Scene, leg: Leg) -> list[Element]:
    if leg.verb not in _LINING_UP:
        return first_move(plans(scene, [leg])).arrivals
    target, edge = target_of(scene.table, scene.seat, leg)
    if any(target.tag == each.tag for each in scene.movers):
        raise Illegal("Line up on an element that stays where it is.")
    # Any member of a group may be the one that ends next to the target.
    options = [
        [each.placed(each.pose.carried(member.pose, goal)) for each in scene.movers]
        for member in scene.movers
        for goal in goals(leg.verb, member.base, target.base, edge)
    ]
    return next(
        (each for each in options if not any(scene.obstruction(e.base) for e in each)), options[0]
    )


def _swapped(table: Table, elements: Sequence[Element], leg: Leg, legs: int) -> list[Element]:
    other = target_of(table, elements[0].side, leg)[0]
    if len(elements) > 1 or legs > 1 or other.tag == elements[0].tag:
        raise Illegal(f"{code('swap NAME')} exchanges one element with one other, and no more.")
    return [elements[0].placed(other.pose), other.placed(elements[0].pose)]


def _turned(elements: Sequence[Element], facing: float, on_front: bool) -> list[Element]:
    """Turned on their centre, or on the point that coordinates gave for the leader's front."""
    leader: Pose = elements[0].pose
    xs, ys = zip(*(each.base.centre for each in elements), strict=True)
    pivot = leader.at if on_front else (sum(xs) / len(xs), sum(ys) / len(ys))
    turn = turn_between(leader.facing, facing)
    return [each.placed(each.pose.turned(pivot, turn)) for each in elements]
