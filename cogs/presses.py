"""Buttons and forms. Each carries only ids, so it outlives any restart.

No view is kept in memory: a press is read from the raw interaction and sent to the cog method
that is marked with its verb.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

import discord

from render.reply import Button, Form
from rules.channel.game import Game
from rules.errors import Illegal
from rules.text import code

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_CUSTOM_ID = re.compile(r"pw:([a-z-]+):(\d+):(\d+):(.*)")
_MOST_BUTTONS = 25
_LABEL_LENGTH = 80
_FORM_TITLE_LENGTH = 45


class Lasts(Enum):
    """How long a button or form stays good."""

    # Until anything in the game changes publicly.
    MOMENT = auto()
    GAME = auto()
    ALWAYS = auto()


@dataclass(frozen=True)
class Press:
    """What a pressed button or a submitted form says of itself."""

    verb: str
    game: int
    revision: int
    argument: str

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Press | None":
        data: Any = interaction.data or {}
        match = _CUSTOM_ID.fullmatch(data.get("custom_id", ""))
        return cls(match[1], int(match[2]), int(match[3]), match[4]) if match else None

    def check(self, lasts: Lasts, game: Game | None) -> None:
        if lasts is Lasts.ALWAYS:
            return
        if game is None or game.number != self.game:
            raise Illegal("That belongs to an earlier game in this channel, so nothing was done.")
        if lasts is Lasts.MOMENT and game.revision != self.revision:
            raise Illegal(
                "That is out of date: the game has moved on since it was posted, so nothing was "
                f"done. Use the newest message, or {code('/game status')}."
            )


def on_press(verb: str, lasts: Lasts = Lasts.MOMENT) -> Callable[[H], H]:
    """Mark a cog's `(self, interaction, argument)` method as the handler of a button or form.

    The umpire refuses a stale press whenever it loads the game for it.
    """

    def mark(handler: H) -> H:
        handler.__dict__["press"] = (verb, lasts)
        return handler

    return mark


def _custom_id(verb: str, argument: str, game: Game | None) -> str:
    return f"pw:{verb}:{game.number if game else 0}:{game.revision if game else 0}:{argument}"


def view_of(buttons: Sequence[Button], game: Game | None) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons[:_MOST_BUTTONS]:
        view.add_item(
            discord.ui.Button(
                label=button.label[:_LABEL_LENGTH],
                style=discord.ButtonStyle[button.style],
                custom_id=_custom_id(button.verb, button.argument, game),
            )
        )
    # discord.py keeps every live view for ever, and skips a stopped one.
    view.stop()
    return view


def modal_of(form: Form, game: Game | None) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title=form.title[:_FORM_TITLE_LENGTH], custom_id=_custom_id(form.verb, form.argument, game)
    )
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text",
        placeholder=form.placeholder,
        default=form.text,
        style=discord.TextStyle.paragraph if form.paragraph else discord.TextStyle.short,
    )
    modal.add_item(discord.ui.Label(text=form.label[:_FORM_TITLE_LENGTH], component=box))
    modal.stop()
    return modal


def form_text(interaction: discord.Interaction) -> str:
    """What was typed in a submitted form."""
    data: Any = interaction.data
    row = data["components"][0]
    return str((row.get("component") or row["components"][0])["value"])
