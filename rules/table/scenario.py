"""From a scenario file to the opening position."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field, StrictBool

from rules import limits
from rules.base import Event
from rules.errors import Refusal, Unreadable
from rules.files import FileModel, read_scenario, validated
from rules.names import SIDE_NAMES, Name, choose, fold, numbered, one_line
from rules.pips import bounds
from rules.ruleset import Setup
from rules.table.armies import check_generals, check_size, read_type
from rules.table.checks import check_positions, check_terrain
from rules.table.deployment import with_army
from rules.table.geometry import Pose
from rules.table.muster import deploy_by_default, home_edge
from rules.table.naming import tags_for
from rules.table.orders import read_facing
from rules.table.state import BEARINGS, STANDARD_TABLE, Compass, Element, Length, Table
from rules.table.terrain import HILLS, Kind, Place, Points, Terrain, longest_axis
from rules.table.troops import TROOPS, TroopCode
from rules.text import bold, code, quoted

_KINDS = {kind.value: kind for kind in Kind} | {
    "woods": Kind.WOOD,
    "built-up area": Kind.BUA,
    "rough ground": Kind.ROUGH,
}
_EDGES = {edge: edge for edge in BEARINGS}
_OPPOSITE: dict[Compass, Compass] = {
    "south": "north",
    "north": "south",
    "west": "east",
    "east": "west",
}
# For a side that the scenario gives no troops.
_DEFAULT_ARMIES = ("legion", "hill tribes")


def _size(typed: object) -> object:
    if isinstance(typed, str):
        typed = [part.strip() for part in typed.lower().replace("×", "x").split("x")]
        return typed * 2 if len(typed) == 1 else typed
    return [typed, typed] if isinstance(typed, int | float) else typed


def _facing(typed: object) -> object:
    return read_facing(typed) if isinstance(typed, str) else typed


def _type(typed: object) -> object:
    if not isinstance(typed, str):
        raise Unreadable(f"""Give a code in quotes, as in {code('type = "4Bd"')}.""")
    troop, foot = read_type(typed)
    return troop.code, foot.code if foot else None


def _army(typed: object) -> object:
    if isinstance(typed, list) and all(isinstance(entry, str) for entry in typed):
        return "\n".join(typed)
    return typed


class TerrainEntry(FileModel):
    """One `[[terrain]]` table."""

    spellings: ClassVar = {"points": "outline", "line": "outline", "type": "kind"}

    kind: Annotated[Kind, BeforeValidator(lambda typed: choose(typed, _KINDS, "kind of terrain"))]
    outline: Points
    name: Name | None = None
    crest: Points = ()
    side: Name | None = None


class ElementEntry(FileModel):
    """One `[[sides.elements]]` table."""

    name: Name
    # The troop, and what it may dismount as.
    type: Annotated[tuple[TroopCode, TroopCode | None], BeforeValidator(_type)]
    general: StrictBool = False
    at: Place | None = None
    facing: Annotated[float | None, Field(ge=-360, le=360), BeforeValidator(_facing)] = None


class SideEntry(FileModel):
    """One `[[sides]]` table."""

    name: Name | None = None
    edge: Annotated[Compass | None, BeforeValidator(lambda t: choose(t, _EDGES, "edge"))] = None
    army: Annotated[str | None, BeforeValidator(_army)] = None
    elements: tuple[ElementEntry, ...] | None = None


class Scenario(FileModel):
    """A whole file."""

    title: str = ""
    size: Annotated[tuple[Length, Length], BeforeValidator(_size)] = (STANDARD_TABLE,) * 2
    terrain: tuple[TerrainEntry, ...] = Field((), max_length=limits.TERRAIN_PIECES)
    sides: tuple[SideEntry, ...] = (SideEntry(), SideEntry())


@dataclass(frozen=True)
class Laid(Event):
    """The table is set out."""


def create(setup: Setup) -> Table:
    setup.allow_only("table", "scenario", "army", "opponent_army", *bounds.DBA_OPTIONS)
    tables = {} if setup.scenario is None else read_scenario(setup.scenario, "table")
    scenario = validated(Scenario, tables)
    sides = _sides(scenario, setup)
    names = _side_names(sides)
    table = Table(
        **bounds.opening(setup, names),
        title=one_line(scenario.title, limits.NOTE_LENGTH, "title"),
        size=scenario.size,
        terrain=tuple(_terrain(entry, names) for entry in scenario.terrain),
        elements=(),
        edges=_edges(sides),
    )
    check_terrain(table)
    table = table.but(terrain=tuple(map(_with_crest, table.terrain)))
    table = _with_listed_elements(table, sides)
    for seat, side in enumerate(sides):
        if side.elements is None:
            table = _with_listed_army(table, seat, side.army)
    placed = all(side.elements and all(each.at for each in side.elements) for side in sides)
    return table.but(ready=(placed, placed))


def _sides(scenario: Scenario, setup: Setup) -> list[SideEntry]:
    """The two sides, with the armies that the command gave in place of the file's."""
    if len(scenario.sides) not in (1, 2):
        raise Unreadable(f"A battle has two {code('[[sides]]')}, not {len(scenario.sides)}.")
    listed = (*scenario.sides, SideEntry())[:2]
    sides = []
    for side, army in zip(listed, (setup.army, setup.opponent_army), strict=True):
        if side.army is not None and side.elements is not None:
            name = side.name or "A side"
            raise Unreadable(f"{name} has both {code('army')} and {code('elements')}. Keep one.")
        sides.append(side if army is None else side.but(army=army, elements=None))
    return sides


