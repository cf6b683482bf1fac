"""What can happen in a skirmish. A mini is given as it was just afterwards, or by its name."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules.base import Event
from rules.skirmish.actions import Action
from rules.skirmish.board import Terrain
from rules.skirmish.mini import Mini, Modifier
from rules.skirmish.state import Result
from rules.skirmish.survey import Price


@dataclass(frozen=True)
class Opened(Event):
    """A new game, with its scenario's introduction."""

    brief: str = ""


@dataclass(frozen=True)
class Enlisted(Event):
    """Minis have joined a warband."""

    seat: int
    minis: tuple[Mini, ...]


@dataclass(frozen=True)
class Dismissed(Event):
    """A mini has left a warband before play."""

    name: str


@dataclass(frozen=True)
class Declared(Event):
    """A side has said something of itself."""

    seat: int
    what: Literal[
        "team", "ready", "sits out", "concedes", "offers draw", "declines draw", "escapes"
    ]


@dataclass(frozen=True)
class Deployed(Event):
    """Minis have been put on the board, by their player or by the host."""

    minis: tuple[Mini, ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    """A new round."""

    number: int


@dataclass(frozen=True)
class Moved(Event):
    """A mini has moved by its own order."""

    before: Mini
    mini: Mini
    actions: tuple[Action, ...]
    ma_left: int


@dataclass(frozen=True)
class WouldSweep(Event):
    """A previewed move has come to a mini whose player would have to choose its escape."""

    mini: Mini


@dataclass(frozen=True)
class Halted(Event):
    """A move cannot go on after a sweep."""

    why: str


@dataclass(frozen=True)
class Displaced(Event):
    """A mini has been moved or turned by another. `before` is the same place if it was blocked."""

    before: Mini
    mini: Mini
    how: Literal["swept", "pushed", "pulled", "shifted", "turned"]
    blocked_by: str | None = None


@dataclass(frozen=True)
class Fell(Event):
    """A mini has gone into a pit."""

    name: str
    pit: Terrain


@dataclass(frozen=True)
class Removed(Event):
    """A mini is out of action at a stroke."""

    name: str
    crushed_by: str | None = None
    for_want_of_room: bool = False


@dataclass(frozen=True)
class HpChanged(Event):
    """A mini has been hurt or healed."""

    before: Mini
    mini: Mini


@dataclass(frozen=True)
class Roll:
    """An attack die and all that bears on it."""

    face: int
    # The faces that were thrown away, each with what allowed it.
    rerolled: tuple[tuple[int, str], ...]
    modifiers: tuple[Modifier, ...]
    # The base comes first.
    defence: tuple[Modifier, ...]
    hit: bool
    damage: tuple[Modifier, ...]


@dataclass(frozen=True)
class Attacked(Event):
    """An attack has been rolled."""

    attacker: Mini
    target: Mini
    item: str
    price: Price
    roll: Roll


@dataclass(frozen=True)
class Foreseen(Event):
    """An attack that has been previewed. `roll` is that of a 6."""

    attacker: Mini
    target: Mini
    item: str
    price: Price
    roll: Roll
    hits_on: tuple[int, ...]
    chance: Fraction


@dataclass(frozen=True)
class Spiked(Event):
    """A pit's spikes attack. A preview has no roll."""

    name: str
    roll: Roll | None


@dataclass(frozen=True)
class Cast(Event):
    """A spell that is no attack."""

    caster: str
    item: str
    target: str | None
    price: Price
    face: int | None = None
    needs: int | None = None


@dataclass(frozen=True)
class Affected(Event):
    """A mini has gained or lost something other than HP."""

    name: str
    what: Literal["ma", "vigour", "defence", "mire", "attack"]
    amount: int


@dataclass(frozen=True)
class RolledRecovery(Event):
    """A downed mini has tried to stand."""

    mini: Mini
    face: int
    needs: int


@dataclass(frozen=True)
class ActivationEnded(Event):
    """A player has finished with a mini."""

    name: str


@dataclass(frozen=True)
class Held(Event):
    """A side has passed its remaining activations."""

    seat: int
    names: tuple[str, ...]
    recovering: tuple[str, ...]


@dataclass(frozen=True)
class QueueRan(Event):
    """What follows was queued, or else the queue has stopped at an illegal order."""

    seat: int
    stopped: bool = False


@dataclass(frozen=True)
class QueueChanged(Event):
    """A side's queue is different. Only its owner is told."""

    seat: int


@dataclass(frozen=True)
class OptionSet(Event):
    """The host has switched an optional rule."""

    option: str
    on: bool


@dataclass(frozen=True)
class Finished(Event):
    """The game is over."""

    result: Result
