"""Pipwright's settings, its bot and its command line."""

import argparse
import asyncio
import contextlib
import io
import logging
import os
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Literal, cast

import aiohttp
import discord
from discord.ext import commands
from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from cogs.audit import Audits
from cogs.base import Cog
from cogs.courier import Courier
from cogs.deployment import Deployment
from cogs.draft import Drafts
from cogs.fixes import Fixes
from cogs.games import Games
from cogs.help import Help
from cogs.ledger import Ledgers
from cogs.moves import Moves
from cogs.pips import Pips
from cogs.privacy import Privacy
from cogs.skirmish import Skirmishes
from cogs.skirmish_pace import SkirmishPace
from cogs.table import Tables
from cogs.timers import Timers
from cogs.tree import Tree
from cogs.turns import Turns
from cogs.umpire import Umpire
from cogs.warband import Warbands
from data import schema
from data.database import Database
from data.store import Store
from render.audit import verdict
from rules.audit import Audit, faults
from rules.errors import Refusal
from rules.files import decode, read_json, validated

log = logging.getLogger("pipwright")

EXTENSIONS: tuple[type[Cog], ...] = (
    Pips,
    Ledgers,
    Tables,
    Skirmishes,
    SkirmishPace,
    Warbands,
    Drafts,
    Games,
    Turns,
    Moves,
    Deployment,
    Fixes,
    Audits,
    Privacy,
    Help,
    Timers,
)
INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_DRAIN_SECONDS = 5


class CannotRun(Exception):
    """A problem that the operator must mend. It is printed without a traceback."""


class Settings(BaseModel):
    """From the environment, or else from `.env` in the working folder."""

    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    database: Path = Field(Path("pipwright.db"), alias="PIPWRIGHT_DATABASE")
    log_level: Annotated[Literal["INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        "INFO", alias="PIPWRIGHT_LOG_LEVEL"
    )

    @classmethod
    def load(cls) -> "Settings":
        try:
            saved = Path(".env").read_bytes() if Path(".env").is_file() else b""
            sources = dotenv_values(stream=io.StringIO(decode(saved))), os.environ
            given = {key: text.strip() for each in sources for key, text in each.items() if text}
            return cls.model_validate({key: text for key, text in given.items() if text})
        except (OSError, Refusal) as error:
            raise CannotRun(f".env cannot be read: {error}") from None
        except ValidationError as error:
            mistake = error.errors()[0]
            raise CannotRun(f"{mistake['loc'][0]}: {mistake['msg']}.") from None


class Pipwright(commands.Bot):
    """The bot. It asks for no privileged intent, and pings only whom it names."""

    def __init__(self, database: Path, clock: Callable[[], float]) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.database = Database(database)
        self.router = cast(Tree, self.tree)
        self.umpire = self.router.umpire = Umpire(Store(self.database), Courier(self), clock)

    async def setup_hook(self) -> None:
        await self.database.open()
        for extension in EXTENSIONS:
            cog = extension(self, self.umpire)
            self.router.presses |= cog.press_handlers()
            await self.add_cog(cog, override=True)
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.on_press(interaction)

    async def on_ready(self) -> None:
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=INVITE_PERMISSIONS)
        log.info("Ready as %s. Invite it to a server with %s", self.user, invite)

    async def close(self) -> None:
        try:
            await self.umpire.courier.traffic.drain(_DRAIN_SECONDS)
            await super().close()
        finally:
            await self.database.close()


def _discord_clock() -> float:
    return discord.utils.utcnow().timestamp()


def create_bot(database: Path, clock: Callable[[], float] = _discord_clock) -> Pipwright:
    """A new, unstarted bot. It needs no token and reads no environment."""
    return Pipwright(Path(database), clock)


def _stop_on_signals() -> None:
    """Have Ctrl-C and SIGTERM cancel the running task, so that it closes what it opened."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(task.cancel))


async def _serve(token: str, database: Path) -> None:
    _stop_on_signals()
    bot = create_bot(database)
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise CannotRun(
            "Discord rejected the token. Reset it on the Bot page of the developer portal, "
            "and put the new one in DISCORD_TOKEN."
        ) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise CannotRun(f"Could not connect to Discord: {error}") from None
    finally:
        await bot.close()
        log.info("Stopped.")


def _run(settings: Settings) -> None:
    if settings.token is None:
        raise CannotRun(
            "No token is set. Put DISCORD_TOKEN in the environment or in .env (see .env.example), "
            "or try the bot without one: pipwright practice"
        )
    token = settings.token.get_secret_value()
    if not (token.isascii() and token.isprintable()):
        raise CannotRun("DISCORD_TOKEN holds characters that no token has. Paste it again.")
    schema.prepare(settings.database)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    asyncio.run(_serve(token, settings.database))


def _practise(port: int | None, open_browser: bool) -> None:
    try:
        import practice
    except ImportError as error:
        raise CannotRun(
            f"The practice channel needs {error.name}. In the project's folder, run: "
            'pip install ".[practice]"'
        ) from None

    async def serve() -> None:
        _stop_on_signals()
        await practice.serve(create_bot, port, open_browser)

    try:
        asyncio.run(serve())
    except OSError as error:
        raise CannotRun(f"The practice channel could not start: {error}") from None


def _verify(file: Path) -> int:
    try:
        audit = validated(Audit, read_json(decode(file.read_bytes())))
    except (OSError, Refusal) as error:
        raise CannotRun(f"{file} cannot be read as a file from /dice audit. {error}") from None
    found = faults(audit)
    print(verdict(audit, found))
    return 1 if found else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "pipwright", description="A Discord umpire for wargames by post. With no command, it runs."
    )
    parser.add_argument(
        "--or-practice", action="store_true", help="open the practice channel if no token is set"
    )
    parser.set_defaults(port=None, no_browser=False)
    subcommands = parser.add_subparsers(dest="command")
    practice = subcommands.add_parser("practice", help="try the bot in a browser, with no token")
    practice.add_argument("--port", type=int, help="the loopback port; by default, any free one")
    practice.add_argument("--no-browser", action="store_true", help="only print the address")
    verify = subcommands.add_parser("verify", help="recompute the dice in a /dice audit file")
    verify.add_argument("file", type=Path)
    backup = subcommands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path)
    return parser


def _dispatch(arguments: argparse.Namespace) -> int:
    if arguments.command == "verify":
        return _verify(arguments.file)
    settings = Settings.load()
    if arguments.command == "backup":
        schema.backup(settings.database, arguments.file)
        print(f"Copied {settings.database} to {arguments.file}.")
    elif arguments.command == "practice":
        _practise(arguments.port, not arguments.no_browser)
    elif arguments.or_practice and settings.token is None:
        print("No DISCORD_TOKEN is set, so this opens the practice channel instead.", flush=True)
        _practise(None, open_browser=True)
    else:
        _run(settings)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with contextlib.suppress(asyncio.CancelledError, KeyboardInterrupt):
            return _dispatch(_parser().parse_args(argv))
    except (CannotRun, schema.DatabaseUnusable) as problem:
        print(problem, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
