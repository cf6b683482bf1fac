"""`/pips` and `/roll`, which work with or without a game."""

from dataclasses import dataclass

from rules import limits
from rules.base import Event, Step
from rules.channel.play import Call, Change, advance, play
from rules.errors import Illegal
from rules.names import one_line
from rules.pips.bounds import DbaState, PipsRolled, open_bound
from rules.pips.methods import DEFAULT_METHOD, roll_pips
from rules.text import code

_LARGEST_MODIFIER = 1000


@dataclass(frozen=True)
class DiceRolled(Event):
    """Combat dice."""

    sides: int
    faces: tuple[int, ...]
    modifier: int
    note: str
    seat: int | None = None


def pips(call: Call, method: str | None, rolled: int | None) -> Change:
    game = call.game if call.damaged else call.latest
    if game and not game.over and isinstance(game.state, DbaState):
        return play(call, DbaState, lambda t: open_bound(t.state, t.seat, t.dice, method, rolled))
    if rolled is not None:
        raise Illegal(
            f"{code('rolled')} is for a game with your own dice: "
            f"{code('/game new game:ledger dice:own')}. Leave it out for a plain roll."
        )
    return Change(None, (PipsRolled(roll_pips(method or DEFAULT_METHOD, call.dice)),))


def roll(call: Call, count: int, sides: int, modifier: int, note: str) -> Change:
    """A seated player's roll is part of the game, and anyone else's is not."""
    for option, value, lowest, highest in (
        ("count", count, 1, limits.DICE_A_ROLL),
        ("sides", sides, 2, limits.DIE_SIDES),
        ("modifier", modifier, -_LARGEST_MODIFIER, _LARGEST_MODIFIER),
    ):
        if not lowest <= value <= highest:
            raise Illegal(
                f"{code(option)} runs from {lowest} to a limit of {highest}, not {value}."
            )
    note = one_line(note, limits.NOTE_LENGTH, "note")
    faces = tuple(call.dice.roll(sides) for _ in range(count))
    game = call.latest
    seat = game.seat_of(call.user) if game and game.started and not game.over else None
    event = DiceRolled(sides, faces, modifier, note, seat)
    if game is None or seat is None:
        return Change(None, (event,))
    step = game.rules.after_combat_roll(game.state, seat)
    return advance(game, Step(step.state, (event, *step.events)), seat, final=True)
