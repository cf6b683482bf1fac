"""Each job from start to finish, through the real cogs."""

import pytest

from tests.club import load_dice


async def test_a_ledger_a_skirmish_round_and_a_draft_each_survive_a_restart(club, monkeypatch):
    red, blue, green = club.red, club.blue, club.green

    async def clear_the_channel():
        await red.press(await red("game end"), "End the game")

    load_dice(monkeypatch, 1, 2, 1)
    await club.ledger(method="general")
    await red.does("pips")
    assert "waived" in await red.does("spend", what="Elephants", slow=True)
    assert "using the general's PIP" in await red.does("spend", what="Consul", who="general")
    await red.does("done")
    await blue.does("pips")
    await club.restart()
    assert "Left: 1 PIP and the general's PIP" in await blue.does("spend", what="Spears")
    await blue.does("done")
    await red.does("pips")
    assert "Left: no PIPs" in await red.does("spend", what="Elephants", slow=True, distance=600)
    assert "wins" in await blue.press(await blue("game concede"), "Concede")

    await red.does("game new", game="skirmish", opponent=blue, scenario="first-blood")
    for number, name in enumerate(("Captain", "Brute", "Archer", "Slinger", "Pikeman", "Warden")):
        moved = await (red, blue)[number % 2].does("move", who=name, order="forward 1")
        assert (await club.download(moved.attachments[0])).startswith(b"\x89PNG")
        if number == 2:
            await club.restart()
        await (red, blue)[number % 2].press(moved, "Done")
    assert (await club.game()).state.round == 2
    await clear_the_channel()

    await club.draft("Imp; Ogre (2x2); Elf", players=f"{blue.mention} {green.mention}", coins=10)
    for lot, amounts in (("Ogre", (10, 3, 0)), ("Imp", (None, 4, 4)), ("Elf", (None, 1, 2))):
        for player, amount in zip((red, blue, green), amounts, strict=True):
            if amount is not None:
                assert (
                    (await player("draft bid", amount=amount, lot=lot)).messages[0].flags.ephemeral
                )
            await club.restart()
    await blue("draft bid", amount=9)
    final = (await green("draft bid", amount=8)).public
    assert all(each in final for each in ("0 coins left: Ogre (10)", "Imp (9)", "Elf (2)"))


async def drafted(club, *bids, **options):
    """Three players bid on a knight and a peasant."""
    players = f"{club.blue.mention} {club.green.mention}"
    await club.draft("Knight (heavy, +5 to hit); Peasant (HP 1)", players=players, **options)
    for lot, amounts in enumerate(bids, 1):
        for player, amount in zip((club.red, club.blue, club.green), amounts, strict=True):
            last = await player("draft bid", amount=amount, lot=str(lot))
    return last


async def test_from_draft_to_victory(club, monkeypatch):
    monkeypatch.setattr("rules.dice.face_of", lambda *_: 2)
    final = await drafted(club, (9, 1, 1), (0, 5, 1))
    assert "Only the host" in await club.stranger.press(final, "Start the skirmish")
    board = await club.blue.press(final, "Start the skirmish")
    assert "earlier game" in await club.red.press(final, "Start the skirmish")
    assert board.attachments
    assert (await club.game()).host == club.red.id
    players = {club.red.id: club.red, club.blue.id: club.blue}
    for _ in range(40):
        game = await club.game()
        if game.over:
            break
        # Green won nothing, so is never waited for.
        player = players[game.players[game.duties[0].seat]]
        if game.state.phase == "deployment":
            last = await player.does(
                "deploy" if game.state.undeployed(game.duties[0].seat) else "ready"
            )
        elif player is club.blue:
            last = await player.does("move", who="Peasant", order="hold, done")
        else:
            await player("move", who="Knight", order="approach Peasant")
            last = await player("attack", who="Knight", target="Peasant")
            await player("done")
    assert game.state.result.winners == (0,)
    assert "wins" in last


@pytest.mark.parametrize(
    ("second_lot", "options"),
    [((5, 0, 0), {}), ((0, 0, 5), {"teams": 2})],
    ids=["one side", "allies"],
)
async def test_a_draft_with_nobody_to_fight_starts_no_skirmish(club, second_lot, options):
    final = await drafted(club, (9, 1, 1), second_lot, **options)
    refusal = await club.red.press(final, "Start the skirmish")
    assert refusal.private
    assert "at least two sides" in refusal


async def test_the_host_heals_harms_and_takes_a_ruling_back(club):
    await club.red.does("game new", game="skirmish", opponent=club.blue, scenario="first-blood")
    assert "Only the host" in await club.blue.refused("fix harm", who="Captain")
    assert club.moderator.mention in await club.moderator.does("fix harm", who="Captain", amount=2)
    await club.red.does("fix heal", who="Captain")
    assert (await club.game()).state.minis[0].hp == 2
    assert "Only the host" in await club.blue.refused("undo")
    await club.red.does("undo")
    assert (await club.game()).state.minis[0].hp == 1


@pytest.mark.parametrize("game", ["skirmish", "table"])
async def test_a_board_is_text_where_files_cannot_be_sent(club, game):
    red = club.red.at(club.channel_without("attach_files"))
    answer = await red.does("game new", game=game, opponent=club.blue)
    assert ("```" in answer, answer.attachments) == (True, [])
    await club.red.does("game new", game=game, opponent=club.blue)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=403, code=50013)
    assert "```" in await club.red.does("board")
