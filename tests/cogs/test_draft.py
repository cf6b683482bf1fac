import json

import pytest


async def test_a_lobby_fills_and_the_host_begins(club):
    lobby = await club.red.does("draft start", minis="Imp; Ogre (2x2)")
    assert lobby.text.index("Ogre") < lobby.text.index("Imp")
    assert "at least 2" in await club.red.press(lobby, "Begin")
    assert "not begun" in await club.red.refused("draft bid", amount=1)
    for player in (club.blue, club.green):
        await player.press(lobby, "Join")
    assert "nobody may hold two" in await club.blue.press(lobby, "Join")
    await club.blue.does("game leave")
    assert "Only the host" in await club.green.press(lobby, "Begin")
    assert "Up now: lot 1, Ogre" in await club.red.press(lobby, "Begin")
    assert (await club.game()).players == (club.red.id, club.green.id)
    assert "Every seat is taken" in await club.blue.refused("game join")
    assert club.pings() == [{club.green.id}]


async def test_bids_by_form_and_command_are_private_until_the_reveal(club):
    opened = await club.draft()
    form = await club.red.press(opened, "Bid")
    await club.restart()
    receipt = await club.red.fill(form, " 17 ")
    assert receipt.private
    assert "lot 1, Ogre: 17 coins" in receipt
    last = await club.blue("draft bid", amount=4)
    assert last.messages[0].flags.ephemeral
    assert "Red 17, Blue 4" in last.public
    assert "Coins: Red 13, Blue 30" in last.public


async def test_a_form_left_open_or_an_old_button_does_not_bid_on_the_next_lot(club):
    opened = await club.draft()
    form = await club.red.press(opened, "Bid")
    await club.red("draft bid", amount=1)
    await club.blue.press(opened, "Pass")
    before = club.stored()
    for answer in (await club.red.fill(form, "9"), await club.blue.press(opened, "Pass")):
        assert answer.private
        assert "since closed" in answer
    assert club.stored() == before


async def test_a_resent_bid_is_confirmed_first(club):
    await club.draft()
    await club.red("draft bid", amount=2)
    await club.blue("draft bid", amount=5)
    doubt = await club.blue.refused("draft bid", amount=5)
    assert "Sealed for lot 2, Elf: 5 coins" in await club.blue.press(doubt, "Confirm")


async def test_all_of_a_players_bids_are_reviewed_and_changed_in_one_form(club):
    opened = await club.draft()
    await club.red("draft bid", amount=6, lot="imp")
    form = await club.red.press(opened, "All my bids")
    assert "3 Imp = 6" in json.dumps(form.result.modal)
    assert "1 Ogre = 99" in await club.red.fill(form, "1 Ogre = 99")
    await club.red.fill(await club.red.press(opened, "All my bids"), "1 = 9\n2 = 1\n3 = 2")
    assert "lot 3, Imp: 2 coins" in await club.red.refused("draft status")
    form = await club.blue.press(opened, "All my bids")
    assert "The draft is over" in (await club.blue.fill(form, "1=1\n2=5\n3=0")).public


async def test_a_pool_typed_in_a_form_is_kept_when_it_has_a_mistake(club):
    form = await club.red("draft start", players=club.blue.mention, coins=12)
    refusal = await club.red.fill(form, "Ogre (hevy)\n2x Imp")
    assert refusal.private
    form = await club.red.press(refusal, "Edit the list")
    assert "Ogre (hevy)" in json.dumps(form.result.modal)
    assert "Coins: Red 12, Blue 12" in (await club.red.fill(form, "Ogre (heavy)\n2x Imp")).public


