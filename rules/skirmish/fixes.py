"""The host's corrections, and a side's concession."""

from rules.base import Step
from rules.dice import Dice
from rules.errors import Illegal
from rules.skirmish import harm as harms
from rules.skirmish.commands import concluded, optional_facing
from rules.skirmish.deployment import progress
from rules.skirmish.events import Declared, Deployed, OptionSet
from rules.skirmish.grid import Pose
from rules.skirmish.lookup import find_mini, require_on_board
from rules.skirmish.play import Play
from rules.skirmish.profile import MOST_HP
from rules.skirmish.state import Skirmish, Sweep
from rules.skirmish.survey import Survey
from rules.skirmish.turns import judge
from rules.text import code


def _subject(state: Skirmish, who: str) -> int:
    if state.phase == "muster":
        raise Illegal(f"Nothing is on the board yet. Players change minis with {code('/warband')}.")
    return find_mini(state, who)


def _settled(play: Play) -> Step[Skirmish]:
    if play.state.phase == "battle":
        return concluded(play)
    progress(play)
    return play.step()


def place(state: Skirmish, who: str, at: str | None, facing: str | None) -> Step[Skirmish]:
    """Put a mini on any free squares, with no fall. One out of action comes back with 1 HP."""
    play, index = Play(state), _subject(state, who)
    mini, way = state.minis[index], optional_facing(facing)
    if state.sides[mini.side].conceded:
        raise Illegal(f"{mini.name}'s side has conceded.")
    if at:
        pose = Pose(*state.board.square(at), way or mini.facing, mini.altitude)
    else:
        require_on_board(state, index)
        pose = mini.pose.turned(mini.profile.size, way or mini.facing)
    footprint = pose.footprint(mini.profile.size)
    if obstacle := Survey(state).obstacle(index, footprint):
        raise Illegal(f"{mini.name} cannot be put on {footprint}: {obstacle}.")
    play.put(index, mini.posed(pose).but(hp=mini.hp if mini.in_action else 1))
    if state.sweep and index == play.activation.mini:
        play.update_activation(sweep=Sweep())
    play.tell(Deployed((play.mini(index),)))
    return _settled(play)


def remove(state: Skirmish, who: str) -> Step[Skirmish]:
    play, index = Play(state), _subject(state, who)
    if not state.minis[index].in_action:
        require_on_board(state, index)
    harms.remove(play, index)
    return _settled(play)


def heal(state: Skirmish, who: str, amount: int) -> Step[Skirmish]:
    play, index = Play(state), _patient(state, who, amount)
    mini = state.minis[index]
    if mini.hp >= mini.full_hp:
        raise Illegal(f"{mini.name} has all its {mini.full_hp} HP, and healing stops there.")
    harms.heal(play, index, amount)
    return _settled(play)


def harm(state: Skirmish, who: str, amount: int) -> Step[Skirmish]:
    play = Play(state)
    harms.wound(play, _patient(state, who, amount), amount)
    return _settled(play)


def _patient(state: Skirmish, who: str, amount: int) -> int:
    index = _subject(state, who)
    if not 1 <= amount <= MOST_HP + 1:
        raise Illegal(f"The amount runs from 1 to {MOST_HP + 1} HP.")
    if state.minis[index].at is None:
        raise Illegal(f"{state.minis[index].name} is not on the board. Use {code('/fix place')}.")
    return index


def set_option(state: Skirmish, option: str, on: bool) -> Step[Skirmish]:
    state = state.but(options=state.options.but(**{option: on}))
    if not state.options.altitude:
        state = state.but(minis=tuple(mini.but(altitude=0) for mini in state.minis))
    return Step(state, (OptionSet(option, on),))


def concede(state: Skirmish, seat: int, dice: Dice) -> Step[Skirmish]:
    if seat not in state.contenders():
        raise Illegal(f"{state.sides[seat].name} is already out of the game.")
    play = Play(state, dice)
    play.update_side(seat, conceded=True, offers_draw=False, queue=(), stopped="")
    for index in state.warband(seat):
        play.put(index, harms.out_of_action(play.mini(index)))
    play.tell(Declared(seat, "concedes"))
    return play.step() if judge(play) else _settled(play)
