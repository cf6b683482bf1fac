"""The scenarios and pools that ship with the bot."""

from functools import cache
from importlib import resources
from pathlib import PurePath

from rules.files import decode, read_toml
from rules.names import Suggestion, find


@cache
def _files(*folder: str) -> dict[str, str]:
    found = resources.files("data").joinpath(*folder)
    files = sorted(found.iterdir(), key=lambda file: file.name) if found.is_dir() else []
    return {
        PurePath(file.name).stem: decode(file.read_bytes())
        for file in files
        if file.name.endswith(".toml")
    }


@cache
def _titles(*folder: str) -> list[Suggestion]:
    return [Suggestion(name, read_toml(text)["title"]) for name, text in _files(*folder).items()]


def _text(typed: str, what: str, *folder: str) -> str:
    names = [each.value for each in _titles(*folder)]
    by_title = {each.detail.casefold(): each.value for each in _titles(*folder)}
    return _files(*folder)[
        by_title.get(typed.strip().casefold()) or names[find(typed, names, what)]
    ]


def scenarios(kind: str) -> list[Suggestion]:
    return _titles("scenarios", kind)


def scenario(kind: str, typed: str) -> str:
    return _text(typed, f"{kind} scenario", "scenarios", kind)


def pools() -> list[Suggestion]:
    return _titles("pools")


def pool(typed: str) -> str:
    return _text(typed, "pool", "pools")
