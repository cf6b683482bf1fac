"""Writes docs/commands.md from the command tree: `python -m tests.reference`."""

from pathlib import Path

from discord import app_commands

from bot import EXTENSIONS

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
HEAD = """\
# Commands

`[x]` is optional. This page is made from the bot's command tree by `python -m tests.reference`.
"""


def entry(command):
    names = [p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters]
    options = [
        f"- `{p.display_name}`: {p.description}"
        + (f" ({', '.join(f'`{choice.value}`' for choice in p.choices)})" if p.choices else "")
        for p in command.parameters
    ]
    usage = " ".join([command.qualified_name, *names])
    return "\n\n".join(filter(None, (f"### `/{usage}`", command.description, "\n".join(options))))


def reference():
    commands = [
        command
        for extension in EXTENSIONS
        for command in extension(None, None).walk_app_commands()
        if isinstance(command, app_commands.Command)
    ]
    commands.sort(key=lambda command: command.qualified_name)
    return "\n".join([HEAD, *(f"{entry(command)}\n" for command in commands)])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
