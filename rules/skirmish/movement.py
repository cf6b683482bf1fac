"""Carrying out an order, and taking it up again after a sweep."""

from collections.abc import Sequence

from rules.errors import Refusal
from rules.skirmish.actions import Mover
from rules.skirmish.events import ActivationEnded, Affected, Halted, Moved
from rules.skirmish.grid import Pose
from rules.skirmish.harm import fall, out_of_action
from rules.skirmish.orders import DONE, Leg, read_order, spelt_out
from rules.skirmish.planner import Planned, Planner
from rules.skirmish.play import Play
from rules.skirmish.state import LONGEST_TRAIL, Sweep
from rules.skirmish.survey import Survey
from rules.skirmish.sweeps import clear_the_way
from rules.skirmish.turns import activate, end_activation

BRACE_DEFENCE = 1


def move(play: Play, index: int, legs: Sequence[Leg]) -> None:
    """Move a mini of the side whose turn it is, as far as it can go without a player's choice."""
    activate(play, index)
    _set_off(play, legs)
    resume(play)


def resume(play: Play) -> None:
    """Go on with the move that a sweep has paused, if there is one."""
    while play.state.sweep and not clear_the_way(play):
        if legs := _after_the_sweep(play):
            try:
                _set_off(play, legs)
            except Refusal as refusal:
                play.halted = True
                play.tell(Halted(str(refusal)))


def _set_off(play: Play, legs: Sequence[Leg]) -> None:
    """Make the move as far as its first sweep, unless any part of it is bound to be illegal."""
    planned = Planner(play.state, play.activation.mini, play.effort).plan(legs)
    if planned.route.sweeps:
        _rehearse(play.rehearsal(), planned)
    _travel(play, planned)


def _rehearse(play: Play, planned: Planned) -> None:
    """Try a sweeping move to its end, at its best: every mini that has a choice just vanishes."""
    _travel(play, planned)
    while play.state.sweep:
        if victim := clear_the_way(play):
            play.put(victim.mini, out_of_action(play.mini(victim.mini)))
        elif legs := _after_the_sweep(play):
            _travel(play, Planner(play.state, play.activation.mini, play.effort).plan(legs))


def _travel(play: Play, planned: Planned) -> None:
    index, route = play.activation.mini, planned.route
    before, actions = play.mini(index), tuple(route.actions())
    poses = [before.pose, *(pose for action in actions for pose in action.path)]
    _leave_trail(play, poses[: len(poses) - planned.glide])
    play.put(index, before.posed(planned.pose))
    if actions:
        spent = play.activation.spent + route.cost
        play.update_activation(spent=spent, free_turn=route.free_turn, hammered=None)
    if actions or not (planned.rest or play.events):
        play.tell(Moved(before, play.mini(index), actions, play.state.ma_left(index)))
    if any(action.kind == "brace" for action in actions):
        play.update_activation(braced=True)
        play.update_mini(index, extra_defence=before.extra_defence + BRACE_DEFENCE)
        play.tell(Affected(before.name, "defence", BRACE_DEFENCE))
    if route.sweeps:
        rest = spelt_out(planned.rest)
        play.update_activation(sweep=Sweep(glide=planned.glide, falls=route.falls, rest=rest))
    elif route.falls:
        _fall(play)
    elif DONE in planned.rest or before.downed:
        play.tell(ActivationEnded(before.name))
        end_activation(play)


def _leave_trail(play: Play, poses: list[Pose]) -> None:
    size = play.mini(play.activation.mini).profile.size
    centres = tuple(pose.footprint(size).centre for pose in poses[-LONGEST_TRAIL:])
    if len(set(centres)) > 1:
        play.update(trail=centres)


def _fall(play: Play) -> None:
    fall(play, play.activation.mini)
    end_activation(play)


def _after_the_sweep(play: Play) -> tuple[Leg, ...]:
    """Take the next square of a stride that is paid for, or else give the rest of the order."""
    index, sweep = play.activation.mini, play.state.sweep
    assert sweep is not None
    mini = play.mini(index)
    play.update_activation(sweep=None)
    if not mini.standing:
        return ()
    if sweep.glide:
        onward = mini.pose.stepped(mini.facing)
        place = Mover(Survey(play.state), index).place(onward)
        if place.barred or place.crowded:
            return ()
        play.put(index, mini.posed(onward))
        play.update(trail=(*play.state.trail[1 - LONGEST_TRAIL :], place.footprint.centre))
        play.update_activation(sweep=sweep.but(glide=sweep.glide - 1))
        play.tell(Moved(mini, play.mini(index), (), play.state.ma_left(index)))
    elif sweep.falls:
        _fall(play)
    elif sweep.rest:
        return read_order(sweep.rest, play.state, mini.side)
    return ()
