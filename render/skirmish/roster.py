"""Minis, warbands and queues in words."""

from rules.skirmish.lookup import tags
from rules.skirmish.mini import Mini
from rules.skirmish.muster import cost, points_spent
from rules.skirmish.pace import described, due
from rules.skirmish.state import Result, Skirmish
from rules.text import bold, code, lines, listing, plural
from rules.view import View


def position(mini: Mini) -> str:
    facing = f", facing {mini.facing}" if mini.standing else ""
    return f"{mini.footprint}{facing}" + (f", altitude {mini.altitude}" if mini.altitude else "")


def situation(mini: Mini) -> str:
    if mini.at is None:
        return "not deployed" if mini.in_action else "out of action"
    health = "downed" if mini.downed else f"{mini.hp}/{mini.full_hp} HP"
    return f"{position(mini)}, {health}" + (", activated" if mini.activated else "")


def abilities(mini: Mini) -> str:
    given = {word.split()[0] for word in mini.profile.summary.split(", ") if word}
    numbers = {"MA": mini.allowance, "Defence": mini.base_defence}
    unlisted = dict.fromkeys(i.name for i in mini.held if i.name not in mini.profile.weapons)
    derived = (f"{label} {number}" for label, number in numbers.items() if label not in given)
    return ", ".join(filter(None, (mini.profile.summary, *unlisted, *derived)))


def introduced(state: Skirmish, mini: Mini) -> str:
    """Its name and profile, with its price if that is one for the players to agree."""
    agreed = state.points and not mini.profile.is_standard
    price = plural(cost(mini.profile), "point") if agreed else ""
    profile = ", ".join(filter(None, (mini.profile.summary, price)))
    return f"{mini.name} ({profile})" if profile else mini.name


def warband_line(state: Skirmish, seat: int, most: int) -> str:
    named = (introduced(state, state.minis[index]) for index in state.warband(seat))
    return f"• {bold(state.sides[seat].name)}{_team(state, seat)}: {listing(named, most=most)}"


def _team(state: Skirmish, seat: int) -> str:
    team = state.sides[seat].team
    return f", team {team}" if team else ""


def roster(view: View[Skirmish]) -> str:
    """Every side and mini, each with its label on the board."""
    state, labels, rows = view.state, tags(view.state), []
    for seat, side in enumerate(state.sides):
        buying = state.points and state.phase == "muster"
        points = f", {points_spent(state, seat)} of {state.points} points" if buying else ""
        rows.append(f"{view.who(seat)}{_team(state, seat)}{points}{', conceded' * side.conceded}")
        for label, mini in zip(labels, state.minis, strict=True):
            if mini.side == seat:
                now = "" if state.phase == "muster" else f": {situation(mini)}"
                kit = f" ({abilities(mini)})" if mini.in_action else ""
                rows.append(f"• {code(label)} {mini.name}{kit}{now}")
    return lines(*rows)


def queue_listing(state: Skirmish, seat: int) -> str:
    side = state.sides[seat]
    entries = [f"({n}) {described(state, plan)}" for n, plan in enumerate(side.queue, 1)]
    heading = "Your queue, which nobody else can see:" if entries else "Your queue is empty."
    if side.stopped:
        after = f"Restart the rest with {code('/queue run')}." if entries else ""
        return lines(f"Stopped at {side.stopped}", heading, *entries, after)
    waits_for_them = state.to_move == seat and not state.activation and due(state)
    now = f"It is your turn now, so {code('/queue run')} starts it." if waits_for_them else ""
    return lines(heading, *entries, now)


def result_words(state: Skirmish, result: Result) -> str:
    if not result.winners:
        return f"The game is a {bold('draw')}."
    winners = listing(bold(state.sides[seat].name) for seat in result.winners)
    return f"{winners} {'wins' if len(result.winners) == 1 else 'win'}!"
