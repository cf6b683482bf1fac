"""Mangled input for the table. Anything but a result or a refusal is a fault."""

import json
import re
from contextlib import suppress
from functools import cache

from data import bundled
from render.presenter import tell
from rules.errors import Refusal
from rules.files import validated
from rules.pips.bounds import open_bound
from rules.ruleset import Setup
from rules.table import outcomes
from rules.table.armies import SAMPLE_ARMIES, read_army
from rules.table.state import Table
from rules.view import View
from tests.dice import Seeded
from tests.fuzz.mutations import mutated_text
from tests.rules.table.players import PRESENTER, RULES, Battle, wild_order

WORDS = """
0 1 -1 .5 0.0001 180 360 1e309 nan inf 2400 9600 99999999999999999999 ٣ ² ½
max left right to facing line attack column road swap or and // / x × (Gen) General
4Bd 3Kn El Bd1 Wb1-4 Cv1 camp true [] {} [[1,1]] = é 象 İ 🐘 \u202e \x00 \ufdd0
"""
SCRAPS = [
    *WORDS.split(),
    *",;()[]\"'-·*#:\n\t ",
    " · ",
    "(" * 50,
    "a" * 200,
    "",
]
VALUES = [None, True, False, 0, 1, -1, 0.001, 359.9999999999, 799, 9600, 19200, 1e18, "", "Bd1"]
VALUES += ["Art", "WWg", "road", "camp", "steep-hill", "west", [], [0, 0], [[0, 0]], [[5, 5]] * 3]
LISTS = [*SAMPLE_ARMIES.values(), "4Wb General\n• 4 x veterans (4Bd) & 1*3 Blades, 3Kn//4Bd"]


def mangled(chance, text):
    return mutated_text(text, chance, SCRAPS)


@cache
def mid_battle(seed):
    battle = Battle(seed)
    for _ in range(8):
        battle.bound()
    return open_bound(battle.state, battle.state.mover, Seeded(seed)).state


def shown(step):
    view = View(step.state, (1, 2))
    assert all(tell(event, view) for event in step.events)
    assert PRESENTER.prompt(view)
    try:
        RULES.check(Table.model_validate_json(step.state.model_dump_json()))
    except Refusal as refusal:
        raise AssertionError(f"Play reached a table that would not import: {refusal}") from None


def orders(chance):
    state = mid_battle(chance.randrange(3))
    element = chance.choice(state.army(state.mover))
    who = chance.choice([element.name, f"line {element.tag}", f"{element.tag}, general"])
    order = ", ".join(wild_order(chance, state, element) for _ in range(chance.choice([1, 1, 3])))
    order = chance.choice([order, order, "to 1200,900 facing 45"])
    if chance.random() < 0.25:
        who = mangled(chance, who)
    elif chance.random() < 0.7:
        order = mangled(chance, order)
    facing = chance.choice([None, mangled(chance, "45")])
    fresh = state.but(bound=1, roll=None, purse=state.purse.but(ordinary=0, generals_pip=False))
    actions = [
        lambda: RULES.move(state, state.mover, who, order, None),
        lambda: RULES.move_by_consent(state, state.mover, who, order),
        lambda: RULES.fix_position(state, who, order, facing),
        lambda: RULES.deploy(fresh.but(ready=(False, False)), state.mover, who, order, facing),
        lambda: outcomes.report(state, 0, who, chance.choice(list(outcomes.Result))),
    ]
    RULES.movable(state, 0, who)
    shown(chance.choice(actions)())


def armies(chance):
    text = mangled(chance, chance.choice(LISTS))
    assert sum(each.general for each in read_army(text)) == 1
    shown(RULES.create(Setup(army=text)))


def exercise(chance, state):
    """Everything that players could go on to do with a table that has been accepted."""
    view = View(state, (1, 2))
    assert PRESENTER.status(view)
    assert PRESENTER.general(view, chance.randrange(2)).text
    element = chance.choice(state.standing)
    picture = PRESENTER.board(view, chance.choice([None, element.tag])).picture
    assert picture.png()
    assert picture.as_text()
    state = state.but(ready=(True, True))
    state = open_bound(state, state.mover, Seeded(1)).state
    for mover in state.army(state.mover)[:3]:
        with suppress(Refusal):
            order = wild_order(chance, state, mover)
            shown(RULES.move_by_consent(state, state.mover, f"line {mover.tag}", order))
    shown(RULES.end_turn(state, state.mover, None))
    shown(outcomes.report(state, 0, element.tag, chance.choice(list(outcomes.Result))))


def scenarios(chance):
    text = bundled.scenario("table", chance.choice(bundled.scenarios("table")).value)
    if chance.random() < 0.5:
        text = mangled(chance, text)
    else:
        numbers = ["0", "1", "-300", "0.001", "1200", "2400", "9000", "19200"]
        text = re.sub(
            r"\b\d\d+\b", lambda n: chance.choice(numbers) if chance.random() < 0.02 else n[0], text
        )
        size = chance.choice(["2400", "800", "9600", "[800, 9600]", "[9600, 800]"])
        text = f"size = {size}\n{text}"
    step = RULES.create(Setup(text))
    shown(step)
    exercise(chance, step.state)


def imports(chance):
    data = json.loads(mid_battle(chance.randrange(3)).model_dump_json())
    for _ in range(chance.choice([1, 1, 2])):
        parent, key = data, chance.choice([*data, *["elements", "terrain", "last_move"] * 4])
        while isinstance(child := parent[key], dict | list) and child and chance.random() < 0.9:
            keys = list(child) if isinstance(child, dict) else range(len(child))
            parent, key = child, chance.choice(keys)
        parent[key] = json.loads(json.dumps(chance.choice(VALUES)))
    state = validated(Table, data)
    RULES.check(state)
    exercise(chance, state)


TARGETS = [orders, armies, scenarios, imports]
