"""The baseline: a discord.py bot that answers /pips with fixed words and stores nothing."""

import os

import discord

if __name__ == "__main__":
    assert discord.http.Route.BASE.startswith("http://127.0.0.1:"), "run only by the benchmarks"
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def pips(interaction: discord.Interaction):
        await interaction.response.send_message("3 PIPs")

    client.run(os.environ["DISCORD_TOKEN"])
