"""Reading a pool of minis from TOML, a spreadsheet's CSV or a plain list."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import FailFast, Field

from rules import limits
from rules.errors import Ambiguous, Unreadable
from rules.files import FileModel, read_toml, validated
from rules.names import choose, fold
from rules.skirmish.profile import Profile, Whole, parse_profiles
from rules.text import code, quoted

_DELIMITERS = ",;\t|"
_ROWS_BEFORE_HEADER = 20
_MOST_COLUMNS = 100
_NOTES = "notes"
_Row = tuple[int, list[str]]


class PoolEntry(Profile):
    """A profile, and how many minis have it."""

    spellings: ClassVar[Mapping[str, str]] = {
        **Profile.spellings,
        **dict.fromkeys(("quantity", "qty", "number"), "count"),
        **dict.fromkeys(("mini", "minis", "model", "unit"), "name"),
    }

    count: Annotated[Whole, Field(ge=1, le=limits.MINIS)] = 1


class PoolFile(FileModel):
    """A pool in TOML."""

    title: str = ""
    minis: Annotated[list[PoolEntry], FailFast()]


_HEADINGS = (
    {name: name for name in PoolEntry.model_fields}
    | dict(PoolEntry.spellings)
    | dict.fromkeys((_NOTES, "note", "comment", "comments", "remarks", "description"), _NOTES)
)
_FOLDED_HEADINGS = {fold(heading): key for heading, key in _HEADINGS.items()}


def read_pool(filename: str, text: str) -> list[Profile]:
    suffix = filename.lower().rpartition(".")[2]
    if suffix == "toml" or "[[minis]]" in text.lower():
        return _expand(validated(PoolFile, read_toml(text)).minis)
    rows = _from_header(text)
    if rows is not None:
        return _expand(list(_entries(rows)))
    if suffix in ("csv", "tsv"):
        raise Unreadable(
            f"No row near the top is a header. Above the minis, add a row with {code('name')} "
            f"and any other columns, such as {code('name,armour,size,value')}."
        )
    return parse_profiles(text)


def _expand(entries: Sequence[PoolEntry]) -> list[Profile]:
    count = sum(entry.count for entry in entries)
    if not 0 < count <= limits.MINIS:
        raise Unreadable(
            f"The pool has {count} minis. It needs 1, up to a limit of {limits.MINIS}."
        )
    profiles = (validated(Profile, entry.model_dump(exclude={"count"})) for entry in entries)
    return [p for p, entry in zip(profiles, entries, strict=True) for _ in range(entry.count)]


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    """The rows that hold anything, numbered as a spreadsheet numbers them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise Unreadable(f"Row {reader.line_num} cannot be read: {error}.") from None


def _from_header(text: str) -> list[_Row] | None:
    """The header and the rows below it, split by whichever delimiter finds the most headings."""
    best, best_rows = 0, None
    for delimiter in _DELIMITERS:
        rows = list(_rows(text, delimiter))
        for index, (_, cells) in enumerate(rows[:_ROWS_BEFORE_HEADER]):
            keys = {_FOLDED_HEADINGS.get(fold(cell)) for cell in cells[:_MOST_COLUMNS]} - {None}
            if "name" in keys and len(keys) > best:
                best, best_rows = len(keys), rows[index:]
    return best_rows


def _columns(number: int, header: list[str]) -> list[str | None]:
    try:
        columns = [choose(cell, _HEADINGS, "column") if cell else None for cell in header]
    except Unreadable as refusal:
        raise Unreadable(
            f"Row {number}: {refusal} Head a column {code(_NOTES)} to have it ignored."
        ) from None
    for key in set(columns) - {None, _NOTES}:
        if columns.count(key) > 1:
            raise Ambiguous(f"Row {number} has two columns for {key}. Keep one.")
    return columns


def _entries(rows: list[_Row]) -> Iterator[PoolEntry]:
    (header_number, header), body = rows[0], rows[1:]
    columns = _columns(header_number, header[:_MOST_COLUMNS])
    body = [row for row in body if row[1] != header]
    if len(body) > limits.MINIS:
        raise Unreadable(f"The file has {len(body)} rows, past the limit of {limits.MINIS} minis.")
    for number, cells in body:
        table = {}
        for index, cell in enumerate(cells):
            key = columns[index] if index < len(columns) else None
            if cell and key is None:
                raise Ambiguous(
                    f"Row {number} has {quoted(cell)} under no heading. Give the column one, or "
                    "put quotes round a cell that has a comma in it."
                )
            if key not in (None, _NOTES):
                table[key] = cell
        _require_a_mini(number, cells, table.get("name", ""), len(header))
        yield validated(PoolEntry, table, f"row {number}")


def _require_a_mini(number: int, cells: list[str], name: str, width: int) -> None:
    if "\n" in name:
        raise Ambiguous(f"Row {number}'s name runs over several lines. Is a quote left open?")
    if fold(name) in ("total", "totals", "sum", "grandtotal", "subtotal"):
        raise Ambiguous(f"Row {number} looks like a total, not a mini. Delete or rename it.")
    if len(cells) == 1 < width and sum(map(name.count, _DELIMITERS)) > 1:
        raise Ambiguous(f"Row {number} is split differently from the header. Use one separator.")
