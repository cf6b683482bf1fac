"""Seeded random players. `python -m tests.rules.table.players 500` plays that many battles."""

import random
import sys
from collections import Counter
from contextlib import suppress

from data import bundled
from render.presenter import tell
from render.table.presenter import TablePresenter
from rules.errors import Appealable, Illegal, Refusal
from rules.pips.bounds import open_bound
from rules.pips.methods import METHODS
from rules.ruleset import Setup
from rules.table import outcomes
from rules.table.armies import SAMPLE_ARMIES
from rules.table.contact import contacts
from rules.table.geometry import bearing, turn_between
from rules.table.ruleset import TableRules
from rules.table.state import Table
from rules.view import View
from tests.dice import Seeded

RULES, PRESENTER = TableRules(), TablePresenter()
MOST_BOUNDS = 400


def nearest(element, others):
    return min(others, key=lambda other: element.base.distance(other.base))


def wild_order(chance, state, element):
    """Any order at all, sensible or not."""
    enemy = nearest(element, state.army(1 - element.side) or [element]).tag
    friend = chance.choice(state.army(element.side)).tag
    hand = chance.choice(["left", "right"])
    paces = chance.choice(["max", 40, 80, 160, 200, chance.randint(1, 500)])
    angle = chance.choice(["max", 90, chance.randint(1, 60)])
    return chance.choice(
        [
            f"forward {paces}",
            f"back {paces}",
            f"{hand} {paces}",
            f"wheel {hand} {angle}",
            f"wheel {hand} {chance.randint(1, 20)}, forward {paces}",
            f"turn {hand} {angle}, forward 100",
            "about",
            "column",
            f"column {paces}",
            f"road {paces}",
            "dismount",
            f"attack {enemy} {chance.choice(['', '', 'front', 'rear', hand])}",
            f"face {enemy}",
            f"toward {enemy}",
            f"beside {friend} {hand}",
            f"behind {friend}",
        ]
    )


def eager_orders(chance, state, element):
    """Orders that seek a fight, the best first."""
    enemy = nearest(element, state.army(1 - element.side) or [element])
    turn = turn_between(element.facing, bearing(element.at, enemy.base.centre))
    for who in (f"line {element.tag}", element.tag):
        yield who, f"attack {enemy.tag}"
    if abs(turn) < 25:
        yield f"line {element.tag}", "forward max"
    turning = f"turn {'right' if turn > 0 else 'left'} {max(abs(turn), 1):.0f}"
    yield from ((element.tag, order) for order in (f"{turning}, forward max", turning))
    yield element.tag, wild_order(chance, state, element)


class Battle:
    def __init__(self, seed):
        self.chance, self.dice, self.tally = random.Random(seed), Seeded(seed), Counter()
        pick = self.chance.choice
        setup = Setup(
            bundled.scenario("table", pick(bundled.scenarios("table")).value),
            method=pick(list(METHODS)),
            army=pick(list(SAMPLE_ARMIES)),
            opponent_army=pick(list(SAMPLE_ARMIES)),
        )
        self.take(RULES.create(setup))
        for seat in (0, 1):
            self.take(RULES.ready(self.state, seat))

    def take(self, step):
        self.state = step.state
        view = View(self.state, (1, 2))
        assert all(tell(event, view) for event in step.events)
        assert self.state.finished or RULES.duties(self.state)

    def order(self, who, order):
        seat = self.state.mover
        try:
            self.take(RULES.move(self.state, seat, who, order, self.dice))
        except Appealable:
            self.tally["refusals"] += 1
            # Whatever may be appealed must be possible once it is allowed.
            allowed = RULES.move_by_consent(self.state, seat, who, order)
            if self.chance.random() < 0.02:
                self.take(allowed)
        except Refusal:
            self.tally["refusals"] += 1
        else:
            self.tally["moves"] += 1
            return True
        return False

    def bound(self):
        seat, chance = self.state.mover, self.chance
        self.take(open_bound(self.state, seat, self.dice))
        for element in chance.sample(self.state.army(seat), len(self.state.army(seat))):
            if not self.state.purse.total:
                break
            if chance.random() < 0.3:
                who = chance.choice([element.tag, f"line {element.tag}"])
                self.order(who, wild_order(chance, self.state, element))
            elif not next(e for e in self.state.elements if e.tag == element.tag).moves:
                any(self.order(*each) for each in eager_orders(chance, self.state, element))
        for fight in contacts(self.state):
            who = chance.choice([fight.attacker, fight.target]).tag
            result = chance.choice(list(outcomes.Result)[:5])
            with suppress(Illegal):
                self.take(outcomes.report(self.state, chance.randrange(2), who, result))
                self.tally["outcomes"] += 1
        assert PRESENTER.prompt(View(self.state, (1, 2)))
        self.take(RULES.end_turn(self.state, seat, self.dice))
        RULES.check(Table.model_validate_json(self.state.model_dump_json()))
        self.tally["bounds"] += 1

    def play(self):
        while not self.state.finished and self.state.bound < MOST_BOUNDS:
            self.bound()
        self.tally["finished"] += self.state.finished
        return self.state


if __name__ == "__main__":
    totals = Counter()
    for number in range(int(sys.argv[1])):
        battle = Battle(number)
        if not battle.play().finished:
            print(f"Seed {number} had no result after {MOST_BOUNDS} bounds")
        totals += battle.tally
    print(dict(totals))
