import io

import pytest
from PIL import Image

from render.canvas import SIDE_COLOURS
from render.skirmish import scene
from rules.skirmish import fixes
from rules.skirmish.grid import Footprint
from tests.render.skirmish.manual_pictures import FOLDER, pictures
from tests.rules.skirmish.builder import PRESENTER, Table, ground, view_of


def drawn(table, who=None):
    png = PRESENTER.board(view_of(table.state), who).picture.png()
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_the_text_board_shows_terrain_footprints_and_facing():
    table = Table("Rider (1x2) A1 south", "Imp C3 west 0", board=ground(4, walls="B2", pits="D1"))
    assert PRESENTER.board(view_of(table.state), None).picture.as_text().splitlines() == [
        "   A B C D",
        " 1 1↓. . OO",
        " 2 1↓##. .",
        " 3 . . 2×.",
        " 4 . . . .",
        "1 is Red, 2 is Blue",
        "1 Rider: A1:A2, facing south, 3/3 HP",
        "2 Imp: C3, downed",
    ]


def test_reach_is_shaded_with_costs():
    table = Table("Tom (MA 3) A1 south", "Imp B1 west", board=ground(4, shallow="B2"))
    rows = PRESENTER.board(view_of(table.state), "tom").picture.as_text().splitlines()
    assert rows[1:4] == [" 1 1↓2←. .", " 2 2 ~~. .", " 3 3 . . ."]


@pytest.mark.parametrize(
    "change",
    [
        {"hp": 2},
        {"hp": 0},
        {"activated": True},
        {"facing": "east"},
        {"altitude": 1},
        {"at": (1, 1)},
    ],
)
def test_the_picture_shows_each_fact_about_a_mini(change):
    table = Table("Bat (flying) D4 south; Pal A1 south", altitude=True)
    before = drawn(table)
    bat = table["Bat"].model_validate(dict(table["Bat"]) | change)
    table.state = table.state.but(minis=(bat, *table.state.minis[1:]))
    assert drawn(table) != before


def test_the_picture_shows_the_last_move_s_path():
    assert drawn(Table("Tom A1 south").move("Tom", "2s 2e")) != drawn(
        Table("Tom A1 south").move("Tom", "2e 2s")
    )


def test_sides_differ_in_shape_and_not_only_in_colour():
    table = Table(
        *(f"M{n} {column}1 south" for n, column in enumerate("ABCDEFGH")), board=ground(8)
    )
    image, outlines = drawn(table), set()
    for seat, colour in enumerate(SIDE_COLOURS):
        # The top quarter of the square is clear of the label, the pointer and the HP.
        strip = image.crop((40 + 120 * seat, 40, 160 + 120 * seat, 70))
        outlines.add(tuple(strip.getpixel((x, y)) == colour for x in range(120) for y in range(30)))
    assert len(outlines) == len(SIDE_COLOURS)


def test_a_big_board_is_cropped_to_the_action():
    table = Table("Tom AX50 south", "Imp A1 north; Elf BL1 north", board=ground(64)).move(
        "Tom", "6f"
    )
    window = scene.after(table.state, table.step.events).window
    assert window.contains(Footprint(49, 49, 1, 7))
    assert max(window.width, window.height) <= scene.WIDEST
    assert scene.overview(table.state).window.contains(Footprint(0, 0, 64, 56))


@pytest.mark.parametrize("name", ["龍", "الفارس", "🐉🐉", "Ægir", "Змей 7", "W" * 40, "ǅ́ß", "..."])
def test_a_name_in_any_script_can_be_drawn(name):
    table = Table(f"{name} D4 south")
    table.state = table.state.but(sides=(table.state.sides[0].but(name=name), table.state.sides[1]))
    assert drawn(table, name).width == 1040
    assert f"{name} ({name}): D4" in PRESENTER.board(view_of(table.state), None).picture.alt


def test_a_mini_out_of_action_is_not_drawn():
    table = Table("Tom A1 south; Pal D4 south")
    assert drawn(table.apply(fixes.remove(table.state, "Pal"))) == drawn(Table("Tom A1 south"))


def test_the_manual_s_pictures_can_be_redrawn():
    redrawn = pictures()
    assert set(redrawn) == {path.name for path in FOLDER.glob("skirmish-*.png")}
    assert all(picture.png().startswith(b"\x89PNG") for picture in redrawn.values())


@pytest.mark.parametrize(("size", "farthest", "words"), [(24, 46, "99"), (64, 16, "16 of its 99")])
def test_reach_is_cut_short_only_on_a_board_too_wide_to_read(size, farthest, words):
    state = Table("Zip (MA 99) A1 south", board=ground(size)).state
    assert max(stop.cost for stop in scene.within_reach(state, 0).stops.values()) == farthest
    assert f"with {words} MA" in PRESENTER.board(view_of(state), "Zip").text


def test_a_cost_shows_on_a_square_that_a_large_mini_now_covers():
    # Both can stand with their corner on B2, which only the quicker can afford.
    quick, slow = (drawn(Table(f"Ox (2x2, MA {ma}) A1 south"), "Ox") for ma in (2, 1))
    corner_of_b2 = (120, 120, 160, 160)
    assert quick.crop(corner_of_b2) != slow.crop(corner_of_b2)
