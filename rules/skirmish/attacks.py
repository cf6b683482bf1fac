"""Attacks and what follows from them, and a downed mini's recovery."""

from rules.errors import Illegal
from rules.skirmish.aiming import Aim, attacking_items, attacks_open, best_aim
from rules.skirmish.effects import Fact, Item, Rider
from rules.skirmish.events import Affected, Attacked, Foreseen, Roll, RolledRecovery
from rules.skirmish.grid import FACINGS, Facing, Pose
from rules.skirmish.harm import displace, fall, force, heal, pit_entered, turned_pose, wound
from rules.skirmish.lookup import enemies_of
from rules.skirmish.mini import total
from rules.skirmish.play import Play
from rules.skirmish.rolls import FACES
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Price, Survey
from rules.skirmish.turns import activate, end_activation
from rules.text import code, listing

RECOVERS_ON = 5
_ON_THE_TARGET = ("push", "push or turn", "pull", "drag", "slow")


def take_aim(state: Skirmish, index: int, target: int, item: Item | None) -> Aim:
    """The attack with this item, or else with the most promising one."""
    mini = state.minis[index]
    if item and not item.attacks:
        raise Illegal(f"{item.name.capitalize()} is not an attack. Use {code('/cast')}.")
    survey = Survey(state)
    found = best_aim(survey, index, target, [item] if item else attacking_items(mini))
    if isinstance(found, str):
        others = attacks_open(survey, index, enemies_of(state, mini.side))
        named = (f"{state.minis[aim.target].name} with its {aim.item.name}" for aim in others)
        instead = f" It could attack {listing(named, 'or', 3)}." if others else ""
        raise Illegal(f"{mini.name} cannot attack {state.minis[target].name}: {found}.{instead}")
    return found


def use_item(play: Play, index: int, item: Item, price: Price) -> None:
    activate(play, index)
    done = play.activation
    play.update_activation(
        spent=done.spent + price.cost, used=(*done.used, item.name), free_turn=False, hammered=None
    )


def attack(play: Play, aim: Aim) -> None:
    index = aim.attacker
    mini, victim = play.mini(index), play.mini(aim.target)
    use_item(play, index, aim.item, aim.price)
    if play.dice is None:
        rolls = [aim.blow.showing(face) for face in FACES]
        hits_on, chance = tuple(roll.face for roll in rolls if roll.hit), aim.blow.chance()
        play.tell(Foreseen(mini, victim, aim.item.name, aim.price, rolls[-1], hits_on, chance))
        return
    roll = aim.blow.throw(lambda: play.roll(index))
    rerolled = (*play.activation.rerolled, *(source for _, source in roll.rerolled))
    play.update_activation(attacked=True, rerolled=rerolled)
    play.tell(Attacked(mini, victim, aim.item.name, aim.price, roll))
    if roll.damage:
        wound(play, aim.target, total(roll.damage))
    _follow_up(play, index, aim, roll)
    if mini.downed:
        end_activation(play)


def _follow_up(play: Play, index: int, aim: Aim, roll: Roll) -> None:
    facts = aim.blow.facts | {Fact.HIT if roll.hit else Fact.MISS}
    for _, rider in play.mini(index).effects(Rider, aim.item):
        if not rider.applies(facts, roll.face):
            continue
        if rider.does not in _ON_THE_TARGET:
            _reward(play, index, aim, rider)
        elif play.mini(aim.target).in_action:
            _afflict(play, index, aim, rider)


def change_ma(play: Play, index: int, amount: int) -> None:
    """Add to a mini's MA for this round."""
    play.update_mini(index, extra_ma=play.mini(index).extra_ma + amount)
    play.tell(Affected(play.mini(index).name, "ma", amount))


def _reward(play: Play, index: int, aim: Aim, rider: Rider) -> None:
    mini = play.mini(index)
    if rider.does == "heal":
        heal(play, index, rider.amount)
    elif rider.does == "grow":
        play.update_mini(index, vigour=mini.vigour + rider.amount)
        play.tell(Affected(mini.name, "vigour", rider.amount))
    elif rider.does == "hasten":
        change_ma(play, index, rider.amount)
    elif aim.blow.attacker and aim.blow.attacker.standing:
        play.update_activation(used=play.activation.used[:-1])
        play.tell(Affected(mini.name, "attack", 1))


def _afflict(play: Play, index: int, aim: Aim, rider: Rider) -> None:
    here, victim = play.mini(index).footprint, play.mini(aim.target)
    away = here.bearing(victim.footprint, tie=aim.facing)
    squares = rider.amount * (2 if victim.airborne else 1)
    if rider.does == "slow":
        change_ma(play, aim.target, -rider.amount)
    elif rider.does == "pull":
        force(play, aim.target, [away.turned(2)] * squares, "pulled")
    elif rider.does == "drag":
        ahead, there, path = here.strip(aim.facing, 1), victim.footprint, []
        while not there.overlaps(ahead):
            path.append(there.bearing(ahead, tie=aim.facing.turned(1)))
            there = there.shifted(path[-1])
        force(play, aim.target, path, "pulled")
    elif not force(play, aim.target, [away] * squares, "pushed") and rider.does == "push or turn":
        play.update_activation(hammered=aim.target)


def hammer_turns(state: Skirmish) -> dict[Facing, Pose]:
    """The ways that the active mini may turn one that its hammer could not push."""
    index = state.activation.hammered if state.activation else None
    if index is None or not state.minis[index].standing:
        return {}
    survey = Survey(state)
    others = (facing for facing in FACINGS if facing is not state.minis[index].facing)
    poses = {facing: turned_pose(survey, index, facing) for facing in others}
    return {facing: pose for facing, pose in poses.items() if isinstance(pose, Pose)}


def turn_hammered(play: Play, facing: Facing) -> None:
    pose = hammer_turns(play.state).get(facing)
    if pose is None or play.activation.hammered is None:
        raise Illegal(f"There is no mini that a hammer can now turn to face {facing}.")
    displace(play, play.activation.hammered, pose, "turned")
    play.update_activation(hammered=None)


def recover(play: Play, index: int, facing: Facing | None = None) -> None:
    mini = play.mini(index)
    if not mini.downed:
        raise Illegal(f"{mini.name} has {mini.hp} HP. Only a downed mini rolls to recover.")
    activate(play, index)
    pose = turned_pose(Survey(play.state), index, facing or _towards_danger(play.state, index))
    if isinstance(pose, str):
        raise Illegal(f"{mini.name} could not stand up facing {facing}: {pose}.")
    face, needs = play.roll(index), RECOVERS_ON - total(mini.bonuses("recovery"))
    if face >= needs:
        play.put(index, mini.posed(pose).but(hp=1))
    play.tell(RolledRecovery(play.mini(index), face, needs))
    if face >= needs and pit_entered(play.state, mini.but(hp=1), pose):
        fall(play, index)
    end_activation(play)


def _towards_danger(state: Skirmish, index: int) -> Facing:
    """The way to the nearest enemy, for a mini that can turn without changing its squares."""
    mini = state.minis[index]
    enemies = [state.minis[enemy] for enemy in enemies_of(state, mini.side)]
    if not enemies or mini.profile.size[0] != mini.profile.size[1]:
        return mini.facing
    nearest = min(enemies, key=lambda enemy: (not enemy.standing, mini.distance(enemy)))
    return mini.footprint.bearing(nearest.footprint)
