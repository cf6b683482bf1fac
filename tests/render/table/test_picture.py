import io

import pytest
import shapely
from PIL import Image

from render.canvas import BLACK, SIDE_COLOURS
from render.table import picture, viewport
from render.table.scenery import GRASS, RANGE, range_outline
from tests.rules.table.builder import area, blue, element, moved, red, table


def colours(state, *points, view=None):
    view = view or viewport.whole(state)
    image = Image.open(io.BytesIO(picture.draw(state, view, 0))).convert("RGB")
    return [image.getpixel(view.pixel(point)) for point in points]


def test_a_base_is_drawn_where_it_stands_with_a_dark_front_and_north_at_the_top():
    state = table(area("wood", 100, 2100, 700, 2300), A=red("6Kn", 1900, 1500, 90))
    front, body, behind, wood = colours(
        state, (1897, 1550), (1680, 1550), (1640, 1550), (130, 2150)
    )
    assert (front, body, behind) == (BLACK, SIDE_COLOURS[0], GRASS)
    assert wood != GRASS
    assert viewport.whole(state).pixel((0, 2400)) == (0, 0)


def test_the_sides_differ_in_shade_and_so_do_those_who_have_moved():
    state = table(A=red("6Kn", 500, 1500), B=red("6Kn", 700, 1490), X=blue("6Kn", 900, 1260))
    fresh, spent, enemy = colours(
        moved(state, "B", "forward 10"), (450, 1450), (650, 1450), (850, 1450)
    )
    assert fresh != spent
    assert sum(enemy) > 2 * max(sum(fresh), sum(spent))


@pytest.mark.parametrize("paces", [600, 1200])
def test_the_ranges_are_measured_from_the_generals_base(paces):
    base = element(table(G=red("6Cv", 1200, 900, 33)), "G").base
    distances = [shapely.Point(point).distance(base.shape) for point in range_outline(base, paces)]
    assert distances == pytest.approx([paces] * len(distances))
    assert RANGE in colours(table(), *((1230, 130 + paces + off) for off in (-2, 0, 2)))


def test_the_last_move_leaves_an_outline():
    state = table(A=red("3Cv", 2100, 1500))
    old_flank = [(2020 + off, 1450) for off in (-2, 0, 2)]
    after = moved(state, "A", "forward 400")
    assert set(colours(after.but(last_move=()), *old_flank)) == {GRASS}
    assert set(colours(after, *old_flank)) != {GRASS}


def test_a_close_up_stays_on_the_table_and_a_large_table_is_cropped_to_the_action():
    state = table(A=red("4Bd", 100, 100), size=9600)
    assert viewport.close_up(state, element(state, "A")) == (0, 0, 1200, 1200)
    assert viewport.on_the_action(state, [element(state, "A")]) == (0, 0, 2400, 2400)


@pytest.mark.parametrize("name", ["象の軍", "جيش", "W" * 40, "🐘"])
def test_any_name_can_be_drawn(name):
    state = table(area("wood", 100, 100, 900, 900, name=name))
    state = state.but(commanders=tuple(each.but(name=name) for each in state.commanders))
    assert colours(state, (2300, 1500)) == [GRASS]
