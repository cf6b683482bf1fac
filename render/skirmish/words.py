"""Each event of a skirmish in words, with the umpire's working."""

from render.presenter import tell
from render.skirmish.roster import introduced, position, queue_listing, result_words, warband_line
from rules.skirmish import events
from rules.skirmish.actions import itemised
from rules.skirmish.events import Roll
from rules.skirmish.mini import Modifier, total
from rules.skirmish.state import UNTITLED, Skirmish
from rules.skirmish.survey import Price
from rules.skirmish.turns import standing_by_team
from rules.text import bold, code, lines, listing, plural
from rules.view import View

Seen = View[Skirmish]
_MOST_NAMED = 8


def _signed(modifiers: tuple[Modifier, ...]) -> list[str]:
    return [f"{'−' if amount < 0 else '+'}{abs(amount)} {source}" for amount, source in modifiers]


def _summed(modifiers: tuple[Modifier, ...], noun: str) -> str:
    """A total with its parts: "Defence 6 (4, +2 shield)". The first part is the base."""
    (base, source), *rest = modifiers
    first = f"{base}" if source == "base" else f"{base} {source}"
    parts = f" ({', '.join([first, *_signed(tuple(rest))])})" if rest or source != "base" else ""
    return noun.format(total(modifiers)) + parts


def _working(roll: Roll) -> str:
    thrown = "".join(f"{face}, rerolled ({source}), then " for face, source in roll.rerolled)
    score = roll.face + total(roll.modifiers)
    sums = f" ({', '.join(_signed(roll.modifiers))}) = {score}" if roll.modifiers else ""
    verdict = bold("hit" if roll.hit else "miss")
    if roll.hit != (score >= total(roll.defence)):
        verdict += f", as a natural {roll.face} always {'hits' if roll.hit else 'misses'}"
    if total(roll.damage) > 1:
        verdict += " for " + _summed(roll.damage, "{} damage")
    return f"🎲 {thrown}{roll.face}{sums} against {_summed(roll.defence, 'Defence {}')}: {verdict}."


def _paying(price: Price) -> str:
    return f", for {price}" if price.cost else ""


@tell.register
def _(event: events.Opened, view: Seen) -> str:
    state = view.state
    points = f"Each side has {plural(state.points, 'point')} to spend." if state.points else ""
    last = f"Round {state.last_round} is the last." if state.last_round else ""
    title = "" if state.title == UNTITLED else f"{bold(state.title)}."
    opening = " ".join(filter(None, (title, event.brief, points, last)))
    seats = [seat for seat in range(len(state.sides)) if state.warband(seat)]
    return lines(opening, *(warband_line(state, seat, _MOST_NAMED) for seat in seats))


@tell.register
def _(event: events.Enlisted, view: Seen) -> str:
    names = (introduced(view.state, mini) for mini in event.minis)
    advice = (
        "Non-standard minis are not balanced against the rest, so the game recommends blind "
        "bidding or a scenario for them. Pressing Ready agrees to these."
    )
    unusual = not all(mini.profile.is_standard for mini in event.minis)
    return lines(f"{view.side(event.seat)} enlists {listing(names)}.", advice if unusual else "")


@tell.register
def _(event: events.Dismissed, view: Seen) -> str:
    return f"{bold(event.name)} leaves the warband."


@tell.register
def _(event: events.Declared, view: Seen) -> str:
    side = view.state.sides[event.seat]
    chooser = "has the umpire choose its" if side.umpire_escapes else "chooses its own"
    said = {
        "team": f"joins team {bold(side.team)}" if side.team else "fights alone",
        "ready": "is ready",
        "sits out": "has no minis, and sits this game out",
        "concedes": "concedes",
        "offers draw": "will take a draw",
        "declines draw": "plays on, so there is no draw",
        "escapes": f"{chooser} escapes from sweeps",
    }
    return f"{view.side(event.seat)} {said[event.what]}."


