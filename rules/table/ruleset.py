"""The measured table, as the shared commands see it."""

from rules.base import Duty, Step
from rules.dice import Dice
from rules.names import Suggestion
from rules.pips import bounds
from rules.ruleset import BoardRuleset, Setup
from rules.table import deployment, fixes, moves, outcomes, scenario, suggestions, victory
from rules.table.checks import check_table
from rules.table.state import Table
from rules.text import code


class TableRules(BoardRuleset[Table]):
    """DBA with every position known."""

    hint = (
        f"On a table the umpire measures: roll with {code('/pips')}, move with {code('/move')} "
        f"and report combat with {code('/outcome')}."
    )
    default_scenario = "first-battle"

    def create(self, setup: Setup) -> Step[Table]:
        table = scenario.create(setup)
        return Step(table, (scenario.Laid(),))

    def duties(self, state: Table) -> tuple[Duty, ...]:
        if not state.deploying:
            return (bounds.bound_duty(state),)
        task = f"adjust your army with {code('/deploy')} if you wish, and press Ready."
        return tuple(Duty(seat, "deployment", task) for seat in (0, 1) if not state.ready[seat])

    def end_turn(self, state: Table, seat: int, dice: Dice) -> Step[Table]:
        return victory.end_bound(state, seat)

    def concede(self, state: Table, seat: int, now: int, dice: Dice) -> Step[Table]:
        return bounds.concede(state, seat)

    def check(self, state: Table) -> None:
        check_table(state)

    def after_combat_roll(self, state: Table, seat: int) -> Step[Table]:
        return outcomes.close_moves(state, seat)

    def move(self, state: Table, seat: int, who: str, order: str, dice: Dice) -> Step[Table]:
        return moves.move(state, seat, who, order)

    def move_by_consent(self, state: Table, seat: int, who: str, order: str) -> Step[Table]:
        return moves.move(state, seat, who, order, by_consent=True)

    def movable(self, state: Table, seat: int, typed: str) -> list[Suggestion]:
        return suggestions.own_elements(state, seat, typed)

    def deployable(self, state: Table, seat: int, typed: str) -> list[Suggestion]:
        return suggestions.own_elements(state, seat, typed) if deployment.may_deploy(state) else []

    def pieces(self, state: Table, typed: str) -> list[Suggestion]:
        return suggestions.all_elements(state, typed)

    def deploy(
        self, state: Table, seat: int, who: str | None, at: str | None, facing: str | None
    ) -> Step[Table]:
        return deployment.deploy(state, seat, who, at, facing)

    def ready(self, state: Table, seat: int) -> Step[Table]:
        return deployment.ready(state, seat)

    def fix_position(
        self, state: Table, who: str, at: str | None, facing: str | None
    ) -> Step[Table]:
        return fixes.fix_position(state, who, at, facing)

    def fix_remove(self, state: Table, who: str) -> Step[Table]:
        return fixes.fix_remove(state, who)
