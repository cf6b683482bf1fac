"""Placing minis in turn, and getting from finished warbands to the first round."""

from rules.base import Step
from rules.errors import Illegal
from rules.skirmish.battlefield import laid_out
from rules.skirmish.events import Declared, Deployed, Removed
from rules.skirmish.grid import Pose, read_facing
from rules.skirmish.harm import out_of_action
from rules.skirmish.lookup import find_own
from rules.skirmish.placing import Placer, inward, is_safe
from rules.skirmish.play import Play
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Survey
from rules.skirmish.turns import begin_round, judge, require_battle
from rules.text import bold, code, listing


def progress(play: Play) -> None:
    """Go on to whatever comes next before the battle."""
    state = play.state
    if state.phase == "battle" or state.finished:
        return
    if state.phase == "muster" and all(state.sides[seat].ready for seat in state.contenders()):
        _begin_deployment(play)
    if play.state.phase == "muster" or judge(play):
        return
    state = play.state
    placer = next((s for s in state.seats_from(state.to_move) if state.undeployed(s)), None)
    if placer is not None:
        play.update(to_move=placer, turn=state.turn + (placer != state.to_move))
    elif all(state.sides[seat].ready for seat in state.contenders()):
        begin_round(play)


def _begin_deployment(play: Play) -> None:
    play.state = laid_out(play.state).but(phase="deployment")
    for seat, side in enumerate(play.state.sides):
        play.update_side(seat, ready=not play.state.undeployed(seat))
        if not (play.state.warband(seat) or side.conceded):
            play.tell(Declared(seat, "sits out"))
    play.tell(Deployed(()))


def deploy(
    state: Skirmish, seat: int, who: str | None, at: str | None, facing: str | None
) -> Step[Skirmish]:
    if state.phase == "battle":
        raise Illegal(f"The battle has begun. Use {code('/move')}.")
    if state.phase == "muster":
        require_battle(state)
    if state.sides[seat].ready:
        raise Illegal(f"{state.sides[seat].name} is ready, and has nothing more to place.")
    play = Play(state)
    if who:
        _deploy_one(play, find_own(state, seat, who), at, facing)
    elif at or facing:
        raise Illegal(f"Say {code('who')} goes there, or give no options to have the rest placed.")
    elif not state.undeployed(seat):
        raise Illegal("All your minis are placed. Adjust any that you like, then press Ready.")
    else:
        _place(play, Placer(state).place_all(state.undeployed(seat)))
    if seat == state.to_move and play.state.undeployed(seat) != state.undeployed(seat):
        play.update(to_move=(seat + 1) % len(state.sides), turn=state.turn + 1)
    progress(play)
    return play.step()


def _deploy_one(play: Play, index: int, at: str | None, facing: str | None) -> None:
    state, mini = play.state, play.mini(index)
    if mini.at is None and mini.side != state.to_move:
        raise Illegal(
            f"Sides place one mini each in turn, and it is {bold(state.sides[state.to_move].name)}"
            f"'s turn. {code('/deploy')} with no options places the rest of yours at any time."
        )
    size, start = mini.profile.size, state.sides[mini.side].start or state.board.bounds
    play.update_mini(index, at=None)
    offered = Placer(play.state).place(index)
    square = state.board.square(at) if at else mini.at or (offered and offered[:2])
    if not square:
        _place(play, {index: None})
        return
    usual = mini.facing if mini.at else inward(state.board.bounds, start)
    if offered and not (at or mini.at):
        usual = offered.facing
    pose = Pose(*square, read_facing(facing) if facing else usual)
    footprint = pose.footprint(size)
    why = Survey(play.state).obstacle(index, footprint)
    if not (why or is_safe(state.board, footprint)):
        why = "no mini starts over a pit"
    # A mini for which its start area has no room may go anywhere.
    if offered and start.contains(offered.footprint(size)) and not start.contains(footprint):
        why = f"its start area is {start}"
    if why:
        raise Illegal(f"{mini.name} cannot be deployed on {footprint}: {why}.")
    _place(play, {index: pose})


def _place(play: Play, poses: dict[int, Pose | None]) -> None:
    for index, pose in poses.items():
        mini = play.mini(index)
        play.put(index, mini.posed(pose) if pose else out_of_action(mini))
        if pose is None:
            play.tell(Removed(mini.name, for_want_of_room=True))
    play.tell(Deployed(tuple(play.mini(index) for index in sorted(poses) if poses[index])))


def ready(state: Skirmish, seat: int) -> Step[Skirmish]:
    side = state.sides[seat]
    if state.phase == "battle" or side.ready or side.conceded:
        raise Illegal(f"{side.name} has already finished setting up.")
    if state.phase == "muster":
        _require_a_contest(state, seat)
    elif left := state.undeployed(seat):
        names = listing((state.minis[index].name for index in left), most=6)
        raise Illegal(f"Place {names} first. {code('/deploy')} with no options does it for you.")
    play = Play(state)
    play.update_side(seat, ready=True)
    play.tell(Declared(seat, "ready"))
    progress(play)
    return play.step()


def _require_a_contest(state: Skirmish, seat: int) -> None:
    if not state.warband(seat):
        example = code("/warband add minis:3x Goblin")
        raise Illegal(f"Your warband is empty. Add to it, as in {example}.")
    if len({state.teams[each] for each in state.contenders()}) < 2:
        raise Illegal(f"Every side is on one team. Change that with {code('/warband team')}.")
