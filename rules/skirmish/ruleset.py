"""The skirmish as the shared commands see it."""

from typing import ClassVar

from rules.base import Duty, Step, replaced
from rules.dice import Dice
from rules.names import Suggestion
from rules.ruleset import BoardRuleset, Setup
from rules.skirmish import checks, commands, deployment, fixes, scenario, suggestions
from rules.skirmish.state import Options, Side, Skirmish
from rules.skirmish.sweeps import next_victim
from rules.text import code


def _without_secrets(side: Side) -> Side:
    return side.but(queue=(), stopped="") if side.queue or side.stopped else side


class SkirmishRules(BoardRuleset[Skirmish]):
    """Coup-De-Grace."""

    hint: ClassVar[str] = (
        f"In a skirmish, use {code('/move')}, {code('/attack')} and {code('/done')}."
    )
    default_scenario: ClassVar[str] = "first-blood"

    def scenario_for(self, setup: Setup) -> str:
        own_warbands = setup.points is not None or setup.sides not in (None, 2)
        return "open-field" if own_warbands else self.default_scenario

    def create(self, setup: Setup) -> Step[Skirmish]:
        return scenario.create(setup)

    def check(self, state: Skirmish) -> None:
        checks.check(state)

    def duties(self, state: Skirmish) -> tuple[Duty, ...]:
        if state.phase != "battle":
            return _set_up_duties(state)
        if victim := next_victim(state):
            mini = state.minis[victim.mini]
            turn = f"escape {state.turn} {victim.mini} {mini.footprint}"
            return (Duty(mini.side, turn, f"choose where {mini.name} escapes to."),)
        return (
            Duty(state.to_move, f"turn {state.turn}", f"it is your turn in round {state.round}."),
        )

    def concede(self, state: Skirmish, seat: int, now: int, dice: Dice) -> Step[Skirmish]:
        return fixes.concede(state, seat, dice)

    def end_turn(self, state: Skirmish, seat: int, dice: Dice) -> Step[Skirmish]:
        return commands.done(state, seat, dice) if state.round else self.ready(state, seat)

    def seen_by(self, state: Skirmish, seat: int | None) -> Skirmish:
        sides = (
            side if n == seat else _without_secrets(side) for n, side in enumerate(state.sides)
        )
        return state.but(sides=tuple(sides))

    def vacate(self, state: Skirmish, seat: int) -> Skirmish:
        return state.but(sides=replaced(state.sides, seat, _without_secrets(state.sides[seat])))

    def restore(self, state: Skirmish, earlier: Skirmish) -> Skirmish:
        # Before the battle there are no queues, and the minis that they name may change.
        kept = ("umpire_escapes", *(("queue", "stopped") if earlier.round else ()))
        sides = (
            then.but(**{field: getattr(now, field) for field in kept})
            for now, then in zip(state.sides, earlier.sides, strict=True)
        )
        return earlier.but(sides=tuple(sides))

    def configure(self, state: Skirmish, setting: str, value: int) -> Step[Skirmish]:
        if setting not in Options.model_fields:
            return super().configure(state, setting, value)
        return fixes.set_option(state, setting, bool(value))

    def settings(self, state: Skirmish) -> dict[str, str]:
        return {option: "on" if on else "off" for option, on in state.options}

    def move(self, state: Skirmish, seat: int, who: str, order: str, dice: Dice) -> Step[Skirmish]:
        return commands.move(state, seat, who, order, dice)

    def preview(self, state: Skirmish, seat: int, who: str, order: str) -> Step[Skirmish]:
        return commands.move(state, seat, who, order, None)

    def movable(self, state: Skirmish, seat: int, typed: str) -> list[Suggestion]:
        return suggestions.actors(state, seat, "move", typed)

    def deployable(self, state: Skirmish, seat: int, typed: str) -> list[Suggestion]:
        own = state.warband(seat) if state.phase == "deployment" else []
        return suggestions.minis(state, sorted(own, key=lambda i: bool(state.minis[i].at)), typed)

    def pieces(self, state: Skirmish, typed: str) -> list[Suggestion]:
        return suggestions.minis(state, range(len(state.minis)), typed)

    def deploy(
        self, state: Skirmish, seat: int, who: str | None, at: str | None, facing: str | None
    ) -> Step[Skirmish]:
        return deployment.deploy(state, seat, who, at, facing)

    def ready(self, state: Skirmish, seat: int) -> Step[Skirmish]:
        return deployment.ready(state, seat)

    def fix_position(
        self, state: Skirmish, who: str, at: str | None, facing: str | None
    ) -> Step[Skirmish]:
        return fixes.place(state, who, at, facing)

    def fix_remove(self, state: Skirmish, who: str) -> Step[Skirmish]:
        return fixes.remove(state, who)


def _set_up_duties(state: Skirmish) -> tuple[Duty, ...]:
    seats = [seat for seat in state.contenders() if not state.sides[seat].ready]
    if state.phase == "muster":
        task = f"build your warband with {code('/warband add')}, then press Ready."
        return tuple(Duty(seat, f"muster {state.turn}", task) for seat in seats)
    placed = [seat for seat in seats if not state.undeployed(seat)]
    duties = [
        Duty(seat, "ready", "press Ready if you are happy with your deployment.") for seat in placed
    ]
    if state.undeployed(state.to_move):
        task = f"it is your turn to {code('/deploy')} a mini."
        duties.append(Duty(state.to_move, f"deploy {state.turn}", task))
    return tuple(duties)
