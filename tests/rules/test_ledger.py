from collections import Counter

import pytest

from rules.errors import Illegal, Refusal
from rules.ledger.actions import set_general, spend
from rules.ledger.ruleset import LedgerRules
from rules.pips.bounds import correct_roll, end_bound, open_bound
from rules.pips.pricing import MoveFacts, Mover, Purse
from rules.ruleset import Setup
from tests.dice import Loaded, Seeded


def ledger(**options):
    return LedgerRules().create(Setup(**options)).state


def rolled(face, **options):
    state = ledger(**options)
    return open_bound(state, state.mover, Loaded(face)).state


@pytest.mark.parametrize(("bound", "mover", "cost"), [(1, 0, 1), (2, 1, 1), (3, 0, 2), (4, 1, 2)])
def test_each_sides_first_bound_has_no_surcharges(bound, mover, cost):
    after = spend(rolled(4, bound=bound), mover, "Elephants", MoveFacts(slow=True)).state
    assert after.purse.ordinary == 4 - cost


def test_a_bound_is_rolled_once_and_unspent_pips_are_lost():
    state = rolled(3)
    again = open_bound(state, 0, Loaded())
    assert (again.state, again.events, again.receipt[0].roll) == (state, (), state.roll)
    after = end_bound(state, 0).state
    assert (after.mover, after.roll, after.purse) == (1, None, Purse())


def test_nothing_happens_before_the_roll_or_out_of_turn():
    with pytest.raises(Illegal, match="first"):
        end_bound(ledger(), 0)
    with pytest.raises(Illegal, match="Red"):
        spend(rolled(2), 1, "Blades", MoveFacts())


def test_a_general_lost_in_mid_bound_takes_his_pip_and_later_rolls_lack_it():
    state = set_general(rolled(2), 0, lost=True).state
    assert state.purse == Purse(ordinary=2)
    state = end_bound(open_bound(end_bound(state, 0).state, 1, Loaded(1)).state, 1).state
    assert open_bound(state, 0, Loaded(4)).state.purse == Purse(ordinary=4)


def test_losing_the_other_sides_general_leaves_the_movers_pip():
    assert set_general(rolled(2), 1, lost=True).state.purse.generals_pip


def test_method_one_is_unchanged_by_a_lost_general():
    state = set_general(ledger(method="d4+1"), 0, lost=True).state
    assert open_bound(state, 0, Loaded(4)).state.purse == Purse(ordinary=5)


def test_moving_the_general_into_cover_takes_his_pip_out_of_reach():
    state = spend(rolled(1), 0, "the general", MoveFacts(Mover.GENERAL)).state
    assert spend(state, 0, "Blades", MoveFacts(distance=50)).state.purse == Purse()
    with pytest.raises(Illegal, match="could still move the general or elements touching him"):
        spend(set_general(state, 0, "wood").state, 0, "Blades", MoveFacts(distance=50))


def test_the_sides_may_use_different_methods():
    assert rolled(8, bound=2, method="d4", opponent_method="d8").purse == Purse(ordinary=8)


def test_each_side_draws_its_own_24_cards_before_a_reshuffle():
    state, dice, drawn = ledger(method="cards"), Seeded(1), ([], [])
    for _ in range(96):
        state = open_bound(state, state.mover, dice).state
        drawn[state.mover].append(state.roll.total)
        state = end_bound(state, state.mover).state
    for cards in drawn:
        assert Counter(cards[:24]) == Counter(cards[24:]) == dict.fromkeys(range(1, 7), 4)


def test_a_corrected_roll_keeps_what_was_spent():
    state = open_bound(ledger(dice="own"), 0, Loaded(), rolled=2).state
    for _ in range(2):
        state = spend(state, 0, "Blades", MoveFacts()).state
    assert correct_roll(state, 4).state.purse == Purse(ordinary=2, generals_pip=True)
    with pytest.raises(Illegal, match="2 PIPs already spent"):
        correct_roll(state, 1)


def test_the_bots_own_roll_cannot_be_corrected():
    with pytest.raises(Illegal, match="own die"):
        correct_roll(rolled(1), 4)


@pytest.mark.parametrize(
    "facts", [MoveFacts(distance=-1), MoveFacts(distance=float("nan")), MoveFacts(cost=-1)]
)
def test_impossible_numbers_are_refused(facts):
    with pytest.raises(Refusal, match="from 0"):
        spend(rolled(4), 0, "Blades", facts)
