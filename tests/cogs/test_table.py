import re

import pytest

from render.markdown import to_plain
from render.table.help import TOPICS
from tests.club import load_dice
from tests.rules.table.builder import where


async def start(club, **options):
    return await club.red.does("game new", game="table", opponent=club.blue, **options)


async def position(club, tag):
    return where((await club.game()).state, tag)


async def test_two_armies_of_twelve_go_from_deployment_to_a_result(club, monkeypatch):
    load_dice(monkeypatch, 2, 2, 2, 2, 4, 6, 1, 1)
    red, blue = club.red, club.blue
    laid = await start(club, army="1x3Cv (Gen), 7x4Bd, 2x4Sp, 2x2Ps")
    form = await blue.press(laid, "Change my army")
    assert "10x4Sp" in await blue.fill(form, "• 4Wb General\n• 10 x 4Sp\n• 1x2LH")
    assert "still deploying" in await red.refused("pips")
    assert "601 paces from your edge" in await red.refused("deploy", who="Bd1", at="forward 1")
    await red.does("deploy", who="Ps1", at="behind Bd1")
    await red.does("deploy", who="Ps2", at="behind Bd2")
    await blue.does("deploy", who="LH1", at="behind Sp3")
    await blue.does("deploy", who="general", at="behind Sp7")
    await red.press(laid, "Ready")
    assert "The battle begins" in await blue.press(laid, "Ready")

    for player, who in [(red, "Bd2-7, Sp1-2"), (blue, "Sp4-9, general")] * 2:
        await player.does("pips")
        advance = await player.does("move", who=who, order="forward max")
        assert "forward 200" in advance
        assert advance.attachments
        await player.press(advance, "Done")
        await club.restart()

    await red.does("pips")
    assert "400 paces; blades move 200" in await red.refused("move", who="Bd6", order="attack Sp7")
    await red.does("move", who="line Bd2", order="forward max")
    await red.does("done")
    load_dice(monkeypatch, 3, 6, 1, 4)
    await blue.does("pips")
    assert "Spears 7 v Blades" in await blue.does("move", who="line Sp7", order="attack Bd6")
    fights = await blue.does("roll", count=2)
    assert "moves are over" in fights
    assert "Warband 1 supports" in fights
    assert "Combat has begun" in await blue.refused("move", who="LH1", order="forward 10")
    assert "pushing Warband 1" in await red.does("outcome", who="Sp7", result="recoil")
    for number in (4, 5, 6):
        await blue.does("outcome", who=f"Spears {number}", result="destroyed")
    assert "Bound 7" in await blue.does("done")

    await red.does("pips")
    assert "Blue is beaten when" in await red.does("outcome", who="Sp8", result="destroyed")
    result = await red.does("done")
    assert "Blue is beaten. Losses: Red 0, Blue 4." in result
    assert "wins the battle" in result
    assert "is over" in await blue.refused("move", who="LH1", order="forward 10")


async def test_with_no_options_the_battle_is_ready_to_play(club):
    laid = await start(club)
    assert (await club.download(laid.attachments[0])).startswith(b"\x89PNG")
    await club.red.press(laid, "Roll PIPs")
    assert "Blades 1-6" in await club.red.does("move", who="line blades 3", order="forward 2in")
    assert await position(club, "Bd1") == (800, 800, 0)


async def test_a_preview_is_private_and_priced_and_undo_restores_everything(club):
    await start(club, bound=3)
    await club.red.does("pips")
    before = (await club.game()).state
    preview = await club.red("move", who="Cv2", order="forward max", preview=True)
    assert (preview.private, bool(preview.attachments)) == (True, True)
    assert "Started 482 paces from the general. Cost: 1 PIP" in preview
    assert (await club.game()).state == before
    await club.red.press(preview, "Confirm")
    assert await position(club, "Cv2") == (1840, 1000, 0)
    await club.red.does("undo")
    assert (await club.game()).state == before


async def test_the_opponent_can_allow_a_refused_move_with_one_button(club):
    await start(club)
    await club.red.does("pips")
    refusal = await club.red("move", who="Bd3", order="forward 236")
    assert "Blades 3 would travel 236 paces; blades move 200" in refusal
    request = await club.red.press(refusal, "Ask the opponent to allow it")
    assert not request.private
    assert (await club.red.press(request, "Allow")).private
    assert "Allowed against the rules" in await club.blue.press(request, "Allow")
    assert await position(club, "Bd3") == (1120, 836, 0)
    assert not (await club.red.refused("move", who="Bd1", order="right 50")).buttons


async def test_the_host_fixes_positions_in_public(club):
    await start(club)
    assert "host" in await club.blue.refused("fix place", who="Wb1", at="1200,1200")
    await club.red.does("fix place", who="Wb1", at="attack Bd1 front")
    assert await position(club, "Wb1") == (800, 600, 180)
    assert "general is lost" in await club.red.does("fix remove", who="Blue general")
    assert "Back on the table" in await club.red.does("fix turn", who="LCh1", facing="east")


async def test_general_and_the_close_up(club):
    await start(club, bound=3)
    general = await club.red.refused("general")
    assert "Out of its reach: Psiloi 1 (645 paces)" in general
    assert general.attachments
    close = await club.stranger.does("board", who="cv2")
    assert "Cavalry 3 at 1200 paces" in close


async def test_suggestions(club):
    await start(club)
    assert (await club.red.suggestions("move", "who"))["line Blades 1"].endswith("Blades 1-6")
    assert "Blue camp" in await club.red.suggestions("outcome", "who", "camp")
    assert list(await club.red.suggestions("army", "list", "pha")) == ["phalanx"]


async def test_the_army_cannot_change_after_the_first_roll(club):
    laid = await start(club)
    assert "choice" in await club.blue.refused("army", list="1x3Cv (Gen), 11x3/4Lb")
    await club.red.does("pips")
    assert "Deployment ended" in await club.blue.refused("army", list="phalanx")
    assert "Deployment ended" in await club.blue.press(laid, "Change my army")


async def test_without_attach_files_the_table_comes_as_text(club):
    player = club.red.at(club.channel_without("attach_files"))
    laid = await player.does("game new", game="table", opponent=club.blue)
    assert not laid.attachments
    assert "Cv1  3Cv 1200,440 facing north GENERAL" in laid


def examples(topic):
    return re.findall("\ufdd1([^\ufdd0-\ufddf]*)", TOPICS[topic])


@pytest.mark.parametrize("topic", ["table", "armies"])
async def test_the_commands_in_help_work_in_the_first_battle(club, topic):
    assert len(to_plain(TOPICS[topic])) < 1800
    await start(club)
    commands = [each for each in examples(topic) if re.match("/(?!game|help|army$)", each)]
    # The new army comes last, as the other examples name the first battle's elements.
    for command in sorted(commands, key=lambda each: each.startswith("/army")):
        name, *pairs = re.split(r" (\w+):", command[1:])
        answer = await club.red(name, **dict(zip(pairs[::2], pairs[1::2], strict=True)))
        assert answer.private == (name == "general"), answer
