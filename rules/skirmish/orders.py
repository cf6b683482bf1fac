"""Reading an order, such as "forward 2, turn left, done", into its legs."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from rules.errors import Unreadable
from rules.names import fold, nearest
from rules.skirmish.grid import COMPASS, Facing, Square, read_square, square_name
from rules.skirmish.lookup import enemies_of, find_mini
from rules.skirmish.state import Skirmish
from rules.text import code, quoted

# Quarter turns clockwise from the mini's facing.
_RELATIVE = {"forward": 0, "right": 1, "back": 2, "left": 3}
_WAYS = {
    **{word: way for way in _RELATIVE for word in (way, way[0])},
    **{word: facing.value for word, facing in COMPASS.items()},
    **dict.fromkeys(("forwards", "fwd", "ahead"), "forward"),
    **dict.fromkeys(("backward", "backwards"), "back"),
    "up": "up",
    "down": "down",
}
_ABOUT = ("about", "around")
_FILLERS = ("go", "move", "step", "steps", "square", "squares", "stride", "crawl", "to")
_JOINERS = (",", ";", ".", "then", "and")
_WORDS = (*_WAYS, *_ABOUT, "turn", "face", "facing", "approach", "hold", "brace", "done")
_SPELT = sorted((w for w in (*_WORDS, *_FILLERS, *_JOINERS) if len(w) > 1), key=len, reverse=True)
_TOKEN = re.compile(
    rf"\s*(?:(?P<word>{'|'.join(_SPELT)}|[,;.]|(?<![a-z])[fblrnesw](?![a-z0-9]))"
    r"|(?P<square>[a-z]{1,2}[0-9]+|[a-z]{1,2} [0-9]+(?![a-z]))"
    r"|(?P<run>[0-9]+[fblrnesw](?![a-z]))"
    r"|(?P<number>[0-9]+))"
)
_DIAGONAL = re.compile(r"[\s0-9]*((north|south)-?(east|west)|[ns][ew]\b)")
_WORD_ENDS = re.compile(r"[^\s,;]+")
_CLAUSE_END = re.compile(r"[,;]|\bthen\b|$")
_MOST_WORDS_OF_A_PART_NAME = 6
_EXAMPLES = f"Orders look like {code('D5')}, {code('forward 2, turn left')} or {code('hold')}."


def heading(way: str, facing: Facing) -> Facing:
    """The compass direction that a word means to a mini with this facing."""
    return facing.turned(_RELATIVE[way]) if way in _RELATIVE else Facing(way)


@dataclass(frozen=True)
class Go:
    """Squares in a straight line, or levels up or down."""

    way: str
    count: int

    def __str__(self) -> str:
        return f"{self.way} {self.count}"


@dataclass(frozen=True)
class Turn:
    """A change of facing."""

    way: str

    def __str__(self) -> str:
        if self.way == "back":
            return "about"
        return f"{'turn' if self.way in _RELATIVE else 'face'} {self.way}"


@dataclass(frozen=True)
class GoTo:
    """The cheapest route to a square."""

    square: Square
    facing: Facing | None = None

    def __str__(self) -> str:
        return f"to {square_name(self.square)}" + (f" facing {self.facing}" if self.facing else "")


@dataclass(frozen=True)
class Approach:
    """As near to a mini as the MA allows."""

    target: int
    name: str

    def __str__(self) -> str:
        return f"approach {self.name}"


@dataclass(frozen=True)
class Word:
    """A leg that goes nowhere."""

    word: Literal["hold", "brace", "done"]

    def __str__(self) -> str:
        return self.word


Leg = Go | Turn | GoTo | Approach | Word
HOLD, BRACE, DONE = Word("hold"), Word("brace"), Word("done")


def spelt_out(legs: Iterable[Leg]) -> str:
    """An order that `read_order` reads back as these legs."""
    return ", ".join(map(str, legs))


def read_order(order: str, state: Skirmish, seat: int) -> tuple[Leg, ...]:
    reader = _Reader(order.lower(), state, seat)
    legs = []
    while reader.rest.strip():
        if not reader.take_word(*_JOINERS, *_FILLERS):
            legs.append(reader.leg())
    if not legs:
        raise Unreadable(f"The order says nothing to do. {_EXAMPLES}")
    if DONE in legs[:-1]:
        raise Unreadable(f"{code('done')} ends the activation, so it must come last.")
    return tuple(legs)


class _Reader:
    def __init__(self, text: str, state: Skirmish, seat: int) -> None:
        self.text, self.state, self.seat = text, state, seat
        self.place = 0

    @property
    def rest(self) -> str:
        return self.text[self.place :]

    def take(self, kind: str, among: Iterable[str] | None = None) -> str | None:
        match = _TOKEN.match(self.text, self.place)
        if not (match and match[kind] and (among is None or match[kind] in among)):
            return None
        self.place = match.end()
        return match[kind]

    def take_word(self, *words: str) -> str | None:
        return self.take("word", words)

    def leg(self) -> Leg:
        if _DIAGONAL.match(self.rest):
            raise Unreadable(f"Diagonals are not steps. Go by edges: {code('north 1, east 1')}.")
        if square := self.take("square"):
            return GoTo(read_square(square), self._arrival_facing())
        if run := self.take("run"):
            return _go(run[-1], run[:-1])
        if number := self.take("number"):
            self.take_word(*_FILLERS)
            return _go(self._expect(_WAYS, f"a direction after {number[:9]}"), number)
        if way := self.take_word(*_WAYS):
            return _go(way, self.take("number") or "1")
        if self.take_word("approach"):
            return self._approach()
        for leg in (HOLD, BRACE, DONE):
            if self.take_word(leg.word):
                return leg
        return self._turn()

    def _turn(self) -> Turn:
        if self.take_word(*_ABOUT):
            # "About face" is one turn, but "about face north" is two.
            place = self.place
            if self.take_word("turn", "face") and self.take_word(*_WAYS, *_ABOUT):
                self.place = place
            return Turn("back")
        if not self.take_word("turn", "face", "facing"):
            raise self._unknown_word()
        self.take_word("to")
        self.take_word("face")
        ways = [word for word, way in _WAYS.items() if way not in ("up", "down")]
        word = self._expect((*ways, *_ABOUT), "left, right or a compass direction to turn to")
        return Turn(_WAYS.get(word, "back"))

    def _arrival_facing(self) -> Facing | None:
        place = self.place
        self.take_word(",")
        if self.take_word("facing"):
            return COMPASS[self._expect(COMPASS, "north, east, south or west after “facing”")]
        self.place = place
        return None

    def _approach(self) -> Approach:
        """The name is the longest run of words that gives a mini."""
        rest, names = self.rest, [mini.name for mini in self.state.minis]
        whole = {fold(name) for name in names}
        likely = enemies_of(self.state, self.seat)
        ends = [word.end() for word in _WORD_ENDS.finditer(rest)]
        clause = next(_CLAUSE_END.finditer(rest)).start()
        partial = [end for end in ends if end <= clause][:_MOST_WORDS_OF_A_PART_NAME]
        for end in reversed(ends):
            if end in partial or fold(rest[:end]) in whole:
                with suppress(Unreadable):
                    target = find_mini(self.state, rest[:end], likely)
                    self.place += end
                    return Approach(target, names[target])
        if partial:
            # This raises, with the nearest name.
            find_mini(self.state, rest[: partial[-1]])
        raise Unreadable(f"Say which mini to approach, as in {code('approach Ogre')}.")

    def _expect(self, words: Iterable[str], wanted: str) -> str:
        if word := self.take_word(*words):
            return word
        found = quoted(self.rest) if self.rest.strip() else "nothing"
        raise Unreadable(f"The order needs {wanted}, and has {found}. {_EXAMPLES}")

    def _unknown_word(self) -> Unreadable:
        # A misspelling may begin with a real word, so the whole of it is looked at.
        start = len(self.text) - len(self.rest.lstrip())
        word = next(w[0] for w in _WORD_ENDS.finditer(self.text) if w.end() > start)
        if word in ("attack", "shoot", "cast", "recover"):
            command = "/attack" if word == "shoot" else f"/{word}"
            return Unreadable(f"That has a command of its own: {code(command)}.")
        guess = nearest(word, (each for each in _WORDS if len(each) > 2), cutoff=0.7)
        hint = f"Did you mean {code(guess)}?" if guess else _EXAMPLES
        return Unreadable(f"{quoted(word)} is not part of an order. {hint}")


def _go(word: str, count: str) -> Go:
    if len(count) > 3 or int(count) == 0:
        raise Unreadable(f"{quoted(count)} is not a number of squares that a mini can move.")
    return Go(_WAYS[word], int(count))
