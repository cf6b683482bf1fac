"""One test for each race, item and focus, named after it."""

import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from rules.errors import Illegal
from rules.skirmish import commands
from rules.skirmish.catalogue import ITEMS, RACES
from rules.skirmish.effects import Item, Spell
from tests.rules.skirmish.builder import Table, ground


def duel(tom, imp="light", *, hp="", imp_hp="", imp_at="D5 north", **options):
    """Tom faces Imp. Another enemy keeps the game going if Imp falls."""
    return Table(
        f"Tom ({tom}) D4 south {hp}", f"Imp ({imp}) {imp_at} {imp_hp}; Far L12 north", **options
    )


def hits(*profiles, **options):
    return duel(*profiles, **options).hits_on("Tom", "Imp")


def damage(tom, die, **options):
    return 9 - duel(tom, "HP 9", **options).attack("Tom", "Imp", die)["Imp"].hp


@pytest.mark.parametrize("name", [*RACES, *ITEMS])
def test_every_entry_has_a_test_and_is_in_the_manual(name):
    assert "test_" + re.sub(r"\W", "_", name) in globals()
    manual = (Path(__file__).parents[3] / "docs" / "combat.md").read_text(encoding="utf-8")
    assert f"| {name.capitalize()} |" in manual


def test_the_catalogue_refuses_an_entry_that_makes_no_sense():
    with pytest.raises(ValidationError, match="does nothing"):
        Item(name="stick")
    with pytest.raises(ValidationError, match="belongs to a focus"):
        Item(name="wand", spell=Spell(does="ward"))


def test_beastman():
    assert (hits("beastman", hp=2), hits("beastman", hp=1)) == ("456", "3456")


def test_drow():
    assert (hits("drow"), hits("drow", hp=2)) == ("3456", "456")


def test_dwarf():
    assert duel("dwarf")["Tom"].hp == 4


def test_elf():
    assert duel("elf").ma("Tom") == 9


def test_gnoll():
    assert (hits("gnoll", imp_hp=2), hits("gnoll", imp_hp=1)) == ("456", "3456")


def test_gnome():
    table = duel("gnome").move("Tom", "brace")
    assert table.spent == 1
    with pytest.raises(Illegal, match="has braced"):
        table.attack("Tom", "Imp")
    with pytest.raises(Illegal, match="already braced"):
        table.move("Tom", "brace")
    assert table.done().hits_on("Imp", "Tom") == "456"
    assert table.next_round().hits_on("Imp", "Tom") == "3456"
    with pytest.raises(Illegal, match="has attacked"):
        duel("gnome").attack("Tom", "Imp", 1).move("Tom", "brace")
    with pytest.raises(Illegal, match="only a standing gnome"):
        duel("elf").move("Tom", "brace")


def test_goblin():
    assert (hits("goblin"), hits("goblin", imp_hp=0)) == ("456", "3456")


def test_halfling():
    assert duel("halfling").move("Tom", "forward 2").at("Tom") == "D6 south"
    with pytest.raises(Illegal, match="empty squares"):
        duel("halfling").move("Tom", "forward 1")


def test_human():
    table = duel("human, sword, sword").attack("Tom", "Imp", 1, 4)
    assert "1, rerolled (human), then 4" in table.text
    assert table.attack("Tom", "Imp", 1)["Imp"].hp == 2


def test_kobold():
    assert [damage("kobold", die, imp_at="D5 south") for die in (3, 4)] == [1, 2]
    assert damage("kobold", 4) == 1


def test_living_construct():
    assert hits("", "living construct") == "456"
    assert hits("", "living construct", imp_hp=2) == "3456"
    assert "Defence 8" in duel("", "heavy, construct, shield").attack("Tom", "Imp", 2).text


def test_lizardman():
    assert (hits("", "lizardman"), hits("", "lizardman", imp_hp=0)) == ("3456", "456")


def test_orc():
    assert [damage("orc", die) for die in (5, 6)] == [1, 2]


def test_skeleton():
    assert [duel("skeleton", hp=0).recover("Tom", die)["Tom"].hp for die in (3, 4)] == [0, 1]


def test_vampire():
    assert duel("vampire", imp_hp=0).attack("Tom", "Imp", 6).next_round().ma("Tom") == 9
    assert duel("vampire", imp_hp=1).attack("Tom", "Imp", 6).ma("Tom") == 8
    assert duel("vampire, bow", imp_hp=0).attack("Tom", "Imp", 6)["Tom"].allowance == 8


