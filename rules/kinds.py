"""The kinds of game."""

from typing import Annotated, Any

from pydantic import Field

from rules.draft.ruleset import DraftRules
from rules.draft.state import Draft
from rules.ledger.ruleset import LedgerRules
from rules.ledger.state import Ledger
from rules.ruleset import Ruleset
from rules.skirmish.ruleset import SkirmishRules
from rules.skirmish.state import Skirmish
from rules.table.ruleset import TableRules
from rules.table.state import Table

AnyState = Annotated[Ledger | Table | Skirmish | Draft, Field(discriminator="kind")]

RULESETS: dict[str, Ruleset[Any]] = {
    "ledger": LedgerRules(),
    "table": TableRules(),
    "skirmish": SkirmishRules(),
    "draft": DraftRules(),
}
