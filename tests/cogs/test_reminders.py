import asyncio

import pytest

from cogs.umpire import Umpire
from data.database import Database
from data.store import Store

MESSAGES = "/channels/*/messages"


async def blues_turn(club, channel=None):
    red = club.red.at(channel or club.channel)
    await red.does("game new", game="ledger", opponent=club.blue, bound=2)


async def test_one_ping_is_followed_by_three_daily_reminders(club):
    await blues_turn(club)
    assert not (await club.wait(hours=23)).messages
    await club.restart()
    posted = [(await club.wait(hours=hours)).text.split(":")[0] for hours in (1, 24, 24, 24, 24)]
    assert posted == ["Reminder", "Reminder", "Last reminder", "", ""]
    assert club.pings() == [{club.blue.id}] * 4


async def test_downtime_builds_no_backlog(club):
    await blues_turn(club)
    assert len((await club.wait(hours=24 * 10)).messages) == 1
    assert not (await club.wait(hours=1)).messages


async def test_acting_restarts_the_wait_without_another_ping(club):
    await blues_turn(club)
    await club.wait(hours=20)
    await club.blue.does("pips")
    assert not (await club.wait(hours=20)).messages
    assert "finish bound 2" in await club.wait(hours=4)


async def test_the_host_sets_the_interval_or_switches_reminders_off(club):
    await blues_turn(club)
    assert "Only the host" in await club.blue.refused("game settings", reminders=0)
    assert "no `grace`" in await club.red.refused("game settings", reminders=2, grace=1)
    await club.red.does("game settings", reminders=2)
    assert "every 2 hours" in await club.blue.refused("game settings")
    assert "Reminder" in await club.wait(hours=2)
    await club.red.does("game settings", reminders=0)
    assert not (await club.wait(hours=100)).messages


async def test_a_player_can_snooze_or_stop_their_reminders(club):
    await blues_turn(club)
    reminder = await club.wait(hours=24)
    assert (await club.blue.press(reminder, "Snooze")).private
    assert not (await club.wait(hours=47)).messages
    assert "Reminder" in await club.wait(hours=1)
    await club.blue.press(reminder, "Stop reminding me")
    assert not (await club.wait(hours=100)).messages


async def test_a_deadline_closes_one_lot_even_after_long_downtime(club):
    lobby = await club.red.does("draft start", minis="Ogre; Elf; Imp")
    await club.blue.press(lobby, "Join")
    await club.red.does("game settings", deadline=6)
    await club.red.does("draft begin")
    await club.red("draft bid", amount=2)
    await club.restart()
    posted = await club.wait(hours=200)
    assert posted.text.count("🔨") == 1
    assert "Red 2, Blue absent" in posted
    assert club.pings()[-1] == {club.red.id, club.blue.id}


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 10003), (400, 160005)])
async def test_an_unreachable_channel_is_given_up_on_alone(club, status, code):
    dead = club.guild.create_text_channel("dead")
    await blues_turn(club, dead)
    await blues_turn(club)
    path = f"/channels/{dead.id}/messages"
    club.env.inject_error("POST", path, status=status, code=code, times=None)
    for _ in range(2):
        assert "Reminder" in await club.wait(hours=24)
    assert sum(request.path == path for request in club.env.http_requests) == 2


async def test_a_ping_that_discord_drops_is_sent_later_once(club):
    club.env.inject_error("POST", MESSAGES, status=503)
    await blues_turn(club)
    await club.restart()
    assert "bound 2 is yours" in await club.wait(hours=0.1)
    assert not (await club.wait(hours=1)).messages


async def test_an_archived_thread_is_reached_after_a_restart(club):
    thread = await club.thread()
    await blues_turn(club, thread)
    await club.bot.get_channel(thread.id).edit(archived=True)
    await club.restart()
    await club.wait(hours=24)
    assert thread.last_message.content.startswith("Reminder")


async def test_one_unreadable_game_does_not_stop_the_others(club):
    broken = club.guild.create_text_channel("broken")
    await blues_turn(club, broken)
    await blues_turn(club)
    club.sql("UPDATE games SET body = '{' WHERE channel = ?", broken.id)
    assert "Reminder" in await club.wait(hours=24)
    assert "damaged" in await club.blue.at(broken).refused("pips")
    assert "damaged" in await club.blue.at(broken).refused("game new", game="ledger")
    await club.moderator.at(broken).does("game new", game="ledger")
    assert club.sql("SELECT number FROM games WHERE body = '{'") == [(1,)]


async def test_two_processes_timers_send_one_reminder(club):
    await blues_turn(club)
    club.skipped += 25 * 3600
    first, other = club.bot.umpire, Database(club.database)
    await other.open()
    try:
        with club.env.time_context():
            second = Umpire(Store(other), first.courier, lambda: first.now)
            await asyncio.gather(first.nudge(club.channel.id), second.nudge(club.channel.id))
    finally:
        await other.close()
    assert club.pings() == [{club.blue.id}] * 2
