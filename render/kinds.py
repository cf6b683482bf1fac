"""The presenter of each kind of game. Importing one registers the words for its events."""

from typing import Any

from render.draft.presenter import DraftPresenter
from render.ledger.presenter import LedgerPresenter
from render.presenter import Presenter
from render.skirmish.presenter import SkirmishPresenter
from render.table.presenter import TablePresenter

PRESENTERS: dict[str, Presenter[Any]] = {
    "ledger": LedgerPresenter(),
    "table": TablePresenter(),
    "skirmish": SkirmishPresenter(),
    "draft": DraftPresenter(),
}
