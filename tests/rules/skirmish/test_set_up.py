import pytest

from data import bundled
from rules.errors import Illegal
from rules.names import SIDE_NAMES
from rules.ruleset import Setup
from rules.skirmish import fixes, muster
from rules.skirmish.muster import Warband, from_warbands
from rules.skirmish.profile import parse_profiles
from tests.rules.skirmish.builder import RULES, Table


def drafted(*lists, teams=(None,) * 8):
    bands = zip(SIDE_NAMES, lists, teams, strict=False)
    step = from_warbands([Warband(n, parse_profiles(t) if t else [], team) for n, t, team in bands])
    return Table(state=step.state).apply(step)


def new_game(**options):
    text = bundled.scenario("skirmish", RULES.scenario_for(Setup(**options)))
    return Table(state=RULES.create(Setup(text, **options)).state)


def deploy(table, seat, who=None, at=None, facing=None):
    return table.apply(RULES.deploy(table.state, seat, who, at, facing))


def ready(table, *seats):
    for seat in seats:
        table.apply(RULES.ready(table.state, seat))
    return table


def enlist(table, seat, minis):
    return table.apply(muster.enlist(table.state, seat, parse_profiles(minis)))


def test_sides_take_turns_to_place_a_mini_in_their_start_areas():
    table = drafted("Tom; Pal", "Imp")
    with pytest.raises(Illegal, match=r"Red.*s turn"):
        deploy(table, 1, "Imp", "A10")
    with pytest.raises(Illegal, match="its start area is A1:J2"):
        deploy(table, 0, "Tom", "A3")
    assert deploy(table, 0, "Tom", "A2").at("Tom") == "A2 south"
    assert deploy(table, 1, "Imp", "A10", "east").at("Imp") == "A10 east"
    with pytest.raises(Illegal, match="Tom is on A2"):
        deploy(table, 0, "Pal", "A2")
    with pytest.raises(Illegal, match="Place Pal first"):
        ready(table, 0)


def test_play_begins_when_every_side_has_deployed_and_is_ready():
    table = deploy(deploy(drafted("Tom", "Imp; Elf"), 1), 0)
    assert deploy(table, 0, "Tom", "J1").at("Tom") == "J1 south"
    assert ready(table, 0).state.phase == "deployment"
    with pytest.raises(Illegal, match="still deploying"):
        table.move("Tom", "f")
    assert (ready(table, 1).state.round, table.to_move) == (1, "Blue")


def test_a_side_with_no_minis_sits_out():
    table = drafted("", "Imp", "Elf")
    assert "Red has no minis, and sits this game out" in table.text
    assert ready(deploy(deploy(table, 1), 2), 1, 2).to_move == "Blue"


@pytest.mark.parametrize(("lists", "teams"), [(("Tom", ""), (None, None)), (("Tom", "Pal"), "AA")])
def test_a_skirmish_needs_two_teams_with_minis(lists, teams):
    with pytest.raises(Illegal, match="at least two sides"):
        drafted(*lists, teams=teams)


def test_the_board_s_side_is_about_twice_a_warband():
    assert drafted("8x Imp", "7x Elf").state.board.bounds.width == 16


@pytest.mark.parametrize(
    "lists",
    [
        ["60x Imp"] * 2,
        ["15x Imp"] * 8,
        ["Titan (8x8); 2x Wyrm (1x8); Wall (8x1); 4x Imp"] * 8,
        ["113x Imp (2x3)", *["Imp"] * 7],
        ["Titan (8x8)", "Imp", "Imp"],
    ],
    ids=range(5),
)
def test_a_tailored_board_fits_its_warbands(lists):
    table = drafted(*lists)
    for seat in reversed(range(len(lists))):
        deploy(table, seat)
    assert all(mini.at for mini in table.state.minis)
    assert len({mini.name for mini in table.state.minis}) == len(table.state.minis)


def test_warbands_that_no_board_could_hold_are_refused():
    with pytest.raises(Illegal, match=r"no room .* 64 x 64"):
        drafted("40x Titan (8x8)", "40x Giant (8x8)")


def test_allies_start_on_the_same_edge():
    starts = [str(side.start) for side in drafted(*"ABCD", teams="XYXY").state.sides]
    assert starts == ["A1:E2", "A9:E10", "F1:J2", "F9:J10"]


def test_a_standard_mini_costs_one_point():
    table = enlist(new_game(points=3), 0, "2x Knight (heavy, dwarf, axe, shield)")
    with pytest.raises(Illegal, match="costs 2 points, and you have 1 left"):
        enlist(table, 0, "2x Imp")
    table.apply(muster.dismiss(table.state, 0, "Knight 1"))
    names = [mini.name for mini in enlist(table, 0, "Imp; Knight").state.minis]
    assert names == ["Knight 2", "Imp", "Knight 1"]


def test_any_other_mini_costs_what_the_players_agree():
    table = ready(enlist(new_game(points=5), 1, "Imp"), 1)
    with pytest.raises(Illegal, match=r"Dragon \(2x3, flying, value 8\)"):
        enlist(table, 0, "Dragon (2x3, flying)")
    assert "recommends blind bidding" in enlist(table, 0, "Dragon (2x3, flying, value 5)").text
    assert "Dragon (2x3, flying, 5 points)" in table.text
    assert muster.points_spent(table.state, 0) == 5
    assert ready(table, 0).state.phase == "muster"
    assert ready(table, 1).state.phase == "deployment"
    with pytest.raises(Illegal, match="fixed once deployment begins"):
        enlist(table, 1, "Imp")


def test_warbands_are_built_by_hand_for_several_sides_in_teams():
    table = new_game(sides=3)
    with pytest.raises(Illegal, match="warband is empty"):
        ready(table, 0)
    for seat in range(3):
        enlist(table, seat, "Ogre (2x2)").apply(muster.join_team(table.state, seat, "Sun"))
    with pytest.raises(Illegal, match="one team"):
        ready(table, 0)
    ready(table.apply(muster.join_team(table.state, 1, None)), 0, 1, 2)
    assert (table.state.teams, table.state.phase) == ([0, 1, 0], "deployment")


def test_set_up_does_not_wait_for_a_side_that_concedes():
    table = ready(enlist(enlist(new_game(sides=3), 0, "Tom"), 1, "Imp"), 0, 1)
    assert table.run(fixes.concede, 2).state.phase == "deployment"
    assert table.run(fixes.concede, 0).state.result.winners == (1,)


@pytest.mark.parametrize(
    ("options", "why"),
    [({"sides": 9}, "limit of 8"), ({"points": 0}, "from 1"), ({"method": "d6"}, "does not use")],
)
def test_options_out_of_range_are_refused(options, why):
    with pytest.raises(Illegal, match=why):
        new_game(**options)
