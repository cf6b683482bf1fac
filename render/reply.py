"""A message, before Discord has anything to do with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Button:
    """A button. A press goes to the cog method marked `@on_press(verb)`."""

    verb: str
    label: str
    # A short id for the handler, never a secret.
    argument: str = ""
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


@dataclass(frozen=True)
class Picture:
    """A picture yet to be drawn, so that the work can be done off the event loop."""

    png: Callable[[], bytes]
    alt: str
    # The same board as text, for a channel where the bot may not attach files.
    as_text: Callable[[], str]


@dataclass(frozen=True)
class Document:
    """A file to attach."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Reply:
    """Text of any length, with the marks of `rules.text`, and what goes with it."""

    text: str
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    documents: tuple[Document, ...] = ()


@dataclass(frozen=True)
class Form:
    """A form with one box. Its text goes to the cog method marked `@on_press(verb)`."""

    verb: str
    title: str
    label: str
    argument: str = ""
    placeholder: str | None = None
    paragraph: bool = False
    # What the box holds as it opens.
    text: str | None = None


DONE = Button("done", "Done", style="primary")
READY = Button("ready", "Ready", style="success")
DEPLOY_REST = Button("deploy-rest", "Deploy the rest for me")
