"""What a player can do in battle. Text comes as it was typed, and no dice means a preview."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.base import Step
from rules.dice import Dice
from rules.errors import Ambiguous, Illegal
from rules.skirmish import attacks, movement, pace, spells, sweeps
from rules.skirmish.aiming import find_item, usable_items
from rules.skirmish.effects import Item
from rules.skirmish.events import ActivationEnded, Declared, WouldSweep
from rules.skirmish.grid import Facing, read_facing
from rules.skirmish.lookup import enemies_of, find_on_board, find_own
from rules.skirmish.mini import Mini
from rules.skirmish.orders import read_order
from rules.skirmish.play import Play
from rules.skirmish.state import Skirmish
from rules.skirmish.turns import (
    activate,
    end_activation,
    judge,
    require_battle,
    require_may_act,
    require_no_sweep,
    require_turn,
)
from rules.text import bold, code, listing


@dataclass(frozen=True)
class Strike:
    """The options of `/attack` or `/cast`."""

    who: str
    target: str | None = None
    using: str | None = None
    direction: str | None = None
    facing: str | None = None


def concluded(play: Play) -> Step[Skirmish]:
    movement.resume(play)
    pace.carry_on(play)
    return play.step()


def _actor(state: Skirmish, seat: int, who: str) -> int:
    require_turn(state, seat)
    index = find_own(state, seat, who)
    require_may_act(state, index)
    return index


def optional_facing(typed: str | None) -> Facing | None:
    return read_facing(typed) if typed else None


def move(state: Skirmish, seat: int, who: str, order: str, dice: Dice | None) -> Step[Skirmish]:
    play = Play(state, dice)
    movement.move(play, _actor(state, seat, who), read_order(order, state, seat))
    if dice is None and (victim := sweeps.next_victim(play.state)):
        play.tell(WouldSweep(play.mini(victim.mini)))
    return concluded(play)


def attack(state: Skirmish, seat: int, strike: Strike, dice: Dice | None) -> Step[Skirmish]:
    index = _actor(state, seat, strike.who)
    item = find_item(state.minis[index], strike.using) if strike.using else None
    return _attack(Play(state, dice), index, strike, item)


def _attack(play: Play, index: int, strike: Strike, item: Item | None) -> Step[Skirmish]:
    state = play.state
    if not strike.target:
        raise Illegal(f"That is an attack, so give it a {code('target')}.")
    target = find_on_board(state, strike.target, enemies_of(state, state.minis[index].side))
    attacks.attack(play, attacks.take_aim(state, index, target, item))
    return concluded(play)


def cast(state: Skirmish, seat: int, strike: Strike, dice: Dice | None) -> Step[Skirmish]:
    play, index = Play(state, dice), _actor(state, seat, strike.who)
    item = find_focus(state.minis[index], strike.using)
    if (strike.direction or strike.facing) and not (item.spell and item.spell.does == "shift"):
        raise Illegal(f"{item.name.capitalize()} takes no direction or facing. Leave them out.")
    if item.spell is None:
        return _attack(play, index, strike, item)
    if item.spell.targeted and not strike.target:
        raise Illegal(f"{item.name.capitalize()} needs a {code('target')}.")
    likely = state.warband(seat) if item.spell.does == "bless" else ()
    target = find_on_board(state, strike.target, likely) if strike.target else index
    facings = optional_facing(strike.direction), optional_facing(strike.facing)
    spells.cast(play, index, spells.Casting(item, target, *facings))
    return concluded(play)


def find_focus(mini: Mini, typed: str | None) -> Item:
    foci = [item for item in usable_items(mini) if item.focus]
    if not foci:
        raise Illegal(f"{mini.name} holds no focus to cast with. Use {code('/attack')}.")
    if not typed and len(foci) > 1:
        raise Ambiguous(f"Say which with {code('using')}: {listing((f.name for f in foci), 'or')}.")
    item = find_item(mini, typed) if typed else foci[0]
    if not item.focus:
        raise Illegal(f"{mini.name}'s {item.name} is not a focus. Use {code('/attack')}.")
    return item


def recover(state: Skirmish, seat: int, who: str, facing: str | None, dice: Dice) -> Step[Skirmish]:
    play = Play(state, dice)
    attacks.recover(play, _actor(state, seat, who), optional_facing(facing))
    return concluded(play)


def turn_hammered(state: Skirmish, seat: int, facing: str, dice: Dice) -> Step[Skirmish]:
    require_turn(state, seat)
    play = Play(state, dice)
    attacks.turn_hammered(play, read_facing(facing))
    return concluded(play)


def done(state: Skirmish, seat: int, dice: Dice) -> Step[Skirmish]:
    require_turn(state, seat)
    play, waiting = Play(state, dice), state.waiting(seat)
    if state.activation is None:
        if len(waiting) > 1:
            example = code(f"/move who:{state.minis[waiting[0]].name} order:done")
            raise Illegal(
                f"No mini is active. Pass with one, as in {example}, "
                f"or with all of them by {code('/hold')}."
            )
        activate(play, waiting[0])
    play.tell(ActivationEnded(play.mini(play.activation.mini).name))
    end_activation(play)
    return concluded(play)


def hold(state: Skirmish, seat: int, recovery: bool, dice: Dice) -> Step[Skirmish]:
    require_no_sweep(state)
    play = Play(state, dice)
    pace.hold_the_rest(play, seat, recovery)
    return concluded(play)


def escape(state: Skirmish, seat: int, direction: str, dice: Dice) -> Step[Skirmish]:
    victim = sweeps.next_victim(state)
    if victim is None:
        raise Illegal("No mini is waiting to escape a sweep.")
    mini, way = state.minis[victim.mini], read_facing(direction)
    if mini.side != seat:
        raise Illegal(f"{bold(state.sides[mini.side].name)} chooses where {mini.name} escapes to.")
    ways = [each.direction for each in victim.escapes]
    if way not in ways:
        raise Illegal(f"{mini.name} cannot escape {way}. It can go {listing(ways, 'or')}.")
    play = Play(state, dice, final=seat != state.to_move)
    sweeps.escape(play, victim, way)
    return concluded(play)


def delegate_escapes(state: Skirmish, seat: int, to_umpire: bool, dice: Dice) -> Step[Skirmish]:
    """Have the umpire choose this side's escapes from now on, or stop doing so."""
    play = Play(state, dice)
    play.update_side(seat, umpire_escapes=to_umpire)
    told = Declared(seat, "escapes")
    if not state.sweep or not to_umpire:
        return Step(play.state, receipt=(told,))
    play.final = True
    step = concluded(play)
    return Step(step.state, step.events, (told,), step.final)


def offer_draw(state: Skirmish, seats: Sequence[int], agreed: bool) -> Step[Skirmish]:
    """Offer or accept a draw for one player's sides; or else decline, which ends every offer."""
    require_battle(state)
    voters = [seat for seat in state.contenders() if seat in seats]
    if not voters:
        raise Illegal("Only a side with minis in action has a say in a draw.")
    if agreed and all(state.sides[seat].offers_draw for seat in voters):
        raise Illegal(f"You have offered a draw. Withdraw it with {code('/draw agree:False')}.")
    if not (agreed or any(side.offers_draw for side in state.sides)):
        raise Illegal("Nobody has offered a draw.")
    play = Play(state, final=True)
    for seat in voters if agreed else range(len(state.sides)):
        play.update_side(seat, offers_draw=agreed)
    for seat in voters:
        play.tell(Declared(seat, "offers draw" if agreed else "declines draw"))
    judge(play)
    return play.step()
