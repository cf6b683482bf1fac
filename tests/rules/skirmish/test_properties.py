"""Seeded checks of what must hold in any position."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Illegal, Refusal
from rules.skirmish.actions import Mover
from rules.skirmish.grid import FACINGS, STEPS, Pose, square_name
from rules.skirmish.routes import reach
from rules.skirmish.survey import Survey
from tests.dice import Seeded
from tests.fuzz.skirmish_players import play_out, random_order
from tests.rules.skirmish.builder import RULES, ground, position

SIDE = 6
WALKERS = [
    "",
    "four legs",
    "1x2",
    "1x2, four legs",
    "2x2",
    "2x1",
    "flying",
    "1x2, flying, four legs",
]
ANYONE = [*WALKERS, "2x3", "2x3, four legs", "2x3, landing", "halfling", "landing", "3x2, flying"]


def random_position(rng, profile):
    squares = [square_name((x, y)) for x in range(SIDE) for y in range(SIDE)]
    while True:
        picked = rng.sample(squares, 11)
        kinds = {
            "walls": picked[4:7],
            "shallow": picked[7:9],
            "deep": picked[9:10],
            "pits": picked[10:],
        }
        board = ground(SIDE, **{kind: " ".join(each) for kind, each in kinds.items()})
        mine = f"Hero ({profile}, MA 7) {picked[0]} {rng.choice(FACINGS)}; Pal {picked[1]} north"
        with suppress(Refusal):
            return position(mine, f"A {picked[2]} north; B {picked[3]} north", board=board)


class Oracle:
    """Costs worked out from the manual's rules, with none of the product's pricing."""

    def __init__(self, state):
        self.hero, self.others = state.minis[0], {mini.at: mini.side for mini in state.minis[1:]}
        self.size, self.flies = self.hero.profile.size, self.hero.airborne
        rows = state.board.rows
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def squares(self, pose):
        return set(pose.footprint(self.size).squares())

    def in_pit(self, pose):
        marks = [self.marks[square] for square in self.squares(pose)]
        return not self.flies and 2 * marks.count("O") > len(marks)

    def cost(self, pose, path, turning):
        here, covered = self.squares(pose), set().union(*map(self.squares, path))
        walled = any(self.marks.get(square, "#") == "#" for square in covered)
        if walled or (covered & self.others.keys() and not self.flies):
            return None
        if any(map(self.in_pit, path[:-1])):
            return None
        near = {(x + dx, y + dy) for x, y in here for dx, dy in [(0, 0), *STEPS.values()]}
        doubling = 2 ** sum(self.others.get(square, 0) for square in near)
        if self.flies:
            return doubling if turning else 1
        water = [{"~": 2, "=": 3}.get(self.marks[square], 1) for square in covered - here]
        return doubling * max(water, default=1)

    def moves(self, pose):
        strides = self.hero.profile.legs == 4
        facings = FACINGS if self.size == (1, 1) and not strides else [pose.facing]
        for way in FACINGS:
            yield [pose.turned(self.size, way)], True
            if not strides or way in (pose.facing, pose.facing.turned(2)):
                yield from (([pose.stepped(way)._replace(facing=f)], False) for f in facings)
        if strides:
            second = (first := pose.stepped(pose.facing)).stepped(pose.facing)
            yield [first, second], False
            yield [first, second, second.stepped(pose.facing)], False


def brute_force(state):
    """The least cost of each pose in which the hero can stop."""
    oracle, hero = Oracle(state), state.minis[0]
    least, pending = {hero.pose: 0}, [hero.pose]
    while pending:
        pose = pending.pop(0)
        for path, turning in [] if oracle.in_pit(pose) else oracle.moves(pose):
            price = oracle.cost(pose, path, turning)
            if price and least[pose] + price < least.get(path[-1], hero.allowance + 1):
                least[path[-1]] = least[pose] + price
                pending.append(path[-1])
    return {p: price for p, price in least.items() if not oracle.squares(p) & oracle.others.keys()}


def price_of(state, order):
    with suppress(Illegal):
        step = RULES.preview(state, 0, "Hero", order)
        return sum(action.price.cost for action in step.events[0].actions)
    return None


@pytest.mark.parametrize("seed", range(24))
def test_a_route_costs_what_a_brute_force_search_finds(seed):
    rng = random.Random(seed)
    state = random_position(rng, WALKERS[seed % len(WALKERS)])
    least = brute_force(state)
    poses = [Pose(x, y, facing) for x in range(SIDE) for y in range(SIDE) for facing in FACINGS]
    for pose in rng.sample(poses, 50):
        assert price_of(state, f"{square_name(pose[:2])} facing {pose.facing}") == least.get(pose)
    shaded = reach(Mover(Survey(state), 0), 7)
    assert {pose[:2] for pose in shaded} == {pose[:2] for pose in least}
    assert all(route.cost == least[pose] for pose, route in shaded.items())


@pytest.mark.parametrize("seed", range(48))
def test_approach_ends_as_near_as_a_brute_force_search_can(seed):
    state = random_position(random.Random(seed), WALKERS[seed % len(WALKERS)])
    state = state.but(minis=(state.minis[0].but(extra_ma=-(seed % 7)), *state.minis[1:]))
    hero, quarry = state.minis[0], state.minis[2]
    ends = [hero.posed(pose) for pose in brute_force(state)]
    safe = [end for end in ends if hero.airborne or not state.board.pit_under(end.footprint)]
    moved = RULES.preview(state, 0, "Hero", "approach A").state.minis[0]
    assert moved.distance(quarry) == min(end.distance(quarry) for end in safe)


@pytest.mark.parametrize("seed", range(28))
def test_no_order_leaves_minis_overlapping_or_ma_negative_and_undo_restores_all(seed):
    rng = random.Random(seed)
    state = random_position(rng, ANYONE[seed % len(ANYONE)])
    state = state.but(sides=tuple(side.but(umpire_escapes=True) for side in state.sides))
    for _ in range(60):
        try:
            after = RULES.move(
                state, 0, "Hero", random_order(rng, state, state.minis[0]), Seeded(0)
            ).state
        except Refusal:
            continue
        covered = [square for mini in after.minis if mini.at for square in mini.footprint.squares()]
        assert len(covered) == len(set(covered))
        assert not after.activation or after.activation.spent <= 7
        assert RULES.restore(after, state) == state


@given(st.integers(1, 8), st.integers(1, 8), st.sampled_from(FACINGS), st.sampled_from([1, -1]))
def test_four_quarter_turns_restore_a_footprint(wide, deep, facing, way):
    pose = start = Pose(20, 20, facing)
    for _ in range(4):
        before, pose = pose, pose.turned((wide, deep), pose.facing.turned(way))
        assert pose.footprint((wide, deep)).overlaps(before.footprint((wide, deep)))
    assert pose == start


@pytest.mark.parametrize("seed", range(8))
def test_random_players_finish_a_skirmish(seed):
    assert play_out(seed).finished
