"""Plain text with a few marks in it.

Every string in the project is plain, and is escaped whole on its way to Discord, so a name can
never act as Markdown. Emphasis is asked for with the functions here. They wrap text in Unicode
noncharacters, which are removed from whatever a user types or names. Marks do not nest.
"""

import re
from collections.abc import Iterable

BOLD, CODE, BLOCK, SMALL, CHANNEL, USER, MOMENT, END = map(chr, range(0xFDD0, 0xFDD8))
_MARKS = re.compile(f"[{BOLD}-{END}]")
_QUOTE_LENGTH = 60


def unmarked(text: str) -> str:
    return _MARKS.sub("", text)


def bold(text: object) -> str:
    return f"{BOLD}{unmarked(str(text))}{END}"


def code(text: str) -> str:
    """Something for the player to type."""
    return f"{CODE}{unmarked(text)}{END}"


def block(text: str) -> str:
    """Lines in a fixed-width font."""
    return f"{BLOCK}{unmarked(text)}{END}"


def small(text: str) -> str:
    """A footnote. It must start its line."""
    return f"{SMALL}{unmarked(text)}{END}"


def mention(user: int) -> str:
    """A Discord user's name, which pings nobody."""
    return f"{USER}{user}{END}"


def channel_link(channel: int) -> str:
    return f"{CHANNEL}{channel}{END}"


def mentioned(text: str) -> set[int]:
    return {int(user) for user in re.findall(f"{USER}([0-9]{{1,19}}){END}", text)}


def moment(seconds: int) -> str:
    """A Unix time, shown to each reader as "in 2 days" or "an hour ago"."""
    return f"{MOMENT}{seconds}{END}"


def quoted(typed: object) -> str:
    """What somebody typed, on one line and short enough to echo."""
    text = " ".join(unmarked(str(typed)).encode(errors="replace").decode().split())
    return f"“{text}”" if len(text) <= _QUOTE_LENGTH else f"“{text[:_QUOTE_LENGTH]}…”"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count} {noun if count == 1 else nouns or noun + 's'}"


def listing(items: Iterable[object], joiner: str = "and", most: int | None = None) -> str:
    """A list in words: "a, b and c", or "a, b and 7 more" past `most`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def lines(*parts: str) -> str:
    """The parts that are not empty, one a line."""
    return "\n".join(part for part in parts if part)
