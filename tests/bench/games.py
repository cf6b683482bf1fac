"""The games that the benchmarks play."""

import sqlite3
from contextlib import closing

from tests.standin.server import User

RED, BLUE = 11, 22
FLIER = 'name = "Dragon"\nsize = "2x3"\nwings = "flying"\nat = "B9"\nfacing = "east"'


def square(column, row):
    letters = chr(ord("A") + column % 26)
    return f"{chr(ord('A') + column // 26 - 1) if column >= 26 else ''}{letters}{row + 1}"


def skirmish_file(side, minis):
    """A board strewn with walls, pits and water, and two warbands in ranks that face each other."""
    marks = {0: "#", 1: "#", 9: "~", 10: "~", 17: "O"}
    rows = [
        "".join(
            marks.get((column * 3 + row * 7) % 37, ".") if column > 4 and row % 6 == 2 else "."
            for column in range(side)
        )
        for row in range(side)
    ]
    ranks = [(column, row) for row in range(4, side, 6) for column in range(5, side - 1, 4)]
    text = 'game = "skirmish"\nmap = """\n' + "\n".join(rows) + '\n"""\n'
    for seat, name in enumerate(("Red", "Blue")):
        entries = [
            f'name = "{name} {number}"\nat = "{square(*place)}"'
            for number, place in enumerate(ranks[:minis][seat * minis // 2 :][: minis // 2], 1)
        ]
        entries[0] = entries[0] if seat else FLIER
        assert len(entries) == minis // 2
        text += f'[[sides]]\nname = "{name}"\n' + "".join(
            f"[[sides.minis]]\n{e}\n" for e in entries
        )
    return "board.toml", text.encode()


async def accepted(stand_in, channel, command, user=RED, **options):
    answer = await stand_in.slash(channel, user, command, **options)
    assert not answer.private, answer.text
    return answer


async def new_game(stand_in, channel, game, opponent=BLUE, **options):
    # After an upload, the first answer is the private one that ends the wait.
    answer = await stand_in.slash(
        channel, RED, "game new", game=game, opponent=User(opponent), **options
    )
    assert not answer.private or answer.text == "Done.", answer.text


def copy_games(database, source, channels, journal_entries=20):
    """Give each of these channels its own copy of a channel's game, with a journal."""
    with closing(sqlite3.connect(database)) as connection, connection:
        for channel in channels:
            for statement in (
                "INSERT INTO channels SELECT :to, guild, version, dice_key, key_number, dice_count,"
                " seal, NULL, NULL FROM channels WHERE id = :source",
                "INSERT INTO games SELECT :to, number, running, due, body FROM games"
                " WHERE channel = :source",
                "INSERT INTO members SELECT user, :to, game FROM members WHERE channel = :source",
            ):
                connection.execute(statement, {"to": channel, "source": source})
            lengthen_journal(connection, channel, journal_entries)


def lengthen_journal(connection, channel, entries):
    text = "Red moves the second line of blades: 2 PIPs (1, +1 general in a wood)."
    rows = [(channel, entry, text) for entry in range(1, entries + 1)]
    connection.executemany("INSERT OR IGNORE INTO journal VALUES (?, 1, ?, 0, ?)", rows)
