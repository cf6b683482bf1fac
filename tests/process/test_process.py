"""The real `python bot.py`, against the loopback stand-in."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from data import schema
from tests.process.kills import kill_repeatedly, stored_game
from tests.standin.server import APPLICATION, TOKEN, User

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
RED, BLUE = 11, 22


def query(database, statement):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_syncs_answers_logs_the_invite_and_stops_cleanly(discord_stand_in, database, stop):
    async with discord_stand_in.bot(database) as process:
        assert "PIP" in (await discord_stand_in.slash(1, RED, "pips")).text
        await discord_stand_in.slash(
            2, RED, "draft start", minis="Ogre", players="<@22>", coins=99999
        )
        await discord_stand_in.slash(2, RED, "draft bid", amount=73519)
        async with asyncio.timeout(30):
            while "Invite" not in process.log.read_text():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        process.send_signal(stop)
        assert await asyncio.wait_for(process.wait(), 30) == 0
    log = process.log.read_text()
    assert f"oauth2/authorize?client_id={APPLICATION}" in log
    keys = [key.hex() for (key,) in query(database, "SELECT dice_key FROM channels")]
    assert not any(secret in log for secret in ("Traceback", TOKEN, "73519", *keys))
    assert {"pips", "move", "draft"} <= {command["name"] for command in discord_stand_in.commands}
    assert query(database, "PRAGMA journal_mode") == [("wal",)]


async def failed_start(stand_in, database, **options):
    process = await stand_in.spawn(database, **options)
    assert await asyncio.wait_for(process.wait(), 60) == 1
    assert "Traceback" not in process.log.read_text()
    return process.log.read_text()


async def test_a_rejected_token_is_explained(discord_stand_in, database):
    output = await failed_start(discord_stand_in, database, token="wrong-secret")
    assert "rejected the token" in output
    assert "wrong-secret" not in output


async def test_an_unwritable_database_is_explained(discord_stand_in, database):
    database.mkdir()
    assert "cannot be opened and written" in await failed_start(discord_stand_in, database)


async def test_a_newer_database_is_explained_and_left_alone(discord_stand_in, database):
    schema.prepare(database)
    query(database, "PRAGMA user_version = 999")
    before = database.read_bytes()
    assert "newer version" in await failed_start(discord_stand_in, database)
    assert database.read_bytes() == before


async def test_sigkill_under_load_loses_and_half_applies_nothing(database):
    assert await kill_repeatedly(database, kills=4) > 0


async def one_pip_left(stand_in, channel):
    options = {"game": "ledger", "method": "d6", "dice": "own", "opponent": User(BLUE)}
    await stand_in.slash(channel, RED, "game new", **options)
    await stand_in.slash(channel, RED, "pips", rolled=1)


async def race(stand_in, *exchanges):
    """Send each interaction to a different process, where there is more than one."""
    for index, exchange in enumerate(exchanges):
        await stand_in.deliver(exchange, [stand_in.sockets[index % len(stand_in.sockets)]])
    return [await exchange.answer() for exchange in exchanges]


@pytest.fixture(params=[1, 2], ids=["one process", "two processes"])
async def served(request, discord_stand_in, database):
    async with discord_stand_in.bot(database):
        if request.param == 1:
            yield discord_stand_in
            return
        async with discord_stand_in.bot(database):
            yield discord_stand_in


async def test_of_two_moves_racing_for_one_pip_one_wins(served):
    for channel in range(1, 11):
        await one_pip_left(served, channel)
        moves = [served.interaction(channel, RED, "spend", what=what) for what in "AB"]
        assert sorted(answer.private for answer in await race(served, *moves)) == [False, True]


async def test_two_last_bids_together_make_one_reveal(served, database):
    for channel in range(1, 11):
        await served.slash(channel, RED, "draft start", minis="Ogre; Elf", players=f"<@{BLUE}>")
        bids = [served.interaction(channel, user, "draft bid", amount=user) for user in (RED, BLUE)]
        await race(served, *bids)
        with closing(sqlite3.connect(database)) as connection:
            draft = stored_game(connection, channel).state
        assert [bidder.coins for bidder in draft.bidders] == [30, 30 - BLUE]
    assert query(database, "SELECT count(*) FROM journal WHERE text LIKE '%wins it%'") == [(10,)]


async def test_an_interaction_delivered_twice_acts_and_pings_once(served, database):
    everyone_twice = served.sockets * 2
    for channel in range(1, 11):
        await one_pip_left(served, channel)
        for command in ("roll", "done"):
            exchange = served.interaction(channel, RED, command)
            assert not (await (await served.deliver(exchange, everyone_twice)).answer()).private
    async with asyncio.timeout(30):
        while len(served.posts) < 10:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await race(served, *(served.interaction(10, RED, "game status") for _ in range(4)))
    assert query(database, "SELECT count(*) FROM rolls") == [(10,)]
    assert [post["allowed_mentions"]["users"] for post in served.posts] == [[BLUE]] * 10


async def test_a_backup_taken_while_the_bot_runs_restores(discord_stand_in, database, tmp_path):
    copy = tmp_path / "copy.db"
    async with discord_stand_in.bot(database):
        await one_pip_left(discord_stand_in, 1)
        backup = asyncio.create_task(asyncio.to_thread(schema.backup, database, copy))
        while not backup.done():
            await discord_stand_in.slash(2, RED, "roll")
        await backup
        await discord_stand_in.slash(1, RED, "spend", what="after the backup")
    async with discord_stand_in.bot(copy):
        answer = await discord_stand_in.slash(1, RED, "spend", what="Blades")
    assert "Left: no PIPs" in answer.text
    assert not answer.private


async def test_a_rush_of_moves_is_all_answered_in_public_with_pictures(discord_stand_in, database):
    async with discord_stand_in.bot(database):
        for channel in range(1, 21):
            await discord_stand_in.slash(
                channel, RED, "game new", game="skirmish", opponent=User(BLUE)
            )
        order = {"who": "Captain", "order": "forward 1"}
        moves = [discord_stand_in.interaction(n, RED, "move", **order) for n in range(1, 21)]
        answers = await race(discord_stand_in, *moves)
    assert all(answer.files and not answer.private for answer in answers)
