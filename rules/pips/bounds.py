"""Two sides taking bounds in turn, each opened by one roll."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field

from rules.base import Duty, Event, Model, State, Step, replaced
from rules.dice import Dice
from rules.errors import Illegal
from rules.names import Name
from rules.pips.methods import (
    DEFAULT_METHOD,
    METHODS,
    MethodName,
    PipRoll,
    declare_pips,
    roll_pips,
)
from rules.pips.pricing import Purse
from rules.ruleset import Setup
from rules.text import bold, code, plural

LAST_BOUND = 100_000
Seat = Annotated[int, Field(ge=0, le=1)]


class Commander(Model):
    """How one side gets its PIPs."""

    name: Name
    method: MethodName = DEFAULT_METHOD
    general_lost: bool = False
    # The cards not yet drawn, in order of value. Empty means a fresh deck.
    deck: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field((), max_length=24)


class DbaState(State):
    """What a ledger and a measured table have in common."""

    commanders: tuple[Commander, Commander]
    own_dice: bool = False
    # Counts both sides' bounds: 1 is the first seat's first, and 2 the second seat's.
    bound: int = Field(1, ge=1)
    # None until this bound's PIPs are rolled.
    roll: PipRoll | None = None
    purse: Purse = Purse()
    winner: Seat | None = None

    @property
    def side_names(self) -> tuple[str, ...]:
        return tuple(commander.name for commander in self.commanders)

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def mover(self) -> int:
        return (self.bound - 1) % 2

    @property
    def first_bound(self) -> bool:
        return self.bound <= len(self.commanders)

    def require_bounds_begun(self) -> None:
        """A kind of game that deploys first refuses here until it has."""


D = TypeVar("D", bound=DbaState)


@dataclass(frozen=True)
class PipsRolled(Event):
    """A roll for PIPs. A plain one has no seat or bound."""

    roll: PipRoll
    seat: int | None = None
    bound: int | None = None
    cards_left: int | None = None
    corrected: bool = False


@dataclass(frozen=True)
class BoundEnded(Event):
    """A side has finished its bound."""

    seat: int
    bound: int
    unspent: Purse


@dataclass(frozen=True)
class GeneralLost(Event):
    """A side's general is gone."""

    seat: int
    took_pip: bool


@dataclass(frozen=True)
class Conceded(Event):
    """A side has given the battle up."""

    seat: int


DBA_OPTIONS = ("method", "opponent_method", "dice", "bound")


def opening(setup: Setup, names: tuple[str, str]) -> dict[str, Any]:
    """The fields of a new `DbaState`."""
    bound = 1 if setup.bound is None else setup.bound
    if not 1 <= bound <= LAST_BOUND:
        raise Illegal(f"{code('bound')} runs from 1 to {LAST_BOUND}, not {bound}.")
    method = setup.method or DEFAULT_METHOD
    return {
        "commanders": (
            Commander(name=names[0], method=method),
            Commander(name=names[1], method=setup.opponent_method or method),
        ),
        "own_dice": setup.dice == "own",
        "bound": bound,
    }


def with_commander(state: D, seat: int, **changes: object) -> D:
    return state.but(
        commanders=replaced(state.commanders, seat, state.commanders[seat].but(**changes))
    )


def roll_command(state: DbaState) -> str:
    return code("/pips rolled:…" if state.own_dice else "/pips")


def require_mover(state: DbaState, seat: int) -> None:
    state.require_bounds_begun()
    if seat != state.mover:
        raise Illegal(
            f"Bound {state.bound} is {bold(state.side_names[state.mover])}'s turn. "
            "You will be pinged when it is yours."
        )


def require_open_bound(state: DbaState, seat: int) -> None:
    """Refuse unless this seat is to move and has rolled."""
    require_mover(state, seat)
    if state.roll is None:
        raise Illegal(f"Roll this bound's PIPs first, with {roll_command(state)}.")


