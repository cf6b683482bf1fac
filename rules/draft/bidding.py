"""Sealed bids and their reveal."""

import re
from collections.abc import Mapping

from rules.base import Event, Step
from rules.draft.events import BidsSealed, Revealed
from rules.draft.line import find_lot, moved_on, require_open
from rules.draft.state import MOST_OFFERS, Draft, Lot, Purchase
from rules.errors import Ambiguous, Illegal, Unreadable
from rules.text import bold, code, plural, quoted

RESEND_SECONDS = 15
_AMOUNT = re.compile(r"(\d{1,9})(?: ?coins?)?\.?|pass", re.IGNORECASE)
_SHEET_LINE = re.compile(r"\s*(\d{1,3})\b.*[=:]([^=:]*)")


class MaybeResent(Ambiguous):
    """A bid that could have been meant for the lot that has just closed."""


def read_amount(typed: str) -> int:
    if not (match := _AMOUNT.fullmatch(typed.strip())):
        raise Unreadable(f"{quoted(typed)} is not a bid. Give a whole number, or 0 to pass.")
    return int(match[1] or 0)


def read_sheet(draft: Draft, text: str) -> dict[str, int | None]:
    """Lines such as "3 Ogre = 5", as amounts by lot. A blank amount withdraws the bid."""
    amounts: dict[str, int | None] = {}
    for line in filter(str.strip, text.splitlines()):
        if not (match := _SHEET_LINE.fullmatch(line)):
            raise Unreadable(f"{quoted(line)} should be a lot and its bid, as in {code('3 = 5')}.")
        lot = str(find_lot(draft, str(int(match[1]))).number)
        if lot in amounts:
            raise Ambiguous(f"Lot {lot} is listed twice. Keep one line for it.")
        amounts[lot] = read_amount(match[2]) if match[2].strip() else None
    return amounts


def require_bidder(draft: Draft, seat: int) -> None:
    require_open(draft, "blind")
    if draft.bidders[seat].withdrawn:
        raise Illegal("You have withdrawn from this draft.")
    if not draft.bidders[seat].coins:
        raise Illegal("You have no coins left, so you cannot bid. Nobody is waiting for you.")


def bid(draft: Draft, seat: int, amount: int, lot: str | None, now: int) -> Step[Draft]:
    """One typed bid, on the current lot unless another is named."""
    require_bidder(draft, seat)
    number = str(find_lot(draft, lot).number)
    _require_affordable(draft, seat, amount)
    recent = now - draft.opened_at <= RESEND_SECONDS
    if lot is None and recent and amount in draft.bidders[seat].revealed:
        raise MaybeResent(
            f"A lot on which you bid {amount} has only just closed, so nothing is sealed yet. "
            f"Do you mean to bid {amount} on lot {number}, {bold(draft.line[0].mini.name)}, too?"
        )
    return seal(draft, seat, {number: amount}, now)


def _require_affordable(draft: Draft, seat: int, amount: int) -> None:
    coins = draft.bidders[seat].coins
    if not 0 <= amount <= coins:
        raise Illegal(f"You have {plural(coins, 'coin')}, so bid from 0 (a pass) to {coins}.")


def seal(draft: Draft, seat: int, amounts: Mapping[str, int | None], now: int) -> Step[Draft]:
    """Seal, change or withdraw bids by lot, then close every lot whose bids are all in."""
    require_bidder(draft, seat)
    bids, changed = dict(draft.bidders[seat].bids), []
    for typed, amount in amounts.items():
        lot = find_lot(draft, typed)
        if len(amounts) > 1 and amount == bids.get(lot.number):
            continue
        if amount is None:
            bids.pop(lot.number, None)
        else:
            _require_affordable(draft, seat, amount)
            bids[lot.number] = amount
        changed.append((lot, amount))
    if not changed:
        raise Illegal("No bid was changed. Put an amount after a lot's = sign.")
    after, events = settle(draft.with_bidder(seat, bids=bids), now)
    ahead = any(amount and lot is not draft.line[0] for lot, amount in changed)
    return Step(after, events, (BidsSealed(tuple(changed), ahead),), final=True)


def settle(draft: Draft, now: int, force: bool = False) -> tuple[Draft, tuple[Event, ...]]:
    """Close lots for as long as nobody is awaited. `force` closes the first regardless."""
    if draft.awaited and not force:
        return draft, ()
    draft = draft.but(bidders=tuple(each.but(revealed=()) for each in draft.bidders), forced=force)
    events: tuple[Event, ...] = ()
    while not draft.finished and not (events and draft.awaited):
        draft, reveal = _reveal(draft)
        draft, finish = moved_on(draft, now)
        events += (reveal, *finish)
    return draft, events


def _reveal(draft: Draft) -> tuple[Draft, Revealed]:
    lot, rest = draft.line[0], draft.line[1:]
    bids: dict[int, int | None] = {}
    for seat in draft.active:
        bidder = draft.bidders[seat]
        sealed = bidder.bids.get(lot.number)
        # A bid made ahead is cut to what the purse now holds.
        bids[seat] = None if sealed is None else min(sealed, bidder.coins)
        draft = draft.with_bidder(
            seat,
            bids={number: each for number, each in bidder.bids.items() if number != lot.number},
            revealed=bidder.revealed + (() if sealed is None else (sealed,)),
        )
    highest = max((amount or 0 for amount in bids.values()), default=0)
    leaders = [seat for seat, amount in bids.items() if amount == highest]
    if highest and len(leaders) == 1:
        sold = _sell(draft.but(line=rest), leaders[0], lot, highest)
        return sold, Revealed(lot, bids, leaders[0], leaves_game=False)
    again = lot.but(unsold=lot.unsold + 1)
    leaves_game = again.unsold >= MOST_OFFERS
    line = rest if leaves_game else (*rest, again)
    return draft.but(line=line), Revealed(lot, bids, None, leaves_game)


def _sell(draft: Draft, seat: int, lot: Lot, price: int) -> Draft:
    winner = draft.bidders[seat]
    coins = winner.coins - price
    warband = (*winner.warband, Purchase(mini=lot.mini, price=price))
    return draft.with_bidder(seat, coins=coins, warband=warband, bids=winner.bids if coins else {})
