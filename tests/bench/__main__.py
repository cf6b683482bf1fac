"""`python -m tests.bench [NAME ...]`: each figure beside its baseline, on the real process."""

import asyncio
import io
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

from PIL import Image

from tests.bench.games import (
    RED,
    accepted,
    copy_games,
    lengthen_journal,
    new_game,
    skirmish_file,
)
from tests.standin.server import StandIn

SAMPLES = 200
WARM_UP = 10
BURST = 200
STORED = 10_000
SOAK = 20_000
ROUTE = {"who": "Dragon", "order": "H12"}


def report(work, figure, baseline, limit, unit="ms"):
    verdict = "met" if figure <= limit * baseline else "MISSED"
    ratio = f"{figure / baseline:.2f}x, target {limit}x: {verdict}"
    print(f"{work:<44}{figure:8.1f} {unit} against {baseline:7.1f} {unit}  {ratio}", flush=True)


@asynccontextmanager
async def running(database, script="bot.py"):
    async with StandIn() as stand_in, stand_in.bot(database, script) as process:
        stand_in.process = process
        yield stand_in


async def medians(*timed):
    """Each function's median in ms. They take turns, so that all meet the same noise."""
    seconds = [[] for _ in timed]
    for _ in range(WARM_UP + SAMPLES):
        for samples, function in zip(seconds, timed, strict=True):
            samples.append(await function())
            await asyncio.sleep(0.003)
    return [statistics.median(samples[WARM_UP:]) * 1000 for samples in seconds]


def timing(stand_in, channel, command, then=None, **options):
    """Time a command from the gateway to its whole answer, then put the game back untimed."""

    async def timed():
        timed.last = await accepted(stand_in, channel, command, **options)
        if then:
            await accepted(stand_in, channel, then)
        return timed.last.seconds

    return timed


def encoding_of(move):
    async def timed():
        picture = Image.open(io.BytesIO(move.last.files[0])).convert("RGB")
        started = time.perf_counter()
        picture.save(io.BytesIO(), "PNG")
        return time.perf_counter() - started

    return timed


async def pips(folder):
    async with (
        running(folder / "a.db") as ours,
        running(folder / "b.db", "tests/bench/bare.py") as bare,
    ):
        await new_game(ours, 1, "ledger", opponent=RED)
        figures = await medians(timing(ours, 1, "pips", then="done"), timing(bare, 1, "pips"))
    report("/pips in a ledger, against a bare bot", *figures, 4)


async def suggested(stand_in, channel):
    exchange = stand_in.interaction(channel, RED, "move", focused="who", who="")
    await (await stand_in.deliver(exchange)).answer()
    assert exchange.body["choices"]
    return exchange


async def pictures(folder):
    async with running(folder / "a.db") as ours:
        await new_game(ours, 1, "skirmish", file=skirmish_file(24, 20))
        await new_game(ours, 2, "table")
        await accepted(ours, 2, "pips")
        names = [choice["value"] for choice in (await suggested(ours, 2)).body["choices"]]
        line = next(name for name in names if name.startswith("line "))
        for work, move in (
            ("24 x 24, 20 minis", timing(ours, 1, "move", "undo", **ROUTE)),
            ("table, 24 elements", timing(ours, 2, "move", "undo", who=line, order="forward 200")),
        ):
            report(f"/move, {work}, against RGB PNG", *await medians(move, encoding_of(move)), 1.5)


async def boards(folder):
    async with running(folder / "a.db") as ours:
        await new_game(ours, 1, "skirmish", file=skirmish_file(64, 120))
        await new_game(ours, 2, "skirmish", file=skirmish_file(24, 20))

        def autocomplete(channel):
            async def timed():
                return (await suggested(ours, channel)).seconds

            return timed

        for work, timer in (
            ("Route", lambda channel: timing(ours, channel, "move", "undo", **ROUTE)),
            ("Reach", lambda channel: timing(ours, channel, "board", who="Dragon")),
            ("Autocomplete", autocomplete),
        ):
            report(f"{work}, 64 x 64 against 24 x 24", *await medians(timer(1), timer(2)), 5)


async def crowded(database):
    """Channel 1 has a ledger with a long journal, and all the others have skirmishes."""
    async with running(database) as ours:
        await new_game(ours, 1, "ledger", opponent=RED)
        await new_game(ours, 2, "skirmish", file=skirmish_file(24, 20))
    copy_games(database, 2, range(3, STORED + 1))
    with closing(sqlite3.connect(database)) as connection, connection:
        lengthen_journal(connection, 1, 5000)
    return database


async def storage(folder):
    async with running(await crowded(folder / "a.db")) as full, running(folder / "b.db") as empty:
        await new_game(empty, 1, "ledger", opponent=RED)
        figures = await medians(*(timing(each, 1, "pips", then="done") for each in (full, empty)))
    report("/pips among 10,000 games, against none", *figures, 1.25)


def megabytes(stand_in):
    status = Path(f"/proc/{stand_in.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


async def rush(stand_in, command, **options):
    exchanges = [stand_in.interaction(2 + n, RED, command, **options) for n in range(BURST)]
    started = time.perf_counter()
    for exchange in exchanges:
        await stand_in.deliver(exchange)
    for exchange in exchanges:
        await exchange.answer()
    acknowledged = max(exchange.acknowledged_at for exchange in exchanges) - started
    finished = max(exchange.answered_at for exchange in exchanges) - started
    return exchanges, acknowledged * 1000, finished


async def load(folder):
    database = await crowded(folder / "a.db")
    async with running(database) as ours, running(folder / "b.db", "tests/bench/bare.py") as bare:
        exchanges, acknowledged, finished = await rush(ours, "move", **ROUTE)
        report("Last of 200 /move acknowledged, against 3 s", acknowledged, 3000, 1)
        with closing(sqlite3.connect(database)) as connection:
            (saved,) = connection.execute("SELECT count(*) FROM snapshots").fetchone()
        drawn = sum(bool(each.files) and not each.private for each in exchanges)
        _, baseline, _ = await rush(bare, "pips")
        print(f"  {saved} saved and {drawn} drawn in {finished:.1f} s; bare bot: {baseline:.0f} ms")
        report("Memory after it, against a bare bot", megabytes(ours), megabytes(bare), 4, "MB")
        await soak(ours)


async def soak(ours):
    """Moves, undos, rolls and look-ups, in ever different channels."""
    readings, started = [], time.perf_counter()
    for round_ in range(SOAK // 4):
        channel = 2 + BURST + round_
        await accepted(ours, channel, "move", **ROUTE)
        await accepted(ours, channel, "undo")
        await accepted(ours, channel, "roll")
        await ours.slash(channel, RED, "game status")
        if (round_ + 1) % (SOAK // 20) == 0:
            readings.append(f"{megabytes(ours):.1f}")
    rate = SOAK / (time.perf_counter() - started)
    print(f"  MB after each 4,000 of 20,000 commands: {', '.join(readings)} ({rate:.0f} a second)")


BENCHMARKS = {each.__name__: each for each in (pips, pictures, boards, storage, load)}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as scratch:
            asyncio.run(BENCHMARKS[name](Path(scratch).resolve()))
