"""A ledger in words."""

from render.pips.words import (
    bound_buttons,
    bound_prompt,
    commander_words,
    payment_words,
    roll_words,
)
from render.presenter import Presenter, tell
from render.reply import Button, Reply
from rules.ledger.actions import GeneralPlaced, Spent, generals_pip_uses
from rules.ledger.state import Ledger
from rules.pips.methods import METHODS
from rules.text import bold, lines, listing
from rules.view import View


def _whereabouts(view: View[Ledger], seat: int) -> str:
    general = view.state.generals[seat]
    subject = f"{view.side(seat)}'s general is"
    if view.state.commanders[seat].general_lost:
        return f"{subject} lost."
    note = f" ({general.note})" if general.note else ""
    if general.cover is None:
        return f"{subject} in the open{note}."
    return f"{subject} in {general.cover.phrase}{note}, so moves other than his own cost +1 PIP."


def _general(view: View[Ledger], seat: int) -> str:
    has_pip = METHODS[view.state.commanders[seat].method].generals_pip
    uses = generals_pip_uses(view.state, seat) if has_pip else []
    reach = f" His PIP can pay for {listing(uses, 'or')}." if uses else ""
    return _whereabouts(view, seat) + reach


@tell.register
def _(event: Spent, view: View[Ledger]) -> str:
    return f"{view.side(event.seat)} moves {bold(event.what)}: {payment_words(event.payment)}"


@tell.register
def _(event: GeneralPlaced, view: View[Ledger]) -> str:
    return _general(view, event.seat)


class LedgerPresenter(Presenter[Ledger]):
    """Words only, since the table is elsewhere."""

    def prompt(self, view: View[Ledger]) -> str:
        return bound_prompt(view, "/spend")

    def status(self, view: View[Ledger]) -> str:
        sides = (f"{commander_words(view, seat)} {_whereabouts(view, seat)}" for seat in (0, 1))
        roll = view.state.roll
        return lines(*sides, f"This bound's roll: {roll_words(roll)}." if roll else "")

    def buttons(self, view: View[Ledger]) -> tuple[Button, ...]:
        return bound_buttons(view.state)

    def general(self, view: View[Ledger], seat: int) -> Reply:
        return Reply(lines(_general(view, seat), _whereabouts(view, 1 - seat), self.prompt(view)))
