"""A ledger's position: the PIPs, and what the players have said of their generals."""

from typing import Literal

from pydantic import Field

from rules import limits
from rules.base import Model
from rules.pips.bounds import DbaState
from rules.pips.pricing import Cover


class Whereabouts(Model):
    """Where a general is."""

    cover: Cover | None = None
    note: str = Field("", max_length=limits.NOTE_LENGTH)


class Ledger(DbaState):
    """A DBA game whose table is kept elsewhere."""

    kind: Literal["ledger"] = "ledger"
    generals: tuple[Whereabouts, Whereabouts] = (Whereabouts(), Whereabouts())
