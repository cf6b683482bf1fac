"""A skirmish as it is stored. Minis are known by their place in `minis`."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, field_serializer

from rules import limits
from rules.base import Model, State
from rules.names import Name, fold
from rules.skirmish.board import Board
from rules.skirmish.grid import Footprint
from rules.skirmish.mini import Count, Index, Mini, Seat

MOST_PLANS = 24
MOST_POINTS = 1_000_000
MOST_ROUNDS = 999
LONGEST_TRAIL = 400
UNTITLED = "Skirmish"

# An order is stored spelt out, which is longer than it may have been typed.
_Order = Annotated[str, Field(max_length=10 * limits.ORDER_LENGTH)]
_ItemName = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
_Centre = Annotated[float, Field(ge=0, le=limits.BOARD_SQUARES)]
_MINIS = TypeAdapter(tuple[Mini, ...])


class Options(Model):
    """The optional rules."""

    altitude: bool = False
    massive_ignores_small: bool = True
    whole_side: bool = False


class Plan(Model):
    """One queued activation."""

    mini: Index
    order: _Order = ""
    target: Index | None = None
    using: _ItemName | None = None
    # Whether the mini was downed when this was written, since the words then mean something else.
    downed: bool = False
    # Its move has been made, and was paused by a sweep.
    begun: bool = False


class Side(Model):
    """One seat's part in the game."""

    name: Name
    team: Name | None = None
    start: Footprint | None = None
    ready: bool = False
    conceded: bool = False
    offers_draw: bool = False
    umpire_escapes: bool = False
    # It has held the rest of this round, and left its downed minis to try recovery.
    recovering: bool = False
    # These two are secret. `stopped` says why the queue is not running.
    queue: tuple[Plan, ...] = Field(default=(), max_length=MOST_PLANS)
    stopped: str = Field(default="", max_length=2000)


class Sweep(Model):
    """The part of a massive creature's move that waits for the minis under it to escape."""

    # Squares of a stride that are paid for and not yet taken.
    glide: int = Field(default=0, ge=0, le=2)
    falls: bool = False
    rest: _Order = ""


class Activation(Model):
    """What the active mini has done so far."""

    mini: Index
    spent: Count = 0
    free_turn: bool = False
    used: tuple[_ItemName, ...] = ()
    rerolled: tuple[_ItemName, ...] = ()
    attacked: bool = False
    braced: bool = False
    # A mini that a hammer could not push, and that may be turned instead.
    hammered: Index | None = None
    sweep: Sweep | None = None


class Result(Model):
    """How the game ended. No winners means a draw."""

    winners: tuple[Seat, ...] = Field(max_length=limits.SEATS)
    reason: Literal["last in action", "last round", "agreement"]


class Skirmish(State):
    """A game of Coup-De-Grace."""

    kind: Literal["skirmish"] = "skirmish"
    title: Name = UNTITLED
    board: Board
    # The board is to be made afresh to suit the warbands, once they are known.
    tailored: bool = False
    options: Options = Options()
    points: int | None = Field(default=None, ge=1, le=MOST_POINTS)
    last_round: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    sides: tuple[Side, ...] = Field(min_length=2, max_length=limits.SEATS)
    minis: tuple[Mini, ...] = Field(default=(), max_length=limits.MINIS)
    phase: Literal["muster", "deployment", "battle"] = "muster"
    round: Count = 0
    # Counts the times that the turn has changed hands, so that each is pinged once.
    turn: Count = 0
    to_move: Seat = 0
    activation: Activation | None = None
    # The centres through which the last move passed.
    trail: tuple[tuple[_Centre, _Centre], ...] = Field(default=(), max_length=LONGEST_TRAIL)
    result: Result | None = None

    @field_serializer("minis")
    def _without_defaults(self, minis: tuple[Mini, ...]) -> object:
        # Most fields of most minis are defaults, and every command reads them all back.
        return _MINIS.dump_python(minis, mode="json", exclude_defaults=True)

    @property
    def side_names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def sweep(self) -> Sweep | None:
        return self.activation.sweep if self.activation else None

    @property
    def teams(self) -> list[int]:
        """For each seat, the first seat on its team."""
        keys = [fold(side.team) if side.team else seat for seat, side in enumerate(self.sides)]
        return [keys.index(key) for key in keys]

    def warband(self, seat: int) -> list[int]:
        """A side's minis that are in action."""
        return [i for i, mini in enumerate(self.minis) if mini.side == seat and mini.in_action]

    def waiting(self, seat: int) -> list[int]:
        """A side's minis that have not finished an activation this round."""
        return [i for i in self.warband(seat) if not self.minis[i].activated]

    def undeployed(self, seat: int) -> list[int]:
        return [i for i in self.warband(seat) if self.minis[i].at is None]

    def contenders(self) -> list[int]:
        """The seats that can still win."""
        if self.phase == "muster":
            return [seat for seat, side in enumerate(self.sides) if not side.conceded]
        return sorted({mini.side for mini in self.minis if mini.in_action})

    def seats_from(self, first: int) -> list[int]:
        """Every seat, going round the table."""
        return [(first + offset) % len(self.sides) for offset in range(len(self.sides))]

    def activation_of(self, index: int) -> Activation:
        """The mini's activation so far, or the one that it would begin."""
        active = self.activation
        return active if active and active.mini == index else Activation(mini=index)

    def ma_left(self, index: int) -> int:
        return max(self.minis[index].allowance - self.activation_of(index).spent, 0)
