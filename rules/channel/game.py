"""A game with its people."""

from typing import Annotated, Any

from pydantic import Field

from rules import limits
from rules.base import Duty, Model
from rules.kinds import RULESETS, AnyState
from rules.ruleset import Ruleset
from rules.view import View

DEFAULT_REMINDER_HOURS = 24
UserId = Annotated[int, Field(gt=0, lt=2**63)]
Players = Annotated[tuple[UserId | None, ...], Field(max_length=limits.SEATS)]


class Nudge(Model):
    """The ping and reminders owed to one seat for one turn."""

    seat: int
    user: UserId
    turn: str
    # When the player was last pinged, or last acted.
    since: int
    # 0 while the turn's ping is still owed. Reminders count on from 1.
    sent: int = 0
    not_before: int = 0
    failures: int = 0


class Undoable(Model):
    """A run of actions that can be taken back."""

    # None stands for the host's corrections.
    seat: int | None
    depth: int


class Entry(Model):
    """One change, as it was told in the channel."""

    at: int = Field(ge=0, lt=2**35)
    text: str


class Game(Model):
    """What is stored for each game."""

    # Counts the channel's games from 1.
    number: int
    state: AnyState
    players: Players
    host: UserId | None
    # Every seat has been filled. One that opens later does not stop the others.
    started: bool = False
    # Ended by the host, as opposed to played out.
    ended: bool = False
    # Counts public changes of state. A button posted at another revision is stale.
    revision: int = 0
    undoable: Undoable | None = None
    reminder_hours: int = DEFAULT_REMINDER_HOURS
    muted_seats: tuple[int, ...] = ()
    nudges: tuple[Nudge, ...] = ()
    # The channel refused a timed message, so timers rest until somebody acts in it.
    unreachable: bool = False

    @property
    def rules(self) -> Ruleset[Any]:
        return RULESETS[self.state.kind]

    @property
    def over(self) -> bool:
        return self.ended or self.state.finished

    @property
    def duties(self) -> tuple[Duty, ...]:
        return self.rules.duties(self.state) if self.started and not self.over else ()

    @property
    def open_seats(self) -> list[int]:
        return self.seats_of(None)

    @property
    def people(self) -> set[int]:
        return {user for user in (self.host, *self.players) if user is not None}

    def seats_of(self, user: int | None) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == user]

    def seat_of(self, user: int) -> int | None:
        """The seat that a user acts for: of several, the one that is to move."""
        held = self.seats_of(user)
        if len(held) > 1:
            return next((duty.seat for duty in self.duties if duty.seat in held), held[0])
        return held[0] if held else None

    def view(self, user: int | None = None) -> View[Any]:
        """The one projection through which a game is shown or exported. None is the public."""
        seat = None if user is None else self.seat_of(user)
        return View(self.rules.seen_by(self.state, seat), self.players, self.host, seat)