def _side_names(sides: list[SideEntry]) -> tuple[str, str]:
    """A side with no name takes its seat's colour, or the other if its enemy has that one."""
    taken = {fold(side.name) for side in sides if side.name}
    first, second = (
        side.name or SIDE_NAMES[1 - seat if fold(SIDE_NAMES[seat]) in taken else seat]
        for seat, side in enumerate(sides)
    )
    if fold(first) == fold(second):
        raise Unreadable(f"Both sides are called {quoted(first)}. Give each its own name.")
    return first, second


def _edges(sides: list[SideEntry]) -> tuple[Compass, Compass]:
    first = sides[0].edge or _OPPOSITE[sides[1].edge or "north"]
    if sides[1].edge not in (None, _OPPOSITE[first]):
        raise Unreadable(f"The sides need opposite edges, not {first} and {sides[1].edge}.")
    return first, _OPPOSITE[first]


def _terrain(entry: TerrainEntry, names: tuple[str, str]) -> Terrain:
    seats = {name: seat for seat, name in enumerate(names)}
    side = None if entry.side is None else choose(entry.side, seats, "side")
    return Terrain(
        kind=entry.kind, points=entry.outline, name=entry.name, crest=entry.crest, side=side
    )


def _with_crest(piece: Terrain) -> Terrain:
    if piece.kind in HILLS and not piece.crest:
        return piece.but(crest=longest_axis(piece.points))
    return piece


@contextmanager
def _refusing_for(side: str) -> Iterator[None]:
    """Say whose army a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"{bold(side)}: {refusal}") from None


def _with_listed_army(table: Table, seat: int, army: str | None) -> Table:
    with _refusing_for(table.side_names[seat]):
        return with_army(table, seat, _DEFAULT_ARMIES[seat] if army is None else army)


def _with_listed_elements(table: Table, sides: list[SideEntry]) -> Table:
    """The table with the elements that the file lists one by one."""
    rows: list[tuple[int, ElementEntry]] = []
    for seat, side in enumerate(sides):
        if side.elements is not None:
            whose = bold(table.side_names[seat])
            check_size(len(side.elements), whose)
            generals = [entry.name for entry in side.elements if entry.general]
            check_generals(generals, whose, "general = true")
            names = numbered([entry.name for entry in side.elements])
            rows += [(seat, e.but(name=n)) for e, n in zip(side.elements, names, strict=True)]
    tags = tags_for([(entry.name, TROOPS[entry.type[0]].letters) for _, entry in rows])
    elements = tuple(_element(table, *row, tag) for row, tag in zip(rows, tags, strict=True))
    table = table.but(elements=elements)
    check_positions(table)
    for seat in (0, 1):
        if waiting := [e.but(lost=False) for e in elements if e.lost and e.side == seat]:
            with _refusing_for(table.side_names[seat]):
                table = table.with_elements(deploy_by_default(table, waiting))
    return table


def _element(table: Table, seat: int, entry: ElementEntry, tag: str) -> Element:
    """An element with no `at` is off the table, as if lost, until its side is drawn up."""
    if entry.at is None and entry.facing is not None:
        raise Unreadable(f"{bold(entry.name)} has a {code('facing')}, so give it an {code('at')}.")
    element = Element(
        name=entry.name,
        tag=tag,
        side=seat,
        type=entry.type[0],
        dismounts_as=entry.type[1],
        general=entry.general,
        lost=entry.at is None,
    )
    facing = home_edge(table, seat)[0].facing if entry.facing is None else entry.facing
    x, y = entry.at or (0, 0)
    return element.placed(Pose(x, y, facing))
