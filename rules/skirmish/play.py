"""The workings of one command: the position so far, and what has happened on the way to it."""

from dataclasses import dataclass, field

from rules.base import Event, Step, replaced
from rules.dice import Dice
from rules.skirmish.mini import Mini
from rules.skirmish.routes import Effort
from rules.skirmish.state import Activation, Skirmish


@dataclass
class Play:
    """Rules change this as they go. A refusal abandons it, so nothing is ever half done."""

    state: Skirmish
    # None in a preview and in a host's correction, which stop short of any roll.
    dice: Dice | None = None
    effort: Effort = field(default_factory=Effort)
    events: list[Event] = field(default_factory=list)
    # Undo cannot cross it.
    final: bool = False
    # A side's turn has come during this command, so its queue may run.
    turn_began: bool = False
    # A move has been cut short after a sweep.
    halted: bool = False
    rolls: int = 0

    def rehearsal(self) -> "Play":
        """A copy on which to try something out."""
        return Play(self.state, effort=self.effort)

    def step(self) -> Step[Skirmish]:
        return Step(self.state, tuple(self.events), final=self.final)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, index: int) -> int:
        """A d6 for this mini's side."""
        assert self.dice is not None
        self.rolls += 1
        return self.dice.roll(6, self.mini(index).side)

    def mini(self, index: int) -> Mini:
        return self.state.minis[index]

    @property
    def activation(self) -> Activation:
        assert self.state.activation is not None
        return self.state.activation

    def update(self, **changes: object) -> None:
        self.state = self.state.but(**changes)

    def put(self, index: int, mini: Mini) -> None:
        self.update(minis=replaced(self.state.minis, index, mini))

    def update_mini(self, index: int, **changes: object) -> None:
        self.put(index, self.mini(index).but(**changes))

    def update_side(self, seat: int, **changes: object) -> None:
        sides = self.state.sides
        self.update(sides=replaced(sides, seat, sides[seat].but(**changes)))

    def update_activation(self, **changes: object) -> None:
        self.update(activation=self.activation.but(**changes))
