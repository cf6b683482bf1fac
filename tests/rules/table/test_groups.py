import math

import pytest

from rules.table import moves, victory
from rules.table.contact import group_around, legal_contact
from rules.table.geometry import Edge
from tests.rules.table.builder import (
    area,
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


def pair(code="4Bd"):
    return {"A": red(code, 600, 600), "B": red(code, 760, 600)}


@pytest.mark.parametrize(
    ("other", "joined"),
    [
        (red("4Bd", 760, 600), True),
        (red("4Bd", 761, 600), True),
        (red("4Bd", 762, 600), False),
        (red("4Bd", 760, 602), False),
        (red("3Cv", 760, 600), True),
        (red("3Cv", 760, 660), True),
        (red("3Cv", 600, 540), True),
        (red("3Cv", 600, 720), True),
        (red("4Bd", 680, 540), False),
        (red("4Bd", 760, 540), False),
        (red("4Bd", 760, 540, 180), False),
    ],
)
def test_a_group_has_one_facing_and_meets_edge_to_edge_and_corner_to_corner(other, joined):
    state = table(A=red("4Bd", 600, 600), B=other)
    assert len(event(state, "line A", "forward max").movers) == 1 + joined
    if not joined:
        assert "nothing in it joins B to A" in refusal(state, "A, B", "forward 100")


def test_a_group_moves_for_one_pip_at_the_pace_of_its_slowest():
    state = table(A=red("3Cv", 600, 600), B=red("4Bd", 760, 600))
    after = moved(state, "A, B", "forward max")
    assert (where(after, "A"), where(after, "B")) == ((600, 800, 0), (760, 800, 0))
    assert after.purse.ordinary == state.purse.ordinary - 1
    assert "B would travel 201 paces; blades move 200" in refusal(state, "A, B", "forward 201")


def test_a_group_wheels_on_its_front_corner():
    state = table(**pair("2LH"))
    right = moved(state, "A, B", "wheel right 45")
    assert element(right, "B").base.corners[1] == pytest.approx((840, 600))
    left = moved(state, "A, B", "wheel left 30")
    assert where(left, "B") == (520 + 240 * math.sqrt(3) / 2, 720, 330)


def test_a_wheel_is_measured_by_the_arc_of_its_outer_corner():
    # 200 paces round a radius of 320 is 35.81 degrees.
    state = table(**pair())
    assert moved(state, "A, B", "wheel left 35.8")
    assert "B's outer corner would travel 201 paces" in refusal(state, "A, B", "wheel left 35.9")
    assert event(state, "A, B", "wheel left max").legs[0].amount == 35.8


def test_no_member_exceeds_its_own_allowance_in_a_wheel():
    state = table(A=red("4Bd", 600, 600), B=red("3Cv", 760, 600))
    assert moved(state, "A, B", "wheel left 71")
    assert "A's outer corner" in refusal(state, "A, B", "wheel right 71")


@pytest.mark.parametrize(
    ("hand", "left", "right"), [("left", "4Bd", "3Cv"), ("right", "3Cv", "4Bd")]
)
def test_wheel_max_uses_the_speed_of_the_outer_troops_on_either_hand(hand, left, right):
    # 400 paces round a radius of 320, and 200 round 160, are both 71.62 degrees.
    state = table(A=red(left, 600, 600), B=red(right, 760, 600))
    assert event(state, "A, B", f"wheel {hand} max").legs[0].amount == 71.6


@pytest.mark.parametrize(("hand", "facing"), [("left", 167.77), ("right", 192.23)])
def test_wheel_max_can_end_exactly_square_to_an_enemy(hand, facing):
    swung = moved(table(**pair()), "A, B", f"wheel {hand} 12.23")
    inner = element(swung, "A" if hand == "left" else "B")
    state = table(**pair(), X=blue("4Bd", *inner.at, facing))
    assert event(state, "A, B", f"wheel {hand} max").legs[0].amount == pytest.approx(12.23)


def test_a_groups_legs_are_summed():
    # The wheel is 55.85 paces.
    state = table(**pair())
    assert event(state, "A, B", "wheel left 10, forward max").legs[1].amount == 144
    assert "201 paces" in refusal(state, "A, B", "wheel left 10, forward 145")


@pytest.mark.parametrize("order", ["back 50", "about", "to 600,700"])
def test_a_group_cannot_go_backwards_or_turn_about(order):
    assert "A group cannot" in refusal(table(**pair()), "A, B", order)


def test_a_group_cannot_dismount():
    knights = {tag: fields | {"dismounts_as": "4Bd"} for tag, fields in pair("3Kn").items()}
    assert "cannot dismount" in refusal(table(**knights), "A, B", "dismount")


def test_a_group_slides_half_a_base_width_to_line_up_on_an_enemy_within_one_ahead():
    def facing(x, y):
        return table(**pair("3Cv"), X=blue("4Bd", x, y))

    assert where(moved(facing(520, 760), "A, B", "left 80"), "A") == (520, 600, 0)
    assert "81 paces sideways" in refusal(facing(519, 760), "A, B", "left 81")
    assert "only to line up" in refusal(facing(520, 761), "A, B", "left 80")
    assert "only to line up" in refusal(facing(520, 760), "A, B", "left 40")


def test_a_longer_line_slides_into_place_though_its_end_leaves_a_zone():
    state = table(**pair(), X=blue("4Bd", 640, 740))
    assert where(moved(state, "A, B", "attack X"), "B") == (800, 740, 0)
    assert "zone of control" in refusal(state, "B", "right 40, forward 140")


def test_part_of_a_line_two_deep_wheels_out_of_it():
    state = table(**pair(), C=red("4Bd", 760, 540), D=red("4Bd", 920, 600))
    assert event(state, "A, B, C", "wheel left 20, forward max").measure.paces > 199


def test_one_element_turns_or_heads_out_of_the_middle_of_a_line():
    state = table(**pair("3Cv"), C=red("3Cv", 920, 600))
    assert event(state, "B", "toward H").measure.paces > 398
    assert moved(state, "C", "turn right 35, forward 200")
    assert "C is in B's way" in refusal(state, "B", "turn right 35, forward 300")


def test_attack_wheels_advances_and_slides_a_group_into_exact_contact():
    state = table(**pair("3Cv"), X=blue("4Bd", 740, 880, 190))
    after = moved(state, "line A", "attack X")
    assert any(
        legal_contact(element(after, tag).base, element(after, "X").base) is Edge.FRONT
        for tag in "AB"
    )
    assert len(group_around(element(after, "A"), after.army(0))) == 2


def test_attack_uses_whichever_member_is_nearest_to_lined_up():
    state = table(**pair(), X=blue("4Bd", 730, 760))
    assert where(moved(state, "A, B", "attack X"), "B") == (730, 760, 0)


def test_attack_swerves_a_small_group_that_is_too_far_off_line_to_slide():
    state = table(**pair("2LH"), X=blue("4Bd", 900, 900))
    assert where(moved(state, "A, B", "attack X"), "B") == (900, 900, 0)
    assert "140 paces sideways" in refusal(
        table(**pair(), X=blue("4Bd", 900, 770)), "A, B", "attack X"
    )


def test_toward_points_at_an_element_and_advances():
    alone = table(A=red("3Cv", 600, 660), X=blue("4Bd", 1600, 1570))
    assert event(alone, "A", "toward X").movers[0].facing == 45
    assert event(alone, "A", "toward X").measure.paces == pytest.approx(400, abs=1)
    line = table(**pair(), X=blue("4Bd", 2000, 600))
    assert [(leg.verb, leg.amount) for leg in event(line, "A, B", "toward X").legs] == [
        ("wheel", 35.8)
    ]


def test_face_squares_a_group_up_without_closing():
    state = table(**pair(), X=blue("4Bd", 730, 760))
    assert where(moved(state, "A, B", "face X"), "B") == (730, 600, 0)


@pytest.mark.parametrize(
    "terrain", [area("wood", 0, 650, 900, 900), course("river", (0, 650), (900, 650))]
)
def test_in_bad_going_or_across_a_river_a_group_is_one_element_wide(terrain):
    wide = table(terrain, **pair())
    assert moved(wide, "A, B", "forward 50")
    assert "one element wide" in refusal(wide, "A, B", "forward 51")
    assert moved(table(terrain, A=red("4Bd", 600, 600), B=red("4Bd", 600, 540)), "A, B", "f 100")


def test_only_a_column_has_the_road_allowance():
    road = course("road", (600, 0), (600, 2400))
    column = table(road, A=red("4Bd", 600, 600), B=red("4Bd", 600, 540))
    assert where(moved(column, "A, B", "forward max"), "B") == (600, 940, 0)
    assert where(moved(column, "A, B", "road max"), "B") == (600, 940, 0)
    assert "move 200" in refusal(table(road, **pair()), "A, B", "forward 201")


def test_a_column_forms_behind_the_element_named_first():
    # B goes 160 across and 120 forward, which is exactly its 200.
    after = moved(table(**pair()), "A, B", "column")
    assert (where(after, "A"), where(after, "B")) == ((600, 780, 0), (600, 720, 0))
    assert where(moved(table(**pair()), "line B", "column 100"), "A") == (760, 640, 0)


def test_those_who_cannot_reach_the_column_close_up_as_far_as_they_can():
    state = table(**pair(), C=red("4Bd", 920, 600), D=red("4Bd", 1080, 600))
    after = moved(state, "line A", "column")
    expected = [(600, 660, 0), (600, 600, 0), (760, 600, 0), (920, 600, 0)]
    assert [where(after, tag) for tag in "ABCD"] == expected
    assert where(moved(state, "line A", "column, forward 200"), "B") == (600, 720, 0)


def test_a_group_may_form_a_column_in_bad_going():
    after = moved(table(area("wood", 0, 0, 900, 2000), **pair("3Cv")), "A, B", "column")
    assert (where(after, "A"), where(after, "B")) == ((600, 800, 0), (600, 680, 0))


def test_a_line_stays_exactly_aligned_through_two_hundred_wheels():
    line = {f"A{n}": red("4Bd", 900 + 160 * n, 1200) for n in range(3)}
    start = table(**line, G=red("3Cv", 100, 130))
    state = start
    for _ in range(200):
        state = moves.move(state, 0, "line A0", "wheel left 7.3").state
        state = victory.end_bound(state, 0).state.but(bound=3, roll=start.roll, purse=start.purse)
    first, last = element(state, "A0"), element(state, "A2")
    assert first.pose.local(last.at) == pytest.approx((320, 0), abs=0.001)
    assert first.facing == pytest.approx(-1460 % 360)
