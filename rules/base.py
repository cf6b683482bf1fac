"""The values that every kind of game is made of."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Model(BaseModel):
    """An immutable value that can be stored as JSON."""

    # Inputs are kept out of errors because errors reach the log, and a state holds secrets.
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True
    )

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class State(Model):
    """One game's position. It knows seats by number, and no users."""

    kind: str

    @property
    def side_names(self) -> tuple[str, ...]:
        """A name for each seat."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether the game has reached its own end."""
        raise NotImplementedError


S = TypeVar("S", bound=State)
S_co = TypeVar("S_co", bound=State, covariant=True)


@dataclass(frozen=True)
class Event:
    """Something that happened. `render` words it, and the journal keeps the words."""


@dataclass(frozen=True)
class Step(Generic[S_co]):
    """What a rule decided."""

    state: S_co
    events: tuple[Event, ...] = ()
    # Told only to the caller. A step with no public events leaves undo and posted buttons alone.
    receipt: tuple[Event, ...] = ()
    # Undo cannot cross it: it revealed something, or another seat acted in it. Rolls imply this.
    final: bool = False


class Duty(NamedTuple):
    """Something that the game is waiting for a seat to do."""

    seat: int
    # The seat is pinged again only when this changes.
    turn: str
    # Completes "Red, ...". It is posted in the channel, so it holds no secret.
    task: str


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
