"""Finding the mini that a player means."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count

from rules.errors import Illegal, Unreadable
from rules.names import find, fold
from rules.skirmish.state import Skirmish

# The Latin, Greek and Cyrillic letters that any picture can show.
_WORDS = re.compile("[A-Za-zÀ-ÖØ-öø-žΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ]+")
_NUMBER = re.compile("[0-9]{1,3}$")


def tags(state: Skirmish) -> tuple[str, ...]:
    """For each mini, the distinct two or three characters that label it on the board."""
    return _tags(tuple(mini.name for mini in state.minis))


@lru_cache(maxsize=256)
def _tags(names: tuple[str, ...]) -> tuple[str, ...]:
    chosen: dict[str, str] = {}
    # A bare number must not seem to be that of another mini, as 3 would among 騎士 1 to 騎士 4.
    numbers = {int(number[0]) for name in names if (number := _NUMBER.search(name))}
    spare = (str(number) for number in count(1) if number not in numbers)
    for name in names:
        tag = next(each for each in chain(_abbreviations(name), spare) if fold(each) not in chosen)
        chosen[fold(tag)] = tag
    return tuple(chosen.values())


def _abbreviations(name: str) -> list[str]:
    words, number = _WORDS.findall(name), _NUMBER.search(name)
    if not words:
        return [number[0]] if number else []
    initial = words[0][0].upper()[0]
    seconds = [word[0].upper()[0] for word in words[1:]] + list("".join(words)[1:].lower())
    if number:
        stems = [initial, *(initial + second for second in seconds)]
        return [tag for stem in stems if len(tag := stem + number[0]) <= 3]
    return [initial + second for second in seconds] or [initial]


def find_mini(state: Skirmish, typed: str, likely: Sequence[int] = ()) -> int:
    """The mini with this name or label. Part of a name is tried first among the `likely`."""
    names = [mini.name for mini in state.minis]
    wanted = fold(typed)
    for index, name in enumerate(names):
        if fold(name) == wanted:
            return index
    labels = [fold(tag) for tag in tags(state)]
    labelled = labels.index(wanted) if wanted in labels else None
    if labelled is not None and (labelled in likely or not likely):
        return labelled
    with suppress(Unreadable):
        return likely[find(typed, [names[index] for index in likely], "mini")]
    return find(typed, names, "mini") if labelled is None else labelled


def find_on_board(state: Skirmish, typed: str, likely: Sequence[int] = ()) -> int:
    index = find_mini(state, typed, likely)
    require_on_board(state, index)
    return index


def require_on_board(state: Skirmish, index: int) -> None:
    mini = state.minis[index]
    if mini.at is None:
        why = "has not been deployed" if mini.in_action else "is out of action"
        raise Illegal(f"{mini.name} {why}.")


def find_own(state: Skirmish, seat: int, typed: str) -> int:
    index = find_mini(state, typed, state.warband(seat))
    mini = state.minis[index]
    if mini.side != seat:
        owner, caller = state.sides[mini.side].name, state.sides[seat].name
        raise Illegal(f"{mini.name} belongs to {owner}, and you are playing {caller}.")
    if not mini.in_action:
        raise Illegal(f"{mini.name} is out of action.")
    return index


def enemies_of(state: Skirmish, seat: int) -> list[int]:
    """The enemy minis on the board."""
    teams = state.teams
    return [
        index
        for index, mini in enumerate(state.minis)
        if mini.at is not None and teams[mini.side] != teams[seat]
    ]
