"""Kinds of fault that other bots have shipped. Races are tested on the real process."""

import sqlite3
from contextlib import closing

import pytest

from bot import INVITE_PERMISSIONS
from rules.text import mention

CALLBACK = "/interactions/*/*/callback"
HOSTILE = "@everyone <@&1> `||x|| **"


async def test_echoed_text_shows_literally_and_pings_nobody(club):
    literal = "@\u200beveryone \\<@&1> \\`\\|\\|x\\|\\| \\*\\*"
    await club.ledger()
    await club.red.does("pips")
    answers = [
        await club.red("spend", what=HOSTILE),
        await club.red("undo"),
        await club.red("general", where=HOSTILE),
        await club.red("roll", note=HOSTILE),
        await club.red("game log"),
        await club.red("game replace", new=club.green, side=HOSTILE),
        await club.red.at(await club.thread())(
            "draft start", minis=HOSTILE, players=club.blue.mention
        ),
    ]
    assert all(literal in answer.markdown for answer in answers)
    assert club.pings() == [{club.blue.id}]


async def test_the_bots_own_marks_cannot_be_typed(club):
    assert "<@" not in (await club.red.does("roll", note=mention(club.blue.id))).markdown


@pytest.mark.parametrize("attach", [True, False])
async def test_the_largest_draft_fits_in_messages(club, attach):
    channel = club.channel if attach else club.channel_without("attach_files")
    players = [club.member(f"player{seat}").at(channel) for seat in range(8)]
    minis = "\n".join(f"{number:03}{'*' * 37} (heavy, 2x3, flying)" for number in range(120))
    mentions = " ".join(player.mention for player in players[1:])
    opened = await players[0]("draft start", file=("a.txt", minis.encode()), players=mentions)
    status = await players[1]("draft status")
    for answer in (opened.public, status):
        files = b"".join([await club.download(file) for file in answer.attachments])
        assert "119" in answer.text + files.decode()
    form = await players[1].press(status, "All my bids")
    assert len(form.result.modal["components"][0]["component"]["value"]) < 4000


@pytest.mark.parametrize(
    "options", [{"count": 21}, {"count": 10**15}, {"sides": 10**15}, {"count": 0}]
)
async def test_a_huge_roll_is_refused(club, options):
    assert "limit" in await club.red.refused("roll", **options)


@pytest.mark.parametrize("command", ["pips", "roll"])
@pytest.mark.parametrize("in_game", [False, True])
async def test_a_reply_that_failed_is_repeated_and_not_rerolled(club, command, in_game):
    if in_game:
        await club.ledger()
    club.env.inject_error("POST", CALLBACK, status=503, times=2)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    assert not (await club.red.actor.slash(club.channel, command)).acknowledged
    rolls = club.sql("SELECT face FROM rolls")
    await club.restart()
    answer = await club.red.does(command)
    assert club.sql("SELECT face FROM rolls") == rolls
    assert f"rolled {rolls[0][0]}" in answer or f"1d6: {rolls[0][0]}" in answer


async def test_a_public_reply_falls_back_to_the_channel_but_a_bid_never_does(club):
    await club.draft()
    club.env.inject_error("POST", CALLBACK, status=404, code=10062, times=None)
    posted = len(club.channel.history())
    for amount in (31, 17):
        await club.blue.actor.slash(club.channel, "draft bid", amount=amount)
    assert len(club.channel.history()) == posted
    await club.red.actor.slash(club.channel, "roll")
    assert "1d6" in club.channel.last_message.content


async def test_buttons_work_days_later_after_a_restart(club):
    created = await club.ledger()
    await club.wait(hours=24 * 9)
    await club.restart()
    assert "Red has" in (await club.red.press(created, "Roll PIPs")).public


async def test_last_turns_button_is_refused(club):
    await club.ledger()
    old = await club.red.does("pips")
    for player, command in ((club.red, "done"), (club.blue, "pips"), (club.blue, "done")):
        await player.does(command)
    await club.red.does("pips")
    answer = await club.red.press(old, "Done")
    assert (answer.private, (await club.game()).state.bound) == (True, 3)


