"""Moving into contact, and out of it."""

import math

from rules.errors import Appealable
from rules.table.contact import front_contacts, holders, legal_contact, merely_alongside
from rules.table.geometry import TOUCH, Base
from rules.table.paths import Move
from rules.table.scene import Scene
from rules.table.state import Element
from rules.table.troops import ARTILLERY, WAR_WAGONS
from rules.text import bold, code

BREAK_OFF = 200


def enemies_touching(scene: Scene, base: Base) -> list[Element]:
    return [each for each in scene.enemies_near([base.core], 2 * TOUCH) if base.touches(each.base)]


def check_breaking_off(scene: Scene, move: Move) -> None:
    for mover, path in zip(scene.movers, move.paths, strict=True):
        enemies = enemies_touching(scene, mover.base)
        if not (fights := front_contacts(mover, enemies)):
            continue
        engaged = f"{bold(mover.name)} is engaged with {bold(fights[0].target.name)}"
        if held := holders(mover, enemies):
            raise Appealable(
                f"{engaged} and held in {'flank' if held[0].edge.is_flank else 'rear'} by "
                f"{bold(held[0].attacker.name)}, so it cannot break off."
            )
        rule = f"it can only break off: alone, and straight back at least {BREAK_OFF} paces"
        if move.is_group or not path.straight_back or path.element.type != mover.type:
            raise Appealable(f"{engaged}, so {rule} ({code(f'back {BREAK_OFF}')}).")
        if (paces := path.farthest_corner[0]) < BREAK_OFF:
            raise Appealable(f"{engaged}, so {rule}, not {math.floor(paces)}.")


def check_contact(scene: Scene, move: Move) -> None:
    for path in move.paths:
        name, arm = bold(path.element.name), path.element.troop.arm
        enemies = enemies_touching(scene, path.end)
        if enemies and arm in (ARTILLERY, WAR_WAGONS):
            raise Appealable(
                f"{name} would touch {bold(enemies[0].name)}, and {arm.name} cannot move into "
                "contact."
            )
        # A front that is against one enemy's flank may well run on along the rank behind.
        if any(legal_contact(path.end, enemy.base) is not None for enemy in enemies):
            continue
        for enemy in enemies:
            if not merely_alongside(path.end, enemy.base):
                raise Appealable(
                    f"{name} would touch {bold(enemy.name)} out of line. Contact is front to "
                    "front or rear with both corners matched, or front to flank with the front "
                    f"corners touching. {code(f'attack {enemy.tag}')} lines up exactly."
                )
