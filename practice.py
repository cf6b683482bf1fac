"""The practice channel: the real cogs on a simulated Discord, in a browser."""

import tempfile
import time
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

WELCOME = """\
**Welcome to Pipwright's practice channel.** Nothing here reaches Discord, and it is all \
forgotten when you stop. You are both players: switch with **Viewing as**, at the top.
Type `/` in the box below, pick a command, and fill in its options. Try:
• `/pips` rolls command points for DBA.
• `/game new` with game `skirmish` and opponent `player-two` sets up a board for `/move`.
• `/draft start` with minis `Ogre; Archer; 2x Goblin` opens a blind-bid draft.
• `/help` teaches each of them. `/game end` clears the channel for the next."""


async def serve(
    create_bot: Callable[[Path, Callable[[], float]], discord.Client],
    port: int | None,
    open_browser: bool,
) -> None:
    """Serve the page on loopback until it is closed or the task is cancelled."""
    with tempfile.TemporaryDirectory(prefix="pipwright-") as folder:
        # The simulator's own clock stands still between commands.
        bot = create_bot(Path(folder) / "practice.db", time.time)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                env.backend.bot_user.name = "Pipwright"
                guild = env.create_guild("Pipwright practice")
                channel = guild.create_text_channel("practice")
                # Either player may end the other's game, to try the next thing.
                role = guild.create_role(
                    "Players", permissions=discord.Permissions(manage_threads=True)
                )
                players = [
                    guild.add_member(env.create_user(name), roles=[role])
                    for name in ("player-one", "player-two")
                ]
                await env.settle()
                await bot.get_partial_messageable(channel.id).send(WELCOME)
                async with env.preview(
                    channel,
                    viewers=players,
                    layout="channel",
                    port=port,
                    presentation_time=datetime.now(UTC),
                ) as page:
                    print(
                        f"The practice channel is at {page.url}\nStop it with Ctrl-C.", flush=True
                    )
                    if open_browser:
                        webbrowser.open(page.url)
                    await page.wait_closed()
        finally:
            await bot.close()
