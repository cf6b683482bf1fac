"""How bases stand to each other: in groups, in contact and in overlap."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.table.geometry import (
    BASE_WIDTH,
    HALF_WIDTH,
    TOUCH,
    Base,
    Edge,
    Pose,
    extent,
    measured,
    turn_between,
    within,
)
from rules.table.state import Element, Table


def attacking_pose(target: Base, edge: Edge) -> Pose:
    """Where an attacker stands in legal contact with one of the target's edges."""
    right, ahead = {
        Edge.FRONT: (0.0, 0.0),
        Edge.RIGHT: (HALF_WIDTH, -HALF_WIDTH),
        Edge.REAR: (0.0, -target.depth),
        Edge.LEFT: (-HALF_WIDTH, -HALF_WIDTH),
    }[edge]
    return target.pose.shifted(right, ahead, 90 * edge + 180)


def supporting_pose(friend: Base, edge: Edge) -> Pose:
    """Where an element stands beside or behind a friend."""
    return friend.pose.toward(edge, BASE_WIDTH if edge.is_flank else friend.depth)


def legal_contact(attacker: Base, target: Base) -> Edge | None:
    """The target's edge that the attacker's front meets with the right corners matched."""
    edge = Edge(round((attacker.pose.facing - target.pose.facing - 180) / 90) % 4)
    return edge if attacker.pose.matches(attacking_pose(target, edge)) else None


def gap_when_lined_up(base: Base, target: Base, edge: Edge) -> float | None:
    """How far a base is from legal contact with an edge, if it need only go straight ahead."""
    goal = attacking_pose(target, edge)
    right, ahead = map(measured, base.pose.local(goal.at))
    return ahead if base.pose.faces_as(goal) and abs(right) <= TOUCH and ahead >= -TOUCH else None


def shared_edges(base: Base, other: Base) -> tuple[Edge, Edge] | None:
    """The edge of each that lies along the other, aligned or not."""
    quarters = round(turn_between(base.pose.facing, other.pose.facing) / 90)
    if not other.pose.faces_as(base.pose, 90 * quarters):
        return None
    box = extent(base.pose, other.corners)
    across = min(box.right, HALF_WIDTH) - max(box.left, -HALF_WIDTH)
    along = min(box.front, 0) - max(box.rear, -base.depth)
    for edge, gap, shared in (
        (Edge.FRONT, box.rear, across),
        (Edge.REAR, box.front + base.depth, across),
        (Edge.RIGHT, box.left - HALF_WIDTH, along),
        (Edge.LEFT, box.right + HALF_WIDTH, along),
    ):
        if abs(measured(gap)) <= TOUCH < measured(shared):
            return edge, Edge((edge + 2 - quarters) % 4)
    return None


def merely_alongside(base: Base, other: Base) -> bool:
    """Whether two bases that touch do so only flank to flank, or corner to corner."""
    if edges := shared_edges(base, other):
        return all(edge.is_flank for edge in edges)
    corners = (Pose(*corner, other.pose.facing) for corner in other.corners)
    return any(within(theirs.local(ours), TOUCH) for theirs in corners for ours in base.corners)


class Contact(NamedTuple):
    """One element's front against an edge of an enemy."""

    attacker: Element
    target: Element
    edge: Edge


def front_contacts(element: Element, enemies: Iterable[Element]) -> list[Contact]:
    """The enemies that an element is engaged with to its front."""
    base = element.base
    met = ((enemy, shared_edges(base, enemy.base)) for enemy in enemies if base.touches(enemy.base))
    return [Contact(element, enemy, on[1]) for enemy, on in met if on and on[0] is Edge.FRONT]


def attacks_on(element: Element, enemies: Iterable[Element]) -> list[Contact]:
    """The enemies whose fronts are against an element."""
    return [contact for enemy in enemies for contact in front_contacts(enemy, [element])]


def holders(element: Element, enemies: Iterable[Element]) -> list[Contact]:
    """The enemies that hold an element in flank or rear."""
    return [each for each in attacks_on(element, enemies) if each.edge is not Edge.FRONT]


def supporters(element: Element, friends: Iterable[Element]) -> list[Element]:
    """The friend, if any, that is lined up close behind an element."""
    behind = supporting_pose(element.base, Edge.REAR)
    return [friend for friend in friends if friend.pose.matches(behind)]


def overlapped_flank(base: Base, enemy: Element, friends: Iterable[Element]) -> Edge | None:
    """The flank on which a base overlaps an enemy that one of `friends` is fighting."""
    if not base.touches(enemy.base) or not merely_alongside(base, enemy.base):
        return None
    flank = Edge.RIGHT if enemy.pose.local(base.centre)[0] > 0 else Edge.LEFT
    corner_to_corner = base.pose.matches(enemy.pose.toward(flank, BASE_WIDTH).shifted(0, 0, 180))
    if not corner_to_corner and not shared_edges(base, enemy.base):
        return None
    return flank if front_contacts(enemy, friends) else None


def contacts(table: Table) -> list[Contact]:
    """Every fight on the table. Front to front is listed once, from the mover's side."""
    movers, others = table.army(table.mover), table.army(1 - table.mover)
    pairs = touching(movers, others)
    found = [each for mover, other in pairs for each in front_contacts(mover, [other])]
    return found + [each for mover, other in pairs for each in holders(mover, [other])]


def overlaps(table: Table) -> list[Contact]:
    """Every element that overlaps an enemy, and is not itself engaged to its front."""
    pairs = touching(table.army(0), table.army(1))
    return [
        Contact(element, enemy, flank)
        for element, enemy in (*pairs, *(pair[::-1] for pair in pairs))
        if (flank := overlapped_flank(element.base, enemy, table.army(element.side))) is not None
        and not front_contacts(element, table.army(enemy.side))
    ]


def touching(these: Sequence[Element], those: Sequence[Element]) -> list[tuple[Element, Element]]:
    theirs = [(other, other.base) for other in those]
    ours = [(each, each.base) for each in these]
    return [(each, other) for each, a in ours for other, b in theirs if a.touches(b)]


def _joined(base: Base, other: Base, slack: float) -> bool:
    """Whether two bases have one facing, and meet edge to edge and corner to corner."""
    if not base.near(other) or not base.pose.faces_as(other.pose):
        return False
    right, ahead = base.pose.local(other.pose.at)
    places = (
        (BASE_WIDTH, 0),
        (BASE_WIDTH, other.depth - base.depth),
        (0, other.depth),
        (0, -base.depth),
    )
    return any(within((abs(right) - across, ahead - along), slack) for across, along in places)


def group_around(element: Element, among: Sequence[Element], slack: float = TOUCH) -> list[Element]:
    """An element, and then all that are joined to it directly or through others."""
    group = [element]
    rest = {each.tag: (each, each.base) for each in among if each.tag != element.tag}
    for member in group:
        base = member.base
        tags = [tag for tag, (_, other) in rest.items() if _joined(base, other, slack)]
        group += [rest.pop(tag)[0] for tag in tags]
    return group


def is_column(members: Sequence[Element]) -> bool:
    return all(abs(members[0].pose.local(each.at)[0]) < HALF_WIDTH for each in members)
