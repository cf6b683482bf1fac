"""Reading the past: the journal, undo's snapshots and the dice."""

from pydantic import TypeAdapter

from data.database import Database
from rules.audit import Audit, RollRecord
from rules.base import State
from rules.channel.game import Entry
from rules.dice import commitment
from rules.kinds import AnyState

_STATE: TypeAdapter[State] = TypeAdapter(AnyState)


async def journal_length(database: Database, channel: int, game: int) -> int:
    rows = await database.read(
        "SELECT coalesce(max(entry), 0) FROM journal WHERE channel = ? AND game = ?", channel, game
    )
    return int(rows[0][0])


async def journal(
    database: Database, channel: int, game: int, first: int, last: int
) -> list[Entry]:
    rows = await database.read(
        "SELECT at, text FROM journal WHERE channel = ? AND game = ? AND entry BETWEEN ? AND ? "
        "ORDER BY entry",
        *(channel, game, first, last),
    )
    return [Entry(at=at, text=text) for at, text in rows]


async def snapshot(
    database: Database, channel: int, game: int, depth: int
) -> tuple[State, str] | None:
    """The state before an action, and how the action was told."""
    rows = await database.read(
        "SELECT state, told FROM snapshots WHERE channel = ? AND game = ? AND depth = ?",
        *(channel, game, depth),
    )
    return (_STATE.validate_json(rows[0][0]), rows[0][1]) if rows else None


async def audit(database: Database, channel: int, key_number: int) -> Audit:
    """The dice of a key that has been revealed."""
    keys = await database.read(
        "SELECT dice_key, dice_count, seal FROM revealed_keys WHERE channel = ? AND key_number = ?",
        *(channel, key_number),
    )
    secret, count, seal = keys[0]
    rows = await database.read(
        "SELECT number, interaction, die_index, sides, face, user FROM rolls "
        "WHERE channel = ? AND key_number = ? ORDER BY number",
        *(channel, key_number),
    )
    rolls = tuple(
        RollRecord(**dict(zip(RollRecord.model_fields, row, strict=True))) for row in rows
    )
    return Audit(
        key=secret.hex(), commitment=commitment(secret), count=count, seal=seal, rolls=rolls
    )
