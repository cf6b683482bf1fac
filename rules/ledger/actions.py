"""Declaring where the general is, and paying for moves."""

from dataclasses import dataclass, replace

from rules import limits
from rules.base import Event, Step, replaced
from rules.errors import Illegal, Unreadable
from rules.ledger.state import Ledger
from rules.names import choose, one_line
from rules.pips.bounds import lose_general, require_open_bound, with_commander
from rules.pips.pricing import (
    GENERALS_PIP_RANGE,
    Cover,
    GeneralsPipBarred,
    MoveFacts,
    Mover,
    Payment,
    generals_pip_objection,
    pay,
    price,
)
from rules.text import code, listing

TERRAINS: dict[str, Cover | None] = {"open": None} | {cover.value: cover for cover in Cover}
_FARTHEST = 100_000
_DEAREST = 20
_CANDIDATES = {
    "the general": MoveFacts(Mover.GENERAL),
    "elements touching him": MoveFacts(Mover.TOUCHING),
    "his group": MoveFacts(Mover.GROUP),
    f"troops within {GENERALS_PIP_RANGE} paces of him": MoveFacts(distance=GENERALS_PIP_RANGE),
}


@dataclass(frozen=True)
class Spent(Event):
    """A move paid for."""

    seat: int
    what: str
    payment: Payment


@dataclass(frozen=True)
class GeneralPlaced(Event):
    """A player has said where their general is."""

    seat: int


def _with_general(state: Ledger, seat: int, declared: MoveFacts) -> MoveFacts:
    return replace(
        declared,
        general_lost=state.commanders[seat].general_lost,
        cover=state.generals[seat].cover,
        first_bound=state.first_bound,
    )


def generals_pip_uses(state: Ledger, seat: int, budget: int | None = None) -> list[str]:
    """Whom the general's PIP may move from where he is, for no more than `budget` PIPs."""
    facts = {name: _with_general(state, seat, each) for name, each in _CANDIDATES.items()}
    return [
        name
        for name, each in facts.items()
        if not generals_pip_objection(each) and (budget is None or price(each).cost <= budget)
    ]


def spend(state: Ledger, seat: int, what: str, declared: MoveFacts) -> Step[Ledger]:
    """Pay for one move. `declared` holds what the player said, and the ledger adds the general."""
    what = one_line(what, limits.NOTE_LENGTH, "description")
    if not what:
        raise Unreadable(f"Say what moves, as in {code('/spend what:Blades advance')}.")
    if declared.distance is not None and not 0 <= declared.distance <= _FARTHEST:
        raise Unreadable(f"{code('distance')} is in paces, from 0 to {_FARTHEST}.")
    if declared.cost is not None and not 0 <= declared.cost <= _DEAREST:
        raise Unreadable(f"{code('cost')} is in PIPs, from 0 to {_DEAREST}.")
    require_open_bound(state, seat)
    facts = _with_general(state, seat, declared)
    if facts.general_lost and facts.who is not Mover.TROOPS:
        raise Illegal(f"Your general is lost, so nobody moves with him. Leave {code('who')} out.")
    try:
        payment = pay(state.purse, facts, what)
    except GeneralsPipBarred as barred:
        uses = listing(generals_pip_uses(state, seat, state.purse.total), "or")
        raise GeneralsPipBarred(
            f"{barred} You could still move {uses}. Or end the bound with {code('/done')}."
        ) from None
    return Step(state.but(purse=payment.left), (Spent(seat, what, payment),))


def set_general(
    state: Ledger,
    seat: int,
    terrain: str | None = None,
    lost: bool | None = None,
    where: str | None = None,
) -> Step[Ledger]:
    """Either side may do this at any time, since a general can fall in the enemy's bound."""
    general = state.generals[seat]
    was_lost = state.commanders[seat].general_lost
    if terrain is not None:
        if was_lost and lost is not False:
            raise Illegal(f"Your general is lost. If that was a mistake, add {code('lost:False')}.")
        general = general.but(cover=choose(terrain, TERRAINS, "terrain"))
    if where is not None:
        general = general.but(note=one_line(where, limits.NOTE_LENGTH, "note"))
    state = state.but(generals=replaced(state.generals, seat, general))
    if lost and not was_lost:
        return lose_general(state, seat)
    if lost is False:
        state = with_commander(state, seat, general_lost=False)
    return Step(state, (GeneralPlaced(seat),))
