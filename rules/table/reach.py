"""What a side's general can command from where he stands."""

from typing import NamedTuple

from rules.pips.pricing import MoveFacts, Price, generals_pip_objection, price
from rules.table.command import facts_for
from rules.table.repeats import might_move
from rules.table.state import Element, Table


class Quote(NamedTuple):
    """What it would take to move one element by itself."""

    element: Element
    facts: MoveFacts

    @property
    def price(self) -> Price:
        return price(self.facts)

    @property
    def within_generals_pip(self) -> bool:
        return generals_pip_objection(self.facts) is None


def quote(table: Table, element: Element) -> Quote:
    return Quote(element, facts_for(table, [element]))


def generals_pip_uses(table: Table) -> list[Element]:
    """The mover's elements that the general's PIP could yet help to move in this bound."""
    return [each for each in table.army(table.mover) if _usable_on(table, each)]


def generals_pip_is_stranded(table: Table) -> bool:
    # The general comes first, as he is the likeliest to settle it.
    army = sorted(table.army(table.mover), key=lambda each: not each.general)
    return table.purse.generals_pip and not any(_usable_on(table, each) for each in army)


def _usable_on(table: Table, element: Element) -> bool:
    if not might_move(table, element):
        return False
    asked = quote(table, element)
    return asked.within_generals_pip and asked.price.cost <= table.purse.total
