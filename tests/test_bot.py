"""Settings, the command line and the command tree."""

import re
from pathlib import Path

import discord
import pytest

import bot

ROOT = Path(bot.__file__).parent
VARIABLES = [field.alias for field in bot.Settings.model_fields.values()]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    # Nothing here may go on to connect.
    monkeypatch.setattr(bot, "_serve", None)
    return tmp_path


def test_a_missing_token_is_explained(folder, capsys):
    assert bot.main([]) == 1
    assert "DISCORD_TOKEN" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_env_files_read_as_windows_saves_them(folder, monkeypatch, encoding):
    (folder / ".env").write_bytes(
        "DISCORD_TOKEN=abc \r\nPIPWRIGHT_DATABASE=a.db\r\n".encode(encoding)
    )
    monkeypatch.setenv("PIPWRIGHT_DATABASE", "b.db")
    settings = bot.Settings.load()
    assert (settings.token.get_secret_value(), settings.database) == ("abc", Path("b.db"))


def test_a_bad_setting_is_named(folder, monkeypatch, capsys):
    monkeypatch.setenv("PIPWRIGHT_LOG_LEVEL", "loud")
    assert bot.main([]) == 1
    assert "PIPWRIGHT_LOG_LEVEL" in capsys.readouterr().err


def test_the_example_env_file_explains_every_setting_and_sets_no_token(folder):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert all(name in example for name in VARIABLES)
    (folder / ".env").write_text(example)
    assert bot.Settings.load().token is None


def test_backup_needs_a_database_and_never_overwrites(folder, capsys):
    assert bot.main(["backup", "copy.db"]) == 1
    bot.schema.prepare(folder / "pipwright.db")
    assert bot.main(["backup", "copy.db"]) == 0
    assert bot.main(["backup", "pipwright.db"]) == 1
    assert "already exists" in capsys.readouterr().err


async def test_only_the_guilds_intent_is_asked_for(club):
    assert club.bot.intents == discord.Intents(guilds=True)


def characters(node):
    """Check one command or option against Discord's limits, and count its characters."""
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
    assert 1 < len(node["description"]) <= 100
    assert not node["description"].endswith("…"), "cut short by discord.py"
    options, choices = node.get("options", []), node.get("choices", [])
    assert max(len(options), len(choices)) <= 25
    assert all(
        0 < len(str(choice[part])) <= 100 for choice in choices for part in ("name", "value")
    )
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True)
    own = node["name"] + node["description"] + "".join(f"{c['name']}{c['value']}" for c in choices)
    return len(own) + sum(map(characters, options))


async def test_the_command_tree_is_within_discords_limits(club):
    commands = [command.to_dict(club.bot.tree) for command in club.bot.tree.get_commands()]
    assert len(commands) <= 100
    assert max(map(characters, commands)) <= 8000


async def test_no_two_handlers_share_a_button(club):
    verbs = [verb for cog in club.bot.cogs.values() for verb in cog.press_handlers()]
    assert len(verbs) == len(set(verbs))
