"""What the game waits for, and the buttons that supply it."""

from render.reply import DEPLOY_REST, DONE, READY, Button
from rules.skirmish.aiming import Aim, attacks_open
from rules.skirmish.attacks import hammer_turns
from rules.skirmish.grid import Footprint, square_name
from rules.skirmish.lookup import enemies_of
from rules.skirmish.muster import points_spent
from rules.skirmish.placing import Placer, inward
from rules.skirmish.state import Activation, Skirmish
from rules.skirmish.suggestions import harmless_order
from rules.skirmish.survey import Survey
from rules.skirmish.sweeps import Victim, next_victim
from rules.text import bold, code, lines, listing
from rules.view import View

HOLD = Button("hold", "Hold the rest")
_DRAW = (Button("draw", "Agree a draw", "yes"), Button("draw", "Play on", "no"))
_MOST_NAMED = 6
_MOST_SHORTCUTS = 3
_EXAMPLE_COST = 3


def prompt(view: View[Skirmish]) -> str:
    state = view.state
    if state.result:
        return "Game over."
    if state.phase == "muster":
        return _muster(view)
    if state.phase == "deployment":
        return _deployment(view)
    offering = [view.side(seat) for seat in state.contenders() if state.sides[seat].offers_draw]
    draw = f"A draw is on offer from {listing(offering)}." if offering else ""
    if victim := next_victim(state):
        return lines(_sweep(view, victim), draw)
    return lines(_active(view, state.activation) if state.activation else _choosing(view), draw)


def _unready(state: Skirmish) -> list[int]:
    return [seat for seat in state.contenders() if not state.sides[seat].ready]


def _muster(view: View[Skirmish]) -> str:
    state = view.state
    sides = (
        view.side(seat)
        + (f" ({state.points - points_spent(state, seat)} left)" if state.points else "")
        for seat in _unready(state)
    )
    if all(map(state.warband, _unready(state))):
        return f"Building warbands: {listing(sides)}. Press Ready when yours is complete."
    archers = "" if state.points and state.points < _EXAMPLE_COST else "; 2x Archer (bow)"
    example = code(f"/warband add minis:Knight (heavy, sword, shield){archers}")
    return f"Building warbands: {listing(sides)}. Add minis as in {example}, then press Ready."


def _deployment(view: View[Skirmish]) -> str:
    state = view.state
    placed = [view.side(seat) for seat in _unready(state) if not state.undeployed(seat)]
    adjusting = f"{listing(placed)} may adjust with {code('/deploy')}, then press Ready."
    left = [state.minis[index].name for index in state.undeployed(state.to_move)]
    if not left:
        return adjusting
    start = state.sides[state.to_move].start or state.board.bounds
    example = code(_deploy_example(state, state.undeployed(state.to_move)[0], start))
    return lines(
        f"{view.who(state.to_move)} deploys {listing(left, 'or', _MOST_NAMED)} in {start}, "
        f"as in {example}.",
        adjusting if placed else "",
    )


def _deploy_example(state: Skirmish, index: int, start: Footprint) -> str:
    """A command that puts the mini where the umpire would."""
    command, pose = f"/deploy who:{state.minis[index].name}", Placer(state).place(index)
    if pose is None:
        return command
    usual = pose.facing is inward(state.board.bounds, start)
    return f"{command} at:{square_name(pose[:2])}" + ("" if usual else f" facing:{pose.facing}")


def _sweep(view: View[Skirmish], victim: Victim) -> str:
    assert view.state.activation is not None
    creature, mini = view.state.minis[view.state.activation.mini], view.state.minis[victim.mini]
    return (
        f"{bold(creature.name)} sweeps {bold(mini.name)} off {mini.footprint}. The move waits for "
        f"{view.who(mini.side)} to choose its escape."
    )


def _active(view: View[Skirmish], activation: Activation) -> str:
    state = view.state
    name, left = bold(state.minis[activation.mini].name), state.ma_left(activation.mini)
    free = " and a free turn" if activation.free_turn else ""
    going_on = "Give it another order, or press Done." if left or free else "Press Done to finish."
    return f"{view.side(state.to_move)}: {name} has {left} MA{free}. {going_on}"


def _choosing(view: View[Skirmish]) -> str:
    state = view.state
    waiting = [state.minis[index] for index in state.waiting(state.to_move)]
    names = listing((m.name + " (downed)" * m.downed for m in waiting), "or", _MOST_NAMED)
    last = f" of {state.last_round}" if state.last_round else ""
    turn = f"Round {state.round}{last}: {view.who(state.to_move)} activates {names}."
    if state.round > 1 or any(m.activated for m in state.minis if m.side == state.to_move):
        return turn
    if not (example := harmless_order(state)):
        return turn
    mini, order = example
    return lines(
        turn,
        f"Try {code(f'/move who:{mini.name} order:{order}')}, or see where it can go with "
        f"{code(f'/board who:{mini.name}')}.",
    )


def buttons(state: Skirmish) -> tuple[Button, ...]:
    if state.finished:
        return ()
    if state.phase != "battle":
        placing = state.phase == "deployment" and state.undeployed(state.to_move)
        return (DEPLOY_REST, READY) if placing else (READY,)
    draw = _DRAW if any(state.sides[seat].offers_draw for seat in state.contenders()) else ()
    if victim := next_victim(state):
        return (*_escapes(victim), Button("delegate-escapes", "Always choose for me"), *draw)
    if state.activation:
        return (*_shortcuts(state, state.activation), DONE, *draw)
    return (*_openings(state), HOLD, *draw)


def _openings(state: Skirmish) -> list[Button]:
    """Activations that need no typing: attacks by minis already in a fight, and recoveries."""
    survey, found = Survey(state), []
    for index in state.waiting(state.to_move):
        mini = state.minis[index]
        if mini.downed:
            found.append(Button("recover", f"Recover {mini.name}", str(index)))
        else:
            aims = attacks_open(survey, index, survey.around(index, 1))
            found += [_attack(state, aim, f"{mini.name}: attack") for aim in aims]
        if len(found) >= _MOST_SHORTCUTS:
            break
    return found[:_MOST_SHORTCUTS]


def _attack(state: Skirmish, aim: Aim, lead: str) -> Button:
    label = f"{lead} {state.minis[aim.target].name} ({float(aim.blow.chance()):.0%})"
    return Button("attack", label, f"{aim.attacker}-{aim.target}", "danger")


def _escapes(victim: Victim) -> list[Button]:
    return [
        Button(
            "escape",
            f"{way.direction.title()} to {way.footprint}"
            + (f" ({way.pit.name})" if way.pit else ""),
            way.direction,
            "danger" if way.pit else "primary",
        )
        for way in victim.escapes
    ]


def _shortcuts(state: Skirmish, activation: Activation) -> list[Button]:
    aims = attacks_open(Survey(state), activation.mini, enemies_of(state, state.to_move))
    attacks = [_attack(state, aim, "Attack") for aim in aims[:_MOST_SHORTCUTS]]
    turns = [Button("hammer", f"Turn it {facing}", facing) for facing in hammer_turns(state)]
    return attacks + turns
