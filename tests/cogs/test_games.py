"""Seats, the host, the log and exports."""

import json

import pytest

from rules.channel.export import checksum


async def test_an_open_seat_is_joined_before_play_begins(club):
    created = await club.red.does("game new", game="ledger")
    assert "Blue has no player" in await club.red.refused("pips")
    assert "You have a seat" in await club.red.press(created, "Join")
    assert "Bound 1: Red" in await club.blue.press(created, "Join")
    assert "Every seat is taken" in await club.green.press(created, "Join")
    assert club.pings() == [{club.red.id}]


async def test_a_referee_hosts_without_a_seat_and_can_hand_over(club):
    await club.ledger(referee=True)
    await club.green.does("game join")
    assert (await club.game()).players == (club.green.id, club.blue.id)
    assert "Only the host" in await club.blue.refused("game host", new=club.blue)
    await club.red.does("game host", new=club.blue)
    assert "Only the host" in await club.red.refused("game end")


async def test_a_seat_passes_on_by_its_player_the_host_or_a_moderator(club):
    await club.ledger()
    assert "Only the host" in await club.blue.refused("game replace", new=club.green, side="Red")
    await club.blue.does("game replace", new=club.green)
    await club.moderator.does("game replace", new=club.blue, old=club.red)
    assert (await club.game()).players == (club.blue.id, club.green.id)
    assert "no seat" in await club.red.refused("pips")
    assert "in place of" in await club.red.refused("game log")


async def test_the_others_play_on_when_a_player_leaves(club):
    await club.ledger()
    assert "Join" in (await club.blue.does("game leave")).buttons
    await club.red.does("pips")
    await club.red.does("done")
    assert "Bound 2: Blue" in await club.green.does("game join")


async def test_conceding_asks_first(club):
    await club.ledger()
    assert "Only the host" in await club.blue.refused("game concede", side="Red")
    question = await club.blue.refused("game concede")
    assert f"Red ({club.red.mention}) wins" in await club.blue.press(question, "Concede")
    assert "nothing to undo" in await club.blue.refused("undo")


async def test_an_ended_game_stays_exportable_and_its_buttons_die(club):
    first = await club.ledger()
    await club.moderator.press(await club.moderator.refused("game end"), "End the game")
    assert "is over" in await club.red.refused("spend", what="Blades")
    await club.draft()
    assert "earlier game" in await club.red.press(first, "Roll PIPs")
    exported = await club.red("game export", back=1)
    assert json.loads(await club.download(exported.attachments[0]))["state"]["kind"] == "ledger"


async def test_waiting_lists_only_this_users_turns_in_this_server(club):
    await club.ledger()
    other = club.guild.create_text_channel("other")
    await club.red.at(other).does("game new", game="ledger", opponent=club.blue, bound=2)
    far = club.env.create_guild("Elsewhere")
    visitor = far.add_member(club.red.actor.user)
    await visitor.slash(far.create_text_channel("far"), "game new", game="ledger", opponent=visitor)
    answer = await club.red.refused("game waiting")
    assert answer.text.count("<#") == 1
    assert club.channel.mention in answer
    assert "No game" in await club.green.refused("game waiting")


async def test_the_log_pages_through_history(club):
    await club.ledger()
    for number in range(14):
        await club.red.does("roll", note=f"fight {number}.")
    latest = await club.stranger.refused("game log")
    assert ("fight 13." in latest, "New ledger" in latest) == (True, False)
    assert "New ledger" in await club.stranger.press(latest, "Earlier")
    assert "2 pages" in await club.red.refused("game log", page=3)


async def export_of(club):
    answer = await club.red.refused("game export")
    return [await club.download(file) for file in answer.attachments]


async def test_an_export_resumes_in_an_empty_channel(club):
    await club.ledger(dice="own")
    await club.red.does("pips", rolled=3)
    await club.red.does("spend", what="Blades *1*")
    saved, record = await export_of(club)
    assert b"Red moves Blades *1*: 1 PIP" in record
    assert club.sql("SELECT dice_key FROM channels")[0][0].hex().encode() not in saved
    assert "already holds" in await club.red.refused("game import", file=("a.json", saved))
    channel = club.guild.create_text_channel("new")
    resaved = (
        json.dumps(json.loads(saved), indent=2, ensure_ascii=False)
        .replace("\n", "\r\n")
        .encode("utf-8-sig")
    )
    assert (
        "has imported"
        in (await club.green.at(channel)("game import", file=("a.json", resaved))).public
    )
    assert (await club.game(channel)).state == (await club.game()).state
    assert "Blades *1*" in await club.blue.at(channel)("game log")
    await club.red.at(channel).does("done")


async def test_an_imported_draft_needs_its_sealed_bids_again(club):
    await club.draft()
    await club.blue("draft bid", amount=9)
    saved, _ = await export_of(club)
    channel = club.guild.create_text_channel("new")
    await club.red.at(channel)("game import", file=("a.json", saved))
    assert (await club.game(channel)).state.awaited == [0, 1]


def forged(saved, **changes):
    contents = json.loads(saved) | changes
    del contents["checksum"]
    return json.dumps(contents | {"checksum": checksum(contents)}).encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved[:-40], "damaged"),
        (lambda saved: saved.replace(b'"bound": 1', b'"bound": 3'), "checksum"),
        (lambda saved: forged(saved, version=2), "newer version"),
        (lambda saved: forged(saved, players=[1]), "players do not match"),
        (lambda saved: forged(saved, state={"kind": "chess"}), "damaged"),
        (lambda saved: forged(saved, journal=[{"at": 0, "text": "\ud800"}]), "damaged"),
        (lambda _: b"[]", "not a game export"),
        (lambda _: b"[" * 100_000, "nested"),
        (lambda _: b"\x89PNG\x00", "not a text file"),
        (lambda _: b" " * (8 * 2**20 + 1), "8 MiB"),
    ],
)
async def test_a_damaged_export_is_refused_whole(club, damage, cause):
    await club.ledger()
    saved, _ = await export_of(club)
    elsewhere = club.red.at(club.guild.create_text_channel("new"))
    assert cause in await elsewhere.refused("game import", file=("a.json", damage(saved)))