@tell.register
def _(event: events.Deployed, view: Seen) -> str:
    if len(event.minis) == 1:
        return f"{bold(event.minis[0].name)} is placed on {position(event.minis[0])}."
    placed = (f"{bold(mini.name)} on {mini.footprint}" for mini in event.minis)
    return f"Deployed: {listing(placed, most=2 * _MOST_NAMED)}." if event.minis else ""


@tell.register
def _(event: events.RoundBegan, view: Seen) -> str:
    # The prompt that follows names the new round.
    return f"Round {event.number - 1} is over." if event.number > 1 else "The battle begins."


@tell.register
def _(event: events.Moved, view: Seen) -> str:
    before, mini, name = event.before, event.mini, bold(event.mini.name)
    if mini.downed and event.actions:
        return f"{name} crawls to {mini.footprint}."
    if not event.actions:
        return f"{name} {'stays on' if before.at == mini.at else 'strides on to'} {position(mini)}."
    went = any(action.kind not in ("turn", "brace") for action in event.actions)
    turned = before.facing is not mini.facing
    what = f"moves from {before.footprint} to" if went else "turns on" if turned else "stays on"
    cost = sum(action.price.cost for action in event.actions)
    working = f"{cost} MA ({itemised(event.actions)})" if cost else "The turn is free"
    return f"{name} {what} {position(mini)}. {working}; {event.ma_left} MA left."


@tell.register
def _(event: events.WouldSweep, view: Seen) -> str:
    return (
        f"That sweeps {bold(event.mini.name)} off {event.mini.footprint}. Any more of the order "
        f"would wait for {view.side(event.mini.side)} to choose its escape."
    )


@tell.register
def _(event: events.Halted, view: Seen) -> str:
    return f"The move stops here. {event.why}"


@tell.register
def _(event: events.Displaced, view: Seen) -> str:
    before, mini, name = event.before, event.mini, bold(event.mini.name)
    if event.how == "turned":
        return f"{name} is turned on {position(mini)}."
    if before.pose == mini.pose:
        return f"{name} cannot be {event.how}: {event.blocked_by}." if event.blocked_by else ""
    where = position(mini) if before.facing is not mini.facing else mini.footprint
    short = f", and no farther: {event.blocked_by}" if event.blocked_by else ""
    return f"{name} is {event.how} from {before.footprint} to {where}{short}."


@tell.register
def _(event: events.Fell, view: Seen) -> str:
    return f"{bold(event.name)} falls into a {event.pit.name}."


@tell.register
def _(event: events.Removed, view: Seen) -> str:
    if event.crushed_by:
        return f"{bold(event.name)} has no escape, and {event.crushed_by} crushes it."
    why = ", as there is no room to deploy it" if event.for_want_of_room else ""
    return f"{bold(event.name)} is out of action{why}."


@tell.register
def _(event: events.HpChanged, view: Seen) -> str:
    before, mini, name = event.before, event.mini, bold(event.mini.name)
    if mini.hp > before.hp:
        return f"{name} heals to {mini.hp} HP{' and stands' if before.downed else ''}."
    if mini.standing:
        return f"{name} drops to {mini.hp} HP."
    return f"{name} is {'downed' if mini.downed else 'out of action'}."


def _attack(event: events.Attacked | events.Foreseen, verb: str) -> str:
    attacker, target = bold(event.attacker.name), bold(event.target.name)
    finishing = ", a coup-de-grace" if event.target.downed else ""
    return f"{attacker} {verb} {target} with its {event.item}{finishing}{_paying(event.price)}."


@tell.register
def _(event: events.Attacked, view: Seen) -> str:
    return lines(_attack(event, "attacks"), _working(event.roll))


