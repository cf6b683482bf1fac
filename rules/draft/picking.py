"""Team pick."""

from rules.base import Step
from rules.draft.events import Picked
from rules.draft.line import find_lot, moved_on, require_open
from rules.draft.state import Draft, Purchase
from rules.errors import Illegal
from rules.text import bold


def pick(draft: Draft, seat: int, typed: str | None, now: int) -> Step[Draft]:
    require_open(draft, "pick")
    if seat != draft.picker:
        raise Illegal(f"It is {bold(draft.side_names[draft.picker])}'s turn to pick.")
    lot = find_lot(draft, typed)
    draft = draft.with_bidder(seat, warband=(*draft.bidders[seat].warband, Purchase(mini=lot.mini)))
    draft = draft.but(line=tuple(each for each in draft.line if each is not lot), forced=False)
    draft, finish = moved_on(with_next_picker(draft), now)
    return Step(draft, (Picked(seat, lot), *finish))


def with_next_picker(draft: Draft) -> Draft:
    later = [seat for seat in draft.active if seat > draft.picker]
    return draft.but(picker=(later or draft.active or [0])[0])
