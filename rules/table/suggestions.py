"""Completions for the options that name elements."""

from collections.abc import Iterable

from rules.names import Suggestion, fold, narrowed
from rules.table.contact import contacts, group_around
from rules.table.naming import handle, names_of
from rules.table.outcomes import camps
from rules.table.state import Element, Table


def _suggestion(table: Table, element: Element, *notes: str) -> Suggestion:
    value = handle(table, element)
    other_name = element.name if value == element.tag else element.tag
    details = (
        other_name if other_name != value else "",
        element.type,
        "general" if element.general else "",
        *notes,
    )
    return Suggestion(value, ", ".join(filter(None, details)))


def _groups(table: Table, army: list[Element]) -> Iterable[Suggestion]:
    while army:
        group = group_around(army[0], army)
        army = [each for each in army if each not in group]
        if len(group) > 1:
            yield Suggestion(f"line {handle(table, group[0])}", names_of(group))


def own_elements(table: Table, seat: int, typed: str) -> list[Suggestion]:
    """A side's groups, then its elements with the unmoved first. After a comma, the next name."""
    army = table.army(seat)
    head, comma, tail = typed.rpartition(",")
    singles = [
        _suggestion(table, each, "moved" if each.moves else "")
        for each in sorted(army, key=lambda each: each.moves)
    ]
    if not comma:
        return narrowed(typed, [*_groups(table, army), *singles])
    named = {fold(name) for name in head.split(",")}
    return [
        Suggestion(f"{head}, {each.value}", each.detail)
        for each in narrowed(tail.strip(), singles)
        if not named & {fold(word) for word in (each.value, each.detail.split(",")[0])}
    ]


def all_elements(table: Table, typed: str) -> list[Suggestion]:
    ordered = sorted(table.elements, key=lambda each: each.lost)
    return narrowed(
        typed,
        (_suggestion(table, e, table.side_names[e.side], "lost" * e.lost) for e in ordered),
    )


def combatants(table: Table, typed: str) -> list[Suggestion]:
    """Those in contact first, then the rest, and the camps."""
    fighting = {each.tag for fight in contacts(table) for each in (fight.attacker, fight.target)}
    elements = (
        _suggestion(table, each, table.side_names[each.side], "in contact" * (each.tag in fighting))
        for each in sorted(table.standing, key=lambda each: each.tag not in fighting)
    )
    return narrowed(typed, [*elements, *map(Suggestion, camps(table))])
