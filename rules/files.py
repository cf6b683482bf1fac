"""Reading the files that people write, and naming their mistakes."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ValidationError, model_validator
from pydantic_core import from_json

from rules import limits
from rules.base import Model
from rules.errors import Unreadable
from rules.names import choose, fold
from rules.text import quoted, unmarked

M = TypeVar("M", bound=BaseModel)

_TOML_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"*+|'
    r"'''(?:[^']|'(?!''))*+'*+|"
    r'"(?:[^"\\\n]|\\.)*+"?|'
    r"'[^'\n]*+'?|"
    r"#[^\n]*+",
    re.DOTALL,
)
_JSON_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_CODE_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_MOST_JSON_VALUES = 600_000
_LONG_DOTTED_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{limits.NESTING}}}")
_WORD_PROCESSED = str.maketrans("“”‘’\xa0", "\"\"'' ")


def decode(raw: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252, with any line ends."""
    try:
        if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = raw.decode("utf-16")
        else:
            text = raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if "\x00" in text:
        raise Unreadable("That is not a text file. Save it as plain text, TOML or CSV.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    # Text copied from a chat keeps its code fence. Blanking it keeps the line numbers.
    return _CODE_FENCE.sub("", text)


def check_nesting(structure: str) -> None:
    """Refuse brackets nested deeply enough to exhaust a parser. Strings must be blanked first."""
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", structure):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > limits.NESTING:
            raise _too_deep()


def _too_deep() -> Unreadable:
    return Unreadable(f"The file is nested past the limit of {limits.NESTING} levels.")


def read_json(text: str) -> Any:
    structure = _JSON_STRINGS.sub("", text)
    if sum(map(structure.count, ",[{")) > _MOST_JSON_VALUES:
        check_nesting(structure[:_MOST_JSON_VALUES])
        raise Unreadable(f"The file is past the limit of {_MOST_JSON_VALUES:,} values.")
    check_nesting(structure)
    try:
        # Unlike the standard parser, this refuses lone surrogates, which cannot be stored.
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Unreadable(f"The file is damaged, or is not JSON: {str(error)[:200]}.") from None


def read_toml(text: str) -> dict[str, Any]:
    try:
        return _parse_toml(text)
    except Unreadable:
        # Phones and word processors curl the quotes. They are tried as typed first, for names.
        straightened = text.translate(_WORD_PROCESSED)
        if straightened == text:
            raise
        return _parse_toml(straightened)


def _parse_toml(text: str) -> dict[str, Any]:
    structure = _TOML_STRINGS_AND_COMMENTS.sub("s", text)
    check_nesting(structure)
    if _LONG_DOTTED_KEY.search(structure):
        raise _too_deep()
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(
            f"The file is not valid TOML: {unmarked(str(error))[:200]}. "
            'Words need quotes, as in name = "Ogre".'
        ) from None


class FileModel(Model):
    """A table in a file. Its keys may be in any case, and a misspelt one is refused."""

    # Other spellings of field names, such as {"armor": "armour"}.
    spellings: ClassVar[Mapping[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _standardise_keys(cls, table: object) -> object:
        if not isinstance(table, dict) or table.keys() <= cls.model_fields.keys():
            return table
        keys = {name: name for name in cls.model_fields} | dict(cls.spellings)
        standard = {}
        for typed, value in table.items():
            key = choose(typed, keys, "key")
            if key in standard:
                raise Unreadable(f"{quoted(key)} is given twice. Keep one.")
            standard[key] = value
        return standard


def validated(model: type[M], data: object, place: str = "") -> M:
    """`data` as a model, or a refusal that says where its first mistake is."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        mistake = error.errors(include_url=False)[0]
    if mistake["type"] == "value_error":
        problem = str(mistake["ctx"]["error"])
    elif mistake["type"] == "missing":
        problem = "It is missing."
    elif mistake["type"] in ("int_parsing", "int_from_float"):
        problem = f"It must be a whole number in plain digits, not {quoted(mistake['input'])}."
    elif isinstance(mistake["input"], str | float) or mistake["type"].endswith(("equal", "than")):
        problem = f"{mistake['msg']}, not {quoted(_shown(mistake['input']))}."
    else:
        problem = f"{mistake['msg']}."
    where = ", ".join(part for part in (place, *_path(data, mistake["loc"])) if part)
    raise Unreadable(f"{where[:1].upper()}{where[1:]}: {problem}" if where else problem)


def _shown(value: object) -> object:
    # Python refuses to print a whole number of thousands of digits.
    return "a huge number" if isinstance(value, int) and value.bit_length() > 200 else value


def _path(data: object, location: tuple[int | str, ...]) -> list[str]:
    """A pydantic error's location, with list entries called by their names."""
    path: list[str] = []
    for key in location:
        if isinstance(key, str):
            data = _field(data, key)
            path.append(key[: limits.NAME_LENGTH])
            continue
        data = data[key] if isinstance(data, list | tuple) and key < len(data) else None
        name = _field(data, "name")
        entry = quoted(name) if isinstance(name, str) else f"entry {key + 1}"
        path[-1:] = [" ".join((*path[-1:], entry))]
    return path


def _field(table: object, key: str) -> object:
    if not isinstance(table, dict):
        return None
    return next((value for typed, value in table.items() if fold(str(typed)) == fold(key)), None)


def read_scenario(text: str, game: str) -> dict[str, Any]:
    """A scenario's tables, without the `game` key that is checked here."""
    tables = read_toml(text)
    stated = _field(tables, "game")
    if not isinstance(stated, str):
        raise Unreadable(f'The scenario does not name its game. Begin it with game = "{game}".')
    if fold(stated) != game:
        raise Unreadable(f"The scenario's game is {quoted(stated)}, and this needs {quoted(game)}.")
    return {key: value for key, value in tables.items() if fold(key) != "game"}
