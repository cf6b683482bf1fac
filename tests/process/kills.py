"""Kill the real process at random moments under load: `python -m tests.process.kills 200`."""

import asyncio
import random
import re
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from rules.channel.game import Game
from tests.standin.server import StandIn, User

CHANNELS = range(1, 13)
PLAYERS = (11, 22)


def stored_game(connection, channel):
    (body,) = connection.execute("SELECT body FROM games WHERE channel = ?", (channel,)).fetchone()
    return Game.model_validate_json(body)


async def play_on(stand_in, channel, state, acknowledged):
    """Roll, spend everything and end the bound, for ever, noting each answered action."""
    bound, left = state.bound, state.purse.total if state.roll else None
    while True:
        player = PLAYERS[(bound - 1) % 2]
        if left is None:
            answer = await stand_in.slash(channel, player, "pips")
            left = int(re.search(r"(\d) PIP", answer.text)[1])
            mark = f"(d6: rolled {left}) for bound {bound}."
        elif left:
            mark = f"move {bound}/{left};"
            answer = await stand_in.slash(channel, player, "spend", what=mark)
            left -= 1
        else:
            answer = await stand_in.slash(channel, player, "done")
            mark, bound, left = f"ends bound {bound}.", bound + 1, None
        assert not answer.private, answer.text
        acknowledged.append(mark)


def check(connection, channel, acknowledged):
    """Every answered action is stored, and the state, journal, dice and undo history agree."""
    rows = connection.execute(
        "SELECT text FROM journal WHERE channel = ? ORDER BY entry", (channel,)
    )
    entries = [text for (text,) in rows]
    unread = iter(entries)
    assert all(any(mark in entry for entry in unread) for mark in acknowledged)
    rows = connection.execute(
        "SELECT face FROM rolls WHERE channel = ? ORDER BY number", (channel,)
    )
    faces = [face for (face,) in rows]
    game = stored_game(connection, channel)
    state, journal = game.state, "\n".join(entries)
    assert faces == [int(face) for face in re.findall(r"d6: rolled (\d)", journal)]
    assert len(faces) == state.bound - (state.roll is None)
    assert journal.count("ends bound") == state.bound - 1
    assert journal.count(" moves ") == sum(faces) - state.purse.total
    assert game.revision == len(entries) - 1
    counts = connection.execute(
        "SELECT dice_count, (SELECT count(*) FROM snapshots WHERE channel = id) "
        "FROM channels WHERE id = ?",
        (channel,),
    ).fetchone()
    assert counts == (len(faces), game.undoable.depth if game.undoable else 0)


async def kill_repeatedly(database, kills, seed=1):
    """Returns how many actions were acknowledged, all of which survived."""
    chance = random.Random(seed)
    acknowledged = {channel: [] for channel in CHANNELS}
    async with StandIn() as stand_in:
        async with stand_in.bot(database):
            for channel in CHANNELS:
                options = {"game": "ledger", "method": "d6", "opponent": User(PLAYERS[1])}
                await stand_in.slash(channel, PLAYERS[0], "game new", **options)
        for _ in range(kills):
            await kill_once(stand_in, database, acknowledged, chance.uniform(0.02, 0.4))
            # Checked on a copy, so that it is the bot that recovers the write-ahead log.
            with tempfile.TemporaryDirectory() as folder:
                for file in database.parent.glob(f"{database.name}*"):
                    (Path(folder) / file.name).write_bytes(file.read_bytes())
                with closing(sqlite3.connect(Path(folder) / database.name)) as connection:
                    assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                    for channel in CHANNELS:
                        check(connection, channel, acknowledged[channel])
    return sum(map(len, acknowledged.values()))


async def kill_once(stand_in, database, acknowledged, delay):
    async with stand_in.bot(database) as process:
        with closing(sqlite3.connect(database)) as connection:
            states = {channel: stored_game(connection, channel).state for channel in CHANNELS}
        load = [
            asyncio.create_task(play_on(stand_in, channel, states[channel], acknowledged[channel]))
            for channel in CHANNELS
        ]
        await asyncio.sleep(delay)
        process.kill()
        await process.wait()
        for task in load:
            task.cancel()
        for task in load:
            with suppress(asyncio.CancelledError, ConnectionError):
                await task


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        count = int(sys.argv[1])
        actions = asyncio.run(kill_repeatedly(Path(scratch) / "kills.db", count))
    print(f"{count} kills: all {actions} acknowledged actions survived, and none was half-applied.")
