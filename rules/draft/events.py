"""What can happen in a draft."""

from dataclasses import dataclass

from rules.base import Event
from rules.draft.state import Lot


@dataclass(frozen=True)
class LinedUp(Event):
    """The line, shown before anyone bids."""

    line: tuple[Lot, ...]


@dataclass(frozen=True)
class Opened(Event):
    """The lobby has closed."""


@dataclass(frozen=True)
class BidsSealed(Event):
    """A receipt. It must only ever be told to its bidder."""

    # An amount of None is a bid withdrawn.
    bids: tuple[tuple[Lot, int | None], ...]
    ahead: bool


@dataclass(frozen=True)
class Revealed(Event):
    """A lot's bids, and who won it."""

    lot: Lot
    # By seat. None is a missing bid, taken as a pass.
    bids: dict[int, int | None]
    winner: int | None
    leaves_game: bool


@dataclass(frozen=True)
class Picked(Event):
    """A mini taken in a team pick."""

    seat: int
    lot: Lot


@dataclass(frozen=True)
class Closed(Event):
    """The draft has gone on without somebody, at a user's word or at the deadline."""

    user: int | None


@dataclass(frozen=True)
class Withdrew(Event):
    """A seat has given up."""

    seat: int


@dataclass(frozen=True)
class Finished(Event):
    """The draft is over."""

    leftovers: tuple[Lot, ...]


@dataclass(frozen=True)
class TimeSet(Event):
    """A new grace time or deadline."""

    setting: str
    hours: int