async def test_undo_restores_everything_and_runs_once_from_a_button(club):
    await club.ledger(dice="own")
    await club.red.does("pips", rolled=3)
    states = []
    for command, options in (
        ("spend", {"what": "Blades"}),
        ("general", {"lost": True}),
        ("done", {}),
    ):
        states.append((await club.game()).state)
        last = await club.red.does(command, **options)
    assert "only they" in await club.blue.refused("undo")
    await club.red.press(last, "Undo")
    assert "out of date" in await club.red.press(last, "Undo")
    assert (await club.game()).state == states.pop()
    while states:
        await club.red.does("undo")
        assert (await club.game()).state == states.pop()
    assert "nothing to undo" in await club.red.refused("undo")


@pytest.mark.parametrize(
    ("player", "command", "options"),
    [("red", "roll", {}), ("blue", "pips", {}), ("blue", "general", {"terrain": "wood"})],
)
async def test_undo_crosses_no_roll_and_no_other_seats_action(club, player, command, options):
    await club.ledger()
    await club.red.does("pips")
    await club.red.does("done")
    await getattr(club, player).does(command, **options)
    assert "undo" in await club.red.refused("undo")


async def test_a_channel_its_thread_and_a_forum_post_hold_separate_games(club):
    places = [
        club.channel,
        await club.thread(),
        await club.thread(club.guild.create_forum_channel("f")),
    ]
    for bound, place in enumerate(places, 1):
        await club.red.at(place).does("game new", game="ledger", opponent=club.blue, bound=bound)
    assert [(await club.game(place)).state.bound for place in places] == [1, 2, 3]


async def test_a_game_restarted_after_every_step_ends_as_one_never_restarted(club):
    script = [
        (club.red, "game new", {"game": "ledger", "dice": "own"}),
        (club.blue, "game join", {}),
        (club.red, "pips", {"rolled": 2}),
        (club.red, "spend", {"what": "Blades"}),
        (club.red, "undo", {}),
        (club.red, "done", {}),
        (club.blue, "pips", {"rolled": 1}),
        (club.red, "fix rolled", {"face": 3}),
        (club.red, "game host", {"new": club.green}),
    ]
    steady = club.guild.create_text_channel("steady")
    for player, command, options in script:
        await player.at(steady).does(command, **options)
    for player, command, options in script:
        await player.does(command, **options)
        await club.restart()
    assert (await club.game()).but(nudges=()) == (await club.game(steady)).but(nudges=())


async def test_a_locked_database_gives_a_clear_error_and_no_change(club):
    await club.ledger()
    with closing(sqlite3.connect(club.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is locked" in await club.red.refused("pips")
    await club.red.does("pips")


async def test_a_full_disk_gives_a_clear_error_and_no_change(club):
    await club.ledger()
    # SQLite reports a database at its page limit exactly as it does a full disk.
    await club.bot.database.write("PRAGMA max_page_count = 1")
    for _ in range(100):
        before = club.stored()
        if (answer := await club.red("roll", count=20, note="x" * 200)).private:
            break
    assert "disk is full" in answer
    assert "nothing was changed" in answer
    assert club.stored() == before
    await club.bot.database.write("PRAGMA max_page_count = 100000")
    await club.red.does("roll")


@pytest.mark.parametrize("permission", [name for name, wanted in INVITE_PERMISSIONS if wanted])
async def test_each_missing_permission_has_a_fallback_or_a_message(club, permission):
    channel = club.channel_without(permission)
    if permission == "send_messages_in_threads":
        channel = await club.thread(channel)
    red = club.red.at(channel)
    created = await red.does("game new", game="ledger", opponent=club.blue, bound=2)
    assert f"{club.blue.mention}, bound 2 is yours" in created
    speaks = permission not in ("read_messages", "send_messages", "send_messages_in_threads")
    assert ("reminders and deadlines will not work" not in created) == speaks
    await red.does("roll")
    for command in ("game export", "dice audit"):
        answer = await red(command)
        assert "Attach Files" in answer or answer.attachments


async def test_a_saved_change_is_told_even_if_a_duplicate_took_the_answer(club):
    club.env.inject_error("POST", CALLBACK, status=400, code=40060)
    await club.red.actor.slash(club.channel, "game new", game="ledger")
    assert "New **ledger** game" in club.channel.last_message.content
