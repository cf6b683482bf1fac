import pytest

from rules.errors import Illegal
from rules.pips.pricing import Cover, GeneralsPipBarred, MoveFacts, Mover, Purse, pay, price

ONLY_THE_GENERALS = Purse(generals_pip=True)


@pytest.mark.parametrize(
    ("facts", "cost"),
    [
        (MoveFacts(), 1),
        (MoveFacts(slow=True), 2),
        (MoveFacts(distance=1200), 1),
        (MoveFacts(distance=1200.1), 2),
        (MoveFacts(distance=600, screened=True), 1),
        (MoveFacts(distance=601, screened=True), 2),
        (MoveFacts(distance=1300, screened=True), 2),
        (MoveFacts(general_lost=True, distance=1300), 2),
        (MoveFacts(general_lost=True, cover=Cover.WOOD), 2),
        (MoveFacts(Mover.GROUP, distance=1300), 1),
        (MoveFacts(Mover.GENERAL, cover=Cover.MARSH), 1),
        (MoveFacts(Mover.GROUP, cover=Cover.MARSH), 2),
        (MoveFacts(Mover.TOUCHING, cover=Cover.CAMP), 2),
        (MoveFacts(distance=1300, slow=True, cover=Cover.BUA), 4),
        (MoveFacts(distance=1300, slow=True, cover=Cover.BUA, first_bound=True), 1),
        (MoveFacts(slow=True, cost=3, first_bound=True), 3),
    ],
)
def test_each_category_adds_at_most_one(facts, cost):
    assert price(facts).cost == cost


def test_a_waived_surcharge_is_named():
    assert (
        "waived in the first bound: slow" in price(MoveFacts(slow=True, first_bound=True)).working
    )


@pytest.mark.parametrize(
    "facts",
    [
        MoveFacts(Mover.GENERAL),
        MoveFacts(Mover.GROUP),
        MoveFacts(distance=600, screened=True),
        MoveFacts(Mover.GENERAL, cover=Cover.WOOD),
        MoveFacts(Mover.TOUCHING, cover=Cover.WOOD, first_bound=True),
    ],
)
def test_the_generals_pip_pays_for(facts):
    payment = pay(ONLY_THE_GENERALS, facts, "Blades")
    assert (payment.used_generals_pip, payment.left.total) == (True, 0)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        (MoveFacts(distance=600.2), "601 paces from him and it reaches 600"),
        (MoveFacts(distance=601, first_bound=True), "601 paces"),
        (MoveFacts(distance=700, cost=1), "700 paces"),
        (MoveFacts(), "say how far"),
        (MoveFacts(Mover.GROUP, cover=Cover.OASIS, first_bound=True), "he is in an oasis"),
        (MoveFacts(distance=10, cover=Cover.WOOD, first_bound=True), "he is in a wood"),
    ],
)
def test_the_generals_pip_cannot_pay_for(facts, reason):
    with pytest.raises(GeneralsPipBarred, match=reason):
        pay(ONLY_THE_GENERALS, facts, "Blades")


def test_ordinary_pips_go_first_so_the_generals_is_last():
    assert pay(Purse(ordinary=1, generals_pip=True), MoveFacts(Mover.GENERAL), "").left == (
        ONLY_THE_GENERALS
    )


def test_the_generals_pip_joins_ordinary_ones_and_pays_surcharges():
    elephant = MoveFacts(distance=100, slow=True)
    assert pay(Purse(ordinary=1, generals_pip=True), elephant, "").left == Purse()
    with pytest.raises(Illegal, match="costs 2 PIPs"):
        pay(ONLY_THE_GENERALS, elephant, "Elephants")
