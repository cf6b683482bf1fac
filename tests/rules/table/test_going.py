import pytest

from rules.table.troops import TROOPS
from tests.rules.table.builder import (
    area,
    blue,
    course,
    element,
    event,
    impossible,
    moved,
    red,
    refusal,
    table,
    where,
)

# Codes with their depths, and the allowances in good going, in bad and on a road.
PUBLISHED = [
    ({"El": 160}, 300, 200, 400),
    ({"3Kn": 120, "4Kn": 120, "6Kn": 240, "HCh": 160}, 300, 200, 400),
    ({"3Cv": 120, "6Cv": 240, "LCh": 160}, 400, 200, 400),
    ({"2LH": 120, "2Cm": 120}, 500, 200, 500),
    ({"SCh": 160, "3Cm": 120}, 400, 200, 400),
    ({"4Sp": 60, "3Sp": 80, "4Pk": 60, "4Bd": 60, "3Bd": 80, "6Bd": 160}, 200, 200, 400),
    ({"3Ax": 80, "4Ax": 80, "2Ps": 80}, 300, 300, 400),
    (
        {f"{n}{k}": 160 if n == 8 else 80 for n in (3, 4, 8) for k in ("Bw", "Lb", "Cb")},
        200,
        200,
        400,
    ),
    ({"4Wb": 60, "3Wb": 80, "5Wb": 120, "7Hd": 120}, 200, 200, 400),
    ({"Art": 160, "WWg": 320, "Lit": 320}, 200, None, 400),
]
TYPES = [(code, depth, *rest) for depths, *rest in PUBLISHED for code, depth in depths.items()]
ROAD = course("road", (600, 0), (600, 2400))


def test_there_are_no_other_troop_types():
    assert set(TROOPS) == {row[0] for row in TYPES}


@pytest.mark.parametrize(("code", "depth", "good", "bad", "road"), TYPES)
def test_each_type_has_its_depth_and_allowances(code, depth, good, bad, road):
    troops = red(code, 600, 600)
    assert element(table(A=troops), "A").base.corners[2] == (680, 600 - depth)
    for terrain, allowance in (([], good), ([area("rough", 0, 0, 900, 2000)], bad), ([ROAD], road)):
        state = table(*terrain, A=troops)
        if allowance is None:
            assert "enter only by road" in refusal(state, "A", "forward 1")
            continue
        assert where(moved(state, "A", f"forward {allowance}"), "A") == (600, 600 + allowance, 0)
        assert where(moved(state, "A", "forward max"), "A") == (600, 600 + allowance, 0)
        too_far = refusal(state, "A", f"forward {allowance + 1}")
        assert f"would travel {allowance + 1} paces" in too_far
        assert f"move {allowance}" in too_far


@pytest.mark.parametrize(
    ("kind", "horses", "camels"),
    [
        *((kind, 200, 200) for kind in ("wood", "marsh", "rough", "steep-hill")),
        *((kind, 200, 400) for kind in ("dunes", "oasis")),
        *((kind, 400, 400) for kind in ("gentle-hill", "bua", "camp")),
    ],
)
def test_what_is_bad_going_and_for_whom(kind, horses, camels):
    state = table(area(kind, 0, 0, 1000, 2000), A=red("3Cv", 200, 600), B=red("3Cm", 600, 600))
    assert event(state, "A", "forward max").measure.paces == horses
    assert event(state, "B", "forward max").measure.paces == camels


def test_light_camels_also_take_dunes_as_good_going():
    state = table(area("dunes", 0, 0, 1000, 2000), A=red("2Cm", 600, 600))
    assert event(state, "A", "forward max").measure.paces == 500


def test_a_move_that_touches_bad_going_anywhere_has_its_allowance():
    def past(*bounds):
        return table(area("wood", *bounds), A=red("3Cv", 600, 600))

    assert moved(past(680, 700, 900, 750), "A", "forward 400")
    assert "move 200 in bad going (wood)" in refusal(past(679, 700, 900, 750), "A", "forward 400")
    assert "move 200" in refusal(past(500, 400, 700, 481), "A", "forward 201")


def test_max_stops_at_the_edge_of_bad_going_if_that_is_farther():
    state = table(area("wood", 0, 937, 900, 1400), A=red("3Cv", 600, 600))
    assert where(moved(state, "A", "forward max"), "A") == (600, 937, 0)


