import pytest

from rules.errors import Ambiguous, Unreadable
from rules.files import validated
from rules.skirmish.profile import Profile, parse_profiles

EVERYTHING = (
    "Wyrm (heavy, four legs, 2x3, flying, orc, claw, bow, MA 7, HP 9, Defence 6, reach 2, "
    "+1 to hit, +2 damage)"
)


def test_a_typed_list_gives_profiles_in_order():
    dragon, outrider, *goblins, tom = parse_profiles(
        "Dragon (heavy, 2x3, flying, value 9); Outrider (light, four legs, 1x2);\n"
        "3x Goblin; Old Tom"
    )
    assert (dragon.armour, dragon.size, dragon.wings, dragon.value) == (
        "heavy",
        (2, 3),
        "flying",
        9,
    )
    assert (outrider.armour, outrider.legs, outrider.size) == ("light", 4, (1, 2))
    assert goblins == [Profile(name="Goblin")] * 3
    assert (tom.name, tom.summary, tom.value) == ("Old Tom", "", None)


@pytest.mark.parametrize(
    "typed", ["3x Imp", "3 × Imp", "3XImp", "Imp x3", "Imp () x3", "- 3x Imp;", "Imp\r\nImp;Imp"]
)
def test_counts_may_be_written_in_several_ways(typed):
    assert [profile.name for profile in parse_profiles(typed)] == ["Imp"] * 3


@pytest.mark.parametrize("name", ["3 Xorns", "Rex 2", "Pope Pius X", "4x4 Truck", "龍"])
def test_a_name_is_not_mistaken_for_a_count(name):
    assert parse_profiles(name) == [Profile(name=name)]


def test_spreadsheet_cells_are_read():
    cells = {"Name": "Ogre", "Armor": " Heavy", "legs": "4.0", "size": "2 × 3", "hp": ""}
    profile = validated(Profile, cells | {"weapons": "Sword, shield", "value": "9"})
    assert profile.summary == "heavy, four legs, 2x3, sword, shield"
    assert profile.value == 9


def test_a_profile_survives_its_json_and_its_summary():
    [profile] = parse_profiles(EVERYTHING)
    assert Profile.model_validate_json(profile.model_dump_json()) == profile
    assert f"Wyrm ({profile.summary})" == EVERYTHING


def test_worth_is_the_value_or_an_estimate():
    profiles = parse_profiles("A; B (2x3, flying, hp 5); C (2x3, value 0); D (heavy, dwarf)")
    assert [profile.worth for profile in profiles] == [1, 10, 0, 1]
    assert [profile.is_standard for profile in profiles] == [True, False, False, True]


def test_only_a_large_mini_holds_a_two_handed_item_in_one_hand():
    assert parse_profiles("Ogre (2x2, great weapon, shield)")
    with pytest.raises(Unreadable, match="more than 2 hands"):
        parse_profiles("Tom (great weapon, shield)")


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (" ; ", "names no minis"),
        ("121x Imp", "limit of 120"),
        ("0x Imp", "no minis"),
        ("Imp (hevy)", "Did you mean “heavy”"),
        ("Imp (swrod)", "Did you mean “sword”"),
        ("Imp (9x1)", "limit of 8x8"),
        ("Imp (light, heavy)", "armour is given twice"),
        ("Imp (hp 0)", "hp"),
        ("Imp (axe, axe, axe)", "2 hands"),
        ("Imp (light", "brackets"),
        ("Imp (light), Ogre (heavy)", "between minis"),
        ("(light)", "name cannot be empty"),
        ("x" * 41, "limit is 40"),
    ],
)
def test_a_mistake_is_named(typed, complaint):
    with pytest.raises(Unreadable, match=complaint):
        parse_profiles(typed)


def test_commas_alone_do_not_separate_minis():
    with pytest.raises(Ambiguous):
        parse_profiles("Ogre, Troll")
    assert parse_profiles("Grim, the Bold;") == [Profile(name="Grim, the Bold")]
