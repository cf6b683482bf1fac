"""Mangled orders, lists, scenarios and saved states.

Any input must give a result or a refusal, and whatever is accepted must be playable.
"""

import json

from pydantic import ValidationError

from data import bundled
from rules.base import Step
from rules.errors import Refusal
from rules.ruleset import Setup
from rules.skirmish.profile import parse_profiles
from rules.skirmish.state import Skirmish
from tests.dice import Seeded
from tests.fuzz.mutations import mutated_text, places
from tests.fuzz.skirmish_players import exercise, random_game, random_order, random_step
from tests.rules.skirmish.builder import PRESENTER, RULES, view_of

SCRAPS = [
    *"[](){};,.=:\"'\n\\#-+x×0 9²٣İß龍\u200b\u202e\x00",
    *("approach ", "then", "facing", "9" * 50, "9" * 5000, "nan", "1e9", "true", "[[sides]]\n"),
    *("8x8", "flying", "value ", "hp ", "120x ", "BL64", "at = ", "start = 'A1'\n", "points = 2\n"),
]
VALUES = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    7,
    63,
    99,
    119,
    10**9,
    "",
    "east",
    "battle",
    [],
    {},
    [0, 0],
]
EXTRAS = {
    "activation": [
        {"mini": 0},
        {"mini": 1, "sweep": {"glide": 2, "rest": "2f"}},
        {"mini": 0, "hammered": 1},
    ],
    "phase": ["muster", "deployment"],
    "result": [{"winners": [1], "reason": "last round"}],
    "queue": [[{"mini": 0, "order": "recover"}], [{"mini": 0, "using": "sword", "begun": True}]],
    "trail": [[[64, 0], [0, 64]]],
    "start": [[0, 0, 1, 1], [60, 60, 9, 9]],
}
MINI_KEYS = ["hp", "at", "altitude", "activated", "vigour", "extra_ma", "mire", "side", "facing"]
LIST = "Dragon (heavy, 2x3, flying, value 9); Rider (four legs, 1x2, +1 to hit, axe)\n3x Goblin"


def mangled(rng, text):
    return mutated_text(text, rng, SCRAPS)


def mid_game(rng):
    state = random_game(rng)
    for _ in range(rng.choice([0, 3, 20, 40])):
        state = state if state.finished else random_step(rng, state, Seeded(rng.random())).state
    return state


def play_on(rng, state):
    exercise(Step(state))
    view = view_of(state)
    assert PRESENTER.status(view)
    if not state.tailored:
        on_board = [mini.name for mini in state.minis if mini.at]
        assert PRESENTER.board(view, rng.choice([None, *on_board[:1]])).picture.png()
    for _ in range(6):
        if not state.finished:
            step = random_step(rng, state, Seeded(0))
            exercise(step)
            state = step.state


def orders(rng):
    state = RULES.create(Setup(bundled.scenario("skirmish", "the-eyrie"))).state
    mini = rng.choice(state.minis)
    order = mangled(rng, random_order(rng, state, mini))[:300]
    step = RULES.move(state.but(to_move=mini.side), mini.side, mini.name, order, Seeded(0))
    play_on(rng, step.state)


def lists(rng):
    for profile in parse_profiles(mangled(rng, LIST)):
        assert profile.model_validate_json(profile.model_dump_json()) == profile


def scenarios(rng):
    text = bundled.scenario("skirmish", rng.choice(bundled.scenarios("skirmish")).value)
    play_on(rng, RULES.create(Setup(mangled(rng, text))).state)


def _slots(saved):
    yield from places(saved)
    # A mini is stored without its defaults.
    minis = saved["minis"] if isinstance(saved["minis"], list) else ()
    yield from ((mini, key) for mini in minis if isinstance(mini, dict) for key in MINI_KEYS)


def states(rng):
    saved = json.loads(mid_game(rng).model_dump_json())
    for _ in range(rng.choice([1, 1, 2, 3])):
        slots = list(_slots(saved))
        holder, key = rng.choice(rng.choice([slots, [s for s in slots if s[1] in EXTRAS]]))
        holder[key] = json.loads(json.dumps(rng.choice(EXTRAS.get(key, VALUES))))
    try:
        state = Skirmish.model_validate(saved)
    except ValidationError:
        raise Refusal("The state does not validate.") from None
    RULES.check(state)
    play_on(rng, state)


TARGETS = (orders, lists, scenarios, states)