def test_crossing_a_river_is_limited_to_100():
    state = table(course("river", (0, 650), (2400, 650)), A=red("3Cv", 600, 600))
    assert moved(state, "A", "forward 100")
    assert "move 100 across a river" in refusal(state, "A", "forward 101")


def test_a_road_bridges_a_river_and_takes_artillery_through_a_wood():
    river, wood = course("river", (0, 650), (2400, 650)), area("wood", 0, 700, 900, 1400)
    assert moved(table(river, wood, ROAD, A=red("Art", 600, 600)), "A", "forward 400")


def test_a_road_must_run_under_the_middle_of_the_front_all_the_way():
    assert moved(table(ROAD, A=red("4Bd", 620, 600)), "A", "forward 400")
    assert "move 200" in refusal(table(ROAD, A=red("4Bd", 621, 600)), "A", "forward 400")
    short = course("road", (600, 0), (600, 900))
    assert "move 200" in refusal(table(short, A=red("4Bd", 600, 600)), "A", "forward 400")


def test_road_follows_a_bend_and_joins_from_beside_it():
    bent = course("road", (600, 0), (600, 700), (2400, 700))
    assert where(moved(table(bent, A=red("4Bd", 600, 600)), "A", "road 300"), "A") == (800, 700, 90)
    assert where(moved(table(ROAD, A=red("4Bd", 700, 600)), "A", "road 100"), "A") == (600, 700, 0)
    about = table(ROAD, A=red("4Bd", 600, 600, 180))
    assert where(moved(about, "A", "road max"), "A") == (600, 200, 180)
    assert "no road" in impossible(table(A=red("4Bd", 600, 600)), "A", "road 100")


def test_a_waterway_is_impassable():
    state = table(area("waterway", 0, 700, 900, 720), A=red("3Cv", 600, 600))
    assert where(moved(state, "A", "forward max"), "A") == (600, 700, 0)
    assert "in a waterway" in impossible(state, "A", "forward 101")
    assert "cross a waterway" in refusal(state, "A", "forward 300")


def test_nobody_leaves_the_table():
    state = table(A=red("3Cv", 180, 600))
    assert where(moved(state, "A", "left max"), "A") == (80, 600, 0)
    assert "1 pace off the table" in impossible(state, "A", "left 101")
    assert "leave the table on its way" in refusal(state, "A", "left 150, forward 9, right 150")


def test_a_single_element_is_measured_in_a_straight_line():
    state = table(A=red("4Bd", 600, 600))
    assert event(state, "A", "forward 160, left 120").measure.paces == 200
    assert "201 paces" in refusal(state, "A", "forward 161, left 120")


def test_a_single_element_is_measured_by_the_corner_that_goes_farthest():
    state = table(A=red("4Bd", 600, 600))
    # The rear left corner goes from 520,540 to 640,780: the root of 120² + 240² is 268.3.
    assert "rear left corner would travel 269 paces; blades move 200" in refusal(
        state, "A", "to 700,700 facing 90"
    )


def test_turn_pivots_on_the_centre():
    assert where(moved(table(A=red("4Bd", 600, 600)), "A", "turn right 90"), "A") == (630, 570, 90)


def test_an_about_turn_on_the_spot_is_always_within_the_allowance():
    state = table(A=red("WWg", 600, 600), B=red("4Bd", 440, 600), C=red("4Bd", 760, 600))
    assert where(moved(state, "A", "about"), "A") == (600, 280, 180)
    assert "would travel" in refusal(state, "A", "about, forward 2")


def test_a_way_round_may_be_two_base_widths_longer_than_the_allowance():
    state = table(A=red("4Bd", 600, 600))
    assert moved(state, "A", "forward 360, back 160")
    assert "way there is 522 paces" in refusal(state, "A", "forward 361, back 161")


@pytest.mark.parametrize("order", ["forward 2in", "forward 50mm", "forward 1.25bw", "f 200p"])
def test_other_units(order):
    assert where(moved(table(A=red("4Bd", 600, 600)), "A", order), "A") == (600, 800, 0)


def test_dismounting_keeps_the_front_edge_and_costs_an_extra_pip():
    state = table(A=red("3Kn", 600, 600, dismounts_as="4Bd"), B=blue("4Bd", 200, 2000))
    done = event(state, "A", "dismount")
    assert (done.movers[0].type, done.movers[0].at, done.payment.price.cost) == (
        "4Bd",
        (600, 600),
        2,
    )
    assert "blades move 200" in refusal(state, "A", "dismount, forward 201")
    assert "cannot dismount" in impossible(state, "G", "dismount")
