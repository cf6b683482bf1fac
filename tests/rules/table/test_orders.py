import pytest

from rules.errors import Ambiguous, Illegal, Unreadable
from rules.ruleset import Setup
from rules.table import scenario
from rules.table.geometry import Edge
from rules.table.naming import names_of, select, standing_element, tags_for
from rules.table.orders import Leg, Verb, read_order
from rules.table.suggestions import all_elements, own_elements
from tests.rules.table.builder import moved, red, table


@pytest.mark.parametrize(
    ("typed", "leg"),
    [
        ("Forward 200.", Leg(Verb.FORWARD, 200)),
        ("advance 1.5”", Leg(Verb.FORWARD, 150)),
        ("move forward MAX", Leg(Verb.FORWARD, max=True)),
        ("fwd200", Leg(Verb.FORWARD, 200)),
        ("back 2 inches", Leg(Verb.BACK, 200)),
        ("slide left 2cm", Leg(Verb.LEFT, 80)),
        ("wheel left 30°", Leg(Verb.WHEEL, 30, edge=Edge.LEFT)),
        ("wheel 30 degrees right", Leg(Verb.WHEEL, 30, edge=Edge.RIGHT)),
        ("right wheel 12.5", Leg(Verb.WHEEL, 12.5, edge=Edge.RIGHT)),
        ("turn left", Leg(Verb.TURN, 90, edge=Edge.LEFT)),
        ("about turn", Leg(Verb.ABOUT)),
        ("form column", Leg(Verb.COLUMN)),
        ("follow the road 300", Leg(Verb.ROAD, 300)),
        ("to 1200,900 facing 45", Leg(Verb.TO, point=(1200, 900), facing=45)),
        ("to (1200, 900), facing south-east", Leg(Verb.TO, point=(1200, 900), facing=135)),
        ("attack Blades 3", Leg(Verb.ATTACK, target="Blades 3")),
        ("attack Bd3 on its left flank", Leg(Verb.ATTACK, target="Bd3", edge=Edge.LEFT)),
        ("attack Bd3 FRONT", Leg(Verb.ATTACK, target="Bd3", edge=Edge.FRONT)),
        ("beside Bd3 right", Leg(Verb.BESIDE, target="Bd3", edge=Edge.RIGHT)),
    ],
)
def test_spellings_of_a_leg(typed, leg):
    assert read_order(typed) == (leg,)


def test_legs_are_joined_by_commas_or_then():
    verbs = [leg.verb for leg in read_order("to 5,6, wheel left 3 then forward max; about")]
    assert verbs == [Verb.TO, Verb.WHEEL, Verb.FORWARD, Verb.ABOUT]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Give an order"),
        ("forwrad 200", "forward 200"),
        ("forward", "forward 200"),
        ("forward nan", "forward 200"),
        ("forward -50", "forward 200"),
        ("forward 1,000", "not an order"),
        ("forward 0", "from 1 to"),
        ("forward " + "9" * 200, "from 1 to"),
        ("wheel 30", "wheel left 30"),
        ("wheel left 181", "at most 180"),
        ("to 1,2 facing up", "not a facing"),
        ("about, " * 9, "limit is 8"),
        ("x" * 301, "limit is 300"),
        ("forward max, left max", "Only one"),
        ("forward max, attack H", "Leave the"),
        ("swap G", "only for"),
    ],
)
def test_unreadable_orders(typed, words):
    with pytest.raises(Unreadable, match=words):
        moved(table(A=red("4Bd", 600, 600)), "A", typed)


BATTLE = scenario.create(Setup(army="1x3Cv (Gen), 12x4Bd, 1xEl", opponent_army="2x4Bd (Gen)"))


@pytest.mark.parametrize(
    ("who", "tags"),
    [
        ("blades 1", "Bd1"),
        ("BD12", "Bd12"),
        ("Blades 1-2", "Bd1 Bd2"),
        ("bd3–bd1", "Bd3 Bd2 Bd1"),
        ("Bd1, bd2 and Bd 3,", "Bd1 Bd2 Bd3"),
        ("bd1 bd2 bd1", "Bd1 Bd2"),
        ("general", "Cv1"),
        ("eleph", "El1"),
        ("Blades 2 · Bd2, 4Bd, moved", "Bd2"),
    ],
)
def test_who(who, tags):
    assert [each.tag for each in select(BATTLE, 0, who)] == tags.split()


def test_a_name_that_fits_several_lists_them_and_an_enemys_is_called_so():
    with pytest.raises(Ambiguous, match="Blades 1"):
        select(BATTLE, 0, "blades")
    with pytest.raises(Ambiguous, match="Blue's Blades 13"):
        standing_element(BATTLE, "general")
    with pytest.raises(Illegal, match="is Blue's"):
        select(BATTLE, 0, "Bd13")
    assert standing_element(BATTLE, "Blue's general").tag == "Bd13"


@pytest.mark.parametrize("typed", ["", "bd1", "Bd1, bd"])
def test_every_suggestion_is_understood_by_its_value_and_by_its_label(typed):
    offered = own_elements(BATTLE, 0, typed)
    assert offered
    for each in offered:
        assert select(BATTLE, 0, each.value) == select(BATTLE, 0, each.label)
    for each in all_elements(BATTLE, ""):
        assert standing_element(BATTLE, each.value) == standing_element(BATTLE, each.label)


def test_tags_follow_names_and_never_clash():
    named = [("Consul", "Cv"), ("Blades 3", "Bd"), ("Blades 3", "Bd"), ("Cv1", "Bd"), ("象", "El")]
    assert tags_for(named) == ["Cv2", "Bd3", "Bd1", "Cv1", "El1"]


def test_runs_of_names_are_shortened():
    assert names_of(select(BATTLE, 0, "Bd1-3, Bd5, El1")) == "Blades 1-3, Blades 5 and Elephants 1"
