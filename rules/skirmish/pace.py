"""Queued orders and holding the rest, so that a round by post need not take weeks."""

from contextlib import suppress

from rules.errors import Illegal, Refusal
from rules.skirmish.attacks import attack, recover, take_aim
from rules.skirmish.catalogue import ITEMS
from rules.skirmish.events import ActivationEnded, Held, QueueRan
from rules.skirmish.lookup import require_on_board
from rules.skirmish.movement import move
from rules.skirmish.orders import read_order
from rules.skirmish.play import Play
from rules.skirmish.spells import Casting, cast
from rules.skirmish.state import Plan, Skirmish
from rules.skirmish.turns import activate, drop_begun_plan, end_activation, settle
from rules.text import unmarked

RECOVER = "recover"
_LONGEST_REASON = 1500


def carry_on(play: Play) -> None:
    """Move the turn on, and take every activation for which the umpire has orders."""
    settle(play)
    while not (play.state.finished or play.state.sweep):
        state, seat = play.state, play.state.to_move
        if play.dice is None:
            drop_begun_plan(play, seat)
            return
        plan, downed = due(state), [i for i in state.waiting(seat) if state.minis[i].downed]
        if plan and (plan.begun or play.turn_began):
            _run(play, seat, plan)
        elif play.turn_began and downed and state.sides[seat].recovering and not state.activation:
            recover(play, downed[0])
        else:
            return
        settle(play)


def due(state: Skirmish) -> Plan | None:
    """The first plan that is not for a later round."""
    side = state.sides[state.to_move]
    if side.stopped or not side.queue:
        return None
    if state.activation:
        return side.queue[0] if side.queue[0].begun else None
    minis = state.minis
    return next((p for p in side.queue if not (minis[p.mini].activated and minis[p.mini].at)), None)


def _run(play: Play, seat: int, plan: Plan) -> None:
    queue = list(play.state.sides[seat].queue)
    queue.remove(plan)
    play.update_side(seat, queue=tuple(queue))
    # Even a plan that fails gives away that there was one.
    play.final = True
    before, told, rolls = play.state, len(play.events), play.rolls
    try:
        _carry_out(play, seat, plan)
    except Refusal as refusal:
        if play.rolls == rolls:
            play.state, play.events = before, play.events[:told]
        why = f"{described(before, plan)} — {refusal}"
        play.update_side(seat, stopped=unmarked(why)[:_LONGEST_REASON])
        play.tell(QueueRan(seat, stopped=True))


def _carry_out(play: Play, seat: int, plan: Plan) -> None:
    index, mini = plan.mini, play.mini(plan.mini)
    require_on_board(play.state, index)
    if mini.downed != plan.downed:
        raise Illegal(f"{mini.name} has {'been downed' if mini.downed else 'stood up'} since.")
    if not plan.begun:
        play.tell(QueueRan(seat))
    activate(play, index)
    if plan.order == RECOVER:
        recover(play, index)
    elif plan.order:
        move(play, index, read_order(plan.order, play.state, seat))
    if play.state.sweep:
        rest = plan.but(order="", begun=True)
        play.update_side(seat, queue=(rest, *play.state.sides[seat].queue))
        return
    if play.halted:
        raise Illegal("Its move was cut short by a sweep.")
    if play.state.activation and (plan.target is not None or plan.using):
        _strike(play, plan)
    if play.state.activation:
        if not (plan.order or plan.begun or plan.using or plan.target is not None):
            play.tell(ActivationEnded(mini.name))
        end_activation(play)


def _strike(play: Play, plan: Plan) -> None:
    index, item = plan.mini, ITEMS[plan.using] if plan.using else None
    target = index if plan.target is None else plan.target
    require_on_board(play.state, target)
    if item and item.spell:
        cast(play, index, Casting(item, target))
        return
    attack(play, take_aim(play.state, index, target, item))
    # A second weapon, a claw or shuriken go on until the attacks or the target are spent.
    with suppress(Illegal):
        while play.state.activation and play.mini(target).in_action:
            attack(play, take_aim(play.state, index, target, item))


def described(state: Skirmish, plan: Plan) -> str:
    target = "" if plan.target is None else state.minis[plan.target].name
    if plan.using and ITEMS[plan.using].spell:
        strike = f"cast {plan.using}" + (target and f" on {target}")
    else:
        strike = target and f"attack {target}" + (f" with {plan.using}" if plan.using else "")
    order = ", then ".join(part for part in (plan.order, strike) if part)
    return f"{state.minis[plan.mini].name}: {order or 'hold'}"


def hold_the_rest(play: Play, seat: int, recovery: bool) -> None:
    """Pass a side's activations this round, except those that it has queued."""
    state, side = play.state, play.state.sides[seat]
    active = state.activation.mini if state.activation else None
    planned = set() if side.stopped else {plan.mini for plan in side.queue}
    rest = [i for i in state.waiting(seat) if i not in planned or i == active]
    if not rest:
        raise Illegal(f"{side.name} has no mini left without orders this round.")
    trying = [i for i in rest if recovery and state.minis[i].downed]
    held = [i for i in rest if i not in trying]
    play.tell(Held(seat, *(tuple(state.minis[i].name for i in each) for each in (held, trying))))
    play.update_side(seat, recovering=recovery)
    for index in held:
        play.update_mini(index, activated=True)
    play.turn_began = state.to_move == seat
    if active in held:
        end_activation(play)
