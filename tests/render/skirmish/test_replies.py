import re

import pytest

from render.skirmish.roster import queue_listing
from rules.ruleset import Setup
from rules.skirmish import commands, fixes, muster, queues
from rules.skirmish.profile import parse_profiles
from rules.text import CODE, END, unmarked
from tests.rules.skirmish.builder import PRESENTER, RULES, Table, ground, view_of


def prompt(state):
    return PRESENTER.prompt(view_of(state))


def example(state, command):
    """The options of the command that the prompt offers."""
    [typed] = re.findall(f"{CODE}/{command} (.*?){END}", prompt(state))
    return dict(re.findall(r"(\w+):(.*?)(?= \w+:|$)", typed))


@pytest.mark.parametrize(
    ("warband", "marks", "who", "order"),
    [
        ("Tom D4 south", {}, "Tom", "forward 2"),
        ("Tom D4 south", {"pits": "D6"}, "Tom", "forward 1"),
        ("Tom D4 south; Pal F4 south", {"pits": "D5"}, "Pal", "forward 2"),
        ("Tom D4 south 0; Pal F4 south", {}, "Pal", "forward 2"),
        ("Horse (four legs) D4 south", {"walls": "D5"}, "Horse", "turn left"),
        ("Giant (2x3) D1 south; Pal D4 north", {}, "Giant", "left 1"),
    ],
)
def test_the_first_hint_is_a_legal_move_that_harms_nobody(warband, marks, who, order):
    state = Table(warband, board=ground(**marks)).state
    assert example(state, "move") == {"who": who, "order": order}


def test_a_side_that_cannot_move_gets_no_hint():
    assert "Try" not in prompt(Table("Statue (MA 0) D4 south").state)


@pytest.mark.parametrize(
    ("rows", "size"),
    [
        ('"#O..", "....", "....", "...."', "1x1"),
        ('"#...", "#...", "....", "...."', "2x3"),
        ('"....", "....", "....", "...."', "3x3"),
    ],
)
def test_the_example_of_deployment_is_accepted(rows, size):
    sides = f'{{minis = [{{name = "Ox", size = "{size}"}}]}}, {{minis = [{{name = "Imp"}}]}}'
    scenario = f'game = "skirmish"\nmap = [{rows}]\nsides = [{sides}]'
    state = RULES.create(Setup(scenario=scenario)).state
    typed = example(state, "deploy")
    placed = RULES.deploy(state, 0, typed["who"], typed["at"], typed.get("facing")).state
    assert placed.minis[0].at


@pytest.mark.parametrize("points", [1, 2, 3])
def test_the_example_of_a_warband_is_affordable(points):
    state = RULES.create(Setup(scenario='game = "skirmish"\nmap = "auto"', points=points)).state
    minis = parse_profiles(example(state, "warband add")["minis"])
    assert muster.enlist(state, 0, minis).state.warband(0)


def test_a_new_round_is_named_once():
    table = Table("Tom D4 south").next_round()
    assert table.text.endswith("Round 1 is over.")
    assert prompt(table.state).startswith("Round 2: ")


def test_the_result_is_declared_once_and_can_be_looked_up():
    table = Table("Tom D4 south")
    table.apply(fixes.remove(table.state, "Bystander"))
    view = view_of(table.state)
    assert unmarked(table.text + prompt(table.state)).count("Red wins!") == 1
    assert "Red wins!" in unmarked(PRESENTER.status(view))
    assert "Red wins!" in unmarked(PRESENTER.board(view, None).text)


def test_the_last_round_shows_its_count():
    warbands = "A A1 south", "B C1 south; Down D1 south 0", "C E1 south"
    table = Table(*warbands, teams=("Sun", None, "Sun"), last_round=1)
    for seat in range(3):
        table.run(commands.hold, seat, False)
    assert "Minis standing: Red and Green 2; Blue 1. Red and Green win!" in table.text


def test_a_preview_says_that_a_sweep_would_pause_the_move():
    table = Table("Giant (2x3) D1 south", "Imp D4 north")
    table.apply(RULES.preview(table.state, 0, "Giant", "forward 2"))
    assert "sweeps Imp off D4. Any more of the order would wait for Blue" in table.text


def test_a_queue_is_offered_to_run_only_when_an_entry_is_due():
    table = Table("Tom D4 south; Pal F4 south").move("Tom", "done").move("Bystander", "done")
    table.apply(queues.add(table.state, 0, "Tom", "forward 1", None, None))
    assert "/queue run" not in queue_listing(table.state, 0)
    table.apply(queues.add(table.state, 0, "Pal", "forward 1", None, None))
    assert "/queue run" in queue_listing(table.state, 0)


@pytest.mark.parametrize(
    ("item", "words"),
    [("sword", "hit."), ("force fist", "hit for 2 damage."), ("axe", "2 damage (1, +1 axe).")],
)
def test_damage_is_given_when_it_is_more_than_one(item, words):
    assert words in Table(f"Tom ({item}) D4 south", "Imp D5 north").attack("Tom", "Imp", 6).text
