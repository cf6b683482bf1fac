"""Where a draft stands, in words and buttons."""

from render.draft.words import bid_words, line_words, lot_words
from render.presenter import Presenter
from render.reply import Button, Form
from rules.draft.state import MOST_OFFERS, Draft
from rules.text import bold, code, lines, listing, moment, plural
from rules.view import View

_MOST_PICK_BUTTONS = 10
# At the longest names, this many lines fit in a form's 4000 characters.
_LOTS_A_SHEET = 60


def _warband(view: View[Draft], seat: int) -> str:
    draft, bidder = view.state, view.state.bidders[seat]
    notes = [
        draft.team_of(seat),
        f"{plural(bidder.coins, 'coin')} left" if draft.method == "blind" else None,
        "withdrawn" if bidder.withdrawn else None,
    ]
    minis = ", ".join(
        f"{each.mini.name} ({each.price})" if each.price else each.mini.name
        for each in bidder.warband
    )
    return f"• {', '.join(filter(None, (view.who(seat), *notes)))}: {minis or 'no minis'}"


def _warbands(view: View[Draft]) -> str:
    return lines(*(_warband(view, seat) for seat in range(len(view.players))))


def _own_bids(view: View[Draft]) -> str:
    if view.seat is None or view.state.method != "blind" or view.state.phase != "open":
        return ""
    bids = view.state.bidders[view.seat].bids
    sealed = [
        f"lot {lot.number}, {lot.mini.name}: {bid_words(amount)}"
        for lot in view.state.line
        if (amount := bids.get(lot.number)) is not None
    ]
    return f"🔒 Your sealed bids: {'; '.join(sealed) or 'none'}."


def _bidding(view: View[Draft]) -> str:
    draft, lot = view.state, view.state.line[0]
    again = f", offer {lot.unsold + 1} of {MOST_OFFERS}" if lot.unsold else ""
    rest = f"{len(draft.line) - 1} more in the line." if draft.line[1:] else "It is the last."
    purses = ", ".join(f"{each.name} {each.coins}" for each in draft.bidders if not each.withdrawn)
    return lines(
        f"Up now: lot {lot_words(lot)}{again}. {rest}",
        f"Coins: {purses}.",
        f"Yet to bid: {listing(map(view.who, draft.awaited))}.",
    )


def bid_form(draft: Draft, seat: int) -> Form:
    lot = draft.line[0]
    return Form(
        "bid-form",
        f"Lot {lot.number}: {lot.mini.name}",
        f"Your sealed bid, from 0 to {draft.bidders[seat].coins}",
        str(draft.closings),
        placeholder="0 is a pass",
    )


def sheet_form(draft: Draft, seat: int) -> Form:
    """Every lot with the seat's bid on it, to be edited in one go."""
    bidder = draft.bidders[seat]
    rows = (
        f"{lot.number} {lot.mini.name} = {bidder.bids.get(lot.number, '')}"
        for lot in draft.line[:_LOTS_A_SHEET]
    )
    return Form(
        "sheet-form",
        f"Your sealed bids ({plural(bidder.coins, 'coin')})",
        "Put a bid after each =, or leave it blank",
        str(draft.closings),
        paragraph=True,
        text="\n".join(rows),
    )


class DraftPresenter(Presenter[Draft]):
    """A view holds no bid but the viewer's own, so nothing here can leak one."""

    def prompt(self, view: View[Draft]) -> str:
        draft = view.state
        if draft.phase == "lobby":
            seated = listing(map(view.who, range(len(view.players)))) or "nobody yet"
            return f"In the lobby: {seated}. Press Join. The host presses Begin when all are in."
        if draft.finished:
            return lines(bold("The draft is over. Final warbands:"), _warbands(view))
        closes = f"It closes by itself {moment(draft.closes_at)}." if draft.closes_at else ""
        if draft.method == "blind":
            return lines(_bidding(view), closes)
        left = plural(len(draft.line), "mini")
        turn = f"{view.who(draft.picker)} to pick, with {code('/draft pick')}. {left} left."
        return lines(turn, closes)

    def status(self, view: View[Draft]) -> str:
        draft = view.state
        if draft.phase != "open":
            return line_words(draft.line)
        return lines(
            bold("The line"),
            line_words(draft.line),
            bold("Warbands"),
            _warbands(view),
            _own_bids(view),
            f"{code('/draft close')} goes on without the absent once the grace time ends, "
            f"{moment(draft.closable_at)}.",
        )

    def buttons(self, view: View[Draft]) -> tuple[Button, ...]:
        draft, stamp = view.state, str(view.state.closings)
        if draft.phase == "lobby":
            return Button("join", "Join", style="success"), Button("begin-draft", "Begin")
        if draft.finished:
            return (Button("draft-skirmish", "Start the skirmish", style="success"),)
        if draft.method == "pick":
            lots = draft.line[:_MOST_PICK_BUTTONS]
            return tuple(Button("pick", lot.mini.name, f"{stamp}-{lot.number}") for lot in lots)
        return (
            Button("bid", "Bid", stamp, "primary"),
            Button("pass", "Pass", stamp),
            Button("sheet", "All my bids"),
        )
