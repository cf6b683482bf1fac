"""Forming a column: the head advances, and the rest fall in behind as far as they can."""

import math
from collections.abc import Iterator, Sequence

from rules.table.geometry import BASE_WIDTH, HALF_WIDTH, Base, Edge, Pose, measured
from rules.table.going import allowance_for, allowances_of
from rules.table.paths import Move, Path
from rules.table.scene import Scene
from rules.table.state import Element


def marching_order(movers: Sequence[Element]) -> list[Element]:
    """The first one's file from front to rear, and then the rest by nearness to it."""
    pose = movers[0].pose

    def place(element: Element) -> tuple[int, float]:
        right, ahead = pose.local(element.at)
        return round(abs(right) / BASE_WIDTH), -round(ahead)

    return sorted(movers, key=place)


def form_column(scene: Scene, advance: float) -> Move:
    head, *rest = marching_order(scene.movers)
    paths = {each.tag: Path(each) for each in scene.movers}
    paths[head.tag] = paths[head.tag].straight(Edge.FRONT, advance)
    tail = paths[head.tag].end
    for element in rest:
        others = [path.end for tag, path in paths.items() if tag != element.tag]
        tries = _tries(element, tail.pose.shifted(0, -tail.depth))
        path = next((each for each in tries if _possible(scene, each, others)), Path(element))
        paths[element.tag] = path
        if abs(head.pose.local(path.end.pose.at)[0]) < HALF_WIDTH:
            tail = path.end
    return Move(tuple(paths.values()), forms_column=True)


def _tries(element: Element, slot: Pose) -> Iterator[Path]:
    """From the best to the least: its place in the column, short of it, or closing up sideways."""
    right, ahead = element.pose.local(slot.at)
    way, across = Edge.RIGHT if right > 0 else Edge.LEFT, abs(right)
    arm = element.troop.arm
    allowances = allowances_of(arm)
    if measured(ahead) >= 0:
        reaches = (
            int(measured(math.sqrt(each**2 - across**2))) for each in allowances if each >= across
        )
        for forward in dict.fromkeys(min(ahead, reach) for reach in reaches):
            yield Path(element).straight(way, across).straight(Edge.FRONT, forward)
    # Whole base widths, so that those left behind stay in their files.
    for files in range(min(round(across / BASE_WIDTH) - 1, arm.good // BASE_WIDTH), 0, -1):
        yield Path(element).straight(way, files * BASE_WIDTH)


def _possible(scene: Scene, path: Path, others: Sequence[Base]) -> bool:
    if any(path.end.overlaps(other) for other in others) or scene.obstruction(path.end):
        return False
    allowance = allowance_for(scene.ground, path, scene.ground.on_road(path.track))
    return path.farthest_corner[0] <= (allowance.paces or 0)
