"""Every race, held item and focus. To add one, add a line here and a row to the manual."""

from rules.skirmish.effects import (
    Aura,
    BaseDefence,
    Bonus,
    Effect,
    Fact,
    Item,
    Knack,
    Race,
    Reroll,
    Rider,
    Spell,
    Stat,
)

_ODD, _EVEN = (1, 3, 5), (2, 4, 6)
_ON_A_HIT = frozenset({Fact.HIT})
_MELEE_COUP_DE_GRACE = frozenset({Fact.HIT, Fact.MELEE, Fact.TARGET_DOWNED})
_PUSH = Rider(does="push", when=_ON_A_HIT)


def _plus(amount: int, stat: Stat, *when: Fact, on: tuple[int, ...] = ()) -> Effect:
    return Bonus(stat=stat, amount=amount, when=frozenset(when), faces=on)


_RACES = (
    Race(name="beastman", effects=(_plus(1, "hit", Fact.LAST_HP),)),
    Race(name="drow", effects=(_plus(1, "hit", Fact.UNHURT),)),
    Race(name="dwarf", effects=(_plus(1, "hp"),)),
    Race(name="elf", effects=(_plus(1, "ma"),)),
    Race(name="gnoll", effects=(_plus(1, "hit", Fact.TARGET_LAST_HP),)),
    Race(name="gnome", effects=(Knack(ability="brace"),)),
    Race(name="goblin", effects=(_plus(1, "hit", Fact.TARGET_DOWNED),)),
    Race(name="halfling", effects=(Knack(ability="slip through"),)),
    Race(name="human", effects=(Reroll(faces=(1,)),)),
    Race(name="kobold", effects=(_plus(1, "damage", Fact.BACKSTAB, on=_EVEN),)),
    Race(name="living construct", nature="construct", effects=(_plus(1, "defence", Fact.UNHURT),)),
    Race(name="lizardman", effects=(_plus(1, "defence", Fact.DOWNED),)),
    Race(name="orc", effects=(_plus(1, "damage", on=(6,)),)),
    Race(name="skeleton", nature="undead", effects=(_plus(1, "recovery"),)),
    Race(name="vampire", nature="undead", effects=(Rider(does="grow", when=_MELEE_COUP_DE_GRACE),)),
    Race(name="zombie", nature="undead", effects=(Rider(does="heal", when=_MELEE_COUP_DE_GRACE),)),
)

_MELEE_WEAPONS = (
    Item(name="sword", melee=True),
    Item(name="spear", melee=True, reach=2),
    Item(name="great weapon", melee=True, hands=2, effects=(_plus(1, "hit"),)),
    Item(name="claw", melee=True, effects=(Rider(does="repeat", when=_ON_A_HIT, faces=_ODD),)),
    Item(
        name="fist",
        melee=True,
        effects=(
            _plus(-1, "target defence", Fact.TARGET_UNARMOURED),
            _plus(1, "target defence", Fact.TARGET_ARMOURED),
        ),
    ),
    Item(name="assassin's knife", melee=True, effects=(_plus(1, "damage", Fact.BACKSTAB),)),
    Item(name="axe", melee=True, effects=(_plus(1, "damage", on=(6,)),)),
    Item(
        name="curved sword", melee=True, effects=(_plus(1, "hit", Fact.FIRST_ROLL, on=(1, 2, 3)),)
    ),
    Item(
        name="fencing sword",
        melee=True,
        effects=(Rider(does="hasten", amount=2, when=frozenset({Fact.MISS})),),
    ),
    Item(name="glaive", melee=True, effects=(_plus(1, "damage", on=(3, 4)),)),
    Item(name="hammer", melee=True, effects=(Rider(does="push or turn", when=_ON_A_HIT),)),
    Item(
        name="mace",
        melee=True,
        effects=(
            BaseDefence(
                by_armour={"none": 2, "light": 2, "heavy": 2}, when=frozenset({Fact.TARGET_DOWNED})
            ),
        ),
    ),
)

_RANGED_WEAPONS = (
    Item(name="bow", ranged=True, hands=2, increment=9),
    Item(name="throwing knife", melee=True, ranged=True),
    Item(name="crossbow", ranged=True, effects=(Reroll(faces=(2,)),)),
    Item(name="pistol", ranged=True, effects=(_PUSH,)),
    Item(name="shuriken", ranged=True, increment=1, uses=3),
    Item(
        name="lariat",
        ranged=True,
        longest_shot=6,
        damage=0,
        effects=(Rider(does="drag", when=_ON_A_HIT),),
    ),
)

_GEAR = (
    Item(name="open hand", effects=(_plus(1, "ma"), Knack(ability="punch"))),
    Item(
        name="banner",
        effects=(
            _plus(-1, "defence", Fact.STANDING),
            Aura(within=2, amount=1, when=frozenset({Fact.STANDING})),
        ),
    ),
    Item(name="buckler", effects=(_plus(2, "defence", Fact.FROM_FRONT, Fact.MELEE),)),
    Item(name="shield", effects=(_plus(2, "defence", Fact.FROM_FRONT),)),
)

_FOCI = (
    Item(
        name="spectral hand", focus=True, ranged=True, effects=(Rider(does="pull", when=_ON_A_HIT),)
    ),
    Item(name="battle mage", focus=True, effects=(Knack(ability="cast calmly"),)),
    Item(name="force fist", focus=True, melee=True, damage=2),
    Item(name="mage shield", focus=True, spell=Spell(does="ward", amount=2)),
    Item(
        name="prismatic spray",
        focus=True,
        ranged=True,
        effects=(Rider(does="slow", when=_ON_A_HIT),),
    ),
    Item(name="bless", focus=True, spell=Spell(does="bless", amount=2)),
    Item(name="blast staff", focus=True, ranged=True, effects=(_PUSH,)),
    Item(
        name="crystal",
        focus=True,
        ranged=True,
        effects=(BaseDefence(by_armour={"none": 5, "light": 4, "heavy": 3}),),
    ),
    Item(name="force orb", focus=True, spell=Spell(does="shift")),
    Item(name="holy symbol", focus=True, spell=Spell(does="mend", heals="living", needs=5)),
    Item(name="skull", focus=True, spell=Spell(does="mend", heals="undead", needs=5)),
    Item(name="staff of death", focus=True, hands=2, spell=Spell(does="mend", heals="undead")),
    Item(name="staff of earth", focus=True, hands=2, spell=Spell(does="mire", amount=3)),
)

RACES = {race.name: race for race in _RACES}
ITEMS = {item.name: item for item in (*_MELEE_WEAPONS, *_RANGED_WEAPONS, *_GEAR, *_FOCI)}
SWORD, FIST = ITEMS["sword"], ITEMS["fist"]
