"""Seeded random players, who play whole skirmishes. `python -m tests.fuzz.skirmish_players 500`."""

import random
import sys
from collections import Counter
from contextlib import suppress

from data import bundled
from render.presenter import tell
from rules.errors import Refusal
from rules.ruleset import Setup
from rules.skirmish import commands, fixes, queues, suggestions
from rules.skirmish.attacks import hammer_turns
from rules.skirmish.catalogue import ITEMS, RACES
from rules.skirmish.commands import Strike
from rules.skirmish.grid import FACINGS, square_name
from rules.skirmish.lookup import enemies_of
from rules.skirmish.muster import Warband, from_warbands
from rules.skirmish.profile import Profile
from rules.skirmish.state import Options, Skirmish
from rules.skirmish.sweeps import next_victim
from tests.dice import Seeded
from tests.rules.skirmish.builder import PRESENTER, RULES, view_of

# Random players can stall, as when two heavy minis stand either side of a chasm.
LAST_ROUND = 25
MOST_STEPS = 20_000
SIZES = [(1, 1)] * 8 + [(1, 2), (1, 2), (2, 1), (2, 2), (2, 3), (2, 3), (3, 2), (3, 4)]


def random_profile(rng):
    first, second = rng.choices(list(ITEMS), k=2)
    fits = ITEMS[first].hands + ITEMS[second].hands == 2
    return Profile(
        name=rng.choice(["Imp", "Ogre", "Old Tom", "Rider", "龍", "Ægir, the Bold"]),
        armour=rng.choice(["none", "light", "heavy"]),
        legs=rng.choice([2, 2, 4]),
        size=rng.choice(SIZES),
        wings=rng.choice(["none"] * 4 + ["flying", "landing"]),
        race=rng.choice([None, *RACES]),
        weapons=rng.choice([(), (first,), (first, second) if fits else (second,)]),
    )


def random_game(rng):
    """A bundled scenario, or random warbands on a tailored board."""
    if rng.random() < 0.35:
        slug = rng.choice(
            [s.value for s in bundled.scenarios("skirmish") if s.value != "open-field"]
        )
        state = RULES.create(Setup(bundled.scenario("skirmish", slug))).state
    else:
        others = [
            Warband(f"Side {n}", [random_profile(rng) for _ in range(rng.randint(0, 3))], team)
            for n, team in enumerate(
                rng.choices([None, "Sun", "Moon"], k=rng.choice([0, 0, 1, 2, 6]))
            )
        ]
        rivals = [
            Warband(team, [random_profile(rng) for _ in range(rng.randint(1, 5))], team)
            for team in ("Sun", "Moon")
        ]
        state = from_warbands([*rivals, *others]).state
    options = Options(**{name: rng.random() < 0.5 for name in Options.model_fields})
    return state.but(options=options, last_round=state.last_round or LAST_ROUND)


def random_square(rng, state, near=None):
    _, _, width, height = state.board.bounds
    x, y = near or (rng.randrange(width), rng.randrange(height))
    return square_name((max(x + rng.randint(-3, 3), 0), max(y + rng.randint(-3, 3), 0)))


def random_order(rng, state, mini):
    def leg():
        way = rng.choice(["forward", "forward", "back", "left", "right", "up", "down", *FACINGS])
        return rng.choice(
            [
                f"{way} {rng.randint(1, 4)}",
                f"face {rng.choice(FACINGS)}",
                random_square(rng, state, mini.at),
                f"{random_square(rng, state, mini.at)} facing {rng.choice(FACINGS)}",
                f"approach {rng.choice(state.minis).name}",
                rng.choice(["hold", "brace", "about", "done"]),
            ]
        )

    return ", ".join(leg() for _ in range(rng.choice([1, 1, 2, 3])))


