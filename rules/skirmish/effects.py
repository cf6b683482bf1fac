"""The few kinds of effect from which every race, item and focus is built."""

from collections.abc import Set
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.base import Model

Armour = Literal["none", "light", "heavy"]
Nature = Literal["living", "undead", "construct"]
Face = Annotated[int, Field(ge=1, le=6)]
Stat = Literal["hit", "damage", "target defence", "defence", "ma", "hp", "recovery"]
Ability = Literal["slip through", "brace", "cast calmly", "punch"]


class Fact(StrEnum):
    """Something true of an attack, as seen by the mini that has the effect."""

    UNHURT = "unhurt"
    LAST_HP = "on 1 HP"
    STANDING = "standing"
    DOWNED = "downed"
    TARGET_LAST_HP = "target on 1 HP"
    TARGET_DOWNED = "target downed"
    TARGET_ARMOURED = "target armoured"
    TARGET_UNARMOURED = "target unarmoured"
    MELEE = "melee"
    BACKSTAB = "backstab"
    FROM_FRONT = "from the front arc"
    FIRST_ROLL = "not rerolled"
    HIT = "hit"
    MISS = "miss"


class Effect(Model):
    """It applies when all of `when` is true and, if it lists faces, the die shows one."""

    when: frozenset[Fact] = frozenset()
    faces: tuple[Face, ...] = ()

    def applies(self, facts: Set[Fact], face: int | None = None) -> bool:
        return self.when <= facts and (not self.faces or face in self.faces)


class Bonus(Effect):
    """Adds to a number."""

    stat: Stat
    amount: int


class BaseDefence(Effect):
    """Replaces the Defence that the target has from its armour."""

    by_armour: dict[Armour, int] = Field(min_length=3)


class Reroll(Effect):
    """Rolls the attack die again, once a round."""


class Aura(Effect):
    """Adds to the Defence of allies nearby. Auras do not stack."""

    within: int
    amount: int


class Rider(Effect):
    """Follows an attack. The first five act on the target, and the rest on the attacker."""

    does: Literal[
        "push", "push or turn", "pull", "drag", "slow", "repeat", "hasten", "grow", "heal"
    ]
    amount: int = 1


class Knack(Effect):
    """Lets a mini do what others cannot."""

    ability: Ability


class Spell(Model):
    """What a focus does instead of attacking."""

    does: Literal["ward", "bless", "shift", "mend", "mire"]
    # Defence for a ward, MA for a blessing, HP for mending, and squares for the rest.
    amount: int = 1
    # Mending heals this nature and harms its opposite.
    heals: Nature | None = None
    needs: Face | None = None

    @property
    def targeted(self) -> bool:
        return self.does not in ("ward", "mire")


class Trait(Model):
    """A race or a held item."""

    name: str
    effects: tuple[Effect, ...] = ()


class Race(Trait):
    """What a mini is."""

    nature: Nature = "living"


class Item(Trait):
    """What a mini holds. Its effects on an attack count only in attacks made with it."""

    hands: Literal[1, 2] = 1
    focus: bool = False
    melee: bool = False
    ranged: bool = False
    reach: int = 1
    increment: int = 6
    longest_shot: int | None = None
    uses: int = 1
    damage: int = 1
    spell: Spell | None = None

    @property
    def attacks(self) -> bool:
        return self.melee or self.ranged

    @model_validator(mode="after")
    def _has_one_use(self) -> Self:
        if self.spell and (self.attacks or not self.focus):
            raise ValueError("A spell belongs to a focus that makes no attack.")
        if not (self.attacks or self.spell or self.effects):
            raise ValueError("The item does nothing.")
        return self
