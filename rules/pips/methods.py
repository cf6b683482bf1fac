"""The ways to roll for PIPs."""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.base import Model
from rules.dice import Dice
from rules.errors import Illegal
from rules.names import choose
from rules.text import code, listing


@dataclass(frozen=True)
class Method:
    """A PIP method, as a table from what the dice show to ordinary PIPs."""

    label: str
    sides: int
    # A total that is missing here is rolled again.
    pips: dict[int, int]
    count: int = 1
    # The numbers printed on the die, when they are not 1 upwards.
    faces: tuple[int, ...] = ()
    generals_pip: bool = False
    # A deck to draw from instead of rolling.
    deck: tuple[int, ...] = field(default=(), repr=False)

    @property
    def printed(self) -> tuple[int, ...]:
        return self.faces or tuple(range(1, self.sides + 1))

    def distribution(self) -> dict[int, Fraction]:
        """The exact chance of each number of ordinary PIPs."""
        totals = self.deck or map(sum, itertools.product(self.printed, repeat=self.count))
        counts = Counter(self.pips[total] for total in totals if total in self.pips)
        return {pips: Fraction(counts[pips], counts.total()) for pips in sorted(counts)}


def _as_shown(lowest: int, highest: int) -> dict[int, int]:
    return {face: face for face in range(lowest, highest + 1)}


DEFAULT_METHOD = "general"
METHODS = {
    "general": Method(
        "Method Two: d4 and the general's PIP", 4, _as_shown(1, 4), generals_pip=True
    ),
    "d6": Method("Standard: d6", 6, _as_shown(1, 6)),
    "d4+1": Method("Method One: d4+1", 4, {face: face + 1 for face in range(1, 5)}),
    "d6-reroll": Method("Method One: d6, rerolling 1 and 6", 6, _as_shown(2, 5)),
    "average": Method(
        "Average die: 2, 3, 3, 4, 4, 5", 6, _as_shown(2, 5), faces=(2, 3, 3, 4, 4, 5)
    ),
    "2d6-up": Method(
        "Good general: 2d6 halved, rounded up", 6, {n: (n + 1) // 2 for n in range(2, 13)}, count=2
    ),
    "2d6-down": Method(
        "Poor general: 2d6 halved, rounded down", 6, {n: n // 2 for n in range(2, 13)}, count=2
    ),
    "d4": Method("Poor commander: d4", 4, _as_shown(1, 4)),
    "d8": Method("Brilliant commander: d8", 8, _as_shown(1, 8)),
    "cards": Method(
        "Cards: a deck of 24", 6, _as_shown(1, 6), deck=tuple(sorted([1, 2, 3, 4, 5, 6] * 4))
    ),
}


def _known(method: str) -> str:
    return method if method in METHODS else choose(method, {m: m for m in METHODS}, "method")


MethodName = Annotated[str, AfterValidator(_known)]


class PipRoll(Model):
    """A roll for PIPs, with its working."""

    method: MethodName
    shown: tuple[int, ...]
    discarded: tuple[int, ...] = ()
    ordinary: int = Field(ge=1, le=100)
    generals_pip: bool
    # The player rolled a real die and reported it.
    declared: bool = False

    @property
    def total(self) -> int:
        return self.ordinary + self.generals_pip


def _result(name: str, shown: tuple[int, ...]) -> PipRoll:
    method = METHODS[name]
    return PipRoll(
        method=name, shown=shown, ordinary=method.pips[sum(shown)], generals_pip=method.generals_pip
    )


def roll_pips(name: str, dice: Dice, deck: tuple[int, ...] = ()) -> PipRoll:
    """Roll, or draw from what is left of a deck.

    A card is picked by a die as it is drawn, so the deck has no order for an audit to give away.
    """
    method = METHODS[name]
    if method.deck:
        if not deck:
            raise Illegal(
                "Cards need a game to keep the deck in. Start one with "
                f"{code('/game new game:ledger method:cards')}."
            )
        return _result(name, (deck[dice.roll(len(deck)) - 1],))
    discarded: tuple[int, ...] = ()
    while True:
        shown = tuple(method.printed[dice.roll(method.sides) - 1] for _ in range(method.count))
        if sum(shown) in method.pips:
            return _result(name, shown).but(discarded=discarded)
        discarded += shown


def declare_pips(name: str, rolled: int) -> PipRoll:
    """The PIPs for what a player's real dice show."""
    method = METHODS[name]
    if rolled not in method.pips:
        shows = "the total of both dice" if method.count > 1 else "the face of the die"
        again = " Roll it again." if method.count == 1 and rolled in method.printed else ""
        raise Illegal(
            f"With {name}, {code('rolled')} is {shows}: {listing(method.pips, 'or')}, "
            f"not {rolled}.{again}"
        )
    return _result(name, (rolled,)).but(declared=True)
