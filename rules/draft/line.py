"""Setting a draft up, and moving its line along."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import limits
from rules.base import Event, Step
from rules.draft.events import Finished, LinedUp, Opened
from rules.draft.state import DEFAULT_COINS, MOST_COINS, Bidder, Draft, Lot
from rules.errors import Illegal
from rules.limits import HOUR
from rules.names import SIDE_NAMES, Suggestion, find, narrowed, numbered
from rules.skirmish.profile import Profile
from rules.text import code, quoted

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Terms:
    """The options of `/draft start`."""

    method: str = "blind"
    coins: int = DEFAULT_COINS
    keep_order: bool = False
    teams: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.coins <= MOST_COINS:
            raise Illegal(f"{code('coins')} runs from 1 to {MOST_COINS:,}, not {self.coins}.")
        if self.teams is not None and not FEWEST_PLAYERS <= self.teams <= limits.SEATS:
            raise Illegal(f"{code('teams')} runs from 2 to {limits.SEATS}, not {self.teams}.")


def lobby(minis: Sequence[Profile], terms: Terms, seats: int) -> Step[Draft]:
    names = numbered([mini.name for mini in minis])
    named = [mini.but(name=name) for mini, name in zip(minis, names, strict=True)]
    if not terms.keep_order:
        named.sort(key=lambda mini: -mini.worth)
    line = tuple(Lot(number=number, mini=mini) for number, mini in enumerate(named, 1))
    draft = Draft.model_validate(
        {"method": terms.method, "starting_coins": terms.coins, "teams": terms.teams, "line": line}
    )
    return Step(with_seats(draft, seats), (LinedUp(line),))


def with_seats(draft: Draft, count: int) -> Draft:
    if count > limits.SEATS:
        raise Illegal(f"A draft has a limit of {limits.SEATS} players, so {count} is too many.")
    bidders = (Bidder(name=name, coins=draft.starting_coins) for name in SIDE_NAMES[:count])
    return draft.but(bidders=tuple(bidders))


def begin(draft: Draft, now: int) -> Step[Draft]:
    if draft.phase != "lobby":
        raise Illegal("The draft has already begun.")
    if len(draft.bidders) < FEWEST_PLAYERS:
        raise Illegal(f"A draft needs at least {FEWEST_PLAYERS} players. Have another press Join.")
    return Step(with_clock_started(draft.but(phase="open"), now), (Opened(),), final=True)


def with_clock_started(draft: Draft, now: int) -> Draft:
    return draft.but(
        opened_at=now,
        closable_at=now + draft.grace_hours * HOUR,
        closes_at=now + draft.deadline_hours * HOUR if draft.deadline_hours else None,
    )


def moved_on(draft: Draft, now: int) -> tuple[Draft, tuple[Event, ...]]:
    """Open the next lot or pick, or finish when there is nothing or nobody left."""
    draft = draft.but(closings=draft.closings + 1)
    if draft.line and draft.active:
        return with_clock_started(draft, now), ()
    bidders = tuple(bidder.but(bids={}) for bidder in draft.bidders)
    done = draft.but(phase="done", line=(), bidders=bidders, closes_at=None)
    return done, (Finished(draft.line),)


def require_open(draft: Draft, method: str | None = None) -> None:
    if draft.phase == "lobby":
        raise Illegal(f"The draft has not begun. The host starts it with {code('/draft begin')}.")
    if method not in (None, draft.method):
        command = "/draft pick" if draft.method == "pick" else "/draft bid"
        raise Illegal(f"This draft's method is {draft.method}. Use {code(command)}.")


def require_current(draft: Draft, closings: int) -> None:
    if closings != draft.closings:
        raise Illegal(
            "That was for a lot that has since closed, so nothing was done. Use the newest "
            f"message, or {code('/draft status')}."
        )


def find_lot(draft: Draft, typed: str | None) -> Lot:
    """A lot still in the line, by number or name. None is the first."""
    if typed is None:
        return draft.line[0]
    number = typed.strip().lower().removeprefix("lot").strip(" #")
    if number.isascii() and number.isdigit():
        for lot in draft.line:
            if str(lot.number) == number:
                return lot
        if all(lot.mini.name != typed.strip() for lot in draft.line):
            raise Illegal(f"Lot {quoted(number)} is not in the line. See {code('/draft status')}.")
    labels = [_suggestion(lot).label for lot in draft.line]
    if typed in labels:
        return draft.line[labels.index(typed)]
    return draft.line[find(typed, [lot.mini.name for lot in draft.line], "lot in the line")]


def _suggestion(lot: Lot) -> Suggestion:
    return Suggestion(str(lot.number), lot.mini.name)


def lots(draft: Draft, typed: str) -> list[Suggestion]:
    return narrowed(typed, map(_suggestion, draft.line))
