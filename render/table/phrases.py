"""Small things in words: lengths, places, legs and contacts."""

import math
from collections.abc import Iterable

from rules.pips.pricing import MoveFacts, Mover
from rules.table.contact import Contact
from rules.table.geometry import Edge, measured
from rules.table.orders import Leg, Verb
from rules.table.state import BEARINGS, Element
from rules.text import bold, plural


def whole(length: float) -> int:
    """Rounded up, as limits are tested: 200.3 is over 200."""
    return math.ceil(measured(length))


def paces(length: float) -> str:
    return plural(whole(length), "pace")


def degrees(angle: float) -> str:
    return f"{round(angle, 1) % 360:g}°"


def facing(angle: float) -> str:
    named = (word for word, bearing in BEARINGS.items() if bearing == round(angle, 1) % 360)
    return next(named, None) or degrees(angle)


def place(element: Element) -> str:
    return f"{element.at[0]:.0f},{element.at[1]:.0f} facing {facing(element.facing)}"


def label_is_obvious(element: Element) -> bool:
    """Whether its name is its label, or the label spelt out as "Blades 3" is for Bd3."""
    number = element.tag.removeprefix(element.troop.letters)
    return element.name in (element.tag, f"{element.troop.title} {number}")


def labelled(element: Element) -> str:
    """A name, with the label that finds it in the picture."""
    return element.name if label_is_obvious(element) else f"{element.name} ({element.tag})"


def leg_words(leg: Leg) -> str:
    edge = "" if leg.edge is None else f" {leg.edge.word}"
    if leg.verb in (Verb.WHEEL, Verb.TURN):
        return f"{leg.verb}{edge} {degrees(leg.amount)}"
    if leg.verb is Verb.TO:
        turn = "" if leg.facing is None else f" facing {facing(leg.facing)}"
        return f"to {leg.point[0]:g},{leg.point[1]:g}{turn}"
    if leg.verb is Verb.COLUMN:
        return f"column, the head advancing {whole(leg.amount)}"
    if leg.target:
        return f"{leg.verb} {leg.target}{edge}"
    return f"{leg.verb} {whole(leg.amount)}" if leg.amount else leg.verb


def command_words(facts: MoveFacts) -> str:
    """How the movers stood to their general."""
    if facts.who is Mover.TOUCHING:
        return "in base contact with the general"
    if facts.who is Mover.GROUP:
        return "with the general"
    if facts.who is Mover.GENERAL or facts.distance is None:
        return ""
    return f"{paces(facts.distance)} from the general"


def edge_words(edge: Edge) -> str:
    return f"{edge.word} flank" if edge.is_flank else edge.word


def contact_words(contact: Contact) -> str:
    attacker, target = bold(contact.attacker.name), bold(contact.target.name)
    if contact.edge is Edge.FRONT:
        return f"{attacker} v {target}"
    return f"{attacker} on {target}'s {edge_words(contact.edge)}"


def bullets(items: Iterable[str]) -> list[str]:
    return [f"• {item}" for item in items]
