"""Databases and exports written by a release open whole in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from data import schema
from rules.channel.export import read_export
from tests.fixtures.make import BLUE, CHANNELS, RED

FORMATS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))
every_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def test_the_current_format_has_fixtures():
    assert f"format-{len(schema.migrations())}" in [folder.name for folder in FORMATS]


@every_format
async def test_a_database_plays_on_with_its_secrets_undo_and_dice(
    discord_stand_in, database, folder
):
    shutil.copy(folder / "games.sqlite", database)
    async with discord_stand_in.bot(database):
        for kind, user, command, options, said in (
            ("ledger", RED, "general", {}, "in a wood (by the ford)"),
            ("ledger", RED, "undo", {}, "Left: 3 PIPs and the general's PIP"),
            ("ledger", RED, "dice audit", {}, "2 dice. All of them recompute"),
            ("table", RED, "undo", {}, "Left: 3 PIPs and the general's PIP"),
            ("table", RED, "done", {}, "Bound 2"),
            ("skirmish", RED, "undo", {}, "takes back"),
            ("skirmish", RED, "move", {"who": "Captain", "order": "D2, done"}, "E6"),
            ("draft", BLUE, "draft status", {}, "lot 2, Outrider: 7 coins"),
            ("draft", RED, "game log", {}, "wins it for 9 coins"),
        ):
            answer = await discord_stand_in.slash(CHANNELS[kind], user, command, **options)
            assert said in answer.text


@every_format
@pytest.mark.parametrize("kind", CHANNELS)
async def test_an_export_opens_whole(club, folder, kind):
    file = folder / f"{kind}.json"
    saved = json.loads(file.read_bytes())
    imported = await club.red("game import", file=(file.name, file.read_bytes()))
    assert f"imported a {kind} game" in imported.public
    assert (await club.game()).players == (RED, BLUE)
    assert len(club.sql("SELECT * FROM journal")) == len(saved["journal"]) + 1
    assert_holds(read_export(file.read_text()).state.model_dump(mode="json"), saved["state"])


def assert_holds(now, then):
    """A later version may add fields, and must keep every value."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then
