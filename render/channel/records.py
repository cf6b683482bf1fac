"""A game's history, as pages and as files."""

from collections.abc import Sequence

from render.channel.replies import presenter, prompt
from render.markdown import to_plain, utc
from render.reply import Button, Document, Reply
from rules.channel.export import write_export
from rules.channel.game import Entry, Game
from rules.text import bold, code, lines, moment

ENTRIES_A_PAGE = 10


def log_page(entries: Sequence[Entry], page: int, pages: int) -> Reply:
    turns = {"Earlier": page - 1, "Later": page + 1}
    return Reply(
        lines(
            bold(f"Log, page {page} of {pages}"),
            *(f"{moment(entry.at)} {entry.text}" for entry in entries),
        ),
        tuple(Button("log", label, str(to)) for label, to in turns.items() if 1 <= to <= pages),
    )


def export(game: Game, entries: Sequence[Entry], journal_length: int) -> Reply:
    saved, kept = write_export(game, entries)
    view = game.view()
    record = "\n\n".join(
        (
            f"Pipwright {game.state.kind} game",
            lines(presenter(game).status(view), prompt(game, view)),
            *(f"{utc(entry.at)}\n{entry.text}" for entry in entries[len(entries) - kept :]),
        )
    )
    name = f"pipwright-{game.state.kind}-{game.number}"
    return Reply(
        lines(
            f"Here is the game, without its secrets. {code('/game import')} resumes the JSON file "
            "in an empty channel, and the text file is for reading.",
            f"To fit, they hold only the last {kept} log entries." * (kept < journal_length),
        ),
        documents=(
            Document(f"{name}.json", saved),
            Document(f"{name}.txt", f"{to_plain(record)}\n".encode()),
        ),
    )
