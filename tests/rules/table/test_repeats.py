import pytest

from rules.table import victory
from tests.rules.table.builder import (
    blue,
    course,
    element,
    event,
    moved,
    red,
    refusal,
    table,
    where,
)

ENEMY = blue("4Bd", 600, 1000)


def test_an_element_moves_once_a_bound():
    state = moved(table(A=red("3Cv", 600, 600)), "A", "forward 10")
    assert "already moved" in refusal(state, "A", "forward 10")
    assert element(victory.end_bound(state, 0).state, "A").moves == 0


def test_light_horse_move_again_and_again_while_over_a_base_width_from_the_enemy():
    state = table(A=red("2LH", 600, 600, moves=2), X=ENEMY)
    assert event(state, "A", "forward 239").payment.price.cost == 1
    assert "would be 160 from X" in refusal(state, "A", "forward 240")
    assert where(moved(state, "A", "forward max"), "A") == (600, 839, 0)


def test_light_horse_must_keep_their_distance_from_start_to_end():
    assert "over 160" in refusal(table(A=red("2LH", 600, 840, moves=1), X=ENEMY), "A", "back 100")
    passing = table(A=red("2LH", 900, 800, moves=1), X=ENEMY)
    assert "over 160" in refusal(passing, "A", "forward 500")


@pytest.mark.parametrize(("bound", "again"), [(1, True), (3, False)])
def test_psiloi_move_again_in_their_first_bound(bound, again):
    state = table(A=red("2Ps", 600, 600, moves=2), bound=bound)
    assert moved(state, "A", "forward 300") if again else refusal(state, "A", "forward 300")


@pytest.mark.parametrize("code", ["4Wb", "SCh"])
def test_warband_and_scythed_chariots_move_once_more_to_join_a_fight(code):
    fight = {"X": ENEMY, "B": red("4Bd", 600, 1000)}
    alone = table(A=red(code, 600, 800, moves=1), X=ENEMY)
    assert moved(alone, "A", "forward 200")
    assert "must end in contact" in refusal(alone, "A", "forward 198")
    overlap = table(A=red(code, 760, 850, moves=1), **fight)
    assert where(moved(overlap, "A", "forward 150"), "A") == (760, 1000, 0)
    assert moved(table(A=red(code, 600, 800, moves=1), **fight), "A", "behind B")
    assert "already moved" in refusal(table(A=red(code, 600, 800, moves=2), X=ENEMY), "A", "f 200")


def test_standing_behind_a_friend_who_is_not_fighting_is_no_rear_support():
    state = table(A=red("4Wb", 600, 800, moves=1), B=red("4Bd", 600, 1000))
    assert "must end in contact" in refusal(state, "A", "behind B")


def test_a_block_of_warband_charges_together():
    block = {"A": (600, 850), "B": (760, 850), "C": (600, 790)}
    state = table(**{tag: red("4Wb", *at, moves=1) for tag, at in block.items()}, X=ENEMY)
    assert where(moved(state, "line A", "forward max"), "C") == (600, 940, 0)


def test_anyone_moves_again_wholly_along_a_road_but_not_into_contact():
    state = table(course("road", (600, 0), (600, 2400)), A=red("4Bd", 600, 600, moves=3), X=ENEMY)
    assert moved(state, "A", "forward 398")
    assert "not into contact" in refusal(state, "A", "forward 400")
    assert "wholly along a road" in refusal(state, "A", "forward 100, left 21")
