"""Dice that anyone can recompute once their key is revealed."""

import hashlib
import hmac
import itertools
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from rules.errors import Illegal

_DRAW_BYTES = 8


class Dice(Protocol):
    """The only source of chance that a rule may use."""

    def roll(self, sides: int, seat: int | None = None) -> int:
        """One die. `seat` says whose it is when that is not the caller."""


class Die(NamedTuple):
    """A die that has been rolled."""

    sides: int
    face: int
    seat: int | None


def commitment(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def face_of(key: bytes, interaction: int, index: int, sides: int) -> int:
    """The face of an interaction's `index`th die."""
    span = 256**_DRAW_BYTES
    # A draw past the last whole multiple of `sides` would favour the low faces.
    fair = span - span % sides
    draws = (
        int.from_bytes(
            hmac.digest(key, f"{interaction}:{index}:{attempt}".encode(), "sha256")[:_DRAW_BYTES]
        )
        for attempt in itertools.count()
    )
    return next(draw for draw in draws if draw < fair) % sides + 1


@dataclass
class KeyedDice:
    """The dice of one interaction, with a record of each."""

    key: bytes = field(repr=False)
    interaction: int
    rolled: list[Die] = field(default_factory=list)

    def roll(self, sides: int, seat: int | None = None) -> int:
        face = face_of(self.key, self.interaction, len(self.rolled), sides)
        self.rolled.append(Die(sides, face, seat))
        return face


class NoDice:
    """Stands in for dice in a preview, which must not roll."""

    def roll(self, sides: int, seat: int | None = None) -> int:
        raise Illegal("That needs a die roll, so it cannot be previewed.")
