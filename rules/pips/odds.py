"""Exact odds, and Bob Beattie's checks on Method Two worked out by the pricing code."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules.errors import Illegal
from rules.pips.methods import METHODS
from rules.pips.pricing import MoveFacts, Purse, pay

ELEPHANT_NEAR_GENERAL = MoveFacts(distance=0, slow=True)
MOVE_WITHOUT_GENERAL = MoveFacts(general_lost=True)


@dataclass(frozen=True)
class Odds:
    """What a method gives after the first bound."""

    method: str
    # The chance of each total, counting the general's PIP.
    totals: dict[int, Fraction]
    # The totals on which an elephant near the general cannot move.
    elephant_stuck_on: tuple[int, ...]
    most_elephant_moves: int
    most_moves_without_general: int

    @property
    def mean(self) -> Fraction:
        return sum((total * chance for total, chance in self.totals.items()), Fraction())


def moves_afforded(purse: Purse, facts: MoveFacts) -> int:
    try:
        return 1 + moves_afforded(pay(purse, facts, "").left, facts)
    except Illegal:
        return 0


def _purses(name: str) -> Iterator[tuple[Purse, Fraction]]:
    method = METHODS[name]
    for ordinary, chance in method.distribution().items():
        yield Purse(ordinary=ordinary, generals_pip=method.generals_pip), chance


def odds_of(name: str) -> Odds:
    purses = dict(_purses(name))
    elephants = {purse.total: moves_afforded(purse, ELEPHANT_NEAR_GENERAL) for purse in purses}
    return Odds(
        name,
        totals={purse.total: chance for purse, chance in purses.items()},
        elephant_stuck_on=tuple(total for total, moves in elephants.items() if not moves),
        most_elephant_moves=max(elephants.values()),
        most_moves_without_general=max(moves_afforded(p, MOVE_WITHOUT_GENERAL) for p in purses),
    )
