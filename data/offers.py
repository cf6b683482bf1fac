"""Orders that await a button, kept apart from the game."""

from data.database import Database
from rules.base import Model


class Offer(Model):
    """A command's options, as they were typed."""

    user: int
    seat: int
    options: dict[str, str]


async def keep(database: Database, channel: int, number: int, offer: Offer, now: int) -> None:
    await database.write(
        "INSERT OR REPLACE INTO offers VALUES (?, ?, ?, ?, ?)",
        *(channel, number, offer.user, now, offer.model_dump_json()),
    )


async def find(database: Database, channel: int, number: int) -> Offer | None:
    rows = await database.read(
        "SELECT body FROM offers WHERE channel = ? AND id = ?", channel, number
    )
    return Offer.model_validate_json(rows[0][0]) if rows else None


async def withdraw(database: Database, channel: int, number: int) -> bool:
    """Whether the offer was still there. Of two racing presses, one sees True."""
    return bool(
        await database.write(
            "DELETE FROM offers WHERE channel = ? AND id = ? RETURNING id", channel, number
        )
    )
