import itertools
from pathlib import Path

import pytest

from data import bundled
from render.markdown import to_plain
from rules.errors import Illegal, Refusal
from rules.pips.bounds import open_bound
from rules.ruleset import Setup
from rules.table import deployment, scenario
from rules.table.armies import SAMPLE_ARMIES
from rules.table.checks import check_table
from rules.table.ruleset import TableRules
from rules.table.state import Table
from tests.dice import Loaded
from tests.rules.table.builder import element, where

BUNDLED = [each.value for each in bundled.scenarios("table")]
FILE = """
game = "table"
[[terrain]]
kind = "wood"
outline = [[900, 900], [1300, 900], [1300, 1200], [900, 1200]]

[[sides]]
name = "Romans"
[[sides.elements]]
name = "Consul"
type = "3Cv"
general = true
at = [1200, 400]
facing = 0
[[sides.elements]]
name = "Hastati"
type = "4Bd"
at = [1360, 400]

[[sides]]
name = "Gauls"
[[sides.elements]]
name = "Chief"
type = "3Kn//4Bd"
general = true
at = [1200, 2000]
"""


def load(text=FILE, **options):
    state = scenario.create(Setup(text, **options))
    check_table(state)
    assert Table.model_validate_json(state.model_dump_json()) == state
    return state


def in_area(each):
    return all(
        300 <= round(x) <= 2100 and 0 <= round(2400 - y if each.side else y) <= 600
        for x, y in each.base.corners
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_battle_has_terrain_and_two_armies_of_twelve_in_their_areas(name):
    state = load(bundled.scenario("table", name))
    assert state.terrain
    assert (len(state.army(0)), len(state.army(1))) == (12, 12)
    assert all(map(in_area, state.elements))


@pytest.mark.parametrize(("name", "army"), list(itertools.product(BUNDLED, SAMPLE_ARMIES)))
def test_every_sample_army_deploys_on_every_bundled_table(name, army):
    state = load(bundled.scenario("table", name), army=army, opponent_army=army)
    assert all(map(in_area, state.elements))
    assert state.deploying


def test_play_begins_at_once_only_when_the_scenario_places_everything():
    assert not load().deploying
    partly = load(FILE.replace("at = [1360, 400]", ""))
    assert partly.ready == (False, False)
    assert in_area(element(partly, "Bd1"))


def test_defaults():
    chief = element(load(), "Kn1")
    assert (chief.facing, chief.dismounts_as, load().size) == (180, "4Bd", (2400, 2400))
    assert len(load('game = "table"').elements) == 24


def test_other_sizes_and_edges():
    state = load('game = "table"\nsize = "3600 x 2400"\n[[sides]]\nedge = "West"\n[[sides]]')
    assert state.size == (3600, 2400)
    assert {(each.side, each.facing) for each in state.elements} == {(0, 90), (1, 270)}
    assert min(each.at[0] for each in state.army(1)) == 3000


def test_the_largest_army_fits_unless_its_bases_are_too_deep():
    assert all(map(in_area, load(army="1x3Cv (Gen), 23x3Cv, 24x4Bd").army(0)))
    with pytest.raises(Illegal, match="no room for 48 elements"):
        load(army="48xWWg (Gen)")


def test_the_default_deployment_has_pikes_two_deep_horse_on_the_wings_and_the_general_behind():
    state = load(army="1x3Kn (Gen), 4x4Pk, 2x2LH")
    places = {each.tag: each.at for each in state.army(0)}
    assert places["LH1"][0] < places["Pk1"][0] < places["Pk3"][0] < places["LH2"][0]
    assert places["Pk2"] == (places["Pk1"][0], 540)
    assert places["Kn2"] == (1200, 400)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[1300, 900], [1300, 1200]", "[1300, 1200], [1300, 900]", "Terrain 1 (wood) crosses"),
        (", [1300, 1200], [900, 1200]", "", "at least 3"),
        ("[900, 900]", "[nan, 900]", "finite"),
        ("[900, 900],", "[900, 900]," * 62, "at most 64"),
        ('"wood"', '"wud"', "Did you mean “wood”"),
        ('"wood"', '"camp"', "(camp) must name its side"),
        ('"wood"', '"camp"\nside = "Greeks"', "no side called “Greeks”"),
        ('"wood"', '"wood"\ncrest = [[900, 900], [1000, 1000]]', "only a hill"),
        ('"wood"', '"steep hill"\ncrest = [[900, 900]]', "two or more points"),
        ("[1360, 400]", "[1359, 400]", "Consul would be on top of Hastati"),
        ("[1360, 400]", "[1360, 59]", "Hastati would be 1 pace off the table"),
        ("[1360, 400]", "[nan, 400]", "“Hastati”, at"),
        ("facing = 0", "facing = inf", "“Consul”, facing"),
        ("facing = 0", "faceing = 0", "Did you mean “facing”"),
        ("general = true\nat = [1200, 400]", "at = [1200, 400]", "Romans has no general"),
        ('"4Bd"\n', '"4Bd"\ngeneral = true\n', "2 generals (Consul and Hastati)"),
        ('"4Bd"', '"4Bx"', "“Hastati”, type"),
        ('"4Bd"', '"3Cv or 2LH"', "choice"),
        ('"Gauls"', '"romans"', "Both sides"),
        ('"Gauls"', '"Gauls"\narmy = "legion"', "both army and elements"),
        ('"Gauls"', '"Gauls"\n[[sides]]', "not 3"),
        ('"table"', '"table"\nsize = 100', "800"),
        (FILE, "", "does not name its game"),
    ],
)
def test_a_mistake_is_refused_by_name(old, new, words):
    with pytest.raises(Refusal) as caught:
        load(FILE.replace(old, new, 1))
    assert words in to_plain(str(caught.value))


