import pytest

from tests.standin.server import StandIn


@pytest.fixture
async def discord_stand_in():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def database(tmp_path):
    return tmp_path / "pipwright.db"
