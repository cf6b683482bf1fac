"""Naming a new army's elements, and giving it a first deployment."""

from collections.abc import Iterator, Sequence

from rules import limits
from rules.errors import Illegal
from rules.names import fold
from rules.table.armies import Recruit
from rules.table.geometry import BASE_WIDTH, HALF_WIDTH, Base, Box, Pose
from rules.table.naming import free_number
from rules.table.scene import Scene
from rules.table.state import BEARINGS, Element, Table
from rules.table.terrain import Kind, bad_going_for
from rules.table.troops import AUXILIA, LIGHT_HORSE, PIKES, PSILOI, WARBAND
from rules.text import code, plural

# Elements of one type, one behind another.
File = list[Element]

DEPLOYMENT_DEPTH = 600
SIDE_MARGIN = 300
_ROOM_TO_RECOIL = 80
_RANK_STEP = 20


def home_edge(table: Table, seat: int) -> tuple[Pose, Box]:
    """The middle of a side's own edge, facing in, and its deployment area as seen from there."""
    facing = (BEARINGS[table.edges[seat]] + 180) % 360
    width, depth = table.size[::-1] if facing % 180 else table.size
    edge = Pose(table.size[0] / 2, table.size[1] / 2, facing).shifted(0, -depth / 2).tidy()
    half = width / 2 - SIDE_MARGIN
    return edge, Box(-half, 0, half, min(DEPLOYMENT_DEPTH, depth / 2 - HALF_WIDTH))


def enlist(recruits: Sequence[Recruit], seat: int, others: Sequence[Element]) -> list[Element]:
    """Elements whose names and tags, "Blades 3" and Bd3, are new to the table."""
    taken = {fold(word) for each in others for word in (each.name, each.tag)}
    elements = []
    for recruit in recruits:
        letters = recruit.troop.letters
        title = recruit.title[: limits.NAME_LENGTH - 4].rstrip()
        number = free_number(letters, taken)
        while fold(f"{title} {number}") in taken:
            taken.add(fold(f"{letters}{number}"))
            number = free_number(letters, taken)
        element = Element(
            name=f"{title} {number}",
            tag=f"{letters}{number}",
            side=seat,
            type=recruit.troop.code,
            general=recruit.general,
            dismounts_as=recruit.dismounts_as.code if recruit.dismounts_as else None,
        )
        taken |= {fold(element.name), fold(element.tag)}
        elements.append(element)
    return elements


def deploy_by_default(table: Table, newcomers: Sequence[Element]) -> list[Element]:
    """One side's elements drawn up in its area, clear of everything that is on the table."""
    scene = Scene(table, newcomers)
    placed = _draw_up(scene, roomy=True) or _draw_up(scene, roomy=False)
    if not placed:
        raise Illegal(
            "The deployment area has no room for "
            f"{plural(len(newcomers), 'element')}. Use fewer, or a scenario with a larger "
            f"{code('size')} or that places them with {code('at')}."
        )
    by_tag = {each.tag: each for each in placed}
    return [by_tag[each.tag] for each in newcomers]


def _wing(element: Element) -> int:
    """How far out from the centre these troops belong."""
    arm = element.troop.arm
    if arm is LIGHT_HORSE:
        return 3
    return 2 if arm.mounted and not arm.slow else int(arm in (AUXILIA, PSILOI))


def _left_to_right(rank: Sequence[File]) -> list[File]:
    line = [file for file in rank if not _wing(file[0])]
    for wing in (1, 2, 3):
        files = [file for file in rank if _wing(file[0]) == wing]
        line = files[: len(files) // 2] + line + files[len(files) // 2 :]
    return line


def _in_files(elements: Sequence[Element]) -> list[File]:
    """Pikes and warband two deep and the rest in one rank, with the general last."""
    files: list[File] = []
    for each in sorted(elements, key=lambda each: each.general):
        deep = each.troop.arm in (PIKES, WARBAND) and not each.general
        if deep and files and [other.type for other in files[-1]] == [each.type]:
            files[-1].append(each)
        else:
            files.append([each])
    return files


def _draw_up(scene: Scene, roomy: bool) -> list[Element] | None:
    """Ranks from the front backwards.

    With room, the general is in reserve, and all keep to good going and have space to recoil.
    Without, the deepest bases go first and the ranks close up.
    """
    edge, area = home_edge(scene.table, scene.seat)
    deepest_first = [[each] for each in sorted(scene.movers, key=lambda e: -e.troop.depth)]
    waiting = _in_files(scene.movers) if roomy else deepest_first
    placed: list[Element] = []
    front = area.front
    while waiting:
        files = waiting[:-1] if roomy and waiting[-1][0].general and waiting[1:] else waiting
        files = files[: int(2 * area.right // BASE_WIDTH)]
        depth = max(sum(each.troop.depth for each in file) for file in files)
        if front < depth:
            return None
        troops = [file[0] for file in files]
        places = _places(edge.shifted(0, front), area, len(files))
        free = [pose for pose in places if _suits(scene, Base(pose, depth), troops, roomy)]
        # A rank that terrain leaves no room for tries again a little farther back.
        if not free:
            front -= _RANK_STEP
            continue
        rank = _left_to_right(files[: len(free)])
        poses = sorted(free[: len(rank)], key=lambda pose: edge.local(pose.at)[0])
        for file, pose in zip(rank, poses, strict=True):
            placed += [e.placed(pose.shifted(0, -n * e.troop.depth)) for n, e in enumerate(file)]
        waiting = waiting[len(rank) :]
        front -= depth + _ROOM_TO_RECOIL * roomy
    return placed


def _places(middle: Pose, area: Box, count: int) -> Iterator[Pose]:
    """The places along a rank, from the middle outwards, so that `count` of them are centred."""
    offset = 0 if count % 2 else HALF_WIDTH
    while offset + HALF_WIDTH <= area.right:
        yield from dict.fromkeys(middle.shifted(way * offset, 0) for way in (-1, 1))
        offset += BASE_WIDTH


def _suits(scene: Scene, base: Base, troops: Sequence[Element], roomy: bool) -> bool:
    if scene.obstruction(base):
        return False
    awkward = {Kind.RIVER, Kind.BUA, Kind.CAMP} if roomy else set()
    for each in troops:
        if roomy or each.troop.arm.bad is None:
            awkward.update(bad_going_for(each.troop))
    return not awkward & scene.ground.kinds_under([base.core])