def deployed(who, at, facing=None, state=None):
    return deployment.deploy(state or load(), 0, who, at, facing).state


def test_deployment_is_within_600_of_the_edge_and_300_from_the_sides():
    assert where(deployed("Consul", "380,600"), "Cv1") == (380, 600, 0)
    with pytest.raises(Illegal, match="601 paces from your edge"):
        deployed("Consul", "forward 201")
    with pytest.raises(Illegal, match="299 paces from the side"):
        deployed("Consul", "379, 600")
    with pytest.raises(Illegal, match="299 paces from the side"):
        deployed("Consul", "2021 600")


def test_a_game_picked_up_later_deploys_anywhere():
    state = load(opponent_army="legion", bound=5)
    assert where(deployed("Consul", "150,1500", "east", state), "Cv1") == (150, 1500, 90)


def test_deploying_needs_no_coordinates():
    assert where(deployed("Hastati", "beside Consul left"), "Bd1") == (1040, 400, 0)
    assert where(deployed("Hastati", "behind general"), "Bd1") == (1200, 280, 0)
    assert where(deployed("line Consul", "left 200, back 50"), "Bd1") == (1160, 350, 0)
    assert where(deployed("Hastati", None, "south"), "Bd1") == (1360, 340, 180)
    swapped = deployed("Hastati", "swap Consul")
    assert (where(swapped, "Cv1"), where(swapped, "Bd1")) == ((1360, 400, 0), (1200, 400, 0))


def test_the_battle_begins_when_both_are_ready_and_a_change_takes_readiness_back():
    rules, state = TableRules(), load(army="legion")
    with pytest.raises(Illegal, match="still deploying"):
        open_bound(state, 0, Loaded(1))
    state = deployment.ready(state, 0).state
    assert [duty.seat for duty in rules.duties(state)] == [1]
    assert deployed("general", "back 10", state=state).ready == (False, False)
    state = deployment.ready(state, 1).state
    assert deployment.choose_army(state, 1, "phalanx").state.ready == (False, False)
    with pytest.raises(Illegal, match="ended with the first roll"):
        deployed("general", "back 10", state=open_bound(state, 0, Loaded(1)).state)


@pytest.mark.parametrize(
    "damage",
    [
        lambda s: s.with_elements([s.elements[0].but(at=s.elements[1].at)]),
        lambda s: s.with_elements([s.elements[0].but(lost=True)]),
        lambda s: s.with_elements([s.elements[0].but(general=False)]),
        lambda s: s.with_elements([s.elements[0].but(moves=1)]),
        lambda s: s.but(elements=(*s.elements, s.elements[1].but(at=(300, 300)))),
        lambda s: s.but(elements=s.elements[:2]),
        lambda s: s.but(terrain=(s.terrain[0].but(points=()),)),
        lambda s: s.but(edges=("south", "east")),
    ],
)
def test_a_damaged_import_is_refused(damage):
    with pytest.raises(Refusal):
        check_table(damage(load()))


def test_the_scenario_in_the_manual_loads():
    manual = (Path(__file__).parents[3] / "docs" / "table-setup.md").read_text(encoding="utf-8")
    state = load(manual.split("```toml")[1].split("```")[0])
    assert [len(state.army(seat)) for seat in (0, 1)] == [2, 12]


@pytest.mark.parametrize(("name", "enemy"), [("Romans", "Blue"), ("Blue", "Red")])
def test_a_file_with_one_side_gets_a_sample_enemy(name, enemy):
    state = load(FILE.rpartition("[[sides]]")[0].replace("Romans", name))
    assert tuple(state.side_names) == (name, enemy)
    assert [len(state.army(seat)) for seat in (0, 1)] == [2, 12]
    assert state.deploying


def test_an_army_with_no_room_is_refused_by_its_side():
    with pytest.raises(Illegal) as caught:
        load('game = "table"\nsize = 800')
    assert to_plain(str(caught.value)).startswith("Red: The deployment area has no room for 12")