async def test_pools_come_from_uploads_or_the_bundle(club):
    assert "Row 2" in await club.red.refused("draft start", file=("a.csv", b"name;hp\nOgre;lots"))
    assert "256 KiB" in await club.red.refused("draft start", file=("a.csv", b"x" * (2**18 + 1)))
    uploaded = await club.red("draft start", file=("a.csv", b"name;hp\nOgre;5"))
    assert "Ogre (HP 5)" in uploaded.public
    elsewhere = club.red.at(club.guild.create_text_channel("other"))
    label = (await elsewhere.suggestions("draft start", "pool", "mon"))["monsters"]
    assert "Dragon" in await elsewhere.does("draft start", pool=label)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": "blue"}, "mentions"),
        ({"players": " ".join(f"<@{user}>" for user in range(1, 9))}, "limit of 8"),
        ({"coins": 0}, "from 1"),
        ({"minis": "121x Imp"}, "120"),
        ({"pool": "monsters"}, "one of"),
    ],
)
async def test_a_bad_start_is_refused(club, options, cause):
    assert cause in await club.red.refused("draft start", **{"minis": "Ogre"} | options)


async def test_a_lot_is_closed_on_an_absent_bidder(club):
    await club.draft()
    await club.red("draft bid", amount=1)
    assert "grace" in await club.red.refused("draft close")
    await club.wait(hours=48)
    assert "no seat" in await club.stranger.refused("draft close")
    assert "Red 1, Blue absent" in await club.red.does("draft close")


async def test_a_referee_has_no_seat_and_may_close_at_once(club):
    await club.draft(players=f"{club.blue.mention}, {club.green.mention}", referee=True)
    assert "no seat" in await club.red.refused("draft bid", amount=1)
    assert "Everyone passed" in await club.red.does("draft close")


async def test_team_pick_by_button_and_command(club):
    opened = await club.draft("Ogre (2x2); Elf; Imp", method="pick")
    assert "recommends blind bidding" in opened
    assert "Red picks Elf" in await club.red.press(opened, "Elf")
    await club.red.does("undo")
    await club.red.does("draft pick", lot="Ogre")
    assert list(await club.blue.suggestions("draft pick", "lot")) == ["2", "3"]
    await club.blue.does("draft pick", lot="3")
    assert "Ogre, Elf" in await club.red.does("draft pick")


async def test_a_replaced_seats_bids_are_void_and_unseen(club):
    await club.draft()
    await club.blue("draft bid", amount=23)
    await club.blue("draft bid", amount=19, lot="2")
    assert "nobody may hold two" in await club.red.refused(
        "game replace", new=club.red, old=club.blue
    )
    await club.red.does("game replace", new=club.green, old=club.blue)
    assert "Your sealed bids: none" in await club.green.refused("draft status")
    assert (await club.red("draft bid", amount=1)).private
    assert club.pings()[-1] == {club.green.id}


async def everything_visible(club, viewer):
    commands = "draft status,game status,game log,game settings,game waiting,game export,game end"
    commands += ",board,undo,general,done"
    seen = [await viewer(command) for command in commands.split(",")]
    seen.append(await viewer("draft close", lot="2"))
    seen.append(await viewer("draft bid", amount=31))
    seen.append(await viewer.press(seen[0], "All my bids"))
    files = [await club.download(file) for answer in seen for file in answer.attachments]
    buttons = [row.to_dict() for answer in seen for m in answer.messages for row in m.components]
    lots = await viewer.suggestions("draft bid", "lot")
    return [answer.markdown for answer in seen], files, buttons, lots, seen[-1].result.modal


@pytest.mark.parametrize("viewer", ["red", "green", "stranger", "moderator"])
async def test_nothing_that_others_can_call_depends_on_a_sealed_amount(club, viewer):
    seen = []
    for amount, ahead in ((0, 1), (30, 17)):
        channel = club.guild.create_text_channel("draft")
        players = f"{club.blue.mention} {club.green.mention}"
        club.bot.umpire._clock = lambda: 1_000_000
        await club.red.at(channel).does("draft start", minis="Ogre; Elf", players=players)
        for lot, coins in (("1", amount), ("2", ahead)):
            assert (await club.blue.at(channel)("draft bid", amount=coins, lot=lot)).private
        visible = await everything_visible(club, getattr(club, viewer).at(channel))
        await club.red.at(channel).press(await club.red.at(channel)("game end"), "End the game")
        exported = await club.red.at(channel)("game export")
        files = [await club.download(file) for file in exported.attachments]
        seen.append((repr(visible).replace(str(channel.id), ""), files))
    assert seen[0] == seen[1]
