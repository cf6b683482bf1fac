async def forget(player):
    return await player.press(await player.refused("privacy"), "Delete my data")


async def test_deleting_leaves_no_trace_and_the_game_playable(club):
    await club.draft()
    await club.red("draft bid", amount=3)
    await club.red.press(await club.red("game end"), "End the game")
    await club.ledger()
    await club.red.does("pips")
    await club.red.does("done")
    assert "2 games and on 1 die" in await club.red.refused("privacy")
    answer = await forget(club.red)
    assert f"{club.blue.mention} is now the host" in answer.public
    stored = b"".join(file.read_bytes() for file in club.database.parent.glob("test.db*"))
    assert str(club.red.id).encode() not in stored
    assert club.red.id.to_bytes(8, "big") not in stored
    assert "a former player" in await club.blue("game log")
    await club.blue.does("pips")
    await club.blue.does("done")
    await club.green.does("game join")
    await club.green.does("pips")
    assert "All of them recompute" in await club.green.does("dice audit")


async def test_a_draft_goes_on_without_a_deleted_bidder(club):
    await club.draft()
    await club.blue("draft bid", amount=29)
    await forget(club.blue)
    assert (await club.red("draft bid", amount=1)).private
    question = await club.red("game concede", side="Blue")
    assert "wins it for 1 coin" in await club.red.press(question, "Concede")


async def test_a_game_with_nobody_left_frees_its_channel(club):
    await club.red.does("game new", game="ledger")
    await forget(club.red)
    await club.blue.does("game new", game="ledger")


async def days_pass(club, days):
    club.skipped += days * 24 * 3600
    with club.env.time_context():
        await club.bot.get_cog("Timers").sweeper()


async def gateway_drops_the_server(club, **details):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), **details})
    await club.env.settle()


async def test_a_server_that_removed_the_bot_is_deleted_after_30_days(club):
    await club.ledger()
    await club.red.does("pips")
    await gateway_drops_the_server(club)
    await days_pass(club, 29)
    assert await club.game()
    await days_pass(club, 1)
    assert not any(club.stored())
    assert club.sql("SELECT * FROM members") == []


async def test_an_outage_is_not_a_removal(club):
    await club.ledger()
    await gateway_drops_the_server(club, unavailable=True)
    for _ in range(2):
        await days_pass(club, 40)
    assert await club.game()


async def test_a_server_that_takes_the_bot_back_keeps_its_games(club):
    await club.ledger()
    await gateway_drops_the_server(club)
    await club.restart()
    await days_pass(club, 40)
    assert await club.game()


async def test_deleting_reaches_a_damaged_game(club):
    await club.ledger()
    club.sql("UPDATE games SET body = replace(body, 'ledger', 'chess')")
    await forget(club.blue)
    assert str(club.blue.id) not in repr(club.stored())
