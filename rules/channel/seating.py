"""Who sits where, and who is host."""

from dataclasses import dataclass

from rules.base import Event, replaced
from rules.channel.game import Game
from rules.channel.play import Call, Change
from rules.errors import Ambiguous, Illegal
from rules.names import find
from rules.text import bold, code, listing, mention


@dataclass(frozen=True)
class Seated(Event):
    """Somebody has joined, or has been given a seat `by` someone else."""

    seat: int
    user: int
    by: int | None = None
    replacing: int | None = None


@dataclass(frozen=True)
class Left(Event):
    """Somebody has left. There is no user when they have had their data deleted."""

    sides: tuple[str, ...]
    user: int | None


@dataclass(frozen=True)
class HostChanged(Event):
    """The host's role has passed on."""

    user: int
    by: int | None


def _with_player(game: Game, seat: int, user: int | None) -> Game:
    """A change of hands voids the seat's secrets, and the undo history that holds copies."""
    players = replaced(game.players, seat, user)
    return game.but(
        players=players,
        started=game.started or None not in players,
        state=game.rules.vacate(game.state, seat),
        undoable=None,
        muted_seats=tuple(muted for muted in game.muted_seats if muted != seat),
    )


def _require_one_seat_each(game: Game, user: int) -> None:
    if not game.rules.solo and user in game.players:
        raise Illegal(
            f"{mention(user)} already has a seat, and nobody may hold two in a {game.state.kind}."
        )


def join(call: Call, side: str | None, second_seat: bool = True) -> Change:
    game = call.running
    _require_one_seat_each(game, call.user)
    if not game.open_seats:
        state = game.rules.with_seats(game.state, len(game.players) + 1)
        if state is None:
            raise Illegal(
                f"Every seat is taken. A player can pass one on: {code('/game replace')}."
            )
        game = game.but(state=state, players=(*game.players, None))
    if call.user in game.players and not second_seat:
        raise Illegal(f"You have a seat. To play more than one side, type {code('/game join')}.")
    names = game.state.side_names
    seat = game.open_seats[0] if side is None else find(side, names, "side")
    if seat not in game.open_seats:
        free = listing((names[each] for each in game.open_seats), "or")
        raise Illegal(f"{bold(names[seat])} is taken. You can join as {free}.")
    return Change(_with_player(game, seat, call.user), (Seated(seat, call.user),))


def _without(game: Game, user: int) -> Game:
    for seat in reversed(game.seats_of(user)):
        game = _with_player(game, seat, None)
        smaller = game.rules.with_seats(game.state, len(game.players) - 1)
        if smaller is not None:
            game = game.but(state=smaller, players=game.players[:seat] + game.players[seat + 1 :])
    return game


def _sides_of(game: Game, user: int) -> tuple[str, ...]:
    return tuple(game.state.side_names[seat] for seat in game.seats_of(user))


def leave(call: Call) -> Change:
    game = call.running
    if call.user not in game.players:
        raise Illegal("You have no seat in this game to leave.")
    return Change(_without(game, call.user), (Left(_sides_of(game, call.user), call.user),))


def _seat_to_give(call: Call, old: int | None, side: str | None) -> int:
    game = call.game
    names = game.state.side_names
    if side is not None:
        seat = find(side, names, "side")
        if old not in (None, game.players[seat]):
            raise Ambiguous(f"That player is not {bold(names[seat])}. Give only one of the two.")
        return seat
    seats = game.seats_of(old) if old else game.open_seats or game.seats_of(call.user)
    if len(seats) == 1:
        return seats[0]
    if old and not seats:
        raise Illegal(f"{mention(old)} has no seat in this game.")
    raise Ambiguous(f"Say which seat, with {code('side')}: {listing(names, 'or')}.")


def replace(call: Call, new: int, old: int | None, side: str | None) -> Change:
    game = call.running
    seat = _seat_to_give(call, old, side)
    if game.players[seat] != call.user:
        call.require_host("give away a seat that is not their own")
    if game.players[seat] == new:
        raise Illegal(f"{mention(new)} already has that seat.")
    _require_one_seat_each(game, new)
    return Change(
        _with_player(game, seat, new), (Seated(seat, new, call.user, game.players[seat]),)
    )


def hand_over(call: Call, host: int) -> Change:
    game = call.running
    call.require_host("choose a new host")
    return Change(game.but(host=host), (HostChanged(host, call.user),))


def forget(game: Game, user: int) -> Change:
    """The game with no trace of a user, and still playable by the others."""
    sides = _sides_of(game, user)
    after = _without(game, user)
    events: tuple[Event, ...] = (Left(sides, None),) if sides else ()
    if game.host == user:
        heir = next((player for player in after.players if player is not None), None)
        after = after.but(host=heir, ended=game.ended or heir is None)
        events += (HostChanged(heir, None),) if heir else ()
    return Change(after, () if game.over else events)
