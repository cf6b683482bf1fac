"""Seeded damage to text and to JSON values."""

import copy
import re

from rules.limits import UPLOAD_BYTES

SCRAPS = [
    *"\"'[]{}(),;=#\\\t\n|.-+x×",
    '"""',
    "[[minis]]",
    "9" * 30,
    "9" * 5000,
    "1e999",
    "nan",
    "0x" + "f" * 5000,
    "²",
    "٣",
    "\\uD800",
    "\\uFDD0",
    "true",
    "1979-05-27",
    "name",
    "count",
    " " * 3000,
    "🐉",
]
ODD_VALUES = [
    None,
    True,
    False,
    0,
    1,
    2,
    -1,
    7,
    63,
    200,
    10**30,
    0.5,
    1e300,
    "",
    "x",
    "\ud800",
    [],
    {},
]


def mutated_text(text, chance, scraps=()):
    """`scraps` are words of the format under test, mixed with those that upset any parser."""
    for _ in range(chance.choice([1, 1, 2, 5])):
        words = re.split(r"(\W)", text)
        at = chance.randrange(len(words))
        span = words[at : at + chance.choice([0, 1, 1, 9])]
        scrap = chance.choice(chance.choice([SCRAPS, scraps or SCRAPS]))
        new = chance.choice([[], [scrap], [chance.choice(words)], span * 50])
        text = "".join([*words[:at], *new, *words[at + len(span) :]])[:UPLOAD_BYTES]
    return text


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated_json(value, chance):
    value = copy.deepcopy(value)
    for _ in range(chance.choice([1, 1, 2, 3])):
        spots = list(places(value))
        # Choosing a key's name first gives the few top-level fields as many turns as the pieces'.
        name = chance.choice(sorted({str(key) for _, key in spots}))
        namesakes = [place for place in spots if str(place[1]) == name]
        holder, key = chance.choice(namesakes)
        luck = chance.random()
        if luck < 0.15:
            del holder[key]
        elif luck < 0.25 and isinstance(holder, list):
            holder.append(copy.deepcopy(holder[key]))
        elif luck < 0.5:
            other, other_key = chance.choice(chance.choice([spots, namesakes]))
            holder[key] = copy.deepcopy(other[other_key])
        else:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return value
