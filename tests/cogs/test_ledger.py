import pytest

from rules.pips.methods import METHODS
from tests.club import load_dice


async def test_a_bound_is_rolled_spent_and_handed_over(club, monkeypatch):
    load_dice(monkeypatch, 2)
    await club.ledger(bound=3)
    assert "2 PIPs and the general's PIP" in await club.red.does("pips")
    spent = await club.red.does("spend", what="Elephants", slow=True)
    assert "2 PIPs (1, +1 slow troops)" in spent
    assert "Left: the general's PIP" in spent
    refusal = await club.red.refused("spend", what="Scouts", distance=740)
    assert "740 paces from him and it reaches 600" in refusal
    await club.restart()
    assert "Bound 4: Blue" in await club.red.press(spent, "Done")
    assert club.pings() == [{club.blue.id}]


@pytest.mark.parametrize("method", [method for method in METHODS if method != "cards"])
async def test_pips_needs_no_set_up(club, method):
    answer = await club.stranger.does("pips", method=method)
    assert "PIP" in answer
    assert "SHA-256" in answer


async def test_odds_are_exact_and_private(club):
    answer = await club.red.refused("odds", method="2d6-up")
    assert all(chance in answer for chance in ("1/36", "5/36", "11/36", "exactly 15/4"))


async def test_combat_dice_show_their_working(club, monkeypatch):
    load_dice(monkeypatch, 4, 1)
    answer = await club.red.does("roll", count=2, modifier=-2, note="Blades")
    assert "2d6-2: 4 + 1 - 2 = 3 (Blades)" in answer


async def test_a_second_pips_shows_the_same_roll(club):
    await club.ledger()
    first = await club.red.does("pips")
    assert (await club.red.refused("pips")).text == first.text


async def test_own_dice_are_declared_and_the_host_can_correct_them(club):
    await club.ledger(dice="own", method="d6", bound=2)
    assert "rolled:3" in await club.blue.refused("pips")
    assert "not 7" in await club.blue.refused("pips", rolled=7)
    await club.blue.does("pips", rolled=6)
    assert "/fix rolled" in await club.blue.refused("pips", rolled=2)
    assert "Only the host" in await club.blue.refused("fix rolled", face=2)
    assert "Left: 2 PIPs" in await club.red.does("fix rolled", face=2)
    assert club.sql("SELECT * FROM rolls") == []


async def test_the_bots_dice_cannot_be_declared(club):
    assert "dice:own" in await club.red.refused("pips", rolled=4)
    await club.ledger()
    assert "Leave `rolled` out" in await club.red.refused("pips", rolled=4)


async def test_the_general_is_shown_and_set(club):
    await club.ledger(bound=3, dice="own")
    assert "in a wood (by the ford)" in await club.red.does(
        "general", terrain="wood", where="by the ford"
    )
    assert "elements touching him" in await club.red.refused("general")
    await club.red.does("pips", rolled=4)
    spent = await club.red.does("spend", what="Artillery", slow=True, distance=700, screened=True)
    assert "4 PIPs (1, +1 slow troops, +1 out of command: screened at 700 paces" in spent
    assert "+1 general in a wood" in spent
    assert "his unspent PIP" in await club.red.does("general", lost=True)


async def test_wrong_turns_strangers_and_other_games_commands_are_refused(club):
    assert "no game" in await club.red.refused("done")
    await club.ledger()
    assert "Red's turn" in await club.blue.refused("pips")
    assert "no seat" in await club.stranger.refused("spend", what="Blades")
    assert "/spend" in await club.red.refused("move", who="Blades", order="forward 200")
    assert "already holds" in await club.green.refused("draft start", minis="Ogre")
    assert await club.red.suggestions("move", "who") == {}


async def test_one_user_can_play_both_sides_unpinged(club):
    await club.red.does("game new", game="ledger", opponent=club.red)
    for side in ("Red", "Blue"):
        assert f"{side} has" in await club.red.does("pips")
        await club.red.does("done")
    assert "Blue takes back" in await club.red.does("undo")
    assert club.pings() == []