def test_zombie():
    assert [duel("zombie", hp=1, imp_hp=0).attack("Tom", "Imp", d)["Tom"].hp for d in (1, 6)] == [
        1,
        2,
    ]
    assert duel("zombie", imp_hp=0).attack("Tom", "Imp", 6)["Tom"].hp == 3


def test_sword():
    assert hits("sword") == hits("") == hits("shield") == "456"


def test_spear():
    assert hits("spear", imp_at="D6 north") == hits("spear") == "456"
    with pytest.raises(Illegal, match="it reaches 2"):
        hits("spear", imp_at="D7 north")


def test_great_weapon():
    assert hits("great weapon") == "3456"


def test_claw():
    table = duel("claw", "HP 9").attack("Tom", "Imp", 3).attack("Tom", "Imp", 5)
    with pytest.raises(Illegal, match="been used"):
        table.attack("Tom", "Imp", 4).attack("Tom", "Imp")
    with pytest.raises(Illegal, match="been used"):
        duel("claw").attack("Tom", "Imp", 3).attack("Tom", "Imp")


def test_fist():
    assert (hits("fist", "none"), hits("fist", "light")) == ("23456", "56")


def test_open_hand():
    assert (duel("open hand").ma("Tom"), hits("open hand")) == (9, "56")
    with pytest.raises(Illegal, match="been used"):
        duel("sword, open hand").attack("Tom", "Imp", 1).attack("Tom", "Imp")


def test_assassin_s_knife():
    assert damage("assassin's knife", 3, imp_at="D5 south") == 2
    assert damage("assassin's knife", 3) == 1


def test_axe():
    assert [damage("axe", die) for die in (5, 6)] == [1, 2]
    assert damage("orc, axe", 6) == 3


def test_banner():
    def guarded_by(bearers):
        return Table("Tom D4 south", f"Imp D5 north; {bearers}").hits_on("Tom", "Imp")

    assert hits("", "light, banner") == "3456"
    assert hits("", "light, banner", imp_hp=0) == "456"
    assert guarded_by("A (banner) E6 north") == "456"
    assert guarded_by("A (banner) E6 north; B (banner) C5 north") == "456"
    assert guarded_by("A (banner) E7 north") == guarded_by("A (banner) E6 north 0") == "3456"


def test_buckler():
    assert hits("", "buckler") == "56"
    assert (
        hits("", "buckler", imp_at="D5 east") == hits("bow", "buckler", imp_at="D7 north") == "3456"
    )


def test_shield():
    assert hits("", "shield") == hits("bow", "shield", imp_at="F7 north") == "56"
    assert hits("bow", "shield", imp_at="F7 west") == "3456"


def test_curved_sword():
    assert (hits("curved sword"), hits("curved sword", "heavy")) == ("3456", "56")
    assert duel("human, curved sword").attack("Tom", "Imp", 1, 3)["Imp"].hp == 3


def test_fencing_sword():
    assert [duel("fencing sword").attack("Tom", "Imp", d).ma("Tom") for d in (3, 4)] == [10, 8]
    assert duel("fencing sword").attack("Tom", "Imp", 3).next_round().ma("Tom") == 8


def test_glaive():
    assert [damage("glaive", die) for die in (2, 3, 4, 5)] == [0, 2, 2, 1]


def test_hammer():
    pushed = duel("hammer").attack("Tom", "Imp", 4)
    assert pushed.at("Imp") == "D6 north"
    with pytest.raises(Illegal, match="no mini that a hammer can now turn"):
        pushed.run(commands.turn_hammered, 0, "south")
    blocked = duel("hammer", board=ground(walls="D6")).attack("Tom", "Imp", 4)
    assert blocked.run(commands.turn_hammered, 0, "south").at("Imp") == "D5 south"


def test_mace():
    assert (hits("mace", "heavy"), hits("mace", "heavy", imp_hp=0)) == ("56", "23456")


def test_bow():
    def at(square):
        return Table("Tom (bow) A1 south", f"Imp {square} north").hits_on("Tom", "Imp")

    assert (at("A9"), at("A10")) == ("3456", "456")


def test_throwing_knife():
    assert duel("throwing knife").attack("Tom", "Imp", 4).spent == 0
    assert duel("throwing knife", imp_at="D7 north").attack("Tom", "Imp", 4).spent == 4


