import pytest

from render.markdown import to_plain
from render.presenter import tell
from render.table.presenter import TablePresenter
from rules.table import moves, outcomes
from rules.view import View
from tests.rules.table.builder import area, blue, red, table

PRESENTER = TablePresenter()
FIGHT = {"A": red("4Bd", 600, 1000), "X": blue("4Bd", 600, 1000)}


def told(step):
    return to_plain("\n".join(tell(event, View(step.state, (1, 2))) for event in step.events))


def test_a_move_shows_its_measurement_and_its_price():
    state = table(area("rough", 0, 1500, 900, 2000), G=red("3Cv", 600, 200), A=red("El", 600, 1600))
    assert told(moves.move(state, 0, "A", "forward max")) == (
        "A: forward 200. Measured 200 of 200 paces in bad going (rough ground).\n"
        "Started 1240 paces from the general. Cost: 3 PIPs (1, +1 slow troops, "
        "+1 out of command at 1240 paces, over 1200)."
    )


def test_max_says_what_stopped_it():
    state = table(A=red("3Cv", 600, 600), B=red("4Bd", 600, 800))
    state = state.with_elements([state.elements[-1].but(name="St. Ivo's guard")])
    words = told(moves.move(state, 0, "A", "forward max"))
    assert "Any farther: A would be on top of St. Ivo's guard.\n" in words


def test_a_move_that_strands_the_generals_pip_warns_of_it():
    state = table(A=red("4Bd", 200, 2000), pips=1, generals_pip=True)
    assert "general's PIP with no use" in told(moves.move(state, 0, "G", "forward 10"))


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ({"B": red("4Bd", 600, 940)}, "A recoils 60 paces, pushing B."),
        ({"Y": blue("4Bd", 600, 910, 0)}, "cannot recoil: it is blocked by Y after 30 paces"),
        ({"Y": blue("4Bd", 680, 920, 270)}, "It had Y on its right flank"),
    ],
)
def test_recoils(others, words):
    assert words in told(outcomes.report(table(**FIGHT, **others), 1, "A", "recoil"))


def test_fights_are_listed_in_brief_during_the_moves_and_in_full_after_them():
    state = table(**FIGHT, B=red("4Bd", 760, 1000), C=red("4Bd", 600, 940))
    assert "To fight after the moves: A v X." in PRESENTER.prompt(View(state, (1, 2)))
    for over in (state.but(moves_closed=True), table(**FIGHT, pips=0).but(elements=state.elements)):
        assert "• A v X (B overlaps; C supports)" in to_plain(PRESENTER.prompt(View(over, (1, 2))))


def test_general_in_cover():
    wood = area("wood", 1000, 0, 1400, 130)
    state = table(wood, A=red("4Bd", 1200, 190), B=red("4Bd", 1200, 400), generals_pip=True)
    words = to_plain(PRESENTER.general(View(state, (1, 2)), 0).text)
    assert "is in a wood at 1200,130" in words
    assert "His PIP reaches (base contact only): G and A." in words
    assert "• A and B: 2 PIPs (1, +1 general in a wood)" in words
