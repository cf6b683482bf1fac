"""Who may act, and what a rule's step does to the game around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from rules.base import Event, S, State, Step
from rules.channel.game import Entry, Game, Undoable
from rules.dice import Dice, KeyedDice
from rules.errors import Illegal
from rules.ruleset import BoardRuleset
from rules.text import bold, code, listing, mention


@dataclass(frozen=True)
class Call:
    """One user's request, and what the channel holds as it arrives."""

    # The channel's latest game, which may be over.
    latest: Game | None
    user: int
    now: int
    dice: KeyedDice
    moderator: bool = False
    # Games that the channel has held, counting one that can no longer be read.
    games_held: int = 0

    @property
    def damaged(self) -> bool:
        return self.latest is None and self.games_held > 0

    @property
    def game(self) -> Game:
        if self.damaged:
            raise Illegal(
                "This channel's game is damaged and cannot be read. It is kept as it is: ask "
                "whoever runs the bot to restore a backup. A moderator can start a new game here."
            )
        if self.latest is None:
            raise Illegal(
                f"There is no game in this channel. Start one with {code('/game new')} or "
                f"{code('/draft start')}."
            )
        return self.latest

    @property
    def running(self) -> Game:
        if self.game.over:
            raise Illegal(
                f"This channel's {self.game.state.kind} game is over. Start another with "
                f"{code('/game new')} or {code('/draft start')}."
            )
        return self.game

    @property
    def seat(self) -> int:
        seat = self.game.seat_of(self.user)
        if seat is None:
            way_in = "Take the open one" if self.game.open_seats else "Ask for one"
            command = "/game join" if self.game.open_seats else "/game replace"
            raise Illegal(f"You have no seat in this game. {way_in} with {code(command)}.")
        return seat

    @property
    def in_charge(self) -> bool:
        return self.moderator or self.user == self.game.host

    def require_host(self, action: str) -> None:
        if not self.in_charge:
            host = f"the host ({mention(self.game.host)}) or " if self.game.host else ""
            raise Illegal(f"Only {host}a moderator can {action}.")

    def state(self, kind: type[S]) -> S:
        """The latest game's state, which must be of this kind."""
        state = self.game.state
        if not isinstance(state, kind):
            raise Illegal(f"That is not used in a {state.kind} game. {self.game.rules.hint}")
        return state

    def turn(self, kind: type[S]) -> "Turn[S]":
        """The caller's chance to act in a game that is under way."""
        game = self.running
        turn = Turn(self.state(kind), self.seat, self.now, self.dice)
        if not game.started:
            empty = listing(bold(game.state.side_names[seat]) for seat in game.open_seats)
            raise Illegal(
                f"Play begins when every seat is taken, and {empty} has no player. Anyone can "
                f"{code('/game join')}, and so can you, to play more than one side."
            )
        return turn


@dataclass(frozen=True)
class Turn(Generic[S]):
    """What a cog hands to a rule."""

    state: S
    seat: int
    now: int
    dice: Dice


@dataclass(frozen=True)
class Change:
    """What is to be stored and told."""

    # None when no game is concerned, as in a plain roll.
    game: Game | None
    events: tuple[Event, ...] = ()
    receipt: tuple[Event, ...] = ()
    # The state to go back to if this is undone.
    snapshot: State | None = None
    # The journal that an imported game brings with it.
    history: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Corrected(Event):
    """What follows is the host's doing."""

    user: int


@dataclass(frozen=True)
class Undone(Event):
    """An action taken back."""

    seat: int | None
    told: str


def advance(game: Game, step: Step[State], seat: int | None, final: bool = False) -> Change:
    """The game after a step by `seat`, or by the host or a timer when that is None."""
    after = game.but(state=step.state)
    if not step.events:
        return Change(after, receipt=step.receipt)
    if step.state is not game.state:
        after = after.but(revision=game.revision + 1)
    if final or step.final:
        return Change(after.but(undoable=None), step.events, step.receipt)
    if step.state is game.state:
        return Change(after, step.events, step.receipt)
    depth = game.undoable.depth if game.undoable and game.undoable.seat == seat else 0
    after = after.but(undoable=Undoable(seat=seat, depth=depth + 1))
    return Change(after, step.events, step.receipt, snapshot=game.state)


def play(call: Call, kind: type[S], rule: Callable[[Turn[S]], Step[S]]) -> Change:
    turn = call.turn(kind)
    step = rule(turn)
    return advance(call.game, step, turn.seat, final=bool(call.dice.rolled))


def correct(call: Call, kind: type[S], rule: Callable[[S], Step[S]]) -> Change:
    """A change by the host or a moderator, who needs no seat and is named."""
    game = call.running
    call.require_host("correct the game")
    step = rule(call.state(kind))
    named = Step(step.state, (Corrected(call.user), *step.events), step.receipt, step.final)
    return advance(game, named, None)


def board_rules(game: Game) -> BoardRuleset[State]:
    if not isinstance(game.rules, BoardRuleset):
        raise Illegal(f"That is not used in a {game.state.kind} game. {game.rules.hint}")
    return game.rules


def end_turn(call: Call) -> Change:
    return play(call, State, lambda t: call.game.rules.end_turn(t.state, t.seat, t.dice))


def undoable_by(call: Call) -> Undoable:
    """What the caller may take back. A result can be undone, but not the host's `/game end`."""
    game = call.running if call.game.ended else call.game
    undoable = game.undoable
    if undoable and undoable.seat is None:
        call.require_host("take back a correction")
        return undoable
    seat = call.seat
    if undoable is None or undoable.seat is None:
        raise Illegal(
            "There is nothing to undo. It never crosses a roll, a reveal or another side's action."
        )
    if game.players[undoable.seat] != game.players[seat]:
        last = bold(game.state.side_names[undoable.seat])
        raise Illegal(f"The last action was {last}'s, and only they can undo it.")
    return undoable


def undo(call: Call, earlier: State, told: str) -> Change:
    game, undoable = call.game, undoable_by(call)
    after = game.but(
        state=game.rules.restore(game.state, earlier),
        revision=game.revision + 1,
        undoable=undoable.but(depth=undoable.depth - 1) if undoable.depth > 1 else None,
    )
    return Change(after, (Undone(undoable.seat, told),))
