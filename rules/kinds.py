"""The kinds of game."""

from typing import Annotated, Any

from pydantic import Field

from rules.draft.ruleset import DraftRules
from rules.draft.state import Draft
from rules.ledger.ruleset import LedgerRules
from rules.ledger.state import Ledger
from rules.ruleset import Ruleset

AnyState = Annotated[Ledger | Draft, Field(discriminator="kind")]

RULESETS: dict[str, Ruleset[Any]] = {
    "ledger": LedgerRules(),
    "draft": DraftRules(),
}
