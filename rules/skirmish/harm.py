"""What is done to a mini: wounds, healing, falls and being moved against its will."""

from typing import Literal

from rules.skirmish.actions import is_fall
from rules.skirmish.board import DEADLY_PIT, SPIKED_PIT, Terrain
from rules.skirmish.events import Displaced, Fell, HpChanged, Removed, Spiked
from rules.skirmish.grid import Facing, Pose
from rules.skirmish.mini import OUT_OF_ACTION, Mini, Modifier, total
from rules.skirmish.play import Play
from rules.skirmish.rolls import Blow, protection
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Survey

FALL_DAMAGE = 1
How = Literal["swept", "pushed", "pulled", "shifted", "turned"]


def wound(play: Play, index: int, damage: int) -> None:
    before = play.mini(index)
    if before.hp - damage <= OUT_OF_ACTION:
        play.put(index, out_of_action(before))
    else:
        hp = before.hp - damage
        play.update_mini(index, hp=hp, altitude=before.altitude if hp else 0)
    mini = play.mini(index)
    play.tell(HpChanged(before, mini))
    if before.airborne and mini.at and mini.downed:
        fall(play, index)


def heal(play: Play, index: int, amount: int) -> None:
    before = play.mini(index)
    if before.hp < before.full_hp:
        play.update_mini(index, hp=min(before.hp + amount, before.full_hp))
        play.tell(HpChanged(before, play.mini(index)))


def out_of_action(mini: Mini) -> Mini:
    return mini.but(hp=OUT_OF_ACTION, at=None, altitude=0, mire=0)


def remove(play: Play, index: int, crushed_by: str | None = None) -> None:
    play.put(index, out_of_action(play.mini(index)))
    play.tell(Removed(play.mini(index).name, crushed_by))


def fall(play: Play, index: int) -> None:
    """Drop a mini into the pit that is under it, if there is one."""
    mini = play.mini(index)
    pit = play.state.board.pit_under(mini.footprint)
    if pit is None:
        return
    play.tell(Fell(mini.name, pit))
    if pit is DEADLY_PIT:
        remove(play, index)
        return
    wound(play, index, FALL_DAMAGE)
    if pit is SPIKED_PIT and play.mini(index).in_action:
        around = protection(Survey(play.state), index, frozenset())
        spikes = Blow((Modifier(mini.base_defence, "base"), *around))
        roll = spikes.throw(lambda: play.roll(index)) if play.dice else None
        play.tell(Spiked(mini.name, roll))
        if roll and roll.hit:
            wound(play, index, total(roll.damage))


def pit_entered(state: Skirmish, mini: Mini, pose: Pose) -> Terrain | None:
    """The pit into which the mini would fall if it were put there."""
    before = state.board.pit_under(mini.footprint)
    after = state.board.pit_under(pose.footprint(mini.profile.size))
    return after if is_fall(before, after) and not mini.airborne else None


def displace(play: Play, index: int, pose: Pose, how: How, blocked_by: str | None = None) -> None:
    """Put a mini on free squares that it did not choose, which may be a pit."""
    before = play.mini(index)
    play.put(index, before.posed(pose))
    play.tell(Displaced(before, play.mini(index), how, blocked_by))
    if pit_entered(play.state, before, pose):
        fall(play, index)


def force(play: Play, index: int, directions: list[Facing], how: How) -> bool:
    """Move a mini square by square until it is blocked or falls. Says whether it moved at all."""
    mini, survey = play.mini(index), Survey(play.state)
    pose, blocked_by = mini.pose, None
    for direction in directions:
        onward = pose.stepped(direction)
        if blocked_by := survey.obstacle(index, onward.footprint(mini.profile.size)):
            break
        pose = onward
        if pit_entered(play.state, mini, pose):
            break
    displace(play, index, pose, how, blocked_by)
    return pose != mini.pose


def turned_pose(survey: Survey, index: int, facing: Facing) -> Pose | str:
    """Where a mini would be if it were made to face that way, or what prevents it."""
    mini = survey.state.minis[index]
    pose = mini.pose.turned(mini.profile.size, facing)
    return survey.obstacle(index, pose.footprint(mini.profile.size)) or pose
