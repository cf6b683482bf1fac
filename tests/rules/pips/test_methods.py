from collections import Counter
from fractions import Fraction

import pytest

from rules.errors import Illegal
from rules.pips.methods import METHODS, declare_pips, roll_pips
from rules.pips.odds import odds_of
from tests.dice import Loaded


def in_proportion(first, *counts):
    return {first + index: Fraction(count, sum(counts)) for index, count in enumerate(counts)}


PUBLISHED = {
    "d6": in_proportion(1, 1, 1, 1, 1, 1, 1),
    "d4+1": in_proportion(2, 1, 1, 1, 1),
    "d6-reroll": in_proportion(2, 1, 1, 1, 1),
    "general": in_proportion(2, 1, 1, 1, 1),
    "average": in_proportion(2, 1, 2, 2, 1),
    "2d6-up": in_proportion(1, 1, 5, 9, 11, 7, 3),
    "2d6-down": in_proportion(1, 3, 7, 11, 9, 5, 1),
    "d4": in_proportion(1, *[1] * 4),
    "d8": in_proportion(1, *[1] * 8),
    "cards": in_proportion(1, *[4] * 6),
}


@pytest.mark.parametrize("method", METHODS)
def test_each_method_has_its_published_distribution(method):
    assert odds_of(method).totals == PUBLISHED[method]


@pytest.mark.parametrize("method", ["2d6-up", "2d6-down"])
def test_every_pair_of_dice_rolls_what_the_odds_say(method):
    faces = range(1, 7)
    totals = Counter(roll_pips(method, Loaded(a, b)).total for a in faces for b in faces)
    assert {total: Fraction(count, 36) for total, count in totals.items()} == PUBLISHED[method]


def test_the_average_die():
    assert [roll_pips("average", Loaded(face)).total for face in range(1, 7)] == [2, 3, 3, 4, 4, 5]


def test_ones_and_sixes_are_rerolled_and_shown():
    roll = roll_pips("d6-reroll", Loaded(1, 6, 4))
    assert (roll.total, roll.discarded) == (4, (1, 6))


def test_beatties_three_checks():
    standard, two = odds_of("d6"), odds_of("general")
    assert (standard.elephant_stuck_on, two.elephant_stuck_on) == ((1,), ())
    assert (standard.most_elephant_moves, two.most_elephant_moves) == (3, 2)
    assert (standard.most_moves_without_general, two.most_moves_without_general) == (3, 2)
    assert standard.mean == two.mean == Fraction(7, 2)


@pytest.mark.parametrize(
    ("method", "face", "ordinary"), [("d4+1", 4, 5), ("general", 4, 4), ("2d6-up", 7, 4)]
)
def test_a_real_die_is_given_by_its_face(method, face, ordinary):
    assert declare_pips(method, face).ordinary == ordinary


@pytest.mark.parametrize(
    ("method", "face"), [("d4+1", 5), ("d6-reroll", 6), ("d6", 0), ("2d6-up", 1)]
)
def test_a_face_that_cannot_count_is_refused(method, face):
    with pytest.raises(Illegal, match=f"not {face}"):
        declare_pips(method, face)


def test_cards_need_a_game():
    with pytest.raises(Illegal, match="need a game"):
        roll_pips("cards", Loaded())
