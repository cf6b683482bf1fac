import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Appealable, Illegal, Refusal
from rules.ledger import actions
from rules.ledger.state import Ledger
from rules.pips.pricing import MoveFacts, Mover
from rules.table import moves
from rules.table.geometry import Pose
from tests.rules.table.builder import area, blue, course, red, table
from tests.rules.table.players import Battle, wild_order

MIDDLE = 3000
CODES = ["4Bd", "3Cv", "2LH", "2Ps", "3Wb", "El", "Art", "3Cm", "6Kn"]
KINDS = ["wood", "dunes", "bua", "marsh", "gentle-hill"]


@pytest.mark.parametrize("seed", range(2))
def test_random_players_reach_a_result(seed):
    assert Battle(seed).play().finished


def crowded_table(chance):
    """Two ragged lines within a move of each other, far from the table's edges."""
    elements = {
        "G": red("3Cv", MIDDLE + chance.randint(-1500, 1500), MIDDLE - chance.randint(550, 1200)),
        "H": blue("3Cv", MIDDLE, MIDDLE + 1500),
    }
    gap, offset = (
        chance.choice([0, 100, 160, 200, 330, 700, 700]),
        chance.choice([0, 0, 50, 80, 170]),
    )
    for file in range(4):
        x = MIDDLE + 160 * file
        if chance.random() < 0.8:
            code = chance.choice(CODES)
            elements[f"A{file}"] = red(code, x, MIDDLE, moves=int(chance.random() < 0.2))
        if file % 2 and chance.random() < 0.6:
            elements[f"B{file}"] = red("2Ps", x + 37, MIDDLE - 370, chance.choice([0, 180, 20]))
        if chance.random() < 0.6:
            elements[f"X{file}"] = blue(chance.choice(CODES), x + offset, MIDDLE + gap)
    terrain = [course("road", (MIDDLE, 1000), (MIDDLE, 5000))]
    for _ in range(2):
        x, y = MIDDLE + chance.randint(-900, 600), MIDDLE + chance.randint(-900, 0)
        kind = chance.choice(KINDS)
        crest = ((x, y + 150), (x + 500, y + 150)) if "hill" in kind else ()
        terrain.append(area(kind, x, y, x + 500, y + 300, crest=crest))
    return table(*terrain, pips=chance.randint(0, 4), generals_pip=True, size=6000, **elements)


def transformed(state, degrees, mirrored):
    def pose(x, y, facing=0):
        flipped = Pose(2 * MIDDLE - x, y, -facing) if mirrored else Pose(x, y, facing)
        return flipped.turned((MIDDLE, MIDDLE), degrees)

    def points(outline):
        return tuple(pose(*point).at for point in outline)

    return state.but(
        elements=tuple(each.placed(pose(*each.pose)) for each in state.elements),
        terrain=tuple(p.but(points=points(p.points), crest=points(p.crest)) for p in state.terrain),
    )


def verdict(state, who, order):
    try:
        event = moves.move(state, 0, who, order).events[0]
    except Refusal as refusal:
        return "appealable" if isinstance(refusal, Appealable) else "refused"
    starts = {each.tag: each.at for each in state.elements}
    lengths = [event.measure.paces, *(math.dist(starts[e.tag], e.at) for e in event.movers)]
    return event.payment.left, len(event.contacts), [pytest.approx(n, abs=0.02) for n in lengths]


def other_hand(order):
    return " ".join({"left": "right", "right": "left"}.get(word, word) for word in order.split())


@settings(max_examples=200)
@given(st.integers(0, 2**32), st.sampled_from([90, 180]) | st.floats(0, 360), st.booleans())
def test_turning_or_mirroring_the_table_changes_no_verdict(seed, degrees, mirrored):
    chance = random.Random(seed)
    state = crowded_table(chance)
    image = transformed(state, degrees, mirrored)
    for element in state.army(0):
        who = chance.choice([element.tag, f"line {element.tag}"])
        order = wild_order(chance, state, element)
        seen = other_hand(order) if mirrored else order
        assert verdict(image, who, seen) == verdict(state, who, order), (who, order)


@settings(max_examples=300)
@given(
    offset=st.tuples(
        st.sampled_from([0, 160, 500]),
        st.sampled_from([0, 1, 2, 600, 601, 1200, 1201]) | st.integers(0, 1500),
    ),
    code=st.sampled_from(["4Bd", "7Hd"]),
    cover=st.sampled_from([None, "wood", "marsh", "camp"]),
    hidden=st.booleans(),
    lost=st.booleans(),
    bound=st.sampled_from([1, 3]),
    pips=st.integers(0, 4),
)
def test_a_ledger_told_the_same_facts_gives_the_same_price(
    offset, code, cover, hidden, lost, bound, pips
):
    # The facts are worked out here with plain arithmetic, from bases that are square to the table.
    across, ahead = offset
    x, rear, depth = 600 + across, 300 + ahead, {"4Bd": 60, "7Hd": 120}[code]
    distance = math.hypot(max(across - 160, 0), ahead)
    terrain = [area(cover, 520, 180, 680, 300)] if cover else []
    terrain += [area("dunes", x - 80, rear, x + 80, rear + depth)] * hidden
    general = red("3Cv", 600, 300, lost=lost)
    state = table(
        *terrain,
        G=general,
        A=red(code, x, rear + depth),
        bound=bound,
        pips=pips,
        generals_pip=not lost,
    )
    state = state.but(commanders=(state.commanders[0].but(general_lost=lost), state.commanders[1]))
    ledger = Ledger(commanders=state.commanders, bound=bound, roll=state.roll, purse=state.purse)
    if cover and not lost:
        ledger = actions.set_general(ledger, 0, cover, None, None).state
    who = Mover.TOUCHING if distance <= 1 and not lost else Mover.TROOPS
    told = MoveFacts(who, None if lost else distance, slow=code == "7Hd", screened=hidden)

    def paid(spend):
        try:
            payment = spend().events[0].payment
        except Illegal:
            return None
        return payment.price.cost, payment.used_generals_pip, payment.left

    measured = paid(lambda: moves.move(state, 0, "A", "forward 10"))
    assert measured == paid(lambda: actions.spend(ledger, 0, "A", told))
