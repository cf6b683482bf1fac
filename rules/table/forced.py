"""The moves that combat forces: recoiling, fleeing, pursuing and turning to face."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely

from rules.errors import Illegal
from rules.table.contact import attacking_pose, front_contacts, holders, supporting_pose
from rules.table.geometry import BASE_WIDTH, Edge, Shape, measured, room
from rules.table.going import RIVER_ALLOWANCE, allowance_for
from rules.table.passage import may_pass_through
from rules.table.paths import Path
from rules.table.scene import Scene
from rules.table.state import Element, Table
from rules.table.terrain import LARGEST_TABLE, Kind, bad_going_for
from rules.text import bold


class Forced(NamedTuple):
    """What came of a forced move."""

    # In their new places: the element itself, and then any friends that it shifted.
    moved: tuple[Element, ...] = ()
    paces: float = 0
    # What stopped it short or, when nothing moved, blocked it.
    obstacle: str | None = None


def _step(element: Element) -> int:
    """The length of a recoil or a pursuit."""
    return min(element.troop.depth, BASE_WIDTH)


def _obstacles(table: Table, elements: Iterable[Element]) -> list[tuple[str, Shape]]:
    world = shapely.box(-LARGEST_TABLE, -LARGEST_TABLE, 2 * LARGEST_TABLE, 2 * LARGEST_TABLE)
    return [
        *((each.name, each.base.shape) for each in elements),
        *(("a waterway", shape) for shape in table.ground.of_kind([Kind.WATERWAY])),
        ("the table's edge", world.difference(shapely.box(0, 0, *table.size))),
    ]


def _clear_run(
    table: Table, element: Element, way: Edge, most: float, elements: Iterable[Element]
) -> tuple[float, str | None]:
    """How far an element can go, and what stops it short of `most`."""
    runs = (
        (room(element.base, way, shape, most), name) for name, shape in _obstacles(table, elements)
    )
    paces, name = min(runs, key=lambda run: run[0])
    return (paces, name) if measured(paces) < measured(most) else (most, None)


def _gone(element: Element, way: Edge, paces: float) -> Element:
    return element.placed(element.pose.toward(way, paces))


def recoil(table: Table, element: Element) -> Forced:
    others = Scene(table, [element]).others
    pushable = [e for e in others if e.side == element.side and e.pose.faces_as(element.pose)]
    solid = [each for each in others if each not in pushable]
    # Front to rear, so that each has had every push before it passes them on.
    line = sorted([element, *pushable], key=lambda each: -element.pose.local(each.at)[1])
    pushes: dict[str, float] = {element.tag: _step(element)}
    moved = []
    for index, each in enumerate(line):
        if not measured(paces := pushes.get(each.tag, 0)):
            continue
        free, obstacle = _clear_run(table, each, Edge.REAR, paces, solid)
        if obstacle:
            return Forced(paces=_step(element) - paces + free, obstacle=obstacle)
        moved.append(_gone(each, Edge.REAR, paces))
        for behind in line[index + 1 :]:
            push = paces - room(each.base, Edge.REAR, behind.base.shape, paces)
            pushes[behind.tag] = max(pushes.get(behind.tag, 0), push)
    return Forced(tuple(moved), _step(element))


def flee(table: Table, element: Element) -> Forced:
    recoiled = recoil(table, element)
    if not recoiled.moved:
        return recoiled
    table = table.with_elements(recoiled.moved)
    turned = recoiled.moved[0].placed(Path(recoiled.moved[0]).pivoted(180).end.pose)
    scene, arm = Scene(table, [turned]), element.troop.arm
    passable = [each for each in scene.others if may_pass_through(turned, turned.pose, each)]
    solid = [each for each in scene.others if each not in passable]
    most, obstacle = _clear_run(table, turned, Edge.FRONT, arm.good, solid)
    hindrances = [
        *(("bad going", shape) for shape in table.ground.of_kind(bad_going_for(element.troop))),
        *(("the river", shape) for shape in table.ground.of_kind([Kind.RIVER])),
    ]
    halts: dict[float, str | None] = {
        RIVER_ALLOWANCE: "the river",
        arm.bad or 0: "bad going",
        **{room(turned.base, Edge.FRONT, each.base.shape, most): each.name for each in passable},
        **{room(turned.base, Edge.FRONT, shape, most): name for name, shape in hindrances},
        most: obstacle,
    }

    def possible(paces: float) -> bool:
        path = Path(turned).straight(Edge.FRONT, paces)
        allowed = allowance_for(table.ground, path).paces or 0
        return measured(paces) <= min(measured(most), allowed) and not scene.obstruction(path.end)

    paces = max(filter(possible, halts), default=0)
    fled = _gone(turned, Edge.FRONT, paces)
    return Forced((fled, *recoiled.moved[1:]), paces, halts.get(paces))


def pursue(table: Table, element: Element) -> Forced:
    others = Scene(table, [element]).others
    paces, obstacle = _clear_run(table, element, Edge.FRONT, _step(element), others)
    moved = (_gone(element, Edge.FRONT, paces),) if measured(paces) else ()
    return Forced(moved, paces, obstacle)


def turn_to_face(table: Table, element: Element) -> Forced:
    enemies = table.army(1 - element.side)
    attacks = holders(element, enemies)
    if not attacks:
        raise Illegal(f"No enemy's front is against {bold(element.name)}'s flank or rear.")
    if fights := front_contacts(element, enemies):
        raise Illegal(
            f"{bold(element.name)} is engaged to its front with {bold(fights[0].target.name)}, "
            "so it does not turn."
        )
    turned = [element.placed(attacking_pose(attacks[0].attacker.base, Edge.FRONT))]
    # A flank attack also meets the rank behind, which turns too and lines up in the rear.
    for friend in Scene(table, [element]).hit_by(turned[0].base.core):
        if friend.side != element.side or not holders(friend, [attacks[0].attacker]):
            return Forced(obstacle=friend.name)
        turned.append(friend.placed(supporting_pose(turned[-1].base, Edge.REAR)))
    scene = Scene(table, turned)
    for each in turned:
        if scene.obstruction(each.base):
            return Forced(
                obstacle=next((e.name for e in scene.hit_by(each.base.core)), "the ground")
            )
    return Forced(tuple(turned))
