"""A player's private changes to their queue."""

from rules.base import Step
from rules.dice import Dice
from rules.errors import Illegal
from rules.names import fold
from rules.skirmish.aiming import find_item
from rules.skirmish.events import QueueChanged
from rules.skirmish.lookup import enemies_of, find_on_board, find_own
from rules.skirmish.orders import DONE, HOLD, read_order, spelt_out
from rules.skirmish.pace import RECOVER, carry_on
from rules.skirmish.play import Play
from rules.skirmish.state import MOST_PLANS, Plan, Skirmish
from rules.skirmish.turns import require_battle
from rules.text import code, plural


def add(
    state: Skirmish, seat: int, who: str, order: str | None, target: str | None, using: str | None
) -> Step[Skirmish]:
    require_battle(state)
    queue = state.sides[seat].queue
    if len(queue) >= MOST_PLANS:
        raise Illegal(f"A queue holds at most {MOST_PLANS} activations.")
    index = find_own(state, seat, who)
    mini = state.minis[index]
    item = find_item(mini, using) if using else None
    plan = Plan(
        mini=index,
        order=_checked_order(state, seat, order or "hold"),
        target=find_on_board(state, target, enemies_of(state, seat)) if target else None,
        using=item.name if item else None,
        downed=mini.downed,
    )
    if item and item.spell and item.spell.does == "shift":
        raise Illegal(f"{item.name.capitalize()} needs a direction, so it cannot be queued.")
    if item and not target and (item.spell is None or item.spell.targeted):
        raise Illegal(f"Give a {code('target')} for {mini.name}'s {item.name}.")
    if mini.downed and plan.order and (target or using):
        raise Illegal(f"{mini.name} is downed, so it can crawl, attack or recover, and only one.")
    if plan.order == RECOVER and not mini.downed:
        raise Illegal(f"{mini.name} is not downed, so it has nothing to recover from.")
    # A stopped queue with nothing left in it starts afresh.
    stopped = state.sides[seat].stopped if queue else ""
    return _changed(state, seat, queue=(*queue, plan), stopped=stopped)


def _checked_order(state: Skirmish, seat: int, order: str) -> str:
    if fold(order) == RECOVER:
        return RECOVER
    # A queued activation ends by itself, after its attack.
    return spelt_out(leg for leg in read_order(order, state, seat) if leg not in (HOLD, DONE))


def clear(state: Skirmish, seat: int) -> Step[Skirmish]:
    return _changed(state, seat, queue=(), stopped="")


def remove(state: Skirmish, seat: int, number: int) -> Step[Skirmish]:
    """Take out one entry, counted from 1."""
    queue = state.sides[seat].queue
    if not 1 <= number <= len(queue):
        held = plural(len(queue), "entry", "entries")
        raise Illegal(f"Your queue has {held}. See their numbers with {code('/queue show')}.")
    return _changed(state, seat, queue=queue[: number - 1] + queue[number:])


def run(state: Skirmish, seat: int, dice: Dice) -> Step[Skirmish]:
    """Restart a stopped queue, and run it now if it is this side's turn."""
    require_battle(state)
    restarted = _changed(state, seat, stopped="")
    play = Play(restarted.state, dice, turn_began=seat == state.to_move)
    carry_on(play)
    return play.step() if play.events else restarted


def _changed(state: Skirmish, seat: int, **changes: object) -> Step[Skirmish]:
    play = Play(state)
    play.update_side(seat, **changes)
    return Step(play.state, receipt=(QueueChanged(seat),))
