"""What elements are called, and which ones a player means."""

import itertools
import re
from collections.abc import Iterable, Sequence

from rules import limits
from rules.errors import Ambiguous, Illegal, Unreadable
from rules.names import LABEL_SEPARATOR, find, fold, one_line
from rules.table.contact import group_around
from rules.table.state import Element, Table
from rules.text import bold, code, listing, quoted

_SHORT_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,3}")
_NUMBERED = re.compile(r"(.*?) ?([0-9]{1,2})")
_RANGE = re.compile(r"(.*?[^0-9])([0-9]{1,2}) ?[-–—] ?(?:[^\W\d]+ ?)?([0-9]{1,2})")
_WHOLE_GROUP = re.compile(r"(?:line|group)\b:? ?(.+)", re.IGNORECASE)
_GENERAL = ("general", "gen", "thegeneral")


def free_number(letters: str, taken: set[str]) -> int:
    """The lowest number that makes a tag whose fold is not in `taken`."""
    return next(n for n in itertools.count(1) if fold(f"{letters}{n}") not in taken)


def tags_for(named: Sequence[tuple[str, str]]) -> list[str]:
    """A tag for each name and troop letters: a short name itself, or Bd3 for "Blades 3"."""
    names = [fold(name) for name, _ in named]
    taken, tags = set(names), {}
    for index, (name, letters) in enumerate(named):
        numbered = _NUMBERED.fullmatch(name)
        if _SHORT_NAME.fullmatch(name) and names.count(fold(name)) == 1:
            tags[index] = name
        elif numbered and fold(letters + numbered[2]) not in taken:
            tags[index] = letters + numbered[2]
            taken.add(fold(tags[index]))
    for index, (_, letters) in enumerate(named):
        if index not in tags:
            tags[index] = f"{letters}{free_number(letters, taken)}"
            taken.add(fold(tags[index]))
    return [tags[index] for index in range(len(named))]


def names_of(elements: Iterable[Element]) -> str:
    """Names in a list, with runs shortened: "Blades 1-4 and Consul"."""
    stems: dict[str, list[int]] = {}
    words = []
    for element in elements:
        stem, _, number = element.name.rpartition(" ")
        if stem and re.fullmatch("[1-9][0-9]?", number):
            stems.setdefault(stem, []).append(int(number))
        else:
            words.append(element.name)
    for stem, numbers in stems.items():
        for _, run in itertools.groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
            first, *rest = (number for _, number in run)
            words.append(f"{stem} {first}-{rest[-1]}" if rest else f"{stem} {first}")
    return listing(words)


def handle(table: Table, element: Element) -> str:
    """What to type for an element: its name, unless that is shared or reads as a list."""
    shared = sum(fold(each.name) == fold(element.name) for each in table.elements) > 1
    awkward = shared or any(mark in element.name for mark in ",;·") or len(element.name) > 20
    return element.tag if awkward else element.name


def called_exactly(table: Table, typed: str, among: Sequence[Element]) -> list[Element]:
    """Those whose name, tag or rank this is in full, with or without their side's name."""
    wanted = fold(typed)
    if found := [each for each in among if wanted in (fold(each.name), fold(each.tag))]:
        return found

    def aliases(element: Element) -> list[str]:
        side = fold(table.side_names[element.side])
        ranks = _GENERAL if element.general else ()
        names = (fold(element.name), fold(element.tag), *ranks)
        return [*ranks, *(side + s + name for name in names for s in ("", "s"))]

    return [each for each in among if wanted in aliases(each)]


def _find(table: Table, typed: str, among: Sequence[Element]) -> Element:
    value = typed.split(LABEL_SEPARATOR)[0]
    found = called_exactly(table, typed, among) or called_exactly(table, value, among)
    if not found:
        # Bare letters, such as "Bd", mean the only element that has them.
        found = [each for each in among if fold(each.troop.letters) == fold(value)]
    if not found:
        names = list(dict.fromkeys(each.name for each in among))
        name = names[find(typed, names, "element")]
        found = [each for each in among if each.name == name]
    if len(found) > 1:
        choices = (f"{table.side_names[e.side]}'s {e.name} ({code(e.tag)})" for e in found)
        raise Ambiguous(f"{quoted(typed)} could be {listing(choices, 'or', 8)}. Use its label.")
    return found[0]


def any_element(table: Table, typed: str) -> Element:
    """An element of either side, lost or not."""
    return _find(table, one_line(typed, limits.ORDER_LENGTH, "name"), table.elements)


def standing_element(table: Table, typed: str, seat: int | None = None) -> Element:
    """An element on the table, of one side or of either."""
    typed = one_line(typed, limits.ORDER_LENGTH, "name")
    wanted = table.standing if seat is None else table.army(seat)
    value = typed.split(LABEL_SEPARATOR)[0]
    if not called_exactly(table, value, wanted):
        others = called_exactly(table, value, table.elements)
        for other in sorted(others, key=lambda each: each.side != seat):
            if other.lost:
                raise Illegal(f"{bold(other.name)} is lost, and no longer on the table.")
            raise Illegal(
                f"{bold(other.name)} is {table.side_names[other.side]}'s, and this needs one of "
                f"{table.side_names[1 - other.side]}'s elements."
            )
    return _find(table, typed, wanted)


def select(table: Table, seat: int, who: str) -> list[Element]:
    """The elements that `who` names, the leader first: names, ranges, or `line NAME`."""
    who = one_line(who, limits.ORDER_LENGTH, "list of names")
    army = table.army(seat)
    if not any(each.name == who for each in army):
        who = who.split(LABEL_SEPARATOR)[0]
    parts = [who] if any(each.name == who for each in army) else re.split("[,;]", who)
    chosen = [each for part in parts if part.strip() for each in _part(table, seat, part.strip())]
    if not chosen:
        raise Unreadable(f"Name an element, or a whole group with {code('line NAME')}.")
    return list({element.tag: element for element in chosen}.values())


def _part(table: Table, seat: int, typed: str) -> list[Element]:
    army = table.army(seat)
    run = _RANGE.fullmatch(typed)
    # "Blades 1-2" folds to the same as "Blades 12".
    if any(each.name == typed for each in army) or (not run and called_exactly(table, typed, army)):
        return [standing_element(table, typed, seat)]
    if fold(typed) in ("all", "army"):
        return army
    if group := _WHOLE_GROUP.fullmatch(typed):
        return group_around(standing_element(table, group[1], seat), army)
    if len(names := re.split(r" and |[&+]", typed)) > 1:
        return [each for name in names if name.strip() for each in _part(table, seat, name.strip())]
    if run:
        first, last = int(run[2]), int(run[3])
        numbers = range(first, last + 1) if first <= last else range(first, last - 1, -1)
        return [standing_element(table, f"{run[1]}{number}", seat) for number in numbers]
    if all(called_exactly(table, word, army) for word in typed.split()):
        return [standing_element(table, word, seat) for word in typed.split()]
    return [standing_element(table, typed, seat)]
