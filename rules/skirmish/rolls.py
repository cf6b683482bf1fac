"""The attack roll, a ruling that is kept in this one place so that it can be replaced."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rules.skirmish.catalogue import ITEMS, RACES
from rules.skirmish.effects import Aura, BaseDefence, Fact, Item, Reroll
from rules.skirmish.events import Roll
from rules.skirmish.mini import Mini, Modifier, total
from rules.skirmish.survey import Survey

FACES = range(1, 7)
ALWAYS_MISSES, ALWAYS_HITS = 1, 6
DEEP_WATER_DEFENCE = -2
_WIDEST_AURA = max(
    effect.within
    for trait in (*RACES.values(), *ITEMS.values())
    for effect in trait.effects
    if isinstance(effect, Aura)
)

Rerolled = tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Blow:
    """An attack that is ready for its die. Spikes have no attacker."""

    defence: tuple[Modifier, ...]
    attacker: Mini | None = None
    item: Item | None = None
    facts: frozenset[Fact] = frozenset()
    # The modifiers that do not come from a race or an item.
    circumstances: tuple[Modifier, ...] = ()
    spent_rerolls: tuple[str, ...] = ()

    def throw(self, die: Callable[[], int]) -> Roll:
        roll = self.showing(die())
        while source := self._reroll(roll):
            roll = self.showing(die(), (*roll.rerolled, (roll.face, source)))
        return roll

    def outcomes(self, rerolled: Rerolled = ()) -> list[tuple[Fraction, Roll]]:
        """Every way that `throw` can end, with its chance."""
        outcomes = []
        for face in FACES:
            roll = self.showing(face, rerolled)
            source = self._reroll(roll)
            ends = self.outcomes((*rerolled, (face, source))) if source else [(Fraction(1), roll)]
            outcomes += [(chance / len(FACES), end) for chance, end in ends]
        return outcomes

    def chance(self) -> Fraction:
        return sum((chance for chance, roll in self.outcomes() if roll.hit), Fraction(0))

    def showing(self, face: int, rerolled: Rerolled = ()) -> Roll:
        modifiers = self.circumstances
        damage: tuple[Modifier, ...] = (Modifier(1, "spikes"),)
        if self.attacker and self.item:
            facts = self.facts if rerolled else self.facts | {Fact.FIRST_ROLL}
            modifiers += self.attacker.bonuses("hit", facts, face, self.item)
            damage = self._damage(self.attacker, self.item, face)
        reaches = face + total(modifiers) >= total(self.defence)
        hit = face == ALWAYS_HITS or (reaches and face != ALWAYS_MISSES)
        return Roll(face, rerolled, modifiers, self.defence, hit, damage if hit else ())

    def _damage(self, attacker: Mini, item: Item, face: int) -> tuple[Modifier, ...]:
        if not item.damage:
            return ()
        strength = 0 if item.focus else attacker.profile.damage_bonus
        return (
            Modifier(item.damage, "base"),
            *([Modifier(strength, "profile")] if strength else []),
            *attacker.bonuses("damage", self.facts, face, item),
        )

    def _reroll(self, roll: Roll) -> str | None:
        """What allows a miss to be thrown again."""
        if roll.hit or self.attacker is None:
            return None
        spent = (*self.spent_rerolls, *(source for _, source in roll.rerolled))
        for source, reroll in self.attacker.effects(Reroll, self.item):
            if source not in spent and reroll.applies(self.facts, roll.face):
                return source
        return None


def base_defence(
    target: Mini, attacker: Mini, item: Item, facts: frozenset[Fact]
) -> tuple[Modifier, ...]:
    """The target's own Defence, as this item finds it."""
    base = Modifier(target.base_defence, "base")
    for source, effect in attacker.effects(BaseDefence, item):
        if effect.applies(facts):
            base = Modifier(effect.by_armour[target.profile.armour], source)
    return base, *attacker.bonuses("target defence", facts, using=item)


def protection(survey: Survey, index: int, facts: frozenset[Fact]) -> tuple[Modifier, ...]:
    """Whatever adds to a mini's Defence or takes from it. `facts` are those of the attack."""
    state = survey.state
    mini = state.minis[index]
    # The attacker's own condition means nothing to the defender.
    seen = mini.condition | (facts & {Fact.MELEE, Fact.FROM_FRONT})
    auras = [
        Modifier(aura.amount, f"{ally.name}'s {source}")
        for other in survey.around(index, _WIDEST_AURA)
        if survey.allied(index, other)
        for ally in [state.minis[other]]
        for source, aura in ally.effects(Aura)
        if aura.applies(ally.condition) and ally.distance(mini) <= aura.within
    ]
    return (
        *mini.bonuses("defence", seen),
        *sorted(auras)[-1:],
        *([Modifier(mini.extra_defence, "this round")] if mini.extra_defence else []),
        *([Modifier(DEEP_WATER_DEFENCE, "deep water")] if is_swimming(survey, index) else []),
    )


def is_swimming(survey: Survey, index: int) -> bool:
    state = survey.state
    return not state.minis[index].airborne and state.board.is_deep(survey.footprints[index])
