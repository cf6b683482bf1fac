"""Just enough of Discord, on loopback, to take the real process through its commands."""

import asyncio
import itertools
import json
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

ROOT = Path(__file__).resolve().parents[2]
TOKEN = "stand-in-token"
APPLICATION, GUILD = 900, 901
EPHEMERAL, DEFERRED = 64, 5
EVERY_PERMISSION = str(2**50 - 1)
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}
PATIENCE = 60


class User(int):
    """A user option's value."""


def user_payload(user):
    return {"id": str(user), "username": f"user{user}", "discriminator": "0", "avatar": None}


def member_payload(user):
    joined = "2026-01-01T00:00:00+00:00"
    return {"user": user_payload(user), "roles": [], "joined_at": joined, "flags": 0}


def message_payload(channel):
    empty = {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")}
    flags = dict.fromkeys(("tts", "pinned", "mention_everyone"), False)
    ids = {"id": "1", "channel_id": str(channel), "author": user_payload(APPLICATION)}
    return ids | empty | flags | {"type": 0, "content": "", "edited_timestamp": None}


def as_json(body, status=200):
    # discord.py parses only this exact content type.
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


@dataclass
class Exchange:
    """One interaction, and what the bot made of it."""

    payload: dict
    sent_at: float = 0.0
    acknowledged_at: float | None = None
    answered_at: float | None = None
    body: dict = field(default_factory=dict)
    files: list = field(default_factory=list)
    private: bool = False
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return self.body.get("content", "")

    @property
    def seconds(self):
        return self.answered_at - self.sent_at

    async def answer(self):
        await asyncio.wait_for(self.answered.wait(), PATIENCE)
        return self

    def finish(self, body, files):
        if not self.answered.is_set():
            self.body, self.files, self.answered_at = body, files, time.perf_counter()
            self.answered.set()


class StandIn:
    def __init__(self):
        self.sockets, self.exchanges, self.uploads = [], {}, {}
        self.posts, self.commands = [], []
        self._ids = itertools.count(time.time_ns())

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._login),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{id}/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.patch("/api/webhooks/{app}/{id}/messages/@original", self._edit),
                web.post("/api/webhooks/{app}/{id}", self._post),
                web.post("/api/channels/{id}/messages", self._post),
                web.get("/uploads/{id}", self._upload),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def spawn(self, database, script="bot.py", token=TOKEN):
        """Start a process that can reach nothing but this server. Its output goes to `.log`."""
        environment = os.environ | {
            "PYTHONPATH": str(Path(__file__).parent / "site"),
            "STAND_IN_PORT": str(self.port),
            "DISCORD_TOKEN": token,
            "PIPWRIGHT_DATABASE": str(database),
            "PIPWRIGHT_LOG_LEVEL": "INFO",
        }
        log = database.with_name(f"{next(self._ids)}.log")
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                sys.executable, ROOT / script, env=environment, stdout=output, stderr=output
            )
        process.log = log
        return process

    @asynccontextmanager
    async def bot(self, database, script="bot.py"):
        """A connected process, killed afterwards if it is still running."""
        connected = len(self.sockets)
        process = await self.spawn(database, script)
        try:
            async with asyncio.timeout(PATIENCE):
                while len(self.sockets) == connected:
                    assert process.returncode is None, process.log.read_text()
                    await asyncio.sleep(0.01)
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def interaction(self, channel, user, command, focused=None, **options):
        """A slash command, or an autocomplete request when an option is `focused`."""
        resolved = {"users": {}, "attachments": {}}
        wire = [
            self._option(name, value, resolved) | ({"focused": True} if name == focused else {})
            for name, value in options.items()
        ]
        name, *subcommand = command.split()
        if subcommand:
            wire = [{"name": subcommand[0], "type": 1, "options": wire}]
        number = str(next(self._ids))
        data = {"id": "1", "name": name, "type": 1, "options": wire, "resolved": resolved}
        self.exchanges[number] = Exchange(
            {
                "id": number,
                "token": number,
                "application_id": str(APPLICATION),
                "type": 4 if focused else 2,
                "version": 1,
                "guild_id": str(GUILD),
                "channel": {"id": str(channel), "type": 0, "name": "games", "position": 0},
                "member": member_payload(user) | {"permissions": "0"},
                "app_permissions": EVERY_PERMISSION,
                "attachment_size_limit": 10 * 2**20,
                "data": data,
            }
        )
        return self.exchanges[number]

    def _option(self, name, value, resolved):
        if isinstance(value, User):
            resolved["users"][str(value)] = user_payload(value)
            return {"name": name, "type": 6, "value": str(value)}
        if isinstance(value, tuple):
            number, (filename, content) = str(next(self._ids)), value
            self.uploads[number] = content
            url = f"http://127.0.0.1:{self.port}/uploads/{number}"
            file = {"id": number, "filename": filename, "size": len(content)}
            resolved["attachments"][number] = file | {"url": url, "proxy_url": url}
            return {"name": name, "type": 11, "value": number}
        return {"name": name, "type": OPTION_TYPES[type(value)], "value": value}

    async def deliver(self, exchange, sockets=None):
        """Send an interaction to the newest process, or to the given ones."""
        exchange.sent_at = time.perf_counter()
        for socket in sockets or self.sockets[-1:]:
            await socket.send_json(
                {"op": 0, "s": 1, "t": "INTERACTION_CREATE", "d": exchange.payload}
            )
        return exchange

    async def slash(self, channel, user, command, **options):
        exchange = await self.deliver(self.interaction(channel, user, command, **options))
        await exchange.answer()
        del self.exchanges[exchange.payload["id"]]
        return exchange

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for message in socket:
            opcode = json.loads(message.data)["op"]
            if opcode == 1:
                await socket.send_json({"op": 11})
            elif opcode == 2:
                await self._ready(socket)
        return socket

    async def _ready(self, socket):
        ready = {
            "user": user_payload(APPLICATION),
            "guilds": [{"id": str(GUILD), "unavailable": True}],
            "session_id": "1",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        guild = {"id": str(GUILD), "name": "Club", "member_count": 3, "unavailable": False}
        await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
        await socket.send_json({"op": 0, "s": 1, "t": "GUILD_CREATE", "d": guild})
        self.sockets.append(socket)

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return as_json({"message": "401: Unauthorized", "code": 0}, 401)
        return as_json(user_payload(APPLICATION))

    async def _application(self, _):
        words = dict.fromkeys(("name", "description", "verify_key"), "Pipwright")
        flags = dict.fromkeys(("bot_public", "bot_require_code_grant"), False)
        ids = {"id": str(APPLICATION), "icon": None, "owner": user_payload(1)}
        return as_json(words | flags | ids)

    async def _sync(self, request):
        self.commands = await request.json()
        return as_json([])

    async def _upload(self, request):
        return web.Response(body=self.uploads[request.match_info["id"]])

    @staticmethod
    async def _read(request):
        try:
            if request.content_type == "application/json":
                return await request.json(), []
            parts = [await part.read() async for part in await request.multipart()]
        except (ConnectionError, ValueError):
            # The process was killed as it spoke.
            raise web.HTTPBadRequest from None
        return json.loads(parts[0]), [bytes(part) for part in parts[1:]]

    async def _callback(self, request):
        body, files = await self._read(request)
        exchange = self.exchanges.get(request.match_info["id"])
        if exchange is None or exchange.acknowledged_at:
            return as_json({"message": "Already acknowledged", "code": 40060}, 400)
        exchange.acknowledged_at = time.perf_counter()
        exchange.private = bool(body.get("data", {}).get("flags", 0) & EPHEMERAL)
        if body["type"] != DEFERRED:
            exchange.finish(body["data"], files)
        return as_json({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _edit(self, request):
        self.exchanges[request.match_info["id"]].finish(*await self._read(request))
        return as_json(message_payload(1))

    async def _post(self, request):
        body, _ = await self._read(request)
        self.posts.append(body)
        return as_json(message_payload(1))
