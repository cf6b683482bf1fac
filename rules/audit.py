"""The record of a key's dice, and how it is checked."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import FailFast, Field

from rules import limits
from rules.base import Model
from rules.dice import commitment, face_of

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class RollRecord(Model):
    """One die."""

    # Counts the key's dice from 1, so that a gap shows.
    number: int = Field(ge=1)
    interaction: int = Field(ge=0)
    index: int = Field(ge=0)
    sides: int = Field(ge=1, le=limits.DIE_SIDES)
    face: int
    # None once that user has had their data deleted.
    user: int | None = None


class Audit(Model):
    """A revealed key with every die rolled under it."""

    format: Literal["pipwright-dice"] = "pipwright-dice"
    version: Literal[1] = 1
    key: Digest
    commitment: Digest
    count: int = Field(ge=0)
    seal: Digest
    rolls: Annotated[tuple[RollRecord, ...], FailFast()]


def sealed(seal: str, rolls: Iterable[RollRecord]) -> str:
    """A hash chain, begun from the key's commitment and extended as each die is rolled."""
    for roll in rolls:
        link = f"{seal}:{roll.number}:{roll.interaction}:{roll.index}:{roll.sides}:{roll.face}"
        seal = hashlib.sha256(link.encode()).hexdigest()
    return seal


def faults(audit: Audit) -> list[str]:
    """Everything that is wrong with an audit."""
    key = bytes.fromhex(audit.key)
    if commitment(key) != audit.commitment:
        return ["The key does not match its commitment."]
    found = []
    expected = 1
    for roll in audit.rolls:
        if roll.number != expected:
            found.append(f"Die {expected} is missing or out of order.")
        expected = roll.number + 1
        face = face_of(key, roll.interaction, roll.index, roll.sides)
        if face != roll.face:
            found.append(f"Die {roll.number} is recorded as {roll.face}, and the key gives {face}.")
    if len(audit.rolls) != audit.count:
        found.append(f"{audit.count} dice were rolled, and {len(audit.rolls)} are listed.")
    if sealed(audit.commitment, audit.rolls) != audit.seal:
        found.append("The list does not match its seal: a die was altered, added or is missing.")
    return found


def tallies(audit: Audit) -> dict[tuple[int | None, int], Counter[int]]:
    """How often each face came up, for each user and size of die."""
    counts: defaultdict[tuple[int | None, int], Counter[int]] = defaultdict(Counter)
    for roll in audit.rolls:
        counts[roll.user, roll.sides][roll.face] += 1
    return counts
