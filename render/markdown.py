"""The last step: marked text to Discord's Markdown, or to plain text for a file."""

import re
from datetime import UTC, datetime

from rules.text import BLOCK, BOLD, CHANNEL, CODE, END, MOMENT, SMALL, USER, unmarked

MESSAGE_LENGTH = 2000
_MARKED = re.compile(f"([{BOLD}-{MOMENT}])([^{BOLD}-{END}]*){END}")
_SPECIAL = re.compile(r"[\\*_~|`\[<]|:(?=//)")
_LINE_START = re.compile(r"^( *)([#>+-])|^( *\d+)(\.)", re.MULTILINE)
_MASS_MENTION = re.compile("@(?=everyone|here)")
_NUMBER = re.compile("[0-9]{1,20}")
_TAGS = {USER: "<@{}>", CHANNEL: "<#{}>", MOMENT: "<t:{}:R>"}
_FENCE = "```"
_LAST_TIME = 2**35


def _escape(text: str) -> str:
    return _MASS_MENTION.sub("@\u200b", _SPECIAL.sub(r"\\\g<0>", unmarked(text)))


def _markdown(mark: str, text: str) -> str:
    if mark == BOLD:
        return f"**{_escape(text)}**"
    if mark == SMALL:
        return f"-# {_escape(text)}"
    if mark == BLOCK:
        return f"{_FENCE}\n{text.replace('`', 'ˋ')}\n{_FENCE}"
    if mark == CODE and "`" not in text:
        return f"`{text}`"
    if mark in _TAGS and _NUMBER.fullmatch(text):
        return _TAGS[mark].format(text)
    return _escape(text)


def to_markdown(text: str) -> str:
    parts = _MARKED.split(text)
    pieces = []
    for index in range(0, len(parts), 3):
        # Text that follows a mark does not start a line, so it is padded while it is searched.
        lead = "x" if index else ""
        pieces.append(_LINE_START.sub(r"\1\3\\\2\4", lead + _escape(parts[index]))[len(lead) :])
        if index + 2 < len(parts):
            pieces.append(_markdown(parts[index + 1], parts[index + 2]))
    return "".join(pieces)


def utc(seconds: int) -> str:
    return f"{datetime.fromtimestamp(min(seconds, _LAST_TIME), UTC):%Y-%m-%d %H:%M} UTC"


def _plain(match: re.Match[str]) -> str:
    mark, text = match.groups()
    if mark == MOMENT and _NUMBER.fullmatch(text):
        return utc(int(text))
    return f"user {text}" if mark == USER else text


def to_plain(text: str) -> str:
    return unmarked(_MARKED.sub(_plain, text))


def _length(text: str) -> int:
    # Counted in UTF-16 units, the stricter reading of Discord's limit.
    return len(text.encode("utf-16-le", errors="replace")) // 2


def _short_lines(markdown: str, longest: int) -> list[str]:
    short = []
    for line in markdown.split("\n"):
        rest = line
        while _length(rest) > longest:
            cut = (
                rest.rfind(" ", 1, longest // 2) + 1 or len(rest[: longest // 2].rstrip("\\")) or 2
            )
            short.append(rest[:cut])
            rest = rest[cut:]
        short.append(rest)
    return short


def pages(text: str) -> list[str]:
    """Marked text as messages that Discord accepts, split between lines."""
    markdown = to_markdown(text)
    if _length(markdown) <= MESSAGE_LENGTH:
        return [markdown]
    room = MESSAGE_LENGTH - 2 * len(f"{_FENCE}\n")
    messages: list[list[str]] = [[]]
    used, fenced = 0, False
    for line in _short_lines(markdown, room - 1):
        if used + _length(line) + 1 > room:
            messages[-1] += [_FENCE] * fenced
            messages.append([_FENCE] * fenced)
            used = 0
        messages[-1].append(line)
        used += _length(line) + 1
        fenced ^= line.count(_FENCE) % 2 == 1
    return [page for page in map("\n".join, messages) if page.strip()]
