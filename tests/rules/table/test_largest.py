import math
from unittest.mock import Mock

import pytest

from rules.table import farthest
from rules.table.terrain import Kind, Terrain
from tests.rules.table.builder import blue, event, red, table


def star(x, y):
    reaches = ((150 * (1 + n % 2), n * math.tau / 64) for n in range(64))
    points = tuple((x + far * math.cos(angle), y + far * math.sin(angle)) for far, angle in reaches)
    return Terrain(kind=Kind.BUA, points=points)


@pytest.mark.parametrize("order", ["forward max", "wheel left max", "column"])
def test_max_makes_few_trials_on_the_fullest_table(order, monkeypatch):
    block = {f"A{n}": red("2LH", 1600 + 160 * (n % 12), 4500 - 120 * (n // 12)) for n in range(47)}
    block |= {f"X{n}": blue("4Bd", 1637 + 170 * (n % 12), 4950 + 70 * (n // 12)) for n in range(47)}
    towns = [star(1500 + 50 * n, 4200 + 10 * n) for n in range(40)]
    judge = Mock(wraps=farthest.judge)
    monkeypatch.setattr(farthest, "judge", judge)
    assert len(event(table(*towns, size=6000, **block), "line A0", order).movers) == 47
    assert judge.call_count <= 24
