"""Reading an order into legs."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules import limits
from rules.errors import Unreadable
from rules.names import fold, nearest, one_line
from rules.table.geometry import BASE_WIDTH, Edge, Point
from rules.table.state import BEARINGS
from rules.table.terrain import LARGEST_TABLE
from rules.text import code, listing, quoted

MOST_LEGS = 8
MOST_TURN = 180


class Verb(StrEnum):
    """What a leg does."""

    FORWARD = "forward"
    BACK = "back"
    LEFT = "left"
    RIGHT = "right"
    ROAD = "road"
    COLUMN = "column"
    WHEEL = "wheel"
    TURN = "turn"
    ABOUT = "about"
    TO = "to"
    ATTACK = "attack"
    FACE = "face"
    TOWARD = "toward"
    BESIDE = "beside"
    BEHIND = "behind"
    DISMOUNT = "dismount"
    SWAP = "swap"


STRAIGHT = {
    Verb.FORWARD: Edge.FRONT,
    Verb.BACK: Edge.REAR,
    Verb.LEFT: Edge.LEFT,
    Verb.RIGHT: Edge.RIGHT,
}
# The umpire finds the way for these.
DESTINATIONS = frozenset({Verb.TO, Verb.ATTACK, Verb.FACE, Verb.BESIDE, Verb.BEHIND})


@dataclass(frozen=True)
class Leg:
    """One part of an order."""

    verb: Verb
    # Paces or degrees.
    amount: float = 0
    # The umpire is to find the amount.
    max: bool = False
    # The hand of a wheel or turn, or an edge of the target.
    edge: Edge | None = None
    target: str = ""
    point: Point = (0, 0)
    facing: float | None = None

    @property
    def degrees(self) -> float:
        """Clockwise."""
        return -self.amount if self.edge is Edge.LEFT else self.amount


_EXAMPLES = {
    Verb.FORWARD: "forward 200",
    Verb.BACK: "back 200",
    Verb.LEFT: "left 100",
    Verb.RIGHT: "right 100",
    Verb.ROAD: "road max",
    Verb.COLUMN: "column",
    Verb.WHEEL: "wheel left 30",
    Verb.TURN: "turn right 90",
    Verb.ABOUT: "about",
    Verb.TO: "to 1200,900 facing 45",
    Verb.ATTACK: "attack NAME front",
    Verb.FACE: "face NAME",
    Verb.TOWARD: "toward NAME",
    Verb.BESIDE: "beside NAME left",
    Verb.BEHIND: "behind NAME",
    Verb.DISMOUNT: "dismount",
    Verb.SWAP: "swap NAME",
}
_VERBS = {verb.value: verb for verb in Verb} | {
    **dict.fromkeys(("f", "fwd", "forwards", "advance", "ahead"), Verb.FORWARD),
    **dict.fromkeys(("b", "backward", "backwards", "retire"), Verb.BACK),
    **dict.fromkeys(("charge", "contact"), Verb.ATTACK),
    "towards": Verb.TOWARD,
    "l": Verb.LEFT,
    "r": Verb.RIGHT,
    "w": Verb.WHEEL,
}
_HANDS = {"left": Edge.LEFT, "l": Edge.LEFT, "right": Edge.RIGHT, "r": Edge.RIGHT}
_EDGES = {edge.word: edge for edge in Edge} | {"back": Edge.REAR}
_PACES_IN = {
    **dict.fromkeys(("", "p", "pace", "paces"), 1),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "“", "″"), 100),
    "mm": 4,
    "cm": 40,
    "bw": BASE_WIDTH,
}
_POINTS_OF_COMPASS = {
    **BEARINGS,
    **{word[0]: degrees for word, degrees in BEARINGS.items()},
    "northeast": 45,
    "southeast": 135,
    "southwest": 225,
    "northwest": 315,
    "ne": 45,
    "se": 135,
    "sw": 225,
    "nw": 315,
}
_NUMBER = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
_DEGREES = r" ?(?:°|º|deg|degrees?)?"
_COORDINATES = rf"\(?(-?(?:{_NUMBER})) ?[, ] ?(-?(?:{_NUMBER}))\)?"
_AFTER_TO = re.compile(rf"\bto ?{_COORDINATES}(?:,(?= ?facing))?", re.IGNORECASE)
_FILLER = re.compile(
    r"^(?:(?:and|then|move|go|slide|form|follow|along|the|a|straight) )+", re.IGNORECASE
)
_MAX = ("max", "maximum", "full")
# The examples for a word that is like no order.
_USUAL_ORDERS = (Verb.FORWARD, Verb.WHEEL, Verb.ATTACK, Verb.BESIDE)
_USUAL_PLACES = (Verb.LEFT, Verb.BESIDE, Verb.BEHIND, Verb.SWAP)


def read_order(typed: str, usual: Sequence[Verb] = _USUAL_ORDERS) -> tuple[Leg, ...]:
    text = one_line(typed, limits.ORDER_LENGTH, "order").rstrip(".!")
    # The comma inside a pair of coordinates does not end a leg.
    text = _AFTER_TO.sub(r"to \1 \2", text)
    parts = [part.strip() for part in re.split(r"[,;]| then ", text, flags=re.IGNORECASE)]
    legs = tuple(_read_leg(part, usual) for part in parts if part)
    if not legs:
        raise Unreadable(f"Give an order, such as {code(_EXAMPLES[usual[0]])}.")
    if len(legs) > MOST_LEGS:
        raise Unreadable(f"That order has {len(legs)} legs, and the limit is {MOST_LEGS}.")
    return legs


def read_place(typed: str) -> tuple[Leg, ...]:
    """Where to put an element: an order, or bare coordinates."""
    bare = re.match(r"\s*\(?-?[0-9]", typed)
    return read_order(f"to {typed.strip()}" if bare else typed, _USUAL_PLACES)


def read_facing(typed: str) -> float:
    text = one_line(typed, limits.NAME_LENGTH, "facing").lower()
    if number := re.fullmatch(rf"(-?(?:{_NUMBER})){_DEGREES}", text):
        if abs(float(number[1])) <= 360:
            return float(number[1]) % 360
    elif fold(text) in _POINTS_OF_COMPASS:
        return _POINTS_OF_COMPASS[fold(text)]
    raise Unreadable(
        f"{quoted(typed)} is not a facing. Give 0 to 360 degrees clockwise from north, or a "
        f"direction such as {code('north')} or {code('south-east')}."
    )


def _read_leg(typed: str, usual: Sequence[Verb]) -> Leg:
    text = _FILLER.sub("", typed)
    text = re.sub(r"(?i)^(?:turn about|about[ -](?:turn|face))$", "about", text)
    text = re.sub(r"(?i)^(left|right) (wheel|turn)\b", r"\2 \1", text)
    word, rest = re.findall(r"([^\W\d]*) ?(.*)", text)[0]
    verb = _VERBS.get(word.lower())
    if verb is None:
        guess = nearest(word, Verb, 0.6) if word else None
        examples = (code(_EXAMPLES[each]) for each in ([Verb(guess)] if guess else usual))
        raise Unreadable(
            f"{quoted(typed)} is not an order. Try {listing(examples, 'or')}. "
            f"{code('/help orders')} lists them all."
        )
    leg = _READERS.get(verb, _distance)(verb, rest)
    if leg is None:
        raise Unreadable(f"I can't read {quoted(typed)}. Write it like {code(_EXAMPLES[verb])}.")
    return leg


def _distance(verb: Verb, rest: str) -> Leg | None:
    if rest.lower() in _MAX:
        return Leg(verb, max=True)
    if verb is Verb.COLUMN and not rest:
        return Leg(verb)
    found = re.fullmatch(rf"({_NUMBER}) ?(\D*)", rest.lower())
    if not found or found[2] not in _PACES_IN:
        return None
    paces = float(found[1]) * _PACES_IN[found[2]]
    if not 1 <= paces <= LARGEST_TABLE:
        raise Unreadable(f"A distance runs from 1 to {LARGEST_TABLE} paces, not {quoted(rest)}.")
    return Leg(verb, paces)


def _angle(verb: Verb, rest: str) -> Leg | None:
    text = re.sub(r"^(\S*[0-9]\S*(?: deg\w*)?) (left|right)$", r"\2 \1", rest.lower())
    found = re.fullmatch(rf"(left|right|l|r) ?(?:({_NUMBER}){_DEGREES}|({'|'.join(_MAX)}))?", text)
    if not found or (verb is Verb.WHEEL and not found[2] and not found[3]):
        return None
    degrees = float(found[2] or 90)
    if not 0 < degrees <= MOST_TURN:
        raise Unreadable(f"A {verb} is more than 0 and at most {MOST_TURN}°, not {degrees:g}.")
    return Leg(verb, degrees, max=bool(found[3]), edge=_HANDS[found[1]])


def _bare(verb: Verb, rest: str) -> Leg | None:
    return None if rest else Leg(verb)


def _to(verb: Verb, rest: str) -> Leg | None:
    found = re.fullmatch(rf"{_COORDINATES}(?: ?facing ?(.+))?", rest, re.IGNORECASE)
    if not found:
        return None
    point = float(found[1]), float(found[2])
    if max(map(abs, point)) > LARGEST_TABLE:
        raise Unreadable(f"Coordinates are in paces, and no table is over {LARGEST_TABLE} across.")
    return Leg(verb, point=point, facing=read_facing(found[3]) if found[3] else None)


def _named(verb: Verb, rest: str) -> Leg | None:
    return Leg(verb, target=rest) if rest else None


def _named_with_edge(verb: Verb, rest: str) -> Leg | None:
    edges = _EDGES if verb is Verb.ATTACK else {"left": Edge.LEFT, "right": Edge.RIGHT}
    tail = rf"(?: (?:on|in|from))?(?: (?:the|its))? ({'|'.join(edges)})(?: (?:flank|edge|side))?"
    if found := re.fullmatch(rf"(.+?){tail}", rest, re.IGNORECASE):
        return Leg(verb, target=found[1], edge=edges.get(found[2].lower()))
    return _named(verb, rest)


_READERS: dict[Verb, Callable[[Verb, str], Leg | None]] = {
    Verb.WHEEL: _angle,
    Verb.TURN: _angle,
    Verb.ABOUT: _bare,
    Verb.DISMOUNT: _bare,
    Verb.TO: _to,
    Verb.ATTACK: _named_with_edge,
    Verb.BESIDE: _named_with_edge,
    Verb.FACE: _named,
    Verb.TOWARD: _named,
    Verb.BEHIND: _named,
    Verb.SWAP: _named,
}
