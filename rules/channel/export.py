"""A game as a file that any later version can resume."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import FailFast, Field

from rules import limits
from rules.base import Model, Step
from rules.channel.game import Entry, Game, Players
from rules.channel.lifecycle import begin
from rules.channel.play import Call, Change
from rules.errors import Refusal, Unreadable
from rules.files import read_json, validated
from rules.kinds import RULESETS, AnyState
from rules.text import code

FORMAT = "pipwright-game"
VERSION = 1
MOST_ENTRIES = 50_000
_STATE_CHARACTERS = 512 * 1024


class Export(Model):
    """The file, less its checksum."""

    format: Literal["pipwright-game"]
    version: Literal[1]
    state: AnyState
    players: Players
    started: bool
    reminder_hours: int = Field(ge=0, le=limits.HOURS)
    journal: Annotated[tuple[Entry, ...], FailFast(), Field(max_length=MOST_ENTRIES)]


def checksum(contents: dict[str, Any]) -> str:
    """Shows damage. It does not prove who wrote a file, since anyone can compute it."""
    canonical = json.dumps(contents, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def write_export(game: Game, journal: Sequence[Entry]) -> tuple[bytes, int]:
    """The file, and how many of the latest journal entries fit in it."""
    while True:
        contents = Export(
            format="pipwright-game",
            version=1,
            state=game.view().state,
            players=game.players,
            started=game.started,
            reminder_hours=game.reminder_hours,
            journal=tuple(journal),
        ).model_dump(mode="json")
        saved = f"{json.dumps(contents | {'checksum': checksum(contents)})}\n".encode()
        if len(saved) <= limits.EXPORT_BYTES or not journal:
            return saved, len(journal)
        journal = journal[len(journal) // 4 + 1 :]


def read_export(text: str) -> Export:
    contents = read_json(text)
    if not isinstance(contents, dict) or contents.get("format") != FORMAT:
        raise Unreadable(
            f"That is not a game export. Use the JSON file from {code('/game export')}."
        )
    version = contents.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Unreadable(
            f"That export is from a newer version of Pipwright. This one reads format {VERSION}. "
            "Ask whoever runs the bot to upgrade it."
        )
    try:
        return _whole(contents)
    except Refusal as refusal:
        raise Unreadable(f"That export is damaged, so none of it was imported. {refusal}") from None


def _whole(contents: dict[str, Any]) -> Export:
    if contents.pop("checksum", None) != checksum(contents):
        raise Unreadable("It does not match its checksum. Export the game again.")
    if len(json.dumps(contents.get("state"))) > _STATE_CHARACTERS:
        raise Unreadable("Its position is larger than any game's.")
    saved = validated(Export, contents)
    rules = RULESETS[saved.state.kind]
    seated = [player for player in saved.players if player is not None]
    if len(saved.players) != len(saved.state.side_names):
        raise Unreadable("Its players do not match its sides.")
    if not rules.solo and len(set(seated)) < len(seated):
        raise Unreadable("One player has two seats.")
    rules.check(saved.state)
    # A file made by hand could hold secret orders that would act in other players' names.
    return saved.but(state=rules.seen_by(saved.state, None))


def resume(call: Call, saved: Export) -> Change:
    state = RULESETS[saved.state.kind].resume(saved.state, call.now)
    change = begin(call, Step(state), saved.players, imported=True)
    assert change.game is not None
    game = change.game.but(
        started=change.game.started or saved.started, reminder_hours=saved.reminder_hours
    )
    return replace(change, game=game, history=saved.journal)
