"""The host's corrections."""

from dataclasses import dataclass

from rules.base import Event, Step
from rules.pips.bounds import with_commander
from rules.table.naming import any_element, standing_element
from rules.table.outcomes import destroy
from rules.table.placing import put
from rules.table.state import Element, Table


@dataclass(frozen=True)
class Placed(Event):
    """The host has put some elements down."""

    elements: tuple[Element, ...]
    restored: bool


def fix_position(table: Table, who: str, at: str | None, facing: str | None) -> Step[Table]:
    """Put an element anywhere that it fits. A lost one comes back."""
    element = any_element(table, who)
    placed = put(table, [element.but(lost=False)], at, facing)
    after = table.after_moving(placed)
    if element.general:
        after = with_commander(after, element.side, general_lost=False)
    return Step(after, (Placed(tuple(placed), element.lost),))


def fix_remove(table: Table, who: str) -> Step[Table]:
    """Take an element off, as a loss."""
    return destroy(table, standing_element(table, who))
