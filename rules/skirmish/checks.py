"""What must be true of an imported skirmish before the rules can be trusted with it."""

from collections.abc import Iterator

from rules.errors import Unreadable
from rules.names import fold
from rules.skirmish.catalogue import ITEMS
from rules.skirmish.state import Activation, Skirmish
from rules.skirmish.survey import Survey
from rules.skirmish.sweeps import next_victim

_MOST_COUNTED = 1_000_000
_MOST_GAINED = 1000


def check(state: Skirmish) -> None:
    """Refuse the first fault. Each group may rely on those before it."""
    for faults in (_of_references, _of_sides, _of_minis, _of_positions, _of_the_turn):
        for fault in faults(state):
            raise Unreadable(f"The skirmish is damaged: {fault}.")


def _of_references(state: Skirmish) -> Iterator[str]:
    winners = state.result.winners if state.result else ()
    if max(state.to_move, *winners, *(mini.side for mini in state.minis), 0) >= len(state.sides):
        yield "it names a side that is not there"
    plans = [plan for side in state.sides for plan in side.queue]
    indexes = [index for plan in plans for index in (plan.mini, plan.target)]
    if state.activation:
        indexes += [state.activation.mini, state.activation.hammered]
    if any(index is not None and index >= len(state.minis) for index in indexes):
        yield "it names a mini that is not there"
    for names in (state.side_names, [mini.name for mini in state.minis]):
        if len(set(map(fold, names))) < len(names):
            yield "two sides or two minis share a name"
    if not (0 <= state.round <= _MOST_COUNTED and 0 <= state.turn <= _MOST_COUNTED):
        yield "its round or turn is out of range"


def _of_sides(state: Skirmish) -> Iterator[str]:
    for seat, side in enumerate(state.sides):
        if side.start and not state.board.bounds.contains(side.start):
            yield f"{side.name}'s start area is off the board"
        for plan in side.queue:
            mini = state.minis[plan.mini]
            unheld = plan.using is not None and ITEMS.get(plan.using) not in mini.held
            if mini.side != seat or unheld or state.phase != "battle":
                yield f"{side.name} has queued an impossible order"


def _of_minis(state: Skirmish) -> Iterator[str]:
    for mini in state.minis:
        gains = (mini.vigour, abs(mini.extra_ma), mini.extra_defence, mini.mire)
        if mini.hp > mini.full_hp or not all(0 <= gain <= _MOST_GAINED for gain in gains):
            yield f"{mini.name} has more than it could have gained"
        if mini.altitude and not (mini.airborne and state.options.altitude):
            yield f"{mini.name} cannot be aloft"
        if mini.in_action and state.sides[mini.side].conceded:
            yield f"{mini.name} fights for a side that has conceded"
        if mini.at and (state.tailored or not mini.in_action):
            yield f"{mini.name} cannot be on the board"
        if mini.in_action and not mini.at and state.phase == "battle":
            yield f"{mini.name} has no square"


def _of_positions(state: Skirmish) -> Iterator[str]:
    survey = Survey(state)
    creature = state.activation.mini if state.activation and state.sweep else None
    for index, footprint in survey.footprints.items():
        if barrier := survey.barrier(footprint):
            yield f"{state.minis[index].name} is on {footprint}, where {barrier}"
        # A concession can end a game in the middle of a sweep.
        others = [] if state.finished or index == creature else survey.occupants(footprint, index)
        if set(others) - {creature}:
            yield f"{state.minis[index].name} overlaps another mini"


def _of_the_turn(state: Skirmish) -> Iterator[str]:
    if state.activation and (state.finished or state.phase != "battle"):
        yield "a mini is active outside the battle"
    if state.finished:
        return
    seats = state.contenders()
    if len(seats if state.phase == "muster" else {state.teams[seat] for seat in seats}) < 2:
        yield "it has no opponents left, and no result"
    if (state.phase == "battle") != (state.round > 0) or (
        state.tailored and state.phase != "muster"
    ):
        yield "its round or board does not fit its stage"
    if state.phase != "battle":
        yield from _of_the_set_up(state)
    elif state.activation:
        yield from _of_the_activation(state, state.activation)
    elif not state.waiting(state.to_move):
        yield "the side to move has no mini to activate"


def _of_the_set_up(state: Skirmish) -> Iterator[str]:
    seats = state.contenders()
    if all(state.sides[seat].ready for seat in seats):
        yield "every side is ready, and play has not begun"
    placing = [seat for seat in seats if state.phase == "deployment" and state.undeployed(seat)]
    if any(state.sides[seat].ready for seat in placing) or (
        placing and state.to_move not in placing
    ):
        yield "the wrong side is deploying"


def _of_the_activation(state: Skirmish, activation: Activation) -> Iterator[str]:
    mini = state.minis[activation.mini]
    if mini.side != state.to_move or mini.activated or not (mini.standing or state.sweep):
        yield f"{mini.name} cannot be the active mini"
    if not 0 <= activation.spent <= _MOST_COUNTED:
        yield f"{mini.name} has spent an impossible MA"
    if state.sweep and not ((victim := next_victim(state)) and victim.escapes):
        yield "a sweep is waiting for nobody"
