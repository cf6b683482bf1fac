import pytest

from rules.errors import Ambiguous, Unreadable
from rules.names import clean_name, find, numbered

NAMES = ["Old Tom's mule", "Éowyn", "Goblin 1", "Goblin 12", "Goblin chief", "竜", "🐉"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("old tom’s mule ", "Old Tom's mule"),
        ("mule", "Old Tom's mule"),
        ("eowyn", "Éowyn"),
        ("GOBLIN1", "Goblin 1"),
        ("Goblin\xa012", "Goblin 12"),
        ("goblin 1 · C3, 8 MA", "Goblin 1"),
        ("竜", "竜"),
        ("🐉\ufe0f", "🐉"),
    ],
)
def test_names_typed_on_a_phone_or_pasted_from_a_suggestion_are_found(typed, name):
    assert NAMES[find(typed, NAMES, "mini")] == name


def test_a_real_ambiguity_lists_the_candidates():
    with pytest.raises(Ambiguous, match="Goblin 1, Goblin 12 or Goblin chief"):
        find("gob", NAMES, "mini")


def test_a_misspelling_is_refused_with_the_nearest_name():
    with pytest.raises(Unreadable, match="Did you mean “Goblin chief”"):
        find("Goblin cheif", NAMES, "mini")


def test_a_number_is_not_part_of_a_longer_one():
    with pytest.raises(Unreadable):
        find("Goblin 1", ["Goblin 12"], "mini")


def test_repeated_names_are_numbered_past_those_in_use():
    assert numbered(["Orc", "Orc 1", "orc", "Elf"]) == ["Orc 2", "Orc 1", "orc 3", "Elf"]


def test_names_are_one_line_of_at_most_40_characters():
    assert clean_name(" Old\n\u202eTom\x07 ") == "Old Tom"
    assert clean_name("Old \u202e Tom") == "Old Tom"
    assert clean_name("x" * 40) == "x" * 40
    with pytest.raises(Unreadable, match="limit is 40"):
        clean_name("x" * 41)
