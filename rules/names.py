"""Names as people type them: on a phone, in part, or pasted from a suggestion."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeVar

from pydantic import AfterValidator

from rules import limits
from rules.errors import Ambiguous, Unreadable
from rules.text import listing, quoted, unmarked

T = TypeVar("T")

SIDE_NAMES = ("Red", "Blue", "Green", "Gold", "Purple", "Orange", "Teal", "Pink")
LABEL_SEPARATOR = " · "
_MOST_CANDIDATES = 8
# Control codes, lone surrogates, and the overrides that would reverse the rest of a message.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")


class Suggestion(NamedTuple):
    """An autocomplete entry. `find` accepts its label as well as its value."""

    value: str
    detail: str = ""

    @property
    def label(self) -> str:
        return f"{self.value}{LABEL_SEPARATOR}{self.detail}" if self.detail else self.value


def one_line(typed: str, longest: int, what: str) -> str:
    """Printable text on one line, refused past `longest` characters."""
    spaced = " ".join(unmarked(typed).split())
    text = " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", spaced)).split())
    if len(text) > longest:
        raise Unreadable(
            f"The {what} {quoted(text)} has {len(text)} characters, and the limit is {longest}."
        )
    return text


def clean_name(typed: str) -> str:
    name = one_line(typed, limits.NAME_LENGTH, "name")
    if not name:
        raise Unreadable("A name cannot be empty.")
    return name


Name = Annotated[str, AfterValidator(clean_name)]


def fold(text: str) -> str:
    """The text without the case, accents, spaces and punctuation that a keyboard may change."""
    return _fold(text[: limits.ORDER_LENGTH])


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    kept = "".join(c for c in plain if unicodedata.category(c)[0] not in "PZC")
    return kept or plain.strip()


def nearest(typed: str, words: Iterable[str], cutoff: float = 0.5) -> str | None:
    """The word that a misspelling most resembles."""
    by_fold = {fold(word): word for word in words}
    close = difflib.get_close_matches(fold(typed), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def unknown(typed: str, words: Iterable[str], what: str) -> Unreadable:
    """The refusal for a word that is not among `words`."""
    known = list(dict.fromkeys(words))
    if guess := nearest(typed, known):
        hint = f" Did you mean {quoted(guess)}?"
    else:
        hint = f" Choose from {listing(known, 'or', most=16)}." if known else ""
    return Unreadable(f"There is no {what} called {quoted(typed)}.{hint}")


def choose(typed: object, meanings: Mapping[str, T], what: str) -> T:
    """The meaning of a keyword, in any case or spacing but spelt in full."""
    wanted = fold(str(typed))
    for word, meaning in meanings.items():
        if fold(word) == wanted:
            return meaning
    raise unknown(str(typed), meanings, what)


def find(typed: str, names: Sequence[str], what: str) -> int:
    """The index of the one name that `typed` gives, whole or in part."""
    typed = typed.strip()
    if typed in names:
        return names.index(typed)
    value = typed.rsplit(LABEL_SEPARATOR, 1)[0]
    if value in names:
        return names.index(value)
    matches = _matches(fold(typed), names) or _matches(fold(typed.split(LABEL_SEPARATOR)[0]), names)
    if not matches:
        raise unknown(typed, names, what)
    if len(matches) > 1:
        candidates = listing((names[index] for index in matches), "or", _MOST_CANDIDATES)
        raise Ambiguous(f"{quoted(typed)} could be {candidates}. Type more of the name.")
    return matches[0]


def _matches(wanted: str, names: Sequence[str]) -> list[int]:
    if not wanted:
        return []
    # "Goblin 1" is no part of "Goblin 12".
    part = re.escape(wanted) + (r"(?!\d)" if wanted[-1].isdigit() else "")
    part = (r"(?<!\d)" if wanted[0].isdigit() else "") + part
    pattern = re.compile(part)
    for test in (pattern.fullmatch, pattern.match, pattern.search):
        if found := [index for index, name in enumerate(names) if test(fold(name))]:
            return found
    return []


def narrowed(typed: str, suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    """The suggestions that fit what has been typed so far."""
    wanted = fold(typed.split(LABEL_SEPARATOR)[0])
    return [each for each in suggestions if wanted in fold(each.label)]


def numbered(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The names made distinct from each other and from `taken`: Goblin 1, Goblin 2."""
    folds = [fold(name) for name in names]
    used = {fold(name) for name in taken}
    repeated = {each for each in folds if folds.count(each) > 1 or each in used}
    used.update(folds)
    distinct = []
    for name, folded in zip(names, folds, strict=True):
        result, number = name, 0
        while folded in repeated and fold(result) in used:
            number += 1
            result = f"{name[: limits.NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"
        used.add(fold(result))
        distinct.append(result)
    return distinct
