"""Everything that stands still while some elements move."""

from collections.abc import Sequence
from functools import cached_property

import shapely

from rules.errors import Illegal
from rules.table.geometry import INSET, Base, Shape
from rules.table.state import Element, Table
from rules.table.terrain import Kind
from rules.text import bold, plural


class Scene:
    """The ground and the bystanders, indexed once for the many trials that an order may need."""

    def __init__(self, table: Table, movers: Sequence[Element]) -> None:
        self.table = table
        self.ground = table.ground
        self.movers = movers
        self.seat = movers[0].side
        moving = {each.tag for each in movers}
        self.others = [each for each in table.standing if each.tag not in moving]
        self._tree = shapely.STRtree([each.base.core for each in self.others])

    @cached_property
    def enemies(self) -> list[Element]:
        return [each for each in self.others if each.side != self.seat]

    @cached_property
    def friends(self) -> list[Element]:
        return [each for each in self.others if each.side == self.seat]

    def hit_by(self, shape: Shape) -> list[Element]:
        return [self.others[i] for i in sorted(self._tree.query(shape, "intersects").tolist())]

    def enemies_near(self, shapes: Sequence[Shape], paces: float) -> list[Element]:
        """The enemies within a distance of bases' cores, or of the ground that one covers."""
        # Both shapes are inset, by a little more at a corner.
        found = self._tree.query(shapes, "dwithin", paces + 3 * INSET)[1]
        near = (self.others[index] for index in sorted(set(found.tolist())))
        return [each for each in near if each.side != self.seat]

    def overhang(self, base: Base) -> float:
        """How far a base sticks out past the table's edge."""
        width, depth = self.table.size
        return max(max(-x, x - width, -y, y - depth) for x, y in base.corners)

    def obstruction(self, base: Base) -> str | None:
        """Why a base cannot stand there, in words that follow "would be"."""
        if (overhang := self.overhang(base)) > INSET:
            return f"{plural(max(round(overhang), 1), 'pace')} off the table"
        if hit := self.hit_by(base.core):
            return f"on top of {bold(hit[0].name)}"
        if Kind.WATERWAY in self.ground.kinds and Kind.WATERWAY in self.ground.kinds_under(
            [base.core]
        ):
            return "in a waterway, which is impassable"
        return None

    def require_room(self, ends: Sequence[tuple[Element, Base]], advice: str = "") -> None:
        """Refuse positions that no agreement between the players could make possible."""
        cores = [base.core for _, base in ends]
        pairs = shapely.STRtree(cores).query(cores, "intersects").T.tolist() if ends[1:] else []
        clashes = {one: ends[other][0] for one, other in pairs if other < one}
        for index, (element, base) in enumerate(ends):
            problem = self.obstruction(base)
            if not problem and index in clashes:
                problem = f"on top of {bold(clashes[index].name)}"
            if problem:
                raise Illegal(f"{bold(element.name)} would be {problem}. {advice}".strip())
