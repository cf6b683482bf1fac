"""The spells that make no attack roll."""

from dataclasses import dataclass

from rules.errors import Illegal
from rules.skirmish.aiming import price_of, spell_obstacle
from rules.skirmish.attacks import change_ma, use_item
from rules.skirmish.effects import Item, Spell
from rules.skirmish.events import Affected, Cast
from rules.skirmish.grid import Facing, Pose
from rules.skirmish.harm import displace, heal, pit_entered, wound
from rules.skirmish.play import Play
from rules.skirmish.survey import Price, Survey
from rules.skirmish.turns import end_activation
from rules.text import code


@dataclass(frozen=True)
class Casting:
    """A spell as the player has asked for it. One with no target is on its caster."""

    item: Item
    target: int
    # For a spell that moves its target.
    direction: Facing | None = None
    facing: Facing | None = None

    @property
    def spell(self) -> Spell:
        assert self.item.spell is not None
        return self.item.spell


def price_of_casting(survey: Survey, index: int, casting: Casting) -> Price | str:
    """What the spell costs, or why it cannot be cast on that target."""
    if survey.state.minis[index].downed:
        return "a downed mini can only crawl, attack or try to recover"
    price = price_of(survey, index, casting.item, melee=False)
    if isinstance(price, str):
        return price
    unfit = _unfit_target(survey, index, casting)
    return unfit or spell_obstacle(survey, index, casting.target, casting.item) or price


def _unfit_target(survey: Survey, index: int, casting: Casting) -> str | None:
    spell, target = casting.spell, survey.state.minis[casting.target]
    if not spell.targeted and casting.target != index:
        return "it takes no target"
    if spell.does == "bless":
        waiting = casting.target != index and not target.activated
        fit = waiting and survey.allied(index, casting.target)
        return None if fit else "it is for an ally that has yet to activate this round"
    if spell.does == "mend" and target.nature == "construct":
        return f"{target.name} is neither living nor undead"
    if spell.does == "mend" and target.nature == spell.heals and target.hp >= target.full_hp:
        return f"it would heal {target.name}, which is unhurt"
    return None


def _shifted(survey: Survey, casting: Casting) -> Pose | str:
    target = survey.state.minis[casting.target]
    if not (casting.direction or casting.facing):
        return f"it needs a {code('direction')} to move the target, a {code('facing')}, or both"
    if casting.facing and target.downed:
        return "a downed mini has no facing"
    pose = target.pose.stepped(casting.direction) if casting.direction else target.pose
    turned = pose.turned(target.profile.size, casting.facing or pose.facing)
    for each in (pose, turned):
        if obstacle := survey.obstacle(casting.target, each.footprint(target.profile.size)):
            return obstacle
    return turned


def cast(play: Play, index: int, casting: Casting) -> None:
    survey, spell = Survey(play.state), casting.spell
    mini, target = play.mini(index), play.mini(casting.target)
    price = price_of_casting(survey, index, casting)
    pose = _shifted(survey, casting) if spell.does == "shift" else target.pose
    if isinstance(price, str) or isinstance(pose, str):
        on = f" on {target.name}" if casting.target != index else ""
        why = price if isinstance(price, str) else pose
        raise Illegal(f"{mini.name} cannot cast {casting.item.name}{on}: {why}.")
    use_item(play, index, casting.item, price)
    face = play.roll(index) if spell.needs and play.dice else None
    named = target.name if spell.targeted else None
    play.tell(Cast(mini.name, casting.item.name, named, price, face, spell.needs))
    if not spell.needs or (face and face >= spell.needs):
        _take_effect(play, casting, pose)


def _take_effect(play: Play, casting: Casting, pose: Pose) -> None:
    spell, index = casting.spell, casting.target
    target = play.mini(index)
    if spell.does == "ward":
        play.update_mini(index, extra_defence=target.extra_defence + spell.amount)
        play.tell(Affected(target.name, "defence", spell.amount))
    elif spell.does == "mire":
        play.update_mini(index, mire=spell.amount)
        play.tell(Affected(target.name, "mire", spell.amount))
    elif spell.does == "bless":
        change_ma(play, index, spell.amount)
    elif spell.does == "shift":
        displace(play, index, pose, "shifted" if casting.direction else "turned")
        if index == play.activation.mini and pit_entered(play.state, target, pose):
            end_activation(play)
    elif target.nature == spell.heals:
        heal(play, index, spell.amount)
    else:
        wound(play, index, spell.amount)
