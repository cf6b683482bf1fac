from tests.club import load_dice


async def start(club, **options):
    return await club.red.does("game new", game="ledger", opponent=club.blue, **options)


async def test_a_bound_is_rolled_spent_and_handed_over(club, monkeypatch):
    load_dice(monkeypatch, 2)
    await start(club, bound=3)
    assert "2 PIPs and the general's PIP" in await club.red.does("pips")
    spent = await club.red.does("spend", what="Elephants", slow=True)
    assert "2 PIPs (1, +1 slow troops)" in spent
    assert "Left: the general's PIP" in spent
    refusal = await club.red.refused("spend", what="Scouts", distance=740)
    assert "740 paces from him and it reaches 600" in refusal
    await club.restart()
    assert "Bound 4: Blue" in await club.red.press(spent, "Done")
    assert club.pings() == [{club.blue.id}]
