"""The ledger, as the shared commands see it."""

from rules.base import Duty, Step
from rules.dice import Dice
from rules.ledger.state import Ledger
from rules.names import SIDE_NAMES
from rules.pips import bounds
from rules.ruleset import Ruleset, Setup
from rules.text import code


class LedgerRules(Ruleset[Ledger]):
    """Alternating bounds, with no board."""

    hint = f"A ledger has no board: roll with {code('/pips')} and pay with {code('/spend')}."

    def create(self, setup: Setup) -> Step[Ledger]:
        setup.allow_only("ledger", *bounds.DBA_OPTIONS)
        return Step(Ledger(**bounds.opening(setup, SIDE_NAMES[:2])))

    def duties(self, state: Ledger) -> tuple[Duty, ...]:
        return (bounds.bound_duty(state),)

    def end_turn(self, state: Ledger, seat: int, dice: Dice) -> Step[Ledger]:
        return bounds.end_bound(state, seat)

    def concede(self, state: Ledger, seat: int, now: int, dice: Dice) -> Step[Ledger]:
        return bounds.concede(state, seat)

    def check(self, state: Ledger) -> None:
        bounds.check_bound(state)
