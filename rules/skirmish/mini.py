"""A mini in a game, and the numbers that follow from its profile."""

from collections.abc import Iterator, Set
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from rules import limits
from rules.base import Model
from rules.skirmish.catalogue import FIST, ITEMS, RACES, SWORD
from rules.skirmish.effects import Ability, Bonus, Effect, Fact, Item, Knack, Nature, Stat, Trait
from rules.skirmish.grid import NORTH, Facing, Footprint, Pose, Square
from rules.skirmish.profile import HANDS, MOST_HP, STANDARD_HP, Profile

E = TypeVar("E", bound=Effect)

CEILING = 5
OUT_OF_ACTION = -1
_DEFENCE = {"none": 3, "light": 4, "heavy": 5}
_ALLOWANCE = {"none": 8, "light": 6, "heavy": 4}
_NO_FACTS: Set[Fact] = frozenset()

Seat = Annotated[int, Field(ge=0, lt=limits.SEATS)]
Index = Annotated[int, Field(ge=0, lt=limits.MINIS)]
# Far wider than an import may be, so that no amount of play can store what cannot be read.
Count = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Modifier(NamedTuple):
    """A number and where it comes from."""

    amount: int
    source: str


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.amount for modifier in modifiers)


class _Kit(NamedTuple):
    held: tuple[Item, ...]
    # The race, and the items whose effects do not wait for an attack.
    passive: tuple[Trait, ...]


@lru_cache(maxsize=512)
def _kit(race: str | None, weapons: tuple[str, ...]) -> _Kit:
    held = [ITEMS[name] for name in weapons]
    passive = (*([RACES[race]] if race else []), *(item for item in held if not item.attacks))
    if not any(item.attacks for item in held):
        if fists := sum(Knack(ability="punch") in item.effects for item in held):
            held += [FIST] * fists
        elif sum(item.hands for item in held) < HANDS and not any(item.spell for item in held):
            held.append(SWORD)
    return _Kit(tuple(held), passive)


class Mini(Model):
    """One model. It has no square before it is deployed, or once it is out of action."""

    profile: Profile
    side: Seat
    hp: int = Field(ge=OUT_OF_ACTION, le=MOST_HP)
    at: Square | None = None
    # A downed mini faces nowhere, but this still says how its footprint lies.
    facing: Facing = NORTH
    altitude: int = Field(default=0, ge=0, le=CEILING)
    # MA gained for the game.
    vigour: Count = 0
    # The rest last for this round.
    activated: bool = False
    extra_ma: Count = 0
    extra_defence: Count = 0
    # Enemies within this many squares pay double.
    mire: Count = 0

    @classmethod
    def fresh(cls, profile: Profile, side: int) -> "Mini":
        mini = cls(profile=profile, side=side, hp=STANDARD_HP)
        return mini.but(hp=mini.full_hp)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def in_action(self) -> bool:
        return self.hp > OUT_OF_ACTION

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def downed(self) -> bool:
        return self.hp == 0

    @property
    def airborne(self) -> bool:
        return self.profile.wings == "flying" and self.standing

    @property
    def pose(self) -> Pose:
        assert self.at is not None
        return Pose(*self.at, self.facing, self.altitude)

    @property
    def footprint(self) -> Footprint:
        return self.pose.footprint(self.profile.size)

    def posed(self, pose: Pose) -> "Mini":
        return self.but(at=(pose.x, pose.y), facing=pose.facing, altitude=pose.altitude)

    def distance(self, other: "Mini") -> int:
        return self.footprint.distance(other.footprint) + abs(self.altitude - other.altitude)

    @property
    def held(self) -> tuple[Item, ...]:
        """Its items, with the sword or fists that it has for want of another attack."""
        return _kit(self.profile.race, self.profile.weapons).held

    @property
    def nature(self) -> Nature:
        return RACES[self.profile.race].nature if self.profile.race else "living"

    @property
    def full_hp(self) -> int:
        return self.profile.hp or STANDARD_HP + total(self.bonuses("hp"))

    @property
    def base_defence(self) -> int:
        given = self.profile.defence
        return _DEFENCE[self.profile.armour] if given is None else given

    @property
    def allowance(self) -> int:
        """Its MA this round."""
        ma = self.profile.ma
        if ma is None:
            ma = _ALLOWANCE[self.profile.armour]
            ma += (ma // 2 if self.profile.wings == "flying" else 0) + total(self.bonuses("ma"))
        return max(ma + self.vigour + self.extra_ma, 0)

    @property
    def condition(self) -> set[Fact]:
        facts = {
            Fact.UNHURT: self.hp == self.full_hp,
            Fact.LAST_HP: self.hp == 1,
            Fact.STANDING: self.standing,
            Fact.DOWNED: self.downed,
        }
        return {fact for fact, true in facts.items() if true}

    def effects(self, kind: type[E], using: Item | None = None) -> Iterator[tuple[str, E]]:
        """Its effects of one kind, each with the name of the race or item that gives it."""
        passive = _kit(self.profile.race, self.profile.weapons).passive
        for trait in (*passive, using) if using else passive:
            for effect in trait.effects:
                if type(effect) is kind:
                    yield trait.name, effect

    def bonuses(
        self,
        stat: Stat,
        facts: Set[Fact] = _NO_FACTS,
        face: int | None = None,
        using: Item | None = None,
    ) -> tuple[Modifier, ...]:
        return tuple(
            Modifier(bonus.amount, source)
            for source, bonus in self.effects(Bonus, using)
            if bonus.stat == stat and bonus.applies(facts, face)
        )

    def can(self, ability: Ability) -> bool:
        return any(knack.ability == ability for _, knack in self.effects(Knack))
