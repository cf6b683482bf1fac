"""The draft, as the shared commands see it."""

from rules import limits
from rules.base import Duty, Step
from rules.dice import Dice
from rules.draft import absence, line
from rules.draft.events import TimeSet
from rules.draft.state import MOST_OFFERS, Draft
from rules.errors import Illegal
from rules.names import fold
from rules.ruleset import Ruleset
from rules.text import bold, code, plural


def hours_in_words(setting: str, hours: int) -> str:
    return "none" if setting == "deadline" and not hours else plural(hours, "hour")


class DraftRules(Ruleset[Draft]):
    """Blind bidding and team pick."""

    solo = False
    hint = f"This channel holds a draft: see {code('/draft status')}."

    def duties(self, state: Draft) -> tuple[Duty, ...]:
        if state.phase != "open":
            return ()
        lot = state.line[0]
        task = f"bid on lot {lot.number}, {bold(lot.mini.name)}, with {code('/draft bid')}."
        if state.method == "pick":
            task = f"it is your pick: {code('/draft pick')}."
        return tuple(Duty(seat, f"closing {state.closings}", task) for seat in state.awaited)

    def concede(self, state: Draft, seat: int, now: int, dice: Dice) -> Step[Draft]:
        return absence.withdraw(state, seat, now)

    def seen_by(self, state: Draft, seat: int | None) -> Draft:
        current = state.line[0].number if state.line else None
        for other, bidder in enumerate(state.bidders):
            if other != seat:
                hidden = {current: None} if current in bidder.bids else {}
                state = state.with_bidder(other, bids=hidden, revealed=())
        return state

    def vacate(self, state: Draft, seat: int) -> Draft:
        return state.with_bidder(seat, bids={}, revealed=())

    def with_seats(self, state: Draft, count: int) -> Draft | None:
        return line.with_seats(state, count) if state.phase == "lobby" else None

    def configure(self, state: Draft, setting: str, value: int) -> Step[Draft]:
        if setting not in self.settings(state):
            return super().configure(state, setting, value)
        if not 0 <= value <= limits.HOURS:
            raise Illegal(f"{code(setting)} is in hours, from 0 to {limits.HOURS}.")
        return Step(state.but(**{f"{setting}_hours": value}), (TimeSet(setting, value),))

    def settings(self, state: Draft) -> dict[str, str]:
        hours = {"grace": state.grace_hours, "deadline": state.deadline_hours}
        return {setting: hours_in_words(setting, each) for setting, each in hours.items()}

    def deadline(self, state: Draft) -> int | None:
        return state.closes_at

    def expire(self, state: Draft, now: int) -> Step[Draft]:
        return absence.force(state, None, now)

    def resume(self, state: Draft, now: int) -> Draft:
        for seat in range(len(state.bidders)):
            state = self.vacate(state, seat)
        return line.with_clock_started(state, now) if state.phase == "open" else state

    def check(self, state: Draft) -> None:
        minis = [lot.mini for lot in state.line]
        minis += [purchase.mini for bidder in state.bidders for purchase in bidder.warband]
        is_open = state.phase == "open"
        mistakes = {
            "It has too many minis.": len(minis) > limits.MINIS,
            "Two minis share a name.": len({fold(mini.name) for mini in minis}) < len(minis),
            "Two lots share a number.": len({lot.number for lot in state.line}) < len(state.line),
            "Its line does not fit its phase.": bool(state.line) == state.finished,
            "A lot has been offered too often.": any(
                lot.unsold == MOST_OFFERS for lot in state.line
            ),
            "Too many lots have closed.": state.closings
            > limits.MINIS * MOST_OFFERS + limits.SEATS,
            "Nobody can act in it.": (is_open and not state.active) or not state.starting_coins,
            "Its lobby has a history.": state.phase == "lobby"
            and state != line.with_seats(state, len(state.bidders)).but(picker=0, closes_at=None),
            "Its picker cannot pick.": is_open
            and state.method == "pick"
            and state.picker not in state.active,
        }
        for mistake, made in mistakes.items():
            if made:
                raise Illegal(mistake)
