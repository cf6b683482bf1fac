import logging

import pytest
import simcord
from hypothesis import settings

from tests.club import Club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def club(tmp_path, caplog):
    """The real bot on SimCord. A test that logs an error fails unless it clears `caplog`."""
    club = Club(tmp_path / "test.db")
    env = simcord.Env(club.new_bot(), settle_timeout=30)
    try:
        await env.start()
        await club.open(env)
        yield club
    finally:
        await env.shutdown()
        for bot in club.bots:
            await bot.close()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors
