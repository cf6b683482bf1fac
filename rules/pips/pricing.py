"""What a move costs, and which PIPs may pay for it."""

import math
from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from rules.base import Model
from rules.errors import Illegal
from rules.text import bold, code, plural

COMMAND_RANGE = 1200
SCREENED_RANGE = 600
GENERALS_PIP_RANGE = 600
BASE_COST = 1
SLOW_TROOPS = "slow troops"


class Cover(StrEnum):
    """Terrain from which a general commands badly."""

    BUA = "bua"
    CAMP = "camp"
    WOOD = "wood"
    OASIS = "oasis"
    MARSH = "marsh"

    @property
    def phrase(self) -> str:
        return {"bua": "a built-up area", "oasis": "an oasis"}.get(self, f"a {self}")


class Mover(StrEnum):
    """How those who move stand to their general."""

    TROOPS = "troops"
    GENERAL = "general"
    # A group that he is in.
    GROUP = "group"
    # Every mover is the general or is in base contact with him.
    TOUCHING = "touching"


@dataclass(frozen=True)
class MoveFacts:
    """All that bears on a move's price, as it starts."""

    who: Mover = Mover.TROOPS
    # From the general to the nearest mover, in paces. None when nobody has said.
    distance: float | None = None
    slow: bool = False
    # Every mover that starts within the longer command range is screened from the general.
    screened: bool = False
    general_lost: bool = False
    cover: Cover | None = None
    first_bound: bool = False
    # Replaces the price, for other editions.
    cost: int | None = None
    # What makes the move slow, for the working.
    slowed_by: str = SLOW_TROOPS


@dataclass(frozen=True)
class Price:
    """A move's cost, with a reason for each extra PIP."""

    cost: int
    surcharges: tuple[str, ...] = ()
    waived: tuple[str, ...] = ()
    overridden: bool = False

    @property
    def working(self) -> str:
        """The cost in words: "2 PIPs (1, +1 slow troops)"."""
        total = plural(self.cost, "PIP")
        if self.overridden:
            return f"{total} (the player's own price)"
        if self.waived:
            return f"{total} (waived in the first bound: {'; '.join(self.waived)})"
        extras = "".join(f", +1 {reason}" for reason in self.surcharges)
        return f"{total} ({BASE_COST}{extras})" if extras else total


class Purse(Model):
    """The PIPs left in a bound."""

    ordinary: int = Field(0, ge=0, le=100)
    generals_pip: bool = False

    @property
    def total(self) -> int:
        return self.ordinary + self.generals_pip

    @property
    def in_words(self) -> str:
        parts = [plural(self.ordinary, "PIP")] * bool(self.ordinary)
        return " and ".join(parts + ["the general's PIP"] * self.generals_pip) or "no PIPs"


@dataclass(frozen=True)
class Payment:
    """A move paid for."""

    price: Price
    used_generals_pip: bool
    left: Purse


def _out_of_command(facts: MoveFacts) -> str | None:
    if facts.general_lost:
        return "general lost"
    if facts.who is not Mover.TROOPS or facts.distance is None:
        return None
    paces = math.ceil(facts.distance)
    if facts.distance > COMMAND_RANGE:
        return f"out of command at {paces} paces, over {COMMAND_RANGE}"
    if facts.distance > SCREENED_RANGE and facts.screened:
        return f"out of command: screened at {paces} paces, over {SCREENED_RANGE}"
    return None


def _general_in_cover(facts: MoveFacts) -> str | None:
    if facts.cover is None or facts.general_lost or facts.who is Mover.GENERAL:
        return None
    return f"general in {facts.cover.phrase}"


def price(facts: MoveFacts) -> Price:
    if facts.cost is not None:
        return Price(facts.cost, overridden=True)
    reasons = (facts.slowed_by if facts.slow else None, _out_of_command(facts))
    surcharges = tuple(reason for reason in (*reasons, _general_in_cover(facts)) if reason)
    if facts.first_bound:
        return Price(BASE_COST, waived=surcharges)
    return Price(BASE_COST + len(surcharges), surcharges)


def generals_pip_objection(facts: MoveFacts) -> str | None:
    """Why the general's PIP may not pay for this move, or None when it may."""
    if facts.general_lost:
        return "it was lost with him"
    if facts.who in (Mover.GENERAL, Mover.TOUCHING):
        return None
    if facts.cover is not None:
        return (
            f"he is in {facts.cover.phrase}, so it pays only for him or for elements in base "
            "contact with him"
        )
    if facts.who is Mover.GROUP:
        return None
    if facts.distance is None:
        return (
            f"it reaches {GENERALS_PIP_RANGE} paces, so say how far they are from him with "
            f"{code('distance')}"
        )
    if facts.distance > GENERALS_PIP_RANGE:
        paces = math.ceil(facts.distance)
        return f"they are {paces} paces from him and it reaches {GENERALS_PIP_RANGE}"
    return None


class GeneralsPipBarred(Illegal):
    """A move needs the general's PIP and does not qualify for it."""


def pay(purse: Purse, facts: MoveFacts, what: str) -> Payment:
    """Pay with ordinary PIPs first, which makes the general's the last one spent."""
    asked = price(facts)
    if asked.cost <= purse.ordinary:
        return Payment(asked, False, purse.but(ordinary=purse.ordinary - asked.cost))
    bill = f"costs {asked.working}, and you have {purse.in_words} left."
    if asked.cost > purse.total:
        cheaper = "Make a cheaper move, or end" if purse.total else "End"
        raise Illegal(f"Moving {bold(what)} {bill} {cheaper} the bound with {code('/done')}.")
    if objection := generals_pip_objection(facts):
        raise GeneralsPipBarred(
            f"The general's PIP can't pay for {bold(what)}: {objection}. The move {bill}"
        )
    return Payment(asked, True, Purse())
