import pytest

from tests.rules.table.builder import (
    area,
    blue,
    event,
    impossible,
    moved,
    red,
    refusal,
    table,
    where,
)


@pytest.mark.parametrize(
    ("mover", "friend", "passes"),
    [
        ("3Cv", "2Ps", True),
        ("El", "2Ps", True),
        ("2Ps", "4Bd", True),
        ("2Ps", "3Cv", True),
        ("2Ps", "2Ps", True),
        ("3Ax", "2Ps", False),
        ("3Cv", "3Ax", False),
    ],
)
@pytest.mark.parametrize("facing", [0, 180])
def test_who_passes_through_whom(mover, friend, passes, facing):
    state = table(A=red(mover, 600, 600), B=red(friend, 600, 620 if facing else 720, facing))
    if passes:
        assert where(moved(state, "A", "forward 300"), "A") == (600, 900, 0)
    else:
        assert "B is in A's way" in refusal(state, "A", "forward 300")


def test_passing_through_needs_the_same_or_the_opposite_facing():
    state = table(A=red("2Ps", 600, 600), B=red("4Bd", 600, 700, 1))
    assert "same or the opposite way" in refusal(state, "A", "forward 300")


def test_passing_through_needs_room_beyond():
    state = table(A=red("2Ps", 600, 600), B=red("4Bd", 600, 700))
    assert moved(state, "A", "forward 180")
    assert "on top of B" in impossible(state, "A", "forward 179")


def test_max_passes_through_when_there_is_room_and_stops_short_when_there_is_not():
    def reach(y):
        return moved(table(A=red("2Ps", 600, 600), B=red("4Bd", 600, y)), "A", "forward max")

    assert where(reach(820), "A") == (600, 900, 0)
    assert where(reach(821), "A") == (600, 761, 0)


def test_nobody_passes_through_an_enemy():
    state = table(A=red("2LH", 600, 600), B=blue("2Ps", 600, 700, 0))
    assert "Nobody passes through an enemy" in refusal(state, "A", "forward 500")


def test_a_way_ahead_must_be_a_base_width_wide():
    def gap(paces):
        return table(A=red("3Cv", 600, 600), B=red("4Bd", 440, 750), C=red("4Bd", 600 + paces, 750))

    assert moved(gap(160), "A", "forward 400")
    assert "C is in A's way" in refusal(gap(159), "A", "forward 400")


def test_a_shallow_base_cannot_slip_sideways_through_a_narrower_gap():
    def gap(paces):
        return table(A=red("3Ax", 600, 600), B=red("4Bd", 750, 500), C=red("4Bd", 750, 560 + paces))

    assert moved(gap(160), "A", "right 300")
    assert "gap between C and B is 159 paces" in refusal(gap(159), "A", "right 300")


def test_an_element_can_slide_out_of_the_middle_of_a_column():
    state = table(A=red("4Bd", 600, 600), B=red("4Bd", 600, 540), C=red("4Bd", 600, 480))
    assert where(moved(state, "B", "left 200"), "B") == (400, 540, 0)


def test_the_umpire_finds_a_way_round_a_friend_but_not_round_a_line():
    one = {"A": red("4Bd", 600, 600), "B": red("4Bd", 600, 660)}
    assert where(moved(table(**one), "A", "to 600,720"), "A") == (600, 720, 0)
    line = table(**one, C=red("4Bd", 440, 660), D=red("4Bd", 760, 660))
    assert "B is in A's way" in refusal(line, "A", "to 600,720")


def test_the_umpire_finds_a_way_out_of_one_line_and_into_a_slot_in_another():
    state = table(
        A=red("3Cv", 600, 600),
        B=red("3Cv", 440, 600),
        C=red("3Cv", 760, 600),
        D=red("4Bd", 540, 900),
        E=red("4Bd", 860, 900),
    )
    assert where(moved(state, "A", "beside D right"), "A") == (700, 900, 0)


def test_the_umpire_takes_the_way_that_keeps_out_of_bad_going():
    state = table(area("wood", 700, 500, 900, 700), A=red("3Cv", 600, 600))
    assert event(state, "A", "to 800,900").measure.allowance.paces == 400


def test_beside_and_behind_line_up_exactly():
    state = table(A=red("2LH", 600, 600), B=red("4Bd", 800, 800, 90))
    assert where(moved(state, "A", "behind B"), "A") == (740, 800, 90)
    assert where(moved(state, "A", "beside B right"), "A") == (800, 640, 90)
    assert where(moved(state, "A", "beside B"), "A") == (800, 640, 90)
    assert "is moving" in impossible(state, "A", "behind A")
