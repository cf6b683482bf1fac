"""The presenter of each kind of game. Importing one registers the words for its events."""

from typing import Any

from render.ledger.presenter import LedgerPresenter
from render.presenter import Presenter

PRESENTERS: dict[str, Presenter[Any]] = {
    "ledger": LedgerPresenter(),
}