@tell.register
def _(event: events.Foreseen, view: Seen) -> str:
    roll, lowest = event.roll, min(event.hits_on)
    modifiers = f" ({', '.join(_signed(roll.modifiers))})" if roll.modifiers else ""
    unbroken = event.hits_on == tuple(range(lowest, 7)) and lowest < 6
    faces = f"{lowest} or more" if unbroken else listing(event.hits_on, "or")
    rerolls = " with its reroll" if event.chance * 6 > len(event.hits_on) else ""
    return lines(
        _attack(event, "would attack"),
        f"d6{modifiers} against {_summed(roll.defence, 'Defence {}')}. It hits on {faces}: "
        f"{bold(f'{float(event.chance):.0%}')}{rerolls}.",
    )


@tell.register
def _(event: events.Spiked, view: Seen) -> str:
    if event.roll is None:
        return f"The spikes have an attack on {bold(event.name)}, which is not rolled here."
    return f"The spikes attack. {_working(event.roll)}"


@tell.register
def _(event: events.Cast, view: Seen) -> str:
    on = f" on {bold(event.target)}" if event.target else ""
    cast = f"{bold(event.caster)} casts {event.item}{on}{_paying(event.price)}."
    if event.needs is None:
        return cast
    if event.face is None:
        return f"{cast} It works on {event.needs} or more: {bold(f'{(7 - event.needs) / 6:.0%}')}."
    outcome = bold("it works" if event.face >= event.needs else "it fails")
    return f"{cast} 🎲 {event.face}, needing {event.needs}: {outcome}."


@tell.register
def _(event: events.Affected, view: Seen) -> str:
    name, amount = bold(event.name), event.amount
    return {
        "ma": f"{name} {'gains' if amount > 0 else 'loses'} {abs(amount)} MA this round.",
        "vigour": f"{name} gains {amount} MA for the game.",
        "defence": f"{name} gains {amount} Defence this round.",
        "mire": f"Enemies within {amount} of {name} pay double this round.",
        "attack": f"{name} gains another attack.",
    }[event.what]


@tell.register
def _(event: events.RolledRecovery, view: Seen) -> str:
    mini = event.mini
    outcome = f"it stands with 1 HP, facing {mini.facing}" if mini.standing else "it stays down"
    return f"{bold(mini.name)} tries to recover. 🎲 {event.face}, needing {event.needs}: {outcome}."


@tell.register
def _(event: events.ActivationEnded, view: Seen) -> str:
    return f"{bold(event.name)} is done."


@tell.register
def _(event: events.Held, view: Seen) -> str:
    held, trying = (listing(names, most=_MOST_NAMED) for names in (event.names, event.recovering))
    parts = (held and f"holds {held} this round", trying and f"leaves {trying} to try recovery")
    return f"{view.side(event.seat)} {', and '.join(filter(None, parts))}."


@tell.register
def _(event: events.QueueRan, view: Seen) -> str:
    if event.stopped:
        return (
            f"{view.side(event.seat)}'s queue has stopped at an order that is no longer legal. "
            f"{code('/queue show')} tells them why."
        )
    return f"From {view.side(event.seat)}'s queue:"


@tell.register
def _(event: events.QueueChanged, view: Seen) -> str:
    return queue_listing(view.state, event.seat)


@tell.register
def _(event: events.OptionSet, view: Seen) -> str:
    return f"{code(event.option)} is {'on' if event.on else 'off'}."


@tell.register
def _(event: events.Finished, view: Seen) -> str:
    reasons = {
        "last in action": "No opponent is left in action.",
        "last round": f"That was the last round. Minis standing: {_head_count(view)}.",
        "agreement": "Every side agrees.",
    }
    return f"{reasons[event.result.reason]} {result_words(view.state, event.result)}"


def _head_count(view: Seen) -> str:
    teams, standing = view.state.teams, standing_by_team(view.state)
    return "; ".join(
        f"{listing(view.side(s) for s, its in enumerate(teams) if its == team)} {standing[team]}"
        for team in sorted(set(teams))
    )
