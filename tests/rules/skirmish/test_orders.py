import pytest

from rules.errors import Ambiguous, Unreadable
from rules.skirmish.lookup import find_mini, tags
from rules.skirmish.orders import read_order, spelt_out
from tests.rules.skirmish.builder import position

STATE = position(
    "Tom A1 south; Ogre Cub B1 south",
    "Ogre C1 south; Ogre Chief D1 south; Goblin 1 E1 south; Goblin 12 F1 south;"
    "Now and Then G1 south; 龍 H1 south",
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("D5", "to D5"),
        ("TO d 5 Facing EAST.", "to D5 facing east"),
        ("tod5, facing w", "to D5 facing west"),
        ("AB12", "to AB12"),
        ("F3", "to F3"),
        ("e1 n2", "to E1, to N2"),
        ("3f", "forward 3"),
        ("f 3", "forward 3"),
        ("forward3", "forward 3"),
        ("3 squares forwards", "forward 3"),
        ("2n3e", "north 2, east 3"),
        ("north 2 east 3", "north 2, east 3"),
        ("2 north 3 east", "north 2, east 3"),
        ("north 2e", "north 1, east 2"),
        ("back; left 2 then right", "back 1, left 2, right 1"),
        ("turnleft turn right about", "turn left, turn right, about"),
        ("turn around, about face", "about, about"),
        ("move forward 2 and turn to face south", "forward 2, face south"),
        ("up1 down 2 hold brace done", "up 1, down 2, hold, brace, done"),
        ("approach ogre", "approach Ogre"),
        ("approach ogre chi done", "approach Ogre Chief, done"),
        ("approach goblin 1 2f", "approach Goblin 1, forward 2"),
        ("approach now and then then hold", "approach Now and Then, hold"),
        ("approach 龍", "approach 龍"),
    ],
)
def test_an_order_is_read_however_it_is_typed(typed, meant):
    legs = read_order(typed, STATE, 0)
    assert spelt_out(legs) == meant
    assert read_order(meant, STATE, 0) == legs


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (" , ", "nothing to do"),
        ("foward 2", "Did you mean .forward"),
        ("northeast 2", "Diagonals"),
        ("elf", "“elf” is not part of an order"),
        ("3", "needs a direction"),
        ("forward 0", "not a number of squares"),
        ("forward " + "9" * 200, "not a number of squares"),
        ("forward -1", "not part of an order"),
        ("forward 1.5", "needs a direction"),
        ("turn", "left, right or a compass direction"),
        ("D5 facing", "north, east, south or west"),
        ("D0", "not a square"),
        ("done, forward 1", "must come last"),
        ("approach", "which mini"),
        ("approach Orge", "Did you mean “Ogre”"),
        ("attack Ogre", "/attack"),
    ],
)
def test_an_unreadable_order_says_what_is_wrong(typed, complaint):
    with pytest.raises(Unreadable, match=complaint):
        read_order(typed, STATE, 0)


def test_an_ambiguous_name_lists_its_candidates():
    with pytest.raises(Ambiguous, match="Goblin 1 or Goblin 12"):
        read_order("approach gob", STATE, 0)


def test_every_mini_has_a_label_of_its_own_and_answers_to_it():
    assert tags(STATE) == ("To", "OC", "Og", "Or", "G1", "G12", "NA", "2")
    assert [find_mini(STATE, tag) for tag in tags(STATE)] == list(range(8))


def test_a_numbered_name_that_cannot_be_drawn_is_labelled_with_its_own_number():
    state = position("محارب A1 south; 騎士 1 B1 south; 騎士 2 C1 south")
    assert tags(state) == ("3", "1", "2", "By")
