"""Redraws the manual's pictures of the table: `python -m tests.render.table.illustrations`."""

from pathlib import Path

from data import bundled
from render.table.presenter import TablePresenter
from rules.pips.bounds import open_bound
from rules.ruleset import Setup
from rules.table.ruleset import TableRules
from rules.view import View
from tests.dice import Loaded

IMAGES = Path(__file__).resolve().parents[3] / "docs" / "images"
RULES = TableRules()
BOUNDS = [
    [("line Bd1", "forward max"), ("Cv2", "forward max"), ("general", "forward 200")],
    [("line Wb1", "forward max"), ("line Cv3", "forward 200"), ("line Ps3", "forward max")],
    [
        ("Ps2, Ps1", "column"),
        ("general", "forward 100"),
        ("line Bd1", "forward max"),
    ],
    [("line Wb1", "forward max"), ("general", "forward 300"), ("line Cv3", "forward 100")],
    [("line Bd1", "forward max"), ("Cv2", "toward Cv4")],
    [("line Wb1", "attack Bd3")],
]


def after_bounds(count):
    state = RULES.create(Setup(bundled.scenario("table", "first-battle"))).state
    for orders in BOUNDS[:count]:
        if state.roll:
            state = RULES.end_turn(state, state.mover, None).state
        state = open_bound(state, state.mover, Loaded(4)).state
        for who, order in orders:
            state = RULES.move(state, state.mover, who, order, None).state
    return View(state, (1, 2))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for name, count, who in (("battle", 3, None), ("close-up", 6, "Bd5")):
        picture = TablePresenter().board(after_bounds(count), who).picture
        (IMAGES / f"table-{name}.png").write_bytes(picture.png())
