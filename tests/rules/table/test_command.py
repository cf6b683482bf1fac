import pytest

from rules.errors import Illegal
from rules.pips.pricing import Purse
from rules.table import moves, outcomes
from rules.table.terrain import longest_axis
from tests.rules.table.builder import area, blue, event, moved, red, refusal, table


def at_distance(paces, *terrain, code="4Bd", **options):
    """A's rear edge is this far ahead of the general's front edge, which is at y = 300."""
    depth = {"4Bd": 60, "El": 160}[code]
    return table(*terrain, G=red("3Cv", 600, 300), A=red(code, 600, 300 + paces + depth), **options)


def cost(state, who="A", order="forward 10"):
    return event(state, who, order).payment.price.cost


def test_command_reaches_exactly_1200_between_the_nearest_points():
    assert (cost(at_distance(1200)), cost(at_distance(1201))) == (1, 2)
    diagonal = table(G=red("3Cv", 600, 300), A=red("4Bd", 760 + 720, 360 + 960))
    assert event(diagonal, "A", "forward 10").facts.distance == 1200


def test_one_mover_in_range_keeps_its_group_in_range():
    state = table(G=red("3Cv", 600, 300), A=red("4Bd", 600, 1620), B=red("4Bd", 600, 1560))
    assert (cost(state, "A"), cost(state, "A, B")) == (2, 1)


@pytest.mark.parametrize(
    ("kind", "screens"),
    [
        *((kind, True) for kind in ("wood", "oasis", "dunes", "bua", "camp")),
        *((kind, False) for kind in ("marsh", "rough", "waterway")),
    ],
)
def test_what_screens_those_beyond_it_and_only_over_600(kind, screens):
    between = area(kind, 400, 500, 800, 600)
    assert cost(at_distance(600, between)) == 1
    assert cost(at_distance(601, between)) == 1 + screens


@pytest.mark.parametrize("kind", ["gentle-hill", "steep-hill"])
def test_a_hill_screens_only_beyond_its_crest(kind):
    def crest_at(y):
        return at_distance(700, area(kind, 300, 500, 900, 1300, crest=((300, y), (900, y))))

    assert (cost(crest_at(999)), cost(crest_at(1001))) == (2, 1)


def test_a_default_crest_lies_along_the_longest_axis():
    assert longest_axis([(0, 0), (800, 0), (800, 200), (0, 200)]) == ((0, 100), (800, 100))
    assert set(longest_axis([(100, 0), (0, 400), (100, 800), (200, 400)])) == {(100, 0), (100, 800)}
    assert longest_axis([(0, 100), (100, 0), (700, 600), (600, 700)]) == ((50, 50), (650, 650))


def test_in_a_wood_means_wholly_in_it():
    assert cost(at_distance(700, area("wood", 400, 1000, 800, 1200))) == 2
    assert cost(at_distance(700, area("wood", 400, 1001, 800, 1200))) == 1


def test_being_in_a_built_up_area_is_not_being_beyond_it():
    assert cost(at_distance(700, area("bua", 400, 800, 800, 1200))) == 1


def test_beyond_means_that_no_part_of_the_general_sees_any_part_of_the_mover():
    assert cost(at_distance(700, area("wood", 520, 500, 680, 600))) == 2
    assert cost(at_distance(700, area("wood", 522, 500, 680, 600))) == 1


def test_a_slit_between_two_woods_is_enough_to_see_through():
    woods = area("wood", 300, 400, 585, 900), area("wood", 615, 400, 900, 900)
    assert cost(at_distance(700, *woods)) == 1
    staggered = area("wood", 300, 400, 640, 500), area("wood", 560, 520, 900, 900)
    assert cost(at_distance(700, *staggered)) == 2


def test_a_group_is_screened_only_if_every_member_is():
    wood = area("wood", 400, 900, 700, 990)
    state = table(wood, G=red("3Cv", 600, 300), A=red("4Bd", 600, 1060), B=red("4Bd", 760, 1060))
    assert (cost(state, "A"), cost(state, "A, B")) == (2, 1)


@pytest.mark.parametrize(
    ("kind", "cover"),
    [
        *((kind, True) for kind in ("wood", "oasis", "marsh", "bua", "camp")),
        *((kind, False) for kind in ("dunes", "rough", "steep-hill")),
    ],
)
def test_a_general_wholly_in_cover_adds_a_pip_to_all_moves_but_his_own(kind, cover):
    state = at_distance(100, area(kind, 520, 100, 680, 300))
    assert (cost(state), cost(state, "G", "back 10")) == (1 + cover, 1)
    assert cost(at_distance(100, area(kind, 520, 100, 680, 299))) == 1


def test_slow_troops_and_built_up_areas():
    assert cost(at_distance(100, code="El")) == 2
    town = area("bua", 400, 500, 800, 900)
    assert cost(at_distance(100, town), order="forward 40") == 1
    assert cost(at_distance(100, town), order="forward 41") == 2
    assert cost(at_distance(300, town), order="forward 200") == 1
    assert cost(at_distance(500, town), order="forward 41") == 2
    entering = moves.move(at_distance(100, town), 0, "A", "forward 41").events[0]
    assert entering.payment.price.surcharges == ("built-up area",)


def test_surcharges_add_up_and_are_waived_in_the_first_bound():
    wood = area("wood", 400, 100, 800, 300)
    assert cost(at_distance(1300, wood, code="El")) == 4
    assert cost(at_distance(1300, wood, code="El", bound=1)) == 1


def test_the_generals_pip_reaches_exactly_600():
    assert event(at_distance(600, pips=0, generals_pip=True), "A", "f 9").payment.used_generals_pip
    words = refusal(at_distance(601, pips=0, generals_pip=True), "A", "forward 9")
    assert "601 paces from him and it reaches 600" in words
    assert "It could still move G." in words


def test_in_cover_the_generals_pip_needs_base_contact():
    wood = area("wood", 400, 100, 800, 300)
    assert moved(at_distance(1, wood, pips=1, generals_pip=True), "A", "forward 9")
    assert "base contact" in refusal(at_distance(2, wood, pips=1, generals_pip=True), "A", "f 9")


def test_a_corner_is_base_contact():
    state = table(G=red("3Cv", 600, 300), A=red("4Bd", 760, 360))
    assert event(state, "A", "forward 9").facts.who == "touching"


def test_moving_the_general_can_bring_his_pip_into_reach():
    state = at_distance(700, pips=1, generals_pip=True)
    assert moved(moved(state, "G", "forward 100"), "A", "forward 9").purse == Purse()


def test_a_move_that_leaves_the_generals_pip_with_no_use_says_so():
    state = at_distance(500, pips=1, generals_pip=True)
    assert not event(state, "G", "back 100").strands_generals_pip
    assert event(state, "G", "back 101").strands_generals_pip
    assert not event(state, "A", "forward 100").strands_generals_pip


def test_losing_the_general_has_its_effect_at_once():
    state = at_distance(100, pips=2, generals_pip=True, X=blue("4Bd", 2000, 2000))
    after = outcomes.report(state, 1, "G", "destroyed").state
    assert after.purse == Purse(ordinary=2)
    assert cost(after) == 2


def test_a_move_by_consent_pays_what_it_can():
    step = moves.move(at_distance(1300, code="El", pips=1), 0, "A", "left 400", by_consent=True)
    assert (step.state.purse, step.events[0].unpaid, step.final) == (Purse(), 2, True)


def test_consent_does_not_let_a_side_move_out_of_turn():
    with pytest.raises(Illegal, match="turn"):
        moves.move(table(), 1, "H", "forward 100", by_consent=True)