def open_bound(
    state: D, seat: int, dice: Dice, method: str | None = None, rolled: int | None = None
) -> Step[D]:
    """Roll the bound's PIPs. Asked again, it repeats the roll to the caller."""
    require_mover(state, seat)
    commander = state.commanders[seat]
    if method not in (None, commander.method):
        raise Illegal(
            f"{bold(commander.name)} rolls with {commander.method} in this game. "
            f"Leave {code('method')} out."
        )
    if rolled is not None and not state.own_dice:
        raise Illegal(f"The bot rolls the dice in this game. Leave {code('rolled')} out.")
    if state.roll is not None:
        if rolled is not None and (rolled,) != state.roll.shown:
            raise Illegal(
                f"This bound's roll is already recorded as {sum(state.roll.shown)}. "
                f"The host can correct it with {code('/fix rolled')}."
            )
        return Step(state, receipt=(PipsRolled(state.roll, seat, state.bound),))
    if state.own_dice and rolled is None:
        raise Illegal(
            f"This game uses your own dice. Roll, and give the face: {code('/pips rolled:3')}."
        )
    deck = commander.deck or METHODS[commander.method].deck
    if rolled is None:
        return _record(state, roll_pips(commander.method, dice, deck), deck)
    return _record(state, declare_pips(commander.method, rolled), deck)


def _record(state: D, roll: PipRoll, deck: tuple[int, ...], corrected: bool = False) -> Step[D]:
    seat, cards_left = state.mover, None
    if deck:
        if roll.shown[0] not in deck:
            raise Illegal(f"Every {roll.shown[0]} in this deck has been drawn. Check the card.")
        drawn = deck.index(roll.shown[0])
        state = with_commander(state, seat, deck=deck[:drawn] + deck[drawn + 1 :])
        cards_left = len(deck) - 1
    if state.commanders[seat].general_lost:
        roll = roll.but(generals_pip=False)
    purse = Purse(ordinary=roll.ordinary, generals_pip=roll.generals_pip)
    event = PipsRolled(roll, seat, state.bound, cards_left, corrected)
    return Step(state.but(roll=roll, purse=purse), (event,), final=True)


def correct_roll(state: D, rolled: int) -> Step[D]:
    """Replace a mistyped face, keeping what has been spent."""
    if state.roll is None or not state.roll.declared:
        raise Illegal("Only this bound's roll of a player's own die can be corrected.")
    commander = state.commanders[state.mover]
    spent = state.roll.ordinary - state.purse.ordinary
    # The general's PIP was spent last, so a higher roll takes its place and frees it again.
    if state.roll.generals_pip and not state.purse.generals_pip and not commander.general_lost:
        spent += 1
    roll = declare_pips(commander.method, rolled)
    if spent > roll.ordinary:
        raise Illegal(
            f"{plural(spent, 'PIP')} already spent is more than the {roll.ordinary} ordinary that "
            f"a {rolled} gives. The mover must {code('/undo')} first."
        )
    deck = tuple(sorted(commander.deck + state.roll.shown)) if METHODS[roll.method].deck else ()
    step = _record(state, roll, deck, corrected=True)
    purse = step.state.purse.but(ordinary=roll.ordinary - spent)
    return Step(step.state.but(purse=purse), step.events, final=True)


def end_bound(state: D, seat: int) -> Step[D]:
    require_open_bound(state, seat)
    ended = BoundEnded(seat, state.bound, state.purse)
    return Step(state.but(bound=state.bound + 1, roll=None, purse=Purse()), (ended,))


def lose_general(state: D, seat: int) -> Step[D]:
    """The general falls, and an unspent PIP of his goes with him."""
    took_pip = seat == state.mover and state.purse.generals_pip
    if took_pip:
        state = state.but(purse=state.purse.but(generals_pip=False))
    return Step(with_commander(state, seat, general_lost=True), (GeneralLost(seat, took_pip),))


def concede(state: D, seat: int) -> Step[D]:
    return Step(state.but(winner=1 - seat), (Conceded(seat),), final=True)


def bound_duty(state: DbaState) -> Duty:
    if state.roll is None:
        task = f"bound {state.bound} is yours. Roll with {roll_command(state)}."
    else:
        task = f"finish bound {state.bound} with {code('/done')}."
    return Duty(state.mover, f"bound {state.bound}", task)


def check_bound(state: DbaState) -> None:
    """Refuse an imported roll or purse that the side's method cannot give."""
    roll = state.roll
    if roll and METHODS[roll.method].pips.get(sum(roll.shown)) != roll.ordinary:
        raise Illegal("The bound's PIPs do not follow from its dice.")
    if roll and (roll.method != state.commanders[state.mover].method or len(roll.discarded) > 99):
        raise Illegal("The bound's roll was not made by the side's method.")
    if state.purse.total > (roll.total if roll else 0):
        raise Illegal("More PIPs are left than were rolled.")
    if state.purse.generals_pip and state.commanders[state.mover].general_lost:
        raise Illegal("A lost general still has his PIP.")
