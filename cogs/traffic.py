"""The interactions that the bot has in hand."""

import asyncio
from typing import Any

import discord

# More than this many commands awaiting their first answer is a rush.
_CALM = 3
_POLL_SECONDS = 0.02


class Traffic:
    """Lets work that can wait give way to commands that Discord is timing."""

    def __init__(self) -> None:
        self._in_hand: dict[asyncio.Task[Any], discord.Interaction] = {}

    def enter(self, interaction: discord.Interaction) -> None:
        """Count an interaction until the task that is handling it ends."""
        if task := asyncio.current_task():
            self._in_hand[task] = interaction
            task.add_done_callback(self._in_hand.pop)

    @property
    def rush(self) -> bool:
        return sum(not each.response.is_done() for each in self._in_hand.values()) > _CALM

    async def give_way(self, until: float) -> None:
        """Wait for a rush to pass, but not beyond this time on the event loop's clock."""
        while self.rush and asyncio.get_running_loop().time() < until:  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)

    async def drain(self, seconds: float) -> None:
        """Let the commands in hand finish, so that a stop leaves no saved move unanswered."""
        if self._in_hand:
            await asyncio.wait(list(self._in_hand), timeout=seconds)
