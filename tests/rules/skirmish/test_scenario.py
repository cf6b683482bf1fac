import pytest

from data import bundled
from rules.errors import Refusal, Unreadable
from rules.files import decode
from rules.ruleset import Setup
from rules.skirmish.muster import enlist
from rules.skirmish.profile import parse_profiles
from rules.skirmish.state import Skirmish
from tests.rules.skirmish.builder import RULES, Table

SAMPLE = '''game = "skirmish"
title = "The ford"
map = """
........
..##..O.
..~~....
........
"""
[options]
altitude = true

[[sides]]
name = "Red"
[[sides.minis]]
name = "Outrider"
armour = "light"
legs = 4
size = "1x2"
at = "A1"
facing = "south"
defence = 6

[[sides]]
name = "Blue"
[[sides.minis]]
name = "Imp"
at = "H4"
'''


def load(text, **options):
    return RULES.create(Setup(text, **options)).state


@pytest.mark.parametrize("slug", [each.value for each in bundled.scenarios("skirmish")])
def test_every_bundled_scenario_loads(slug):
    state = load(bundled.scenario("skirmish", slug))
    RULES.check(state)
    assert RULES.duties(state)


def test_with_every_mini_placed_play_begins_at_once():
    table = Table(state=load(SAMPLE))
    assert (table.at("Outrider"), table.at("Imp")) == ("A1:A2 south", "H4 north")
    assert (table.state.round, table.state.options.altitude) == (1, True)


def test_a_mini_with_no_square_is_deployed_by_its_player():
    state = load(SAMPLE.replace('at = "H4"', "").replace('"Blue"', '"Blue"\nstart = "h4:g3"'))
    assert (state.phase, state.to_move, str(state.sides[1].start)) == ("deployment", 1, "G3:H4")


def test_points_replace_a_scenario_s_warbands_and_keep_its_ground():
    state = load(SAMPLE, points=4)
    assert (state.minis, state.board, state.points) == ((), load(SAMPLE).board, 4)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("game", "\ufeffGame"),
        ('armour = "light"', 'ARMOR = "Light"'),
        ("defence", "Defense"),
        ("1x2", "1 × 2"),
        ("legs = 4", 'legs = "four"'),
        ('"A1"', '" a1"'),
        ('"south"', '"S"'),
        ("sides", "Sides"),
        ("..##..O.", "  . . # # . . o ."),
        ("..~~....", "..~~…."),
        ('"Red"', "“Red”"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(old, new):
    assert load(decode(SAMPLE.replace(old, new).encode())) == load(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("armour", "armuor", "Outrider.*Did you mean “armou?r”"),
        ("altitude", "altitud", "Did you mean “altitude”"),
        ("title", "titel", "Did you mean “title”"),
        ('"light"', '"ligth"', "Outrider.*Did you mean “light”"),
        ("legs = 4", 'race = "dwraf"', "Outrider.*Did you mean “dwarf”"),
        ("legs = 4", 'weapons = ["cross bwo"]', "Did you mean “crossbow”"),
        ("legs = 4", "legs = 3", "Outrider.*legs"),
        ("legs = 4", "ma = true", "Outrider.*true or false"),
        ("legs = 4", "hp = nan", "Outrider.*hp"),
        ("legs = 4", "legs = ", "line 17"),
        ("1x2", "9x9", "limit of 8x8"),
        ('"H4"', '"J4"', "Imp.*off the board"),
        ('"H4"', '"C2"', "Imp.*C2 is a wall"),
        ('"H4"', '"G2"', "Imp.*in a pit"),
        ('"H4"', '"A2"', "Outrider.*Imp is on A2"),
        ('"A1"', '"A4"', "Outrider.*leave the board"),
        ("..~~....", "..~~...", "Row 3 has 7 squares where others have 8"),
        ("..~~....", "..~?....", "Row 3 has “\\?” at D3"),
        ("..~~....", "." * 65, "limit is 64 x 64"),
        ('"Blue"', '"red"', "Two sides"),
        ('"Blue"', '"Blue"\nstart = "A1:Z9"', "off the map"),
        ("[[sides]]", '[[sides]]\nteam = "A"', "one team"),
        ('name = "Imp"', "", "name: It is missing"),
        ('"skirmish"', '"table"', "needs “skirmish”"),
    ],
)
def test_a_mistake_is_named(old, new, complaint):
    with pytest.raises(Refusal, match=complaint):
        load(SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        (("minis", 0, "side"), 5, "side that is not there"),
        (("minis", 0, "at"), [2, 1], "is a wall"),
        (("minis", 1, "at"), [0, 1], "overlaps"),
        (("minis", 1, "at"), None, "no square"),
        (("minis", 1, "hp"), 9, "more than it could"),
        (("minis", 1, "altitude"), 2, "aloft"),
        (("minis", 0, "activated"), True, "no mini to activate"),
        (("activation",), {"mini": 1}, "cannot be the active mini"),
        (("activation",), {"mini": 0, "sweep": {}}, "waiting for nobody"),
        (("round",), 0, "does not fit its stage"),
    ],
)
def test_a_damaged_import_is_refused(path, value, fault):
    whole = part = load(SAMPLE).model_dump(mode="json")
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(Unreadable, match=fault):
        RULES.check(Skirmish.model_validate(whole))


def test_a_file_with_one_side_waits_for_its_opponent_to_build_a_warband():
    state = load(SAMPLE[: SAMPLE.index('[[sides]]\nname = "Blue"')])
    assert (state.side_names, state.phase) == (("Red", "Blue"), "muster")
    state = RULES.ready(enlist(state, 1, parse_profiles("Imp")).state, 0).state
    state = RULES.deploy(RULES.ready(state, 1).state, 1, None, None, None).state
    table = Table(state=RULES.ready(state, 1).state)
    assert (table.state.round, table.at("Outrider")) == (1, "A1:A2 south")
