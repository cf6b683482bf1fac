import re

import pytest

from render.skirmish.help import TOPICS
from rules.text import CODE, END
from tests.club import load_dice

ARENA = '''game = "skirmish"
map = """
......
......
......
......
......
......
"""
[[sides]]
minis = [{red}]
[[sides]]
minis = [{blue}]
'''


async def start(club, **options):
    return await club.red.does("game new", game="skirmish", opponent=club.blue, **options)


async def start_with(club, red, blue):
    return await start(club, file=("arena.toml", ARENA.format(red=red, blue=blue).encode()))


async def test_a_round_is_played_with_a_restart_part_way(club):
    opening = await start(club)
    assert "Round 1: Red" in opening
    moved = await club.red.does("move", who="capt", order="D4")
    assert "Captain moves from D1 to D4, facing south. 3 MA (3 steps at 1); 3 MA left" in moved
    assert "Captain (Red): D4" in moved.attachments[0].description
    assert "Red's turn" in await club.blue.refused("move", who="Brute", order="2f")
    assert "no seat" in await club.stranger.refused("attack", who="Captain", target="Brute")
    await club.restart()
    held = await club.blue.press(await club.red.press(moved, "Done"), "Hold the rest")
    assert club.pings()[-2:] == [{club.blue.id}, {club.red.id}]
    assert "Red's turn" in await club.blue.press(held, "Hold the rest")
    assert "Round 2: Blue" in await club.red.does("hold")


async def test_undo_restores_the_exact_state_and_stops_at_a_roll(club):
    await start(club)
    before = (await club.game()).state
    await club.red.does("move", who="Archer", order="E2, done")
    await club.red.does("undo")
    assert (await club.game()).state == before
    await club.red.does("move", who="Archer", order="E2")
    await club.red.does("attack", who="Archer", target="Brute")
    assert "never crosses a roll" in await club.red.refused("undo")


async def test_a_move_is_previewed_privately_and_then_confirmed(club):
    await start(club)
    preview = await club.red("move", who="Captain", order="approach Brute", preview=True)
    assert preview.private
    assert (await club.game()).state.activation is None
    assert "Captain moves from D1" in (await club.red.press(preview, "Confirm")).public


async def test_an_attack_is_suggested_previewed_and_confirmed_once(club, monkeypatch):
    await start(club)
    await club.red.does("move", who="Archer", order="E2")
    assert list(await club.red.suggestions("attack", "who")) == ["Archer"]
    assert list(await club.red.suggestions("attack", "using", who="Archer")) == ["bow"]
    targets = await club.red.suggestions("attack", "target", who="Archer")
    assert targets["Brute"] == "Brute · E8, 3 HP, 50% with bow"
    preview = await club.red("attack", who="Archer", target=targets["Brute"], preview=True)
    assert preview.private
    assert "It hits on 4 or more: 50%" in preview
    load_dice(monkeypatch, 4)
    assert "Brute drops to 2 HP" in await club.red.press(preview, "Confirm")
    assert "out of date" in await club.red.press(preview, "Confirm")


async def test_buttons_attack_turn_a_hammered_mini_and_recover(club, monkeypatch):
    await start_with(
        club,
        '{name = "Smith", at = "A4", facing = "south", weapons = "hammer, axe"}',
        '{name = "Imp", at = "A6", hp = 2}',
    )
    load_dice(monkeypatch, 3, 2, 5, 1)
    moved = await club.red.does("move", who="Smith", order="f")
    hit = await club.red.does("attack", who="Smith", target="Imp", using="hammer")
    assert "out of date" in await club.red.press(moved, "Attack Imp (67%)")
    turned = await club.red.press(hit, "Turn it south")
    downed = await club.red.press(turned, "Attack Imp (83%)")
    assert "(+1 backstab) = 3" in downed
    waiting = await club.red.press(downed, "Done")
    stood = await club.blue.press(waiting, "Recover Imp")
    assert "stands with 1 HP, facing north" in stood
    assert "Imp attacks Smith" in await club.blue.press(stood, "Imp: attack Smith (67%)")


async def test_a_spell_is_cast_with_its_direction(club):
    await start_with(
        club,
        '{name = "Mage", at = "A1", weapons = "force orb, skull"}',
        '{name = "Imp", at = "C3"}',
    )
    assert "force orb or skull" in await club.red.refused("cast", who="Mage", target="Imp")
    assert list(await club.red.suggestions("cast", "target", who="Mage", using="skull")) == [
        "Mage",
        "Imp",
    ]
    cast = await club.red.does("cast", who="Mage", using="orb", target="Imp", direction="east")
    assert "Imp is shifted from C3 to D3" in cast


