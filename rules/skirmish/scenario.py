"""Reading a scenario file into a new game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from rules import limits
from rules.base import Step
from rules.errors import Illegal, Unreadable
from rules.files import FileModel, read_scenario, validated
from rules.names import SIDE_NAMES, Name, fold, one_line
from rules.ruleset import Setup
from rules.skirmish.battlefield import SMALLEST, open_board
from rules.skirmish.board import Board, read_map
from rules.skirmish.grid import COMPASS, NORTH, SOUTH, Facing, Pose, read_area
from rules.skirmish.mini import Mini
from rules.skirmish.muster import enrolled, opened, points_spent, require_seats
from rules.skirmish.profile import Profile, Whole, keyword
from rules.skirmish.state import MOST_POINTS, MOST_ROUNDS, UNTITLED, Options, Side, Skirmish
from rules.skirmish.survey import Survey
from rules.text import code, quoted

_LONGEST_BRIEF = 600
_TAILORED = "auto"


def _lines(typed: object) -> object:
    is_rows = isinstance(typed, list) and all(isinstance(row, str) for row in typed)
    return "\n".join(typed) if isinstance(typed, list) and is_rows else typed


def _team(typed: object) -> object:
    return str(typed) if isinstance(typed, int) and typed.bit_length() < 64 else typed or None


class _MiniEntry(Profile):
    at: str | None = None
    facing: Annotated[Facing, keyword(COMPASS, "direction")] | None = None


class _SideEntry(FileModel):
    name: Name | None = None
    team: Annotated[Name | None, BeforeValidator(_team)] = None
    start: str | None = None
    minis: list[_MiniEntry] = Field(default=[], max_length=limits.MINIS)


class _OptionsEntry(FileModel, Options):
    pass


class _Scenario(FileModel):
    spellings: ClassVar[Mapping[str, str]] = {"board": "map", "description": "brief"}

    title: Name = UNTITLED
    brief: Annotated[str, AfterValidator(lambda text: one_line(text, _LONGEST_BRIEF, "brief"))] = ""
    map: Annotated[str, BeforeValidator(_lines)]
    points: Annotated[Whole, Field(ge=1, le=MOST_POINTS)] | None = None
    last_round: Annotated[Whole, Field(ge=1, le=MOST_ROUNDS)] | None = None
    options: _OptionsEntry = _OptionsEntry()
    sides: tuple[_SideEntry, ...] = (_SideEntry(), _SideEntry())


def create(setup: Setup) -> Step[Skirmish]:
    setup.allow_only("skirmish", "scenario", "points", "sides")
    scenario = _adapted(
        validated(_Scenario, read_scenario(setup.scenario or "", "skirmish")), setup
    )
    tailored = fold(scenario.map) == _TAILORED
    board = open_board(SMALLEST) if tailored else _board(scenario.map)
    entries = [(seat, mini) for seat, side in enumerate(scenario.sides) for mini in side.minis]
    if tailored and any([*(s.start for s in scenario.sides), *(m.at for _, m in entries)]):
        raise Unreadable(
            f"{code('at')} and {code('start')} need a drawn map, and this one is auto."
        )
    state = Skirmish(
        title=scenario.title,
        board=board,
        tailored=tailored,
        options=Options(**dict(scenario.options)),
        points=scenario.points,
        last_round=scenario.last_round,
        sides=_sides(scenario.sides, board),
        minis=enrolled((), [_mini(entry, seat, board) for seat, entry in entries]),
    )
    _require_sound(state)
    return opened(state, scenario.brief)


def _adapted(scenario: _Scenario, setup: Setup) -> _Scenario:
    """The scenario's ground, without its warbands if the players ask for their own."""
    if len(scenario.sides) == 1:
        # Its opponent brings a warband of their own.
        scenario = scenario.but(sides=(*scenario.sides, _SideEntry()))
    count = len(scenario.sides) if setup.sides is None else setup.sides
    require_seats(count)
    if count != len(scenario.sides):
        scenario = scenario.but(sides=[_SideEntry()] * count, brief="")
    if setup.points is None:
        return scenario
    if not 1 <= setup.points <= MOST_POINTS:
        raise Illegal(f"{code('points')} runs from 1 to {MOST_POINTS:,}. A standard mini costs 1.")
    empty = [side.but(minis=[]) for side in scenario.sides]
    return scenario.but(points=setup.points, sides=empty, brief="")


def _board(drawn: str) -> Board:
    try:
        return validated(Board, {"rows": read_map(drawn)})
    except Unreadable as refusal:
        raise Unreadable(f"Map: {refusal}") from None


def _sides(entries: Sequence[_SideEntry], board: Board) -> tuple[Side, ...]:
    given = {fold(entry.name) for entry in entries if entry.name}
    spare = (name for name in SIDE_NAMES if fold(name) not in given)
    sides: list[Side] = []
    for entry in entries:
        name = entry.name or next(spare)
        if any(fold(side.name) == fold(name) for side in sides):
            raise Unreadable(f"Two sides are called {quoted(name)}. Give each a name of its own.")
        try:
            start = read_area(entry.start) if entry.start else None
        except Unreadable as refusal:
            raise Unreadable(f"Side {quoted(name)}, start: {refusal}") from None
        if start and not board.bounds.contains(start):
            raise Unreadable(
                f"Side {quoted(name)} starts in {start}, off the map ({board.bounds})."
            )
        sides.append(Side(name=name, team=entry.team, start=start))
    return tuple(sides)


def _mini(entry: _MiniEntry, seat: int, board: Board) -> Mini:
    mini = Mini.fresh(Profile(**{key: getattr(entry, key) for key in Profile.model_fields}), seat)
    if entry.at is None:
        return mini
    try:
        x, y = board.square(entry.at)
    except (Unreadable, Illegal) as refusal:
        raise Unreadable(f"Mini {quoted(entry.name)}, at: {refusal}") from None
    towards_the_middle = SOUTH if 2 * y + entry.size[1] <= board.bounds.height else NORTH
    return mini.posed(Pose(x, y, entry.facing or towards_the_middle))


def _require_sound(state: Skirmish) -> None:
    survey = Survey(state)
    for index, footprint in survey.footprints.items():
        mini = state.minis[index]
        why = survey.obstacle(index, footprint)
        if not (why or mini.airborne) and state.board.pit_under(footprint):
            why = "it would be in a pit"
        if why:
            raise Unreadable(f"Mini {quoted(mini.name)} cannot start on {footprint}: {why}.")
    if len(set(state.teams)) < 2:
        raise Unreadable("Every side is on one team, so there is nobody to fight.")
    for seat, side in enumerate(state.sides):
        if state.points is not None and (spent := points_spent(state, seat)) > state.points:
            raise Unreadable(f"Side {quoted(side.name)} costs {spent} of {state.points} points.")
