"""Whether a mini can use an item on a target, and at what cost and odds."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules.errors import Illegal
from rules.names import find
from rules.skirmish.board import WALL
from rules.skirmish.catalogue import ITEMS
from rules.skirmish.effects import Fact, Item
from rules.skirmish.grid import FACINGS, Facing, Footprint
from rules.skirmish.mini import Mini, Modifier, total
from rules.skirmish.rolls import Blow, base_defence, is_swimming, protection
from rules.skirmish.survey import Price, Survey
from rules.text import code, listing, plural

SHOT_COST = 4
# By the hands that the focus takes.
SPELL_COST = {1: 3, 2: 6}
SPELL_RANGE = {1: 6, 2: 9}
BACKSTAB = 1
WHILE_DOWNED = -2
_NEAREST_FEW = 6


@dataclass(frozen=True)
class Aim:
    """A legal attack."""

    attacker: int
    target: int
    item: Item
    # The way that the attacker strikes, which a downed one chooses.
    facing: Facing
    price: Price
    blow: Blow

    @property
    def promise(self) -> tuple[Fraction, int]:
        """Expected damage, then cheapness."""
        damage = (chance * total(roll.damage) for chance, roll in self.blow.outcomes())
        return sum(damage, Fraction(0)), -self.price.cost


def usable_items(mini: Mini) -> list[Item]:
    return [item for item in {i.name: i for i in mini.held}.values() if item.attacks or item.spell]


def attacking_items(mini: Mini) -> list[Item]:
    return [item for item in usable_items(mini) if item.attacks]


def find_item(mini: Mini, typed: str) -> Item:
    names = list(dict.fromkeys(item.name for item in mini.held))
    item = ITEMS[names[find(typed, names, f"item of {mini.name}'s")]]
    if not (item.attacks or item.spell):
        raise Illegal(f"{mini.name}'s {item.name} works by being held, and is not used on anyone.")
    return item


def price_of(survey: Survey, index: int, item: Item, *, melee: bool) -> Price | str:
    """What using the item costs now, or why it cannot be used."""
    state = survey.state
    mini, activation = state.minis[index], state.activation_of(index)
    uses, used = item.uses * mini.held.count(item), activation.used.count(item.name)
    if used >= uses:
        return f"it has been used {'once' if used == 1 else plural(used, 'time')} this round"
    # An item's extra attacks come with its first.
    if mini.downed or used % item.uses or (melee and not item.focus):
        return Price(0)
    where = index, survey.footprints[index], mini.altitude
    calm = item.focus and mini.can("cast calmly")
    factors = (() if calm else survey.engagement(*where)) + survey.mire(*where)
    price = Price.of(SPELL_COST[item.hands] if item.focus else SHOT_COST, factors)
    left = state.ma_left(index)
    return price if price.cost <= left else f"it costs {price}, and {mini.name} has {left} left"


def spell_obstacle(survey: Survey, index: int, target: int, item: Item) -> str | None:
    if target == index:
        return None
    return _out_of_range(survey, index, target, SPELL_RANGE[item.hands])


def _out_of_range(survey: Survey, index: int, target: int, longest: int | None) -> str | None:
    minis = survey.state.minis
    distance = minis[index].distance(minis[target])
    if longest is not None and distance > longest:
        return f"the range is {distance}, and it reaches {longest}"
    blocker = survey.sight_blocker(index, target)
    return blocker and f"there is no line of sight, as {blocker}"


def aim(survey: Survey, index: int, target: int, item: Item) -> Aim | str:
    """The attack with this item, or why there is none."""
    mini = survey.state.minis[index]
    facing = mini.facing
    if mini.downed:
        facing = survey.footprints[index].bearing(survey.footprints[target])
    why = _melee_obstacle(survey, index, target, item, facing) if item.melee else None
    melee = item.melee and why is None
    price = price_of(survey, index, item, melee=melee or not item.ranged)
    if isinstance(price, str):
        return price
    if item.ranged and not melee:
        why = _ranged_obstacle(survey, index, target, item, facing)
    return why or Aim(index, target, item, facing, price, _blow(survey, index, target, item, melee))


def _melee_obstacle(
    survey: Survey, index: int, target: int, item: Item, facing: Facing
) -> str | None:
    mini, victim = survey.state.minis[index], survey.state.minis[target]
    here, there = survey.footprints[index], survey.footprints[target]
    reach, distance = max(mini.profile.reach, item.reach), mini.distance(victim)
    if distance > reach:
        return f"the range is {distance}, and it reaches {reach}"
    if not here.strip(facing, reach).overlaps(there):
        ways = [way for way in FACINGS if here.strip(way, reach).overlaps(there)]
        hint = f"It would have to {code(f'face {ways[0]}')}" if ways else "Diagonals do not count"
        return f"{victim.name} is not straight ahead. {hint}"
    return "a wall is in the way" if _walled_off(survey, here, there, facing) else None


def _walled_off(survey: Survey, here: Footprint, there: Footprint, facing: Facing) -> bool:
    """Whether every lane from the front edge to the target crosses a wall."""
    distance = here.distance(there)
    lanes = (Footprint(*square) for square in here.squares())
    edge = [lane for lane in lanes if lane.strip(facing, distance).overlaps(there)]
    return all(WALL.mark in survey.state.board.marks(e.strip(facing, distance)) for e in edge)


def _ranged_obstacle(
    survey: Survey, index: int, target: int, item: Item, facing: Facing
) -> str | None:
    if item.focus:
        return spell_obstacle(survey, index, target, item)
    here, there = survey.footprints[index], survey.footprints[target]
    if not here.has_in_arc(facing, there):
        name, turn = survey.state.minis[target].name, code(f"face {here.bearing(there)}")
        return f"{name} is outside the front arc. It would have to {turn}"
    return _out_of_range(survey, index, target, item.longest_shot)


def _blow(survey: Survey, index: int, target: int, item: Item, melee: bool) -> Blow:
    state = survey.state
    mini, victim = state.minis[index], state.minis[target]
    here, there = survey.footprints[index], survey.footprints[target]
    behind = there.strip(victim.facing.turned(2), here.distance(there)).overlaps(here)
    truths = {
        Fact.MELEE: melee,
        Fact.BACKSTAB: melee and victim.standing and behind,
        Fact.FROM_FRONT: victim.standing and there.has_in_arc(victim.facing, here),
        Fact.TARGET_DOWNED: victim.downed,
        Fact.TARGET_LAST_HP: victim.hp == 1,
        Fact.TARGET_UNARMOURED: victim.profile.armour == "none",
        Fact.TARGET_ARMOURED: victim.profile.armour != "none",
    }
    facts = frozenset(mini.condition | {fact for fact, true in truths.items() if true})
    circumstances = (
        Modifier(BACKSTAB if Fact.BACKSTAB in facts else 0, "backstab"),
        Modifier(WHILE_DOWNED if mini.downed else 0, "downed"),
        Modifier(0 if item.focus else mini.profile.hit_bonus, "profile"),
        *(() if melee or item.focus else _shot_modifiers(survey, index, target, item)),
    )
    return Blow(
        base_defence(victim, mini, item, facts) + protection(survey, target, facts),
        mini,
        item,
        facts,
        tuple(modifier for modifier in circumstances if modifier.amount),
        state.activation_of(index).rerolled,
    )


def _shot_modifiers(survey: Survey, index: int, target: int, item: Item) -> tuple[Modifier, ...]:
    mini, victim = survey.state.minis[index], survey.state.minis[target]
    distance = mini.distance(victim)
    increments = distance // item.increment
    allies = [o for o in survey.around(target, 1) if o != index and survey.allied(index, o)]
    return (
        Modifier(-2 * increments, f"range {distance} at a downed target")
        if victim.downed
        else Modifier(-increments, f"range {distance}"),
        Modifier(-len(allies), f"{listing(survey.state.minis[o].name for o in allies)} next to it"),
    )


def best_aim(survey: Survey, index: int, target: int, items: list[Item]) -> Aim | str:
    """The most promising attack with any of these items, or why none can be made."""
    state = survey.state
    if survey.allied(index, target):
        return "they are on the same side"
    if state.activation_of(index).braced:
        return "it has braced in this activation"
    if is_swimming(survey, index):
        return "no attack can be made from deep water"
    if not items:
        return "it holds nothing to attack with"
    aims = [aim(survey, index, target, item) for item in items]
    legal = [each for each in aims if isinstance(each, Aim)]
    if legal:
        return legal[0] if len(legal) == 1 else max(legal, key=lambda each: each.promise)
    return "; ".join(f"with its {item.name}, {why}" for item, why in zip(items, aims, strict=True))


def attacks_open(survey: Survey, index: int, others: Iterable[int]) -> list[Aim]:
    """The legal attacks on the nearest few of the others."""
    held = attacking_items(survey.state.minis[index])
    nearest = survey.nearest_first(index, others)[:_NEAREST_FEW]
    aims = (best_aim(survey, index, other, held) for other in nearest)
    return [aim for aim in aims if isinstance(aim, Aim)]
