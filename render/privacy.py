"""What `/privacy` says."""

from render.reply import Button, Reply
from rules.text import bold, lines, plural

DELETED = Reply(
    "Your data has been deleted, and your seats are open for others. Messages already posted in "
    "Discord, exports that people saved and the operator's backups are beyond the bot's reach."
)


def notice(games: int, dice: int, grace_days: int) -> Reply:
    return Reply(
        lines(
            bold("What Pipwright stores"),
            "• The ids of the servers, channels and users that use it. It keeps no usernames, and "
            "cannot read your messages.",
            "• Each game: its position, its log, what players typed into it, and sealed bids and "
            "orders. Whoever runs the bot can read its database.",
            "• Each die that it rolls, with whose it was.",
            f"A server's data is deleted {grace_days} days after it removes the bot.",
            f"Your id is in {plural(games, 'game')} and on {plural(dice, 'die', 'dice')}.",
            "Deleting removes it in every server, gives up your seats and voids your sealed bids "
            "and orders. The others keep their games, with the moves, names and notes in them. "
            "It cannot be undone.",
        ),
        (Button("forget", "Delete my data", style="danger"),),
    )
