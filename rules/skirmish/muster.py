"""Warbands: brought from a draft, bought with points or built by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import limits
from rules.base import Step
from rules.errors import Illegal
from rules.names import clean_name, fold, numbered
from rules.skirmish.battlefield import SMALLEST, open_board, require_room
from rules.skirmish.deployment import progress
from rules.skirmish.events import Declared, Dismissed, Enlisted, Opened
from rules.skirmish.lookup import find_own
from rules.skirmish.mini import Mini
from rules.skirmish.play import Play
from rules.skirmish.profile import Profile
from rules.skirmish.state import Side, Skirmish
from rules.text import code, plural

STANDARD_COST = 1


@dataclass(frozen=True)
class Warband:
    """One side's minis."""

    name: str
    minis: Sequence[Profile]
    team: str | None = None


def from_warbands(warbands: Sequence[Warband]) -> Step[Skirmish]:
    """A skirmish with one side for each warband, on a board that suits them."""
    require_seats(len(warbands))
    names = numbered([warband.name for warband in warbands])
    sides = (Side(name=name, team=each.team) for name, each in zip(names, warbands, strict=True))
    state = Skirmish(board=open_board(SMALLEST), tailored=True, sides=tuple(sides))
    recruits = [Mini.fresh(mini, seat) for seat, each in enumerate(warbands) for mini in each.minis]
    state = state.but(minis=enrolled((), recruits))
    if not has_a_contest(state):
        raise Illegal("A skirmish needs minis on at least two sides that are not allies.")
    return opened(state)


def require_seats(count: int) -> None:
    if not 2 <= count <= limits.SEATS:
        raise Illegal(f"A skirmish has from 2 sides to the limit of {limits.SEATS}, not {count}.")


def has_a_contest(state: Skirmish) -> bool:
    teams = state.teams
    return len({teams[mini.side] for mini in state.minis}) > 1


def opened(state: Skirmish, brief: str = "") -> Step[Skirmish]:
    """A new game, taken as far as it can go without its players."""
    require_room(state)
    play = Play(state)
    play.tell(Opened(brief))
    if state.points is None and has_a_contest(state):
        play.update(sides=tuple(side.but(ready=True) for side in state.sides))
        progress(play)
    return play.step()


def enrolled(minis: Sequence[Mini], recruits: Sequence[Mini]) -> tuple[Mini, ...]:
    """The minis with more added, each under a name of its own."""
    if len(minis) + len(recruits) > limits.MINIS:
        count = len(minis) + len(recruits)
        raise Illegal(f"That makes {count} minis in the game, and the limit is {limits.MINIS}.")
    # A Goblin that joins Goblin 1 and Goblin 2 is Goblin 3.
    taken = [name for mini in minis for name in (mini.name, mini.name.rstrip("0123456789"))]
    names = numbered([mini.name for mini in recruits], taken)
    renamed = zip(recruits, names, strict=True)
    return *minis, *(mini.but(profile=mini.profile.but(name=name)) for mini, name in renamed)


def cost(profile: Profile) -> int:
    return STANDARD_COST if profile.is_standard else max(profile.worth, STANDARD_COST)


def points_spent(state: Skirmish, seat: int) -> int:
    return sum(cost(state.minis[index].profile) for index in state.warband(seat))


def _editing(state: Skirmish, seat: int) -> Play:
    if state.phase != "muster":
        raise Illegal(
            "The warbands are fixed once deployment begins. To build your own, start a game with "
            f"{code('/game new game:skirmish points:6')}."
        )
    if state.sides[seat].conceded:
        raise Illegal(f"{state.sides[seat].name} has conceded.")
    play = Play(state)
    play.update_side(seat, ready=False)
    return play


def _ask_again(play: Play) -> None:
    """Ready is how a side agrees to prices and teams, so it must say so afresh."""
    sides = tuple(side.but(ready=False) for side in play.state.sides)
    play.update(sides=sides, turn=play.state.turn + any(side.ready for side in play.state.sides))


def enlist(state: Skirmish, seat: int, profiles: Sequence[Profile]) -> Step[Skirmish]:
    play = _editing(state, seat)
    if state.points is not None:
        _require_affordable(profiles, state.points - points_spent(state, seat))
    play.update(minis=enrolled(state.minis, [Mini.fresh(each, seat) for each in profiles]))
    require_room(play.state)
    if not all(profile.is_standard for profile in profiles):
        _ask_again(play)
    play.tell(Enlisted(seat, play.state.minis[len(state.minis) :]))
    return play.step()


def _require_affordable(profiles: Sequence[Profile], left: int) -> None:
    for profile in profiles:
        if not profile.is_standard and profile.value is None:
            example = code(f"{profile.name} ({profile.summary}, value {profile.worth})")
            raise Illegal(
                f"{profile.name} is not a standard mini, so it costs what the players agree. "
                f"Give that as its value, as in {example}."
            )
    if (price := sum(map(cost, profiles))) > left:
        raise Illegal(
            f"That costs {plural(price, 'point')}, and you have {left} left. "
            f"Buy less, or use {code('/warband remove')}."
        )


def dismiss(state: Skirmish, seat: int, who: str) -> Step[Skirmish]:
    play, index = _editing(state, seat), find_own(state, seat, who)
    play.update(minis=state.minis[:index] + state.minis[index + 1 :])
    play.tell(Dismissed(state.minis[index].name))
    return play.step()


def join_team(state: Skirmish, seat: int, team: str | None) -> Step[Skirmish]:
    play = _editing(state, seat)
    name = clean_name(team) if team else None
    known = (side.team for side in state.sides if name and fold(side.team or "") == fold(name))
    play.update_side(seat, team=next(known, name))
    _ask_again(play)
    play.tell(Declared(seat, "team"))
    return play.step()
