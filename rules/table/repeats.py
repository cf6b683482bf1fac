"""Who may move more than once in a bound."""

from rules.errors import Appealable
from rules.table.contact import front_contacts, holders, overlapped_flank, supporters
from rules.table.engagement import enemies_touching
from rules.table.geometry import BASE_WIDTH
from rules.table.going import along_road
from rules.table.paths import Move, Path
from rules.table.scene import Scene
from rules.table.state import Element, Table
from rules.table.troops import LIGHT_HORSE, PSILOI, SCYTHED_CHARIOTS, WARBAND
from rules.text import bold

STAND_OFF = BASE_WIDTH


def _skirmishes(table: Table, element: Element) -> bool:
    return element.troop.arm is PSILOI and table.first_bound


def _may_charge(element: Element) -> bool:
    return element.troop.arm in (WARBAND, SCYTHED_CHARIOTS) and element.moves == 1


def check_repeats(scene: Scene, move: Move) -> None:
    again = [path for path in move.paths if path.element.moves]
    if not again or _road_march(scene, move):
        return
    for path in again:
        if objection := _objection(scene, move, path):
            raise Appealable(f"{bold(path.element.name)} has already moved this bound: {objection}")


def _road_march(scene: Scene, move: Move) -> bool:
    return along_road(scene.ground, move) and not any(
        enemies_touching(scene, path.end) for path in move.paths
    )


def _objection(scene: Scene, move: Move, path: Path) -> str | None:
    element, arm = path.element, path.element.troop.arm
    if _skirmishes(scene.table, element):
        return None
    if arm is LIGHT_HORSE:
        near = scene.enemies_near(path.covered, STAND_OFF)
        if not near:
            return None
        gap = min(shape.distance(near[0].base.shape) for shape in path.covered)
        return (
            f"light horse move again only while over {STAND_OFF} paces from the enemy, and it "
            f"would be {int(gap)} from {bold(near[0].name)}."
        )
    if _may_charge(element):
        if _joins_a_fight(scene, move, element.placed(path.end.pose)):
            return None
        return "its second move must end in contact, in overlap or in rear support."
    psiloi = " Psiloi also do in their side's first bound." if arm is PSILOI else ""
    return f"it can move again only wholly along a road, and not into contact.{psiloi}"


def _joins_a_fight(scene: Scene, move: Move, element: Element) -> bool:
    friends = [each for each in (*scene.friends, *move.arrivals) if each.tag != element.tag]
    enemies = enemies_touching(scene, element.base)
    ahead = (friend for friend in friends if supporters(friend, [element]))
    return (
        bool(front_contacts(element, enemies))
        or any(overlapped_flank(element.base, enemy, friends) is not None for enemy in enemies)
        or any(front_contacts(friend, scene.enemies) for friend in ahead)
    )


def might_move(table: Table, element: Element) -> bool:
    """False when no order at all could move an element again in this bound."""
    enemies = table.army(1 - element.side)
    if front_contacts(element, enemies) and holders(element, enemies):
        return False
    if not element.moves or _skirmishes(table, element) or table.ground.on_road([element.at]):
        return True
    arm = element.troop.arm
    if arm is LIGHT_HORSE:
        return all(element.base.distance(enemy.base) > STAND_OFF for enemy in enemies)
    if not _may_charge(element):
        return False
    fighting = [each for each in table.army(element.side) if front_contacts(each, enemies)]
    # Rear support may also be given to a friend who charges with it.
    reach = arm.good + BASE_WIDTH
    return any(element.base.distance(each.base) <= reach for each in (*enemies, *fighting))
