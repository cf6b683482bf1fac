"""The README and the manual stay true to the product."""

import re

import pytest
from discord import AppCommandOptionType, app_commands

from render.help import OVERVIEW, TOPICS
from render.markdown import to_markdown
from rules.draft.pools import read_pool
from tests.reference import PAGE, reference

ROOT = PAGE.parents[1]
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *PAGE.parent.glob("*.md"))
}
TRANSCRIPTS = re.findall(r"```text\n(red> .*?)```", PAGES[ROOT / "README.md"], re.DOTALL)


def parsed(club, typed):
    """A command as it is written in the docs, as a name and typed options."""
    name, *pairs = re.split(r" (\w+):", typed.removeprefix("/"))
    commands = {command.qualified_name: command for command in club.bot.tree.walk_commands()}
    parameters = {p.display_name: p.type for p in getattr(commands[name], "parameters", ())}
    read = {
        AppCommandOptionType.integer: int,
        AppCommandOptionType.number: float,
        AppCommandOptionType.boolean: "True".__eq__,
        AppCommandOptionType.user: lambda value: getattr(club, value.removeprefix("@")),
        AppCommandOptionType.string: lambda value: value.replace("@blue", club.blue.mention),
    }
    options = zip(pairs[::2], pairs[1::2], strict=True)
    return name, {option: read[parameters[option]](value) for option, value in options}


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=range(len(TRANSCRIPTS)))
async def test_the_readmes_turns_are_what_the_bot_says(club, transcript):
    for line in transcript.splitlines():
        if typed := re.fullmatch(r"(red|blue)> (.*)", line):
            name, options = parsed(club, typed[2])
            said = (await getattr(club, typed[1])(name, **options)).text.replace("`", "")
            said = said.replace(club.red.mention, "@red").replace(club.blue.mention, "@blue")
        else:
            assert line in said


def test_the_command_reference_is_current():
    assert PAGES[PAGE] == reference(), "run: python -m tests.reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', PAGES[page])
    assert [target for target in targets if not (page.parent / target).exists()] == []


async def test_every_command_and_option_in_the_docs_and_help_exists(club):
    commands = {command.qualified_name: command for command in club.bot.tree.walk_commands()}
    texts = [*PAGES.values(), *map(to_markdown, (OVERVIEW, *TOPICS.values()))]
    for typed in re.findall(r"`/([a-z]+(?: [^`]*)?)`", "\n".join(texts)):
        first, *rest = typed.split()
        command = commands[first]
        if rest and isinstance(command, app_commands.Group):
            command = commands[f"{first} {rest[0]}"]
        known = {parameter.display_name for parameter in getattr(command, "parameters", ())}
        assert set(re.findall(r" ([a-z_]+):", typed)) <= known, typed


async def test_every_help_topic_is_one_private_message(club):
    overview = await club.red.refused("help")
    assert len(overview.buttons) == len(TOPICS)
    for topic in TOPICS:
        assert len((await club.red.refused("help", topic=topic)).messages) == 1


async def test_the_overviews_examples_run(club):
    examples = re.findall(r"`(/[^`]+)`$", to_markdown(OVERVIEW), re.MULTILINE)
    assert len(examples) == 5
    for number, typed in enumerate(examples):
        name, options = parsed(club, typed)
        await club.red.at(club.guild.create_text_channel(f"try-{number}")).does(name, **options)


def test_the_manuals_pool_files_load():
    files = re.findall(r"```(csv|toml)\n(.*?)```", PAGES[PAGE.with_name("draft.md")], re.DOTALL)
    assert [len(read_pool(f"pool.{kind}", text)) for kind, text in files] == [4, 3]
