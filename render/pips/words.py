"""Rolls, payments and bounds in words."""

from render.presenter import tell
from render.reply import DONE, Button
from rules.pips.bounds import (
    BoundEnded,
    Conceded,
    DbaState,
    GeneralLost,
    PipsRolled,
    roll_command,
)
from rules.pips.methods import METHODS, PipRoll
from rules.pips.pricing import Payment, Purse
from rules.text import bold, code, listing, plural
from rules.view import View

ROLL_PIPS = Button("pips", "Roll PIPs", style="primary")


def roll_words(roll: PipRoll) -> str:
    """A roll with its working: "3 PIPs (d4+1: rolled 2)"."""
    method = METHODS[roll.method]
    verb = "drew" if method.deck else "rolled"
    working = [f"{roll.method}: {verb} {' + '.join(map(str, roll.shown))}"]
    if method.generals_pip:
        working = [f"Method Two: rolled {roll.shown[0]} on a d{method.sides}"]
        working += ["no general's PIP, as he is lost"] * (not roll.generals_pip)
    working += [f"after discarding {listing(roll.discarded)}"] * bool(roll.discarded)
    working += ["own dice"] * roll.declared
    pips = Purse(ordinary=roll.ordinary, generals_pip=roll.generals_pip)
    return f"{bold(pips.in_words)} ({', '.join(working)})"


def payment_words(payment: Payment) -> str:
    """A price with its working: "2 PIPs (1, +1 slow troops)."."""
    last = ", using the general's PIP" if payment.used_generals_pip else ""
    return f"{payment.price.working}{last}."


def bound_prompt(view: View[DbaState], spend_with: str) -> str:
    """Whose bound it is and what is left, given the command that spends PIPs."""
    state = view.state
    if state.winner is not None:
        return f"🏆 {view.who(state.winner)} wins the battle."
    turn = f"Bound {state.bound}: {view.who(state.mover)}"
    if state.roll is None:
        return f"{turn} to roll, with {roll_command(state)}."
    if not state.purse.total:
        return f"{turn} to finish. Left: no PIPs. End the bound with {code('/done')}."
    return f"{turn} to move, with {code(spend_with)}. Left: {state.purse.in_words}."


def bound_buttons(state: DbaState) -> tuple[Button, ...]:
    if state.finished or (state.roll is None and state.own_dice):
        return ()
    return (ROLL_PIPS,) if state.roll is None else (DONE,)


def commander_words(view: View[DbaState], seat: int) -> str:
    """A side, its player and its method."""
    commander = view.state.commanders[seat]
    deck = f", {plural(len(commander.deck), 'card')} left" if commander.deck else ""
    dice = ", own dice" if view.state.own_dice else ""
    return f"{view.who(seat)}: {METHODS[commander.method].label}{deck}{dice}."


@tell.register
def _(event: PipsRolled, view: View[DbaState]) -> str:
    if event.seat is None:
        return f"🎲 {roll_words(event.roll)}."
    corrected = "Corrected: " if event.corrected else ""
    cards = ""
    if event.cards_left is not None:
        cards = f" {plural(event.cards_left, 'card')} left."
        cards += " The deck is reshuffled." * (event.cards_left == 0)
    side = view.side(event.seat)
    return f"🎲 {corrected}{side} has {roll_words(event.roll)} for bound {event.bound}.{cards}"


@tell.register
def _(event: BoundEnded, view: View[DbaState]) -> str:
    unspent = f", losing {event.unspent.in_words} unspent" if event.unspent.total else ""
    return f"{view.side(event.seat)} ends bound {event.bound}{unspent}."


@tell.register
def _(event: GeneralLost, view: View[DbaState]) -> str:
    pip = ", and his unspent PIP with him" if event.took_pip else ""
    return (
        f"{view.side(event.seat)}'s general is lost{pip}. "
        "After a side's first bound, every move without him costs +1 PIP."
    )


@tell.register
def _(event: Conceded, view: View[DbaState]) -> str:
    return f"{view.side(event.seat)} concedes."
