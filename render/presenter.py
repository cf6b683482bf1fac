"""What the shared commands ask of a kind of game's words and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import singledispatch
from typing import Any, Generic

from render.reply import Button, Picture, Reply
from rules.base import Event, S
from rules.view import View


@singledispatch
def tell(event: Event, view: View[Any]) -> str:
    """An event in words, given the game after it. Each game registers its own events."""
    raise NotImplementedError(f"Nothing words {type(event).__name__}")


class Presenter(ABC, Generic[S]):
    """A public reply is its events told, then `prompt`, with `buttons` and `picture`."""

    @abstractmethod
    def prompt(self, view: View[S]) -> str:
        """Whose turn it is, what is left to spend and what to type; or else the result."""

    @abstractmethod
    def status(self, view: View[S]) -> str:
        """The position in words, for `/game status`. The prompt is added to it."""

    def buttons(self, view: View[S]) -> tuple[Button, ...]:
        """What can be pressed now. Undo and Join are added when they apply."""
        return ()

    def picture(self, view: View[S], events: Sequence[Event]) -> Picture | None:
        """The picture for a reply that tells these events, which may be no game's own."""
        return None

    def board(self, view: View[S], who: str | None) -> Reply:
        """`/board`."""
        return Reply(f"{self.status(view)}\n{self.prompt(view)}")

    def general(self, view: View[S], seat: int) -> Reply | None:
        """`/general` with no options, in a game that has generals."""
        return None
