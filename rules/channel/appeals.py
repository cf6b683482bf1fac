"""Asking the opponent to allow a move that the umpire refuses."""

from dataclasses import dataclass

from rules.base import Event, Step
from rules.channel.game import Game
from rules.channel.play import Call, Change, advance, board_rules
from rules.errors import Illegal
from rules.text import bold


@dataclass(frozen=True)
class Asked(Event):
    """A request to allow a move."""

    seat: int
    who: str
    order: str
    refusal: str


@dataclass(frozen=True)
class Answered(Event):
    """The opponent's answer."""

    user: int
    allowed: bool


def opponents(game: Game, seat: int) -> set[int]:
    return {user for other, user in enumerate(game.players) if other != seat and user is not None}


def require_opponent(call: Call, seat: int) -> None:
    game = call.running
    if call.user not in opponents(game, seat):
        raise Illegal(f"Only {bold(game.state.side_names[seat])}'s opponent can answer that.")


def allow(call: Call, seat: int, who: str, order: str) -> Change:
    require_opponent(call, seat)
    step = board_rules(call.game).move_by_consent(call.game.state, seat, who, order)
    return advance(call.game, Step(step.state, (Answered(call.user, True), *step.events)), seat)
