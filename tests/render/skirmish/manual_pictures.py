"""Redraws the manual's skirmish pictures: `python -m tests.render.skirmish.manual_pictures`."""

from pathlib import Path

from tests.rules.skirmish.builder import PRESENTER, Table, ground, view_of

FOLDER = Path(__file__).parents[3] / "docs" / "images"


def _after(table):
    return PRESENTER.picture(view_of(table.state), table.step.events)


def _reach(table, who):
    return PRESENTER.board(view_of(table.state), who).picture


def pictures():
    yard = ground(
        8, walls="B3 B4", shallow="F5 G5 G6", deep="H5 H6", pits="C6", spikes="B7", deadly="A7"
    )
    melee = Table(
        "Knight (light) C1 south; Bat (flying) G2 west",
        "Ogre (2x2, HP 5) D6 north; Imp F3 west 0",
        board=yard,
        altitude=True,
    )
    melee.move("Bat", "up 2, done").move("Imp", "hold").move("Knight", "approach Ogre")
    engaged = Table("Knight (light) D3 south", "Imp E3 west", board=yard)
    rider = Table("Rider (four legs, 1x2, MA 3) E2 south", "Imp H8 north", board=ground(12))
    sweep = Table(
        "Behemoth (2x3) D1 south", "Thief D5 north; Scout E5 north", board=ground(8, walls="F5 E6")
    )
    return {
        "skirmish-board.png": _after(melee.attack("Knight", "Ogre", 5)),
        "skirmish-reach.png": _reach(engaged, "Knight"),
        "skirmish-cavalry.png": _reach(rider, "Rider"),
        "skirmish-sweep.png": _after(sweep.move("Behemoth", "forward 2")),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        (FOLDER / name).write_bytes(picture.png())