def test_crossbow():
    table = duel("crossbow, crossbow", imp_at="D7 north").attack("Tom", "Imp", 2, 5)
    assert table.attack("Tom", "Imp", 2)["Imp"].hp == 2


def test_pistol():
    assert duel("pistol", imp_at="D7 north").attack("Tom", "Imp", 4).at("Imp") == "D8 north"


def test_shuriken():
    table = duel("shuriken", "none", imp_at="D6 north")
    assert table.hits_on("Tom", "Imp") == "56"
    for _ in range(3):
        assert table.attack("Tom", "Imp", 4).spent == 4
    with pytest.raises(Illegal, match="used 3 times"):
        table.attack("Tom", "Imp")


def test_lariat():
    table = duel("orc, lariat", imp_at="F8 north").attack("Tom", "Imp", 6)
    assert (table.at("Imp"), table["Imp"].hp) == ("D5 north", 3)
    with pytest.raises(Illegal, match="range is 7, and it reaches 6"):
        hits("lariat", imp_at="F9 north")


def test_spectral_hand():
    table = duel("spectral hand", imp_at="D8 north").cast("Tom", "Imp", 4)
    assert (table.at("Imp"), table["Imp"].hp) == ("D7 north", 2)


def test_battle_mage():
    assert duel("battle mage, crystal").cast("Tom", "Imp", 1).spent == 3


def test_force_fist():
    table = duel("force fist").cast("Tom", "Imp", 4)
    assert (table["Imp"].hp, table.spent) == (1, 6)
    with pytest.raises(Illegal, match="it reaches 1"):
        duel("force fist", imp_at="D6 north").cast("Tom", "Imp")


def test_mage_shield():
    table = duel("mage shield").cast("Tom").done()
    assert table.hits_on("Imp", "Tom") == "56"
    assert table.next_round().hits_on("Imp", "Tom") == "3456"


def test_prismatic_spray():
    table = duel("prismatic spray").cast("Tom", "Imp", 4)
    assert (table["Imp"].hp, table.ma("Imp"), table.next_round().ma("Imp")) == (2, 5, 6)


def test_bless():
    table = Table("Priest (bless, bless) A1 south; Pal A3 south; Old C1 south").move("Old", "done")
    assert table.done().cast("Priest", "Pal").ma("Pal") == 10
    with pytest.raises(Illegal, match="yet to activate"):
        table.cast("Priest", "Old")


def test_blast_staff():
    table = duel("blast staff").cast("Tom", "Imp", 4)
    assert (table.at("Imp"), table["Imp"].hp) == ("D6 north", 2)


def test_crystal():
    assert [hits("crystal", armour) for armour in ("none", "light", "heavy")] == [
        "56",
        "456",
        "3456",
    ]


def test_force_orb():
    table = duel("force orb", "flying", board=ground(walls="C5"))
    with pytest.raises(Illegal, match="C5 is a wall"):
        table.cast("Tom", "Imp", direction="west")
    with pytest.raises(Illegal, match=r"needs a .direction"):
        table.cast("Tom", "Imp")
    assert table.cast("Tom", "Imp", direction="east", facing="south").at("Imp") == "E5 south"


def after_casting(focus, race, *dice):
    return duel(focus, race, imp_hp=2, imp_at="D7 north").cast("Tom", "Imp", *dice)["Imp"].hp


def test_holy_symbol():
    assert [after_casting("holy symbol", "elf", die) for die in (4, 5)] == [2, 3]
    assert after_casting("holy symbol", "zombie", 5) == 1
    with pytest.raises(Illegal, match="neither living nor undead"):
        after_casting("holy symbol", "living construct")
    with pytest.raises(Illegal, match="which is unhurt"):
        duel("holy symbol").cast("Tom", "Tom")


def test_skull():
    assert [after_casting("skull", "", die) for die in (4, 5)] == [2, 1]
    assert after_casting("skull", "vampire", 5) == 3


def test_staff_of_death():
    assert [after_casting("staff of death", race) for race in ("orc", "skeleton")] == [1, 3]


def test_staff_of_earth():
    table = duel("staff of earth", imp_at="D6 south").cast("Tom").done()
    assert table.move("Imp", "forward 3").spent == 2 + 2 + 1
    assert table.next_round().move("Imp", "back 3").spent == 3