async def test_a_sweep_pings_its_victim_survives_a_restart_and_resumes(club):
    await start_with(club, '{name = "Big", size = "2x3", at = "C1"}', '{name = "Imp", at = "C4"}')
    paused = await club.red.does("move", who="Big", order="forward 2")
    assert club.pings()[-1] == {club.blue.id}
    assert "waiting for a swept mini" in await club.red.refused("done")
    await club.restart()
    assert "Blue chooses" in await club.red.press(paused, "West to B4")
    assert "Big moves from C2:D4 to C3:D5" in await club.blue.press(paused, "West to B4")
    assert club.pings()[-1] == {club.red.id}
    assert (await club.blue("escape", umpire=True)).private
    assert "Imp is swept from B4 to A4" in await club.red.does("move", who="Big", order="west 1")


async def test_a_queue_shows_to_nobody_else_and_runs_when_its_turn_comes(club):
    await start(club)

    async def what_others_see():
        looks = [await club.red(c) for c in ("game status", "game log", "queue show", "board")]
        export = (await club.red("game export")).attachments[0]
        state = re.search(rb'"state".*', await club.download(export), re.DOTALL)[0]
        return [look.text for look in looks], state

    before = await what_others_see()
    receipt = await club.blue("queue add", who="Brute", order="3f")
    assert receipt.private
    assert "(1) Brute: forward 3" in receipt
    assert await what_others_see() == before
    assert "Brute moves from E8 to E5" in await club.red.does("move", who="Captain", order="done")
    await club.red.refused("undo")


async def test_a_stopped_queue_pings_its_owner_and_says_why_only_to_them(club):
    await start(club)
    await club.blue("queue add", who="Brute", order="back 1")
    stopped = await club.red.does("move", who="Captain", order="done")
    assert "queue has stopped" in stopped
    assert "back 1" not in stopped
    assert club.pings()[-1] == {club.blue.id}
    assert "leave the board" in await club.blue.refused("queue show")


async def test_a_points_game_goes_from_warbands_to_victory(club, monkeypatch):
    await start(club, points=2)
    await club.red.does("warband add", minis="Knight (orc, axe); Spare")
    assert "have 0 left" in await club.red.refused("warband add", minis="Extra")
    await club.red.does("warband remove", who="spare")
    built = await club.blue.does("warband add", minis="@everyone")
    assert "1 of 2 points" in await club.stranger.refused("warband show")
    await club.red.press(built, "Ready")
    await club.blue.press(built, "Ready")
    deploying = await club.red.does("deploy", who="Knight", at="E2")
    await club.blue.press(deploying, "Deploy the rest for me")
    await club.red.does("ready")
    await club.blue.does("ready")
    await club.red.does("move", who="Knight", order="approach every, done")
    await club.blue.does("move", who="every", order="approach Knight, done")
    await club.blue.does("done")
    load_dice(monkeypatch, 6, 1, 3)
    assert "3 damage" in await club.red.does("attack", who="Knight", target="every")
    await club.red.does("done")
    await club.red.does("done")
    assert "stays down" in await club.blue.does("recover", who="every")
    await club.blue.does("hold", recover=False)
    assert "Red wins!" in await club.red.does("attack", who="Knight", target="every")


async def test_a_draw_is_offered_and_accepted(club):
    await start(club)
    offer = await club.red.does("draw")
    assert "The game is a draw" in await club.blue.press(offer, "Agree a draw")


async def test_only_the_host_heals_and_harms(club):
    await start(club)
    await club.blue.refused("fix harm", who="Captain", amount=1)
    assert "Brute is downed" in await club.red.does("fix harm", who="Brute", amount=3)
    assert "heals to 1 HP and stands" in await club.red.does("fix heal", who="Brute", amount=1)


async def test_the_board_falls_back_to_text_without_attachments(club):
    red = club.red.at(club.channel_without("attach_files"))
    opening = await red.does("game new", game="skirmish", opponent=club.blue)
    assert not opening.attachments
    assert " 1 . . 1↓1↓. 1↓. ." in opening


async def test_the_largest_game_fits_discord_s_limits(club):
    await start(club, points=60)
    for player, name in ((club.red, "A" * 40), (club.blue, "B" * 40)):
        await player.does("warband add", minis=f"60x {name} (heavy, living construct, bow)")
        await player.does("ready")
    for player in (club.red, club.blue):
        await player.does("deploy")
        await player.does("ready")
    assert (await club.red("game status")).attachments
    assert len(await club.red.suggestions("move", "who")) == 25
    assert (await club.red.does("board")).attachments


@pytest.mark.parametrize(
    "order",
    re.findall(f"{CODE}([^/:]+?){END}", TOPICS["movement"].partition(" with the altitude")[0])[:-2],
)
async def test_the_orders_in_the_help_work_in_the_default_scenario(club, order):
    await start(club)
    await club.red.does("move", who="Captain", order="D2")
    assert "Captain" in await club.red.does("move", who="Captain", order=order)
