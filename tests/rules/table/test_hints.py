import pytest

from render.markdown import to_plain
from rules.errors import Unreadable
from rules.table.orders import read_place
from tests.rules.table.builder import (
    blue,
    course,
    event,
    impossible,
    moved,
    red,
    refusal,
    table,
    where,
)

LINE = {"A": red("4Bd", 600, 600), "B": red("4Bd", 760, 600), "X": blue("4Bd", 600, 1600)}
ROADS = course("road", (600, 0), (600, 750)), course("road", (600, 750), (1600, 750))


@pytest.mark.parametrize(
    ("who", "order", "hint", "instead"),
    [
        ("A", "forward 201", "forward max", "forward max"),
        ("A", "back 201", "back max", "back max"),
        ("A, B", "wheel left 90", "wheel left max", "wheel left max"),
        (
            "A, B",
            "wheel left 5, forward 200",
            "Ending with forward max",
            "wheel left 5, forward max",
        ),
        ("A, B", "column 201", "Plain column", "column"),
        ("A", "attack X", "toward X", "toward X"),
    ],
)
def test_a_refusal_offers_the_like_order_that_is_legal(who, order, hint, instead):
    state = table(**LINE)
    assert f"{hint} goes as far as is legal" in refusal(state, who, order).replace("`", "")
    assert event(state, who, instead).measure.paces <= 200


@pytest.mark.parametrize("order", ["back 100", "wheel left 90, forward 10"])
def test_no_order_is_offered_that_would_be_refused_too(order):
    assert "max" not in refusal(table(**LINE), "A, B", order)


def test_a_max_that_fails_does_not_advise_max():
    state = table(course("road", (1600, 0), (1600, 2400)), A=red("4Bd", 600, 600))
    assert "max" not in impossible(state, "A", "road max")


def test_an_engaged_element_is_told_so_and_not_that_there_is_no_room():
    state = table(A=red("4Bd", 600, 1000), X=blue("4Bd", 600, 1000))
    assert "can only break off" in impossible(state, "A", "forward 10")


def test_toward_does_not_spend_a_pip_on_a_token_wheel():
    # A is at the very edge of X's zone of control, and B leaves it no room to swing.
    state = table(A=red("4Bd", 680, 1040), B=red("4Bd", 840, 1040), X=blue("4Sp", 600, 1200))
    assert "No move that way is legal" in impossible(state, "A", "toward X")


def test_a_road_is_followed_to_its_end_and_no_farther():
    state = table(*ROADS, A=red("4Bd", 600, 600))
    assert where(moved(state, "A", "road 150"), "A") == (600, 750, 0)
    assert "the end of the road, 150 paces on" in impossible(state, "A", "road 151")
    assert event(state, "A", "road max").legs[0].amount == 150
    assert where(moved(state, "A", "road 150, road 100"), "A") == (700, 750, 90)


def test_what_stops_a_second_move_is_told_in_its_first_sentence():
    state = table(A=red("2LH", 600, 900, moves=1), X=blue("4Sp", 600, 1400))
    assert "over 160 paces" in event(state, "A", "forward max").stopped_by.split(". ")[0]


def test_a_place_that_cannot_be_read_gets_examples_of_places():
    with pytest.raises(Unreadable) as caught:
        read_place("banana")
    words = to_plain(str(caught.value))
    assert "behind NAME" in words
    assert "attack" not in words
