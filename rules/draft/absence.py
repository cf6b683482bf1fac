"""Going on without a player."""

from rules.base import Step
from rules.draft.bidding import RESEND_SECONDS, settle
from rules.draft.events import Closed, Withdrew
from rules.draft.line import find_lot, moved_on, require_open
from rules.draft.picking import pick, with_next_picker
from rules.draft.state import Draft
from rules.errors import Ambiguous, Illegal
from rules.text import code, moment


def close(draft: Draft, user: int, referee: bool, lot: str | None, now: int) -> Step[Draft]:
    """Close the current lot. Only a referee, who has no seat to favour, may do so early."""
    require_open(draft)
    current = draft.line[0]
    if find_lot(draft, lot) is not current:
        raise Illegal(f"Only the current lot can be closed, and that is lot {current.number}.")
    if now < draft.closable_at and not referee:
        raise Illegal(
            f"The grace time for this lot ends {moment(draft.closable_at)}. Until then, only a "
            "host with no seat may close it."
        )
    if lot is None and draft.forced and now - draft.opened_at <= RESEND_SECONDS:
        again = code(f"/draft close lot:{current.number}")
        raise Ambiguous(f"A lot has only just been closed. To close the next as well, use {again}.")
    return force(draft, user, now)


def force(draft: Draft, user: int | None, now: int) -> Step[Draft]:
    """Missing bids are passes, and a missing pick is the first in the line."""
    if draft.method == "pick":
        step = pick(draft, draft.picker, None, now)
        after, events = step.state.but(forced=True), step.events
    else:
        after, events = settle(draft, now, force=True)
    return Step(after, (Closed(user), *events), final=True)


def withdraw(draft: Draft, seat: int, now: int) -> Step[Draft]:
    if draft.phase == "lobby":
        raise Illegal(f"The draft has not begun. Use {code('/game leave')}.")
    if draft.bidders[seat].withdrawn:
        raise Illegal("That side has already withdrawn.")
    draft = draft.with_bidder(seat, withdrawn=True, bids={})
    if not draft.active or (draft.method == "pick" and seat == draft.picker):
        draft, events = moved_on(with_next_picker(draft), now)
    else:
        draft, events = settle(draft, now)
    return Step(draft, (Withdrew(seat), *events), final=True)
