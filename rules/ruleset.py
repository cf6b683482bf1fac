"""What the shared commands ask of a kind of game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import ClassVar, Generic

from rules.base import Duty, S, Step
from rules.dice import Dice, NoDice
from rules.errors import Illegal
from rules.names import Suggestion
from rules.text import code


@dataclass(frozen=True)
class Setup:
    """The options of `/game new`. None means that it was not given."""

    # The text of the bundled or uploaded scenario.
    scenario: str | None = None
    method: str | None = None
    opponent_method: str | None = None
    dice: str | None = None
    bound: int | None = None
    army: str | None = None
    opponent_army: str | None = None
    points: int | None = None
    sides: int | None = None

    def allow_only(self, kind: str, *options: str) -> None:
        """Refuse an option that would otherwise be ignored."""
        for option in fields(self):
            if getattr(self, option.name) is not None and option.name not in options:
                raise Illegal(f"A {kind} game does not use {code(option.name)}. Leave it out.")


class Ruleset(ABC, Generic[S]):
    """One kind of game. Its own commands call its rules directly."""

    # Whether one user may hold several seats.
    solo: ClassVar[bool] = True
    # How to act in it, for someone who has used another game's command.
    hint: ClassVar[str]

    def create(self, setup: Setup) -> Step[S]:
        """The opening position, for `/game new`."""
        raise Illegal(self.hint)

    @abstractmethod
    def duties(self, state: S) -> tuple[Duty, ...]:
        """What an unfinished game waits for, at most one duty a seat."""

    @abstractmethod
    def concede(self, state: S, seat: int, now: int, dice: Dice) -> Step[S]:
        """Take a seat out of the contest."""

    @abstractmethod
    def check(self, state: S) -> None:
        """Refuse an imported state that play could not have reached and the rules cannot use."""

    def end_turn(self, state: S, seat: int, dice: Dice) -> Step[S]:
        """`/done`."""
        raise Illegal(f"There is no turn to end. {self.hint}")

    def seen_by(self, state: S, seat: int | None) -> S:
        """The state without what is secret from a seat, or from the public."""
        return state

    def vacate(self, state: S, seat: int) -> S:
        """The state without a seat's secrets, as its player leaves."""
        return state

    def restore(self, state: S, earlier: S) -> S:
        """The result of an undo: `earlier`, with any private changes made since."""
        return earlier

    def after_combat_roll(self, state: S, seat: int) -> Step[S]:
        """What follows from a seated player's `/roll`."""
        return Step(state)

    def configure(self, state: S, setting: str, value: int) -> Step[S]:
        """Change one of this kind's own `/game settings`. A switch comes as a bool."""
        raise Illegal(f"A {state.kind} game has no {code(setting)} setting.")

    def settings(self, state: S) -> dict[str, str]:
        """The kind's own settings, each with its value in words."""
        return {}

    def with_seats(self, state: S, count: int) -> S | None:
        """The state with this many seats, or None when the number is fixed."""
        return None

    def deadline(self, state: S) -> int | None:
        """When `expire` is due."""
        return None

    def expire(self, state: S, now: int) -> Step[S]:
        """Go on without those who have missed the deadline."""
        return Step(state)

    def resume(self, state: S, now: int) -> S:
        """The state as it is picked up from an export."""
        return state


class BoardRuleset(Ruleset[S]):
    """A kind of game with pieces on a board. Text arguments come as the player typed them."""

    # What `/game new` loads when no scenario is named.
    default_scenario: ClassVar[str]

    def scenario_for(self, setup: Setup) -> str:
        """The bundled scenario that suits these options."""
        return self.default_scenario

    @abstractmethod
    def move(self, state: S, seat: int, who: str, order: str, dice: Dice) -> Step[S]:
        """`/move`."""

    def preview(self, state: S, seat: int, who: str, order: str) -> Step[S]:
        """What `move` would do. The result is shown and thrown away."""
        return self.move(state, seat, who, order, NoDice())

    def move_by_consent(self, state: S, seat: int, who: str, order: str) -> Step[S]:
        """Make a move that was refused as `Appealable`, now that the opponent allows it."""
        raise Illegal(f"The host can place a piece anywhere with {code('/fix place')}.")

    @abstractmethod
    def movable(self, state: S, seat: int, typed: str) -> list[Suggestion]:
        """Completions of `/move who`."""

    @abstractmethod
    def deployable(self, state: S, seat: int, typed: str) -> list[Suggestion]:
        """Completions of `/deploy who`."""

    @abstractmethod
    def pieces(self, state: S, typed: str) -> list[Suggestion]:
        """Completions among every side's pieces, for `/board` and `/fix`."""

    @abstractmethod
    def deploy(
        self, state: S, seat: int, who: str | None, at: str | None, facing: str | None
    ) -> Step[S]:
        """`/deploy`. With no `who`, the umpire places the rest."""

    @abstractmethod
    def ready(self, state: S, seat: int) -> Step[S]:
        """Declare a side's deployment finished."""

    @abstractmethod
    def fix_position(self, state: S, who: str, at: str | None, facing: str | None) -> Step[S]:
        """The host places or turns a piece, or brings one back."""

    @abstractmethod
    def fix_remove(self, state: S, who: str) -> Step[S]:
        """The host takes a piece off the board."""
