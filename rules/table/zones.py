"""The square ahead of each enemy, in which an element's choices are few."""

from collections.abc import Iterable, Sequence

import shapely

from rules.errors import Appealable
from rules.table.contact import gap_when_lined_up
from rules.table.geometry import (
    BASE_WIDTH,
    HALF_WIDTH,
    INSET,
    Base,
    Box,
    Edge,
    Shape,
    hull,
    rectangle,
)
from rules.table.paths import Move, Path
from rules.table.scene import Scene
from rules.table.state import Element
from rules.text import bold, code

ZONE_DEPTH = BASE_WIDTH
_ZONE = Box(INSET - HALF_WIDTH, INSET, HALF_WIDTH - INSET, ZONE_DEPTH - INSET)


def zone_of(enemy: Base, bases: Iterable[Base] = ()) -> Shape:
    """The part of the square ahead of an enemy that none of these bases screens."""
    zone = square = rectangle(enemy.pose, _ZONE)
    for base in bases:
        if base.near(enemy, ZONE_DEPTH) and square.intersects(base.core):
            zone = zone.difference(_shadow(enemy, base))
    return zone


def _shadow(enemy: Base, screen: Base) -> Shape:
    """A base, with the ground that it hides from an enemy's front."""
    x, y = enemy.pose.point(0, ZONE_DEPTH)
    east, north = x - enemy.pose.x, y - enemy.pose.y
    return hull([*screen.corners, *((x + east, y + north) for x, y in screen.corners)])


def _controls(scene: Scene, enemy: Element, shapes: list[Shape], group: Sequence[Base]) -> bool:
    """Whether any of the shapes is in the part of an enemy's zone that no base screens."""
    square = zone_of(enemy.base)
    if not shapely.intersects(square, shapes).any():
        return False
    screens = [*(each.base for each in scene.hit_by(square)), *group]
    return bool(shapely.intersects(zone_of(enemy.base, screens), shapes).any())


def check_zones(scene: Scene, move: Move) -> None:
    for path in move.paths:
        if near := scene.enemies_near(path.covered, ZONE_DEPTH):
            _check_path(scene, move, path, near)


def _check_path(scene: Scene, move: Move, path: Path, near: list[Element]) -> None:
    before = [each.start for each in move.paths if each is not path]
    after = [each.end for each in move.paths if each is not path]
    started = [enemy for enemy in near if _controls(scene, enemy, [path.start.core], before)]
    entered = [enemy for enemy in near if _controls(scene, enemy, path.covered[1:], before + after)]
    ended = [enemy for enemy in near if _controls(scene, enemy, [path.end.core], after)]

    def faces(enemy: Element) -> bool:
        # Front contact is being lined up with no gap. One member answers for its whole group, or
        # a longer line could never slide into place against a shorter one.
        gaps = (gap_when_lined_up(each.end, enemy.base, Edge.FRONT) for each in move.paths)
        return any(gap is not None for gap in gaps)

    # An element in several zones at once answers any one of them.
    if any(map(faces, started)):
        return
    if started and not path.straight_back:
        raise _refusal(path, started[0], "starts in")
    excused = started or (ended if any(map(faces, ended)) else [])
    for enemy in entered + ended:
        if enemy not in excused and not faces(enemy):
            raise _refusal(path, enemy, "would enter")


def _refusal(path: Path, enemy: Element, verb: str) -> Appealable:
    attack, face = code(f"attack {enemy.tag}"), code(f"face {enemy.tag}")
    last = "go straight back" if verb == "starts in" else "stop short"
    return Appealable(
        f"{bold(path.element.name)} {verb} {bold(enemy.name)}'s zone of control, the "
        f"{ZONE_DEPTH} paces ahead of its front. It may only contact that front ({attack}), "
        f"line up facing it ({face}) or {last}."
    )
