"""Drawing pictures off the event loop."""

import asyncio

from render.reply import Picture


class Painter:
    """Draws one picture at a time, which bounds the memory that a rush can take."""

    def __init__(self) -> None:
        self._easel = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """Whether a picture asked for now would have to queue."""
        return self._easel.locked()

    async def draw(self, picture: Picture) -> bytes:
        async with self._easel:
            return await asyncio.to_thread(picture.png)
