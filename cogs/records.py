"""Fetching a game's history for `/game log` and `/game export`."""

import asyncio
import math

import discord

from cogs.courier import defer, require_attach
from cogs.umpire import Umpire, channel_of
from data import history
from render.channel import records
from rules.channel.export import MOST_ENTRIES
from rules.errors import Illegal
from rules.text import code, plural


async def show_log(umpire: Umpire, interaction: discord.Interaction, page: int | None) -> None:
    game = (await umpire.look(interaction)).game
    where = umpire.database, channel_of(interaction), game.number
    length = await history.journal_length(*where)
    pages = max(math.ceil(length / records.ENTRIES_A_PAGE), 1)
    page = pages if page is None else page
    if not 1 <= page <= pages:
        raise Illegal(f"The log has {plural(pages, 'page')}, so there is no page {page}.")
    # The last page reaches back, so that it is always a full one.
    last = min(page * records.ENTRIES_A_PAGE, length)
    entries = await history.journal(*where, last - records.ENTRIES_A_PAGE + 1, last)
    await umpire.show(interaction, records.log_page(entries, page, pages), game)


async def send_export(umpire: Umpire, interaction: discord.Interaction, back: int) -> None:
    call, channel = await umpire.look(interaction), channel_of(interaction)
    if back and not 0 < back < call.games_held:
        held = plural(call.games_held, "game")
        raise Illegal(f"This channel has held {held}, so {code('back')} cannot be {back}.")
    earlier = await umpire.store.load(channel, number=call.games_held - back) if back else None
    game = earlier.game if earlier else call.game
    if game is None:
        raise Illegal("That game is damaged and cannot be read.")
    require_attach(interaction, "An export")
    await defer(interaction, private=True)
    length = await history.journal_length(umpire.database, channel, game.number)
    entries = await history.journal(
        umpire.database, channel, game.number, length - MOST_ENTRIES + 1, length
    )
    await umpire.show(interaction, await asyncio.to_thread(records.export, game, entries, length))
