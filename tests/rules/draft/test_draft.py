import pytest

from rules.draft import absence, bidding, picking
from rules.errors import Ambiguous, Illegal, Unreadable
from rules.limits import HOUR
from tests.rules.draft.play import RULES, bids, drafted, random_draft, warbands


def names(draft):
    return [lot.mini.name for lot in draft.line]


def coins(draft):
    return [bidder.coins for bidder in draft.bidders]


def test_the_highest_bidder_pays_their_own_bid_and_nobody_else_pays():
    draft = bids(drafted(seats=3), 4, 9, 8)
    assert (warbands(draft), coins(draft)) == ([[], ["Ogre"], []], [30, 21, 30])


@pytest.mark.parametrize("amounts", [(5, 5, 1), (0, 0, 0)])
def test_a_tie_or_all_passing_sends_the_lot_to_the_back_for_new_bids(amounts):
    draft = bids(drafted(seats=3), *amounts)
    assert (names(draft), coins(draft)) == (["Elf", "Imp", "Ogre"], [30, 30, 30])
    assert not any(bidder.bids for bidder in draft.bidders)


def test_a_lot_unsold_three_times_leaves_the_game():
    draft = bids(bids(drafted("Ogre"), 2, 2), 0, 0)
    assert not draft.finished
    assert bids(draft, 3, 3).finished


def test_an_empty_purse_cannot_bid_and_is_not_waited_for():
    draft = bids(drafted(), 30, 1)
    assert draft.awaited == [1]
    with pytest.raises(Illegal, match="no coins"):
        bids(draft, 0)


def test_when_nobody_has_coins_the_rest_leave_the_game():
    draft = bids(bids(drafted(), 30, 1), None, 30)
    assert (draft.finished, warbands(draft)) == (True, [["Ogre"], ["Elf"]])


@pytest.mark.parametrize("amount", [-1, 31])
def test_a_bid_is_from_nothing_to_the_purse(amount):
    with pytest.raises(Illegal, match="30 coins"):
        bids(drafted(), amount)


def test_a_bid_can_be_changed_until_its_lot_closes():
    assert warbands(bids(bids(drafted(), 9), 1, 2)) == [[], ["Ogre"]]


def test_the_most_valuable_come_first_and_equals_keep_their_order():
    pool = "Imp; Elf; Ogre (2x2); King (value 9); Bat (flying)"
    assert names(drafted(pool)) == ["King", "Ogre", "Bat", "Imp", "Elf"]
    assert names(drafted(pool, keep_order=True)) == ["Imp", "Elf", "Ogre", "King", "Bat"]


def test_bids_ahead_are_cut_to_the_purse_and_close_lots_in_a_run():
    draft = bids(bids(drafted(), 20, 9, lot="Elf"), 20, 1)
    assert (warbands(draft), coins(draft)) == ([["Ogre", "Elf"], []], [0, 30])
    assert names(draft) == ["Imp"]


def test_a_resent_bid_is_not_taken_for_the_next_lot():
    draft = bids(drafted(), 3, 5)
    with pytest.raises(bidding.MaybeResent):
        bidding.bid(draft, 1, 5, None, now=bidding.RESEND_SECONDS)
    for amount, lot, now in ((4, None, 1), (5, "2", 1), (5, None, bidding.RESEND_SECONDS + 1)):
        assert bidding.bid(draft, 1, amount, lot, now).state.bidders[1].bids == {2: amount}


def test_a_sheet_seals_changes_and_withdraws_bids_or_does_nothing():
    draft = bids(drafted(), 7, lot="3")
    sheet = bidding.read_sheet(draft, "1 Ogre = 5\n\n2: pass\n3 Imp =")
    assert bidding.seal(draft, 0, sheet, 0).state.bidders[0].bids == {1: 5, 2: 0}
    with pytest.raises(Unreadable, match="five"):
        bidding.read_sheet(draft, "1 Ogre = five")
    with pytest.raises(Ambiguous, match="twice"):
        bidding.read_sheet(draft, "1 = 2\n1 = 3")


def test_a_bidder_may_close_a_lot_after_the_grace_time_and_a_referee_sooner():
    draft = bids(drafted(), 1)
    with pytest.raises(Illegal, match="grace"):
        absence.close(draft, 1, False, None, 48 * HOUR - 1)
    for referee, now in ((False, 48 * HOUR), (True, 0)):
        assert warbands(absence.close(draft, 1, referee, None, now).state) == [["Ogre"], []]


def test_a_resent_close_does_not_close_the_next_lot():
    draft = absence.close(drafted(), 1, True, None, 0).state
    with pytest.raises(Ambiguous, match="lot:2"):
        absence.close(draft, 1, True, None, 1)


def test_new_times_apply_from_the_next_lot():
    draft = RULES.configure(RULES.configure(drafted(), "grace", 1).state, "deadline", 2).state
    assert (draft.closable_at, draft.closes_at) == (48 * HOUR, None)
    draft = bids(draft, 1, 2)
    assert (draft.closable_at, draft.closes_at) == (HOUR, 2 * HOUR)


def test_withdrawing_closes_a_lot_that_waited_only_for_that_seat():
    assert warbands(absence.withdraw(bids(drafted(), 1), 1, 0).state) == [["Ogre"], []]


def test_others_see_only_that_the_current_lot_has_a_bid():
    draft = bids(bids(drafted(), 7), 8, lot="2")
    assert RULES.seen_by(draft, 0).bidders[0].bids == {1: 7, 2: 8}
    assert RULES.seen_by(draft, 1).bidders[0].bids == {1: None}
    assert RULES.seen_by(draft, None) == RULES.seen_by(bids(drafted(), 0), None)


def test_team_pick_takes_turns_until_the_line_is_empty():
    draft = picking.pick(drafted(method="pick"), 0, "imp", 0).state
    with pytest.raises(Illegal, match="Blue"):
        picking.pick(draft, 0, "Ogre", 0)
    draft = picking.pick(picking.pick(draft, 1, "2", 0).state, 0, None, 0).state
    assert (draft.finished, warbands(draft)) == (True, [["Imp", "Ogre"], ["Elf"]])


@pytest.mark.parametrize("seed", range(25))
def test_random_players_finish(seed):
    assert random_draft(seed).finished
