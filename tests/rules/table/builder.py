"""Small tables for tests. Elements are keyword arguments: `A=red("4Bd", 1200, 600)`."""

import pytest

from render.markdown import to_plain
from rules.errors import Appealable, Illegal
from rules.pips.bounds import Commander
from rules.pips.methods import PipRoll
from rules.pips.pricing import Purse
from rules.table import moves
from rules.table.checks import check_positions
from rules.table.state import Element, Table
from rules.table.terrain import Kind, Terrain


def red(code, x, y, facing=0, **fields):
    return {"side": 0, "type": code, "at": (x, y), "facing": facing, **fields}


def blue(code, x, y, facing=180, **fields):
    return {"side": 1, "type": code, "at": (x, y), "facing": facing, **fields}


def area(kind, west, south, east, north, **fields):
    points = ((west, south), (east, south), (east, north), (west, north))
    return Terrain(kind=Kind(kind), points=points, **fields)


def course(kind, *points):
    return Terrain(kind=Kind(kind), points=points)


def table(*terrain, pips=8, generals_pip=False, bound=3, size=2400, **elements):
    """A bound that is already rolled. Generals G and H stand out of the way unless placed."""
    elements = {"G": red("3Cv", 1200, 130), "H": blue("3Cv", 2300, 2270)} | elements
    method = "general" if generals_pip else "d8"
    state = Table(
        commanders=(Commander(name="Red", method=method), Commander(name="Blue", method=method)),
        size=(size, size),
        terrain=terrain,
        elements=tuple(
            Element(name=tag, tag=tag, general=tag in ("G", "H"), **fields)
            for tag, fields in elements.items()
        ),
        bound=bound,
        roll=PipRoll(
            method=method, shown=(pips or 1,), ordinary=pips or 1, generals_pip=generals_pip
        ),
        purse=Purse(ordinary=pips, generals_pip=generals_pip),
    )
    check_positions(state)
    return state


def element(state, tag):
    return next(each for each in state.elements if each.tag == tag)


def where(state, tag):
    """(x, y, facing), to compare with a tuple."""
    return pytest.approx(tuple(element(state, tag).pose), abs=0.01)


def moved(state, who, order):
    return moves.move(state, state.mover, who, order).state


def event(state, who, order):
    return moves.move(state, state.mover, who, order).events[0]


def refusal(state, who, order):
    """The words of a refusal that the opponent could overrule."""
    with pytest.raises(Appealable) as caught:
        moved(state, who, order)
    moves.move(state, state.mover, who, order, by_consent=True)
    return to_plain(str(caught.value))


def impossible(state, who, order):
    """The words of a refusal that nobody could."""
    with pytest.raises(Illegal) as caught:
        moved(state, who, order)
    assert not isinstance(caught.value, Appealable)
    return to_plain(str(caught.value))
