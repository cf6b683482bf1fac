"""Reading an army list, however it was spelt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules import limits
from rules.errors import Ambiguous, Refusal, Unreadable
from rules.names import LABEL_SEPARATOR, clean_name, fold, unknown
from rules.table.troops import Troop, forms_of, troop_called
from rules.text import code, listing, quoted, unmarked

# Invented for this project. None is a published list.
SAMPLE_ARMIES = {
    "legion": "1x3Cv (Gen), 1x3Cv, 6x4Bd, 2x4Sp, 2x2Ps",
    "phalanx": "1x3Kn (Gen), 1x2LH, 1xEl, 6x4Pk, 1x4Ax, 2x2Ps",
    "hill tribes": "1xLCh (Gen), 2x3Cv, 7x3Wb, 2x2Ps",
    "horse lords": "1x3Cv (Gen), 3x3Cv, 7x2LH, 1x2Ps",
    "feudal host": "1x3Kn (Gen), 2x3Kn//4Bd, 3x4Sp, 3x4Lb, 1x7Hd, 1x2Ps, 1xArt",
    "desert kingdom": "1x3Cv (Gen), 1xSCh, 2x3Cm, 2x2Cm, 3x3Ax, 2x3Bw, 1x2Ps",
}
USUAL_SIZE = 12
LIST_LENGTH = 4000
_ENTRY_LENGTH = 120
_EXAMPLE = code("1x3Cv (Gen), 5x4Sp, 4x3Ax, 2x2Ps")

_GENERAL = re.compile(r"\b(?:general|gen|c-?in-?c)\b\.?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-–—*•·‣◦▪●>+]\s*|[0-9]{1,2}[.)]\s+)+")
_COUNT_FIRST = re.compile(r"([0-9]{1,6}) ?[x×✕*] ?(.*)|([0-9]{1,6}) ([0-9].*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.*?)(?: x| ?[×✕*]) ?([0-9]{1,6})( ?\(.*)?", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()]*)\)")
# Separators count only outside brackets, and "and" only before another count or code.
_SEPARATOR = re.compile(r"(?:[,;]|(?:&|\+|\band\b)(?=\s*[0-9]))(?![^(]*\))", re.IGNORECASE)
_NEXT_COUNT = re.compile(r"(?<!\bor) (?=[0-9]+ ?[x×✕*] ?\w)", re.IGNORECASE)
_CHOICE = re.compile(r"\bor\b|(?<!/)/(?!/)", re.IGNORECASE)
# Such as 4Bd or 3Kn//4Bd. An ordinal, as in "9th legion", is part of a name.
_CODE = re.compile(r"(?:\b\w+ ?// ?)?\b[0-9](?!st|nd|rd|th)[a-z]{2}\b(?: ?// ?\w+)?", re.IGNORECASE)


class Recruit(NamedTuple):
    """An element that has yet to be named and placed."""

    troop: Troop
    title: str
    general: bool = False
    dismounts_as: Troop | None = None


class _Undecided(Ambiguous):
    """An entry offers a choice."""


def read_army(typed: str) -> list[Recruit]:
    """The elements of a list, or of the sample army of that name."""
    if len(typed) > LIST_LENGTH:
        raise Unreadable(f"The army list has {len(typed)} characters. The limit is {LIST_LENGTH}.")
    samples = {fold(name): army for name, army in SAMPLE_ARMIES.items()}
    name = typed.split(LABEL_SEPARATOR)[0]
    if (
        name.strip()
        and fold(name) not in samples
        and not re.search(r"[0-9(]", typed)
        and not _GENERAL.search(typed)
    ):
        raise Unreadable(
            f"{unknown(name, SAMPLE_ARMIES, 'sample army')} Or paste a list: {_EXAMPLE}."
        )
    recruits: list[Recruit] = []
    undecided = []
    for entry in _entries(samples.get(fold(name), unmarked(typed))):
        try:
            recruits += _read_entry(entry)
        except _Undecided:
            undecided.append(quoted(entry))
        except Refusal as refusal:
            raise type(refusal)(f"In the army list, at {quoted(entry)}: {refusal}") from None
        check_size(len(recruits), "The army list", least=0)
    if undecided:
        raise Ambiguous(
            f"The army list still has a choice to make in {listing(undecided, most=12)}. "
            "Keep one type in each."
        )
    if not recruits:
        raise Unreadable(f"The army list is empty. Write it like {_EXAMPLE}.")
    check_generals([each.troop.code for each in recruits if each.general], "The army list")
    return recruits


def check_size(elements: int, whose: str, least: int = 1) -> None:
    if not least <= elements <= limits.ELEMENTS_A_SIDE:
        raise Unreadable(
            f"{whose} has {elements} elements. A side has from 1 to a limit of "
            f"{limits.ELEMENTS_A_SIDE}."
        )


def check_generals(generals: Sequence[str], whose: str, mark: str = "(Gen)") -> None:
    if not generals:
        raise Unreadable(f"{whose} has no general. Mark one element with {code(mark)}.")
    if len(generals) > 1:
        named = listing(generals, most=6)
        raise Unreadable(f"{whose} has {len(generals)} generals ({named}). Keep one.")


def _entries(text: str) -> list[str]:
    entries = []
    for typed in text.translate(str.maketrans("[]（），", "()(),")).splitlines():
        row = _without_heading(
            _BULLET.sub("", " ".join(typed.replace("**", "").split()).strip("`"))
        )
        for part in _SEPARATOR.split(row):
            entries += _run_on(re.sub(r"(?i)^(?:and|&) ", "", part.strip()))
    return [entry.strip(". ") for entry in entries if any(map(str.isalnum, entry))]


def _run_on(text: str) -> list[str]:
    """Entries that nothing but their counts separates: "1x3Cv 4x4Bd"."""
    first, *rest = _NEXT_COUNT.split(text)
    if rest and not any(map(str.isalnum, _GENERAL.sub("", first))):
        return [f"{first} {rest[0]}", *rest[1:]]
    return [first, *rest]


def _without_heading(row: str) -> str:
    """A line without a comment, or a heading such as "Early Romans:"."""
    heading, colon, rest = row.partition(":")
    if row.startswith("#"):
        return ""
    if (
        not colon
        or _GENERAL.search(heading)
        or _COUNT_FIRST.match(heading)
        or _CODE.search(heading)
    ):
        return row
    return rest


def _read_entry(entry: str) -> list[Recruit]:
    if len(entry) > _ENTRY_LENGTH:
        raise Unreadable(f"An entry has at most {_ENTRY_LENGTH} characters. Part them with commas.")
    general = bool(_GENERAL.search(entry))
    text = re.sub(r"\( ?\)", "", _GENERAL.sub(" ", entry).replace(":", " ").replace("  ", " "))
    count, text = _count(" ".join(text.split()).strip(" -–=,"))
    if not count:
        raise Unreadable("A count starts at 1.")
    check_size(count, "It")
    spec, label = _type_and_label(text)
    troop, dismounts_as = read_type(spec)
    title = clean_name(label[:1].upper() + label[1:]) if label else troop.title
    return [Recruit(troop, title, general and not n, dismounts_as) for n in range(count)]


def _count(text: str) -> tuple[int, str]:
    if found := _COUNT_FIRST.fullmatch(text):
        return int(found[1] or found[3]), found[2] or found[4] or ""
    if found := _COUNT_LAST.fullmatch(text):
        return int(found[2]), found[1] + (found[3] or "")
    found = re.fullmatch(r"([0-9]{1,6}) (\D.*)", text)
    if not found or _CHOICE.match(found[2]):
        return 1, text
    # With no x, "4 Blades" could be four elements or one of four figures.
    for troop in forms_of(found[2]):
        if troop.code == found[1] + troop.letters:
            many = code(f"{found[1]}x{troop.letters}")
            raise Ambiguous(f"Write {many} for {found[1]} elements, or {code(troop.code)} for one.")
    return int(found[1]), found[2]


def _is_a_type(text: str) -> bool:
    return all(forms_of(word.strip().lstrip("0123456789")) for word in text.split("//"))


def _type_and_label(text: str) -> tuple[str, str]:
    """The part of an entry that gives the type, and the player's own name for the troops."""
    outside = " ".join(_BRACKETS.sub(" ", text).split())
    parts = [outside, *(each.strip(" ,") for each in _BRACKETS.findall(text))]
    # In "archers or slingers (2Ps)" the choice is only in the name.
    name, _, brackets = text.partition("(")
    named = not _CODE.search(name) and any(map(_is_a_type, parts[1:]))
    if _CHOICE.search(brackets if named else text):
        raise _Undecided
    specs = _CODE.findall(text) or [part for part in parts if _is_a_type(part)][-1:] or [outside]
    labels = [" ".join(part.replace(specs[0], " ").split()).strip(" -–=,") for part in parts]
    if len(specs) > 1 or any(len(label) <= 3 and _is_a_type(label) for label in labels):
        raise Unreadable("It has more than one troop type. Put a comma between entries.")
    return specs[0], labels[0] or next((e for e in labels if e and not _is_a_type(e)), "")


def read_type(spec: str) -> tuple[Troop, Troop | None]:
    """The troop that "4Bd" or "3Kn//4Bd" means, and what it may dismount as."""
    if _CHOICE.search(spec):
        raise _Undecided(f"{quoted(spec)} is a choice that has yet to be made. Keep one type.")
    if not spec:
        raise Unreadable(f"It names no troop type. Write it like {code('1x3Cv (Gen)')}.")
    mounted, slashes, dismounted = spec.partition("//")
    troop = troop_called(mounted.strip())
    foot = troop_called(dismounted.strip()) if slashes else None
    if foot and (foot.arm.mounted or not troop.arm.mounted):
        raise Unreadable(
            f"{troop.code} cannot dismount as {foot.code}. Mounted troops come first and foot "
            f"second, as in {code('3Kn//4Bd')}."
        )
    return troop, foot
