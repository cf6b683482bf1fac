"""Rounds, activations and the end of the game."""

from collections import Counter
from typing import Literal

from rules.errors import Illegal
from rules.skirmish.events import Finished, RoundBegan
from rules.skirmish.play import Play
from rules.skirmish.state import Activation, Result, Skirmish
from rules.text import bold, code


def require_battle(state: Skirmish) -> None:
    if state.phase == "muster":
        raise Illegal(f"The warbands are not complete. Use {code('/warband add')}, then Ready.")
    if state.phase == "deployment":
        raise Illegal(f"The sides are still deploying. Use {code('/deploy')}, then Ready.")


def require_no_sweep(state: Skirmish) -> None:
    require_battle(state)
    if state.activation and state.sweep:
        raise Illegal(
            f"{state.minis[state.activation.mini].name}'s move is waiting for a swept mini to "
            f"escape. Its player chooses with the buttons, or with {code('/escape')}."
        )


def require_turn(state: Skirmish, seat: int) -> None:
    require_no_sweep(state)
    if seat != state.to_move:
        raise Illegal(
            f"It is {bold(state.sides[state.to_move].name)}'s turn. "
            f"You can leave orders for yours with {code('/queue add')}."
        )


def require_may_act(state: Skirmish, index: int) -> None:
    """Refuse a mini of the side to move that cannot be the active one."""
    mini, active = state.minis[index], state.activation
    if mini.activated:
        raise Illegal(f"{mini.name} has had its activation this round.")
    if active and active.mini != index:
        raise Illegal(
            f"{state.minis[active.mini].name} is still active. End its activation with "
            f"{code('/done')}, or take it back with {code('/undo')}."
        )


def activate(play: Play, index: int) -> None:
    """Begin the mini's activation, or go on with it."""
    require_may_act(play.state, index)
    if play.state.activation is None:
        play.update(activation=Activation(mini=index))


def end_activation(play: Play) -> None:
    index = play.activation.mini
    seat = play.mini(index).side
    play.update_mini(index, activated=True)
    play.update(activation=None)
    drop_begun_plan(play, seat)
    _pass_turn(play)


def drop_begun_plan(play: Play, seat: int) -> None:
    queue = play.state.sides[seat].queue
    if queue and queue[0].begun:
        play.update_side(seat, queue=queue[1:])


def settle(play: Play) -> None:
    """Declare a winner, or move the turn on from a mini or a side that can no longer act."""
    state = play.state
    if state.phase != "battle" or judge(play) or state.sweep:
        return
    if state.activation:
        if not state.minis[state.activation.mini].standing:
            end_activation(play)
    elif not state.waiting(state.to_move):
        _pass_turn(play)


def _pass_turn(play: Play) -> None:
    if judge(play):
        return
    state = play.state
    first = state.to_move + (0 if state.options.whole_side else 1)
    seat = next((seat for seat in state.seats_from(first) if state.waiting(seat)), None)
    if seat is not None:
        play.update(to_move=seat, turn=state.turn + (seat != state.to_move))
        play.turn_began = True
    elif state.last_round is not None and state.round >= state.last_round:
        _count_heads(play)
    else:
        begin_round(play)


def begin_round(play: Play) -> None:
    state = play.state
    counts = Counter(mini.side for mini in state.minis if mini.in_action)
    most = sorted(seat for seat, count in counts.items() if count == max(counts.values()))
    play.update(
        phase="battle",
        round=state.round + 1,
        turn=state.turn + 1,
        to_move=most[state.round % len(most)],
        sides=tuple(side.but(recovering=False) for side in state.sides),
        minis=tuple(
            mini.but(activated=False, extra_ma=0, extra_defence=0, mire=0) for mini in state.minis
        ),
    )
    play.turn_began = True
    play.tell(RoundBegan(play.state.round))


def judge(play: Play) -> bool:
    """End the game if at most one team is left, or all have agreed a draw. Says if it is over."""
    state = play.state
    if not state.finished:
        seats, teams = state.contenders(), state.teams
        left = {teams[seat] for seat in seats}
        if len(left) < 2:
            _finish(play, min(left, default=None), "last in action")
        elif all(state.sides[seat].offers_draw for seat in seats):
            _finish(play, None, "agreement")
    return play.state.finished


def standing_by_team(state: Skirmish) -> Counter[int]:
    teams = state.teams
    return Counter(teams[mini.side] for mini in state.minis if mini.standing)


def _count_heads(play: Play) -> None:
    standing = standing_by_team(play.state)
    leaders = [team for team, count in standing.items() if count == max(standing.values())]
    _finish(play, leaders[0] if len(leaders) == 1 else None, "last round")


def _finish(
    play: Play, team: int | None, reason: Literal["last in action", "last round", "agreement"]
) -> None:
    state = play.state
    winners = tuple(
        seat
        for seat, its in enumerate(state.teams)
        if its == team and not state.sides[seat].conceded
    )
    result = Result(winners=winners, reason=reason)
    play.update(result=result, activation=None)
    play.tell(Finished(result))
