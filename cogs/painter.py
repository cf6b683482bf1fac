"""Drawing pictures off the event loop."""

import asyncio

from cogs.traffic import Traffic
from render.reply import Picture

_LONGEST_YIELD_SECONDS = 3


class Painter:
    """Draws one picture at a time, which bounds the memory that a rush can take."""

    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic
        self._easel = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """Whether a picture asked for now would have to wait."""
        return self._easel.locked() or self._traffic.rush

    async def draw(self, picture: Picture) -> bytes:
        until = asyncio.get_running_loop().time() + _LONGEST_YIELD_SECONDS
        async with self._easel:
            # The drawing thread would take the interpreter from commands that are still unanswered.
            await self._traffic.give_way(until)
            return await asyncio.to_thread(picture.png)