def whims(rng, state, dice):
    """Anything that anyone might try, legal or not."""
    mini, other = rng.choice(state.minis), rng.choice(state.minis)
    if state.activation and rng.random() < 0.7:
        mini = state.minis[state.activation.mini]
    elif state.waiting(state.to_move) and rng.random() < 0.5:
        mini = state.minis[rng.choice(state.waiting(state.to_move))]
    seat, who, way = mini.side, mini.name, rng.choice(FACINGS)
    order, item = random_order(rng, state, mini), rng.choice([None, *(i.name for i in mini.held)])
    square, target = random_square(rng, state), rng.choice([None, other.name])
    often = [
        lambda: commands.move(state, seat, who, order, dice),
        lambda: commands.move(state, seat, who, order, dice),
        lambda: commands.attack(state, seat, Strike(who, other.name, item), dice),
        lambda: commands.cast(state, seat, Strike(who, target, item), dice),
        lambda: commands.cast(state, seat, Strike(who, other.name, item, way, way), dice),
        lambda: commands.recover(state, seat, who, way, dice),
        lambda: commands.escape(state, seat, way, dice),
        lambda: queues.add(state, seat, who, order, target, item),
        lambda: queues.add(state, seat, who, f"approach {other.name}", other.name, None),
        lambda: queues.run(state, seat, dice),
        lambda: RULES.deploy(state, seat, who, rng.choice([None, square]), way),
    ]
    seldom = [
        lambda: commands.hold(state, seat, rng.random() < 0.5, dice),
        lambda: commands.delegate_escapes(state, seat, rng.random() < 0.5, dice),
        lambda: commands.offer_draw(state, [seat], rng.random() < 0.3),
        lambda: queues.remove(state, seat, 1),
        lambda: fixes.place(state, who, rng.choice([None, square]), way),
        lambda: fixes.harm(state, who, 1),
        lambda: fixes.heal(state, who, 1),
        lambda: fixes.set_option(state, rng.choice(list(Options.model_fields)), rng.random() < 0.5),
    ]
    rarely = [lambda: fixes.remove(state, who), lambda: fixes.concede(state, seat, dice)]
    return rng.choices([often, seldom, rarely], [200, 20, 1])[0]


def dutiful_step(rng, state, dice):
    """Something that the seat on duty is entitled to do, so a refusal here is a stuck game."""
    seat = rng.choice(RULES.duties(state)).seat
    if state.phase == "muster":
        return fixes.concede(state, seat, dice)
    if state.phase == "deployment":
        if state.undeployed(seat):
            return RULES.deploy(state, seat, None, None, None)
        return RULES.ready(state, seat)
    if victim := next_victim(state):
        return commands.escape(state, seat, rng.choice(victim.escapes).direction, dice)
    if turns := list(hammer_turns(state)):
        return commands.turn_hammered(state, seat, rng.choice(turns), dice)
    index = state.activation.mini if state.activation else rng.choice(state.waiting(seat))
    mini = state.minis[index]
    if offered := suggestions.targets(state, seat, mini.name, None, "", casting=False):
        return commands.attack(state, seat, Strike(mini.name, offered[0].value), dice)
    if state.activation:
        return commands.done(state, seat, dice)
    if mini.downed:
        return commands.recover(state, seat, mini.name, None, dice)
    quarry = min((state.minis[i] for i in enemies_of(state, seat)), key=mini.distance)
    return commands.move(state, seat, mini.name, f"approach {quarry.name}", dice)


def random_step(rng, state, dice):
    while state.minis and rng.random() < 0.7:
        with suppress(Refusal):
            return rng.choice(whims(rng, state, dice))()
    return dutiful_step(rng, state, dice)


def exercise(step, draw=False):
    """Store a step, check it as an import, and show it."""
    state = Skirmish.model_validate_json(step.state.model_dump_json())
    assert state == step.state
    RULES.check(state)
    view = view_of(state)
    for event in (*step.events, *step.receipt):
        tell(event, view)
    assert PRESENTER.prompt(view)
    assert len(PRESENTER.buttons(view)) < 25
    if draw and (picture := PRESENTER.picture(view, step.events)):
        assert picture.png()
        assert picture.as_text()
        assert PRESENTER.status(view)


def play_out(seed, seen=None):
    rng, dice = random.Random(seed), Seeded(seed)
    state = random_game(rng)
    for count in range(MOST_STEPS):
        if state.finished:
            return state
        step = random_step(rng, state, dice)
        exercise(step, draw=count % 50 == 0)
        state = step.state
        if state.activation:
            assert state.activation.spent <= state.minis[state.activation.mini].allowance
        if seen is not None:
            seen.update(["steps", *(type(event).__name__ for event in step.events)])
    raise AssertionError(f"Game {seed} did not finish")


if __name__ == "__main__":
    seen = Counter()
    for seed in range(int(sys.argv[1])):
        try:
            seen[f"ended by {play_out(seed, seen).result.reason}"] += 1
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise
    print(*(f"{count:8} {name}" for name, count in sorted(seen.items())), sep="\n")
