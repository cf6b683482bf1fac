"""A battle on the measured table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.base import Model
from rules.errors import Illegal
from rules.names import Name
from rules.pips.bounds import DbaState, Seat
from rules.table.geometry import Base, Pose
from rules.table.terrain import (
    LARGEST_TABLE,
    SMALLEST_TABLE,
    Coordinate,
    Ground,
    Place,
    Terrain,
    ground_of,
)
from rules.table.troops import TROOPS, Troop, TroopCode
from rules.text import bold, listing

STANDARD_TABLE = 2400
TAG_PATTERN = r"^[A-Za-z][A-Za-z0-9]{0,5}$"

Facing = Annotated[float, Field(ge=0, lt=360)]
Length = Annotated[int, Field(ge=SMALLEST_TABLE, le=LARGEST_TABLE)]
Compass = Literal["north", "east", "south", "west"]
BEARINGS: dict[Compass, int] = {"north": 0, "east": 90, "south": 180, "west": 270}


@lru_cache(maxsize=1024)
def _base(at: Place, facing: float, depth: int) -> Base:
    """Most bases stand still from one command to the next, and so keep their shapes."""
    return Base(Pose(*at, facing), depth)


class Element(Model):
    """One base of troops."""

    name: Name
    # Its label in the picture, which no other element shares.
    tag: str = Field(pattern=TAG_PATTERN)
    side: Seat
    type: TroopCode
    # The middle of its front edge. A lost element keeps its last position.
    at: Place = (0, 0)
    facing: Facing = 0
    general: bool = False
    dismounts_as: TroopCode | None = None
    # How often it has moved in this bound.
    moves: int = Field(0, ge=0)
    lost: bool = False

    @property
    def troop(self) -> Troop:
        return TROOPS[self.type]

    @property
    def base(self) -> Base:
        return _base(self.at, self.facing, self.troop.depth)

    @property
    def pose(self) -> Pose:
        return self.base.pose

    def placed(self, pose: Pose) -> "Element":
        tidy = pose.tidy()
        return self.but(at=tidy.at, facing=tidy.facing)


class Trace(Model):
    """Where an element stood before the last move, for the picture."""

    tag: str = Field(pattern=TAG_PATTERN)
    start: tuple[Coordinate, Coordinate, Facing]


class Table(DbaState):
    """Every position on the table."""

    kind: Literal["table"] = "table"
    title: str = Field("", max_length=limits.NOTE_LENGTH)
    size: tuple[Length, Length] = (STANDARD_TABLE, STANDARD_TABLE)
    terrain: tuple[Terrain, ...] = Field((), max_length=limits.TERRAIN_PIECES)
    elements: tuple[Element, ...] = Field(max_length=2 * limits.ELEMENTS_A_SIDE)
    # Each side's own table edge.
    edges: tuple[Compass, Compass] = ("south", "north")
    ready: tuple[bool, bool] = (True, True)
    camps_lost: tuple[bool, bool] = (False, False)
    # Combat has begun in this bound.
    moves_closed: bool = False
    last_move: tuple[Trace, ...] = Field((), max_length=2 * limits.ELEMENTS_A_SIDE)

    @property
    def deploying(self) -> bool:
        return not all(self.ready)

    @property
    def ground(self) -> Ground:
        return ground_of(self.terrain)

    @property
    def standing(self) -> list[Element]:
        return [element for element in self.elements if not element.lost]

    def army(self, seat: int) -> list[Element]:
        return [element for element in self.standing if element.side == seat]

    def general(self, seat: int) -> Element | None:
        return next((element for element in self.army(seat) if element.general), None)

    def require_bounds_begun(self) -> None:
        if self.deploying:
            waiting = listing(
                bold(self.side_names[seat]) for seat in (0, 1) if not self.ready[seat]
            )
            raise Illegal(f"The armies are still deploying. {waiting} must press Ready.")

    def with_elements(self, changed: Iterable[Element]) -> "Table":
        by_tag = {element.tag: element for element in changed}
        return self.but(elements=tuple(by_tag.get(each.tag, each) for each in self.elements))

    def after_moving(self, moved: Iterable[Element]) -> "Table":
        """The table with these elements in their new places, and a trace of their old ones."""
        by_tag = {element.tag: element for element in moved}
        traces = tuple(
            Trace(tag=old.tag, start=(*old.at, old.facing))
            for old in self.standing
            if old.tag in by_tag and old.pose != by_tag[old.tag].pose
        )
        return self.with_elements(by_tag.values()).but(last_move=traces)
