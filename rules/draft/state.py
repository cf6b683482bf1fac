"""A draft's position."""

from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.base import Model, State, replaced
from rules.names import Name
from rules.skirmish.profile import Profile

DEFAULT_COINS = 30
MOST_COINS = 1_000_000
DEFAULT_GRACE_HOURS = 48
# A lot that goes unsold this often leaves the game, so that a draft always ends.
MOST_OFFERS = 3

Coins = Annotated[int, Field(ge=0, le=MOST_COINS)]
Hours = Annotated[int, Field(ge=0, le=limits.HOURS)]
Time = Annotated[int, Field(ge=0, lt=2**35)]


class Lot(Model):
    """A mini on offer. It keeps its number wherever it goes in the line."""

    number: int = Field(ge=1, le=limits.MINIS)
    mini: Profile
    unsold: int = Field(0, ge=0, le=MOST_OFFERS)


class Purchase(Model):
    """A mini in a warband."""

    mini: Profile
    price: Coins = 0


class Bidder(Model):
    """One seat."""

    name: Name
    coins: Coins
    warband: tuple[Purchase, ...] = ()
    # Sealed bids by lot number. Other viewers get None for the current lot, and nothing more.
    bids: dict[int, Coins | None] = Field(default_factory=dict)
    # What this seat had sealed, uncut, on the lots just closed. It shows up a resent command.
    revealed: tuple[Coins, ...] = ()
    withdrawn: bool = False


class Draft(State):
    """The line of lots, the purses and the warbands so far."""

    kind: Literal["draft"] = "draft"
    method: Literal["blind", "pick"] = "blind"
    phase: Literal["lobby", "open", "done"] = "lobby"
    starting_coins: Coins = DEFAULT_COINS
    # Seats join teams in rotation. None means each for themselves.
    teams: int | None = Field(None, ge=2, le=limits.SEATS)
    bidders: tuple[Bidder, ...] = Field((), max_length=limits.SEATS)
    line: tuple[Lot, ...] = Field(max_length=limits.MINIS)
    # Lots closed or picks made. Buttons and forms carry it, so that they act on no later lot.
    closings: int = Field(0, ge=0)
    picker: int = Field(0, ge=0, lt=limits.SEATS)
    grace_hours: Hours = DEFAULT_GRACE_HOURS
    deadline_hours: Hours = 0
    # Fixed as each lot opens, so that new settings apply from the next.
    opened_at: Time = 0
    closable_at: Time = 0
    closes_at: Time | None = None
    # The last lot was closed on an absent bidder.
    forced: bool = False

    @property
    def side_names(self) -> tuple[str, ...]:
        return tuple(bidder.name for bidder in self.bidders)

    @property
    def finished(self) -> bool:
        return self.phase == "done"

    @property
    def active(self) -> list[int]:
        """The seats that can still gain a mini."""
        return [
            seat
            for seat, bidder in enumerate(self.bidders)
            if not bidder.withdrawn and (bidder.coins or self.method == "pick")
        ]

    @property
    def awaited(self) -> list[int]:
        """The seats that must act before the draft goes on."""
        if self.phase != "open":
            return []
        if self.method == "pick":
            return [self.picker]
        return [seat for seat in self.active if self.line[0].number not in self.bidders[seat].bids]

    def team_of(self, seat: int) -> str | None:
        return f"Team {seat % self.teams + 1}" if self.teams else None

    def with_bidder(self, seat: int, **changes: object) -> "Draft":
        return self.but(bidders=replaced(self.bidders, seat, self.bidders[seat].but(**changes)))
