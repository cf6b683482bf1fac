"""Points discord.py at the loopback stand-in before the bot starts, or kills the process."""

import os

try:
    import discord.gateway
    import discord.http
    import yarl

    address = f"127.0.0.1:{int(os.environ['STAND_IN_PORT'])}"
    assert discord.http.Route.BASE
    assert discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
except BaseException:
    os._exit(99)
