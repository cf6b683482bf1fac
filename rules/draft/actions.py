"""The steps of a draft that depend on who its people are."""

from collections.abc import Sequence

from rules.base import Step
from rules.channel import lifecycle
from rules.channel.play import Call, Change, advance
from rules.draft import absence, line
from rules.draft.state import Draft
from rules.errors import Illegal
from rules.skirmish.profile import Profile
from rules.text import code


def start(
    call: Call, minis: Sequence[Profile], terms: line.Terms, named: Sequence[int], referee: bool
) -> Change:
    """With named players the draft opens at once, and otherwise there is a lobby."""
    players = list(dict.fromkeys([call.user] * (not referee) + list(named)))
    step = line.lobby(minis, terms, len(players))
    if named:
        if len(players) < line.FEWEST_PLAYERS:
            raise Illegal(
                f"A draft needs {line.FEWEST_PLAYERS} different players. Name another in "
                f"{code('players')}, or leave it out for a lobby."
            )
        step = Step(line.begin(step.state, call.now).state, step.events)
    return lifecycle.begin(call, step, players)


def begin(call: Call) -> Change:
    game, draft = call.running, call.state(Draft)
    call.require_host("begin the draft")
    return advance(game, line.begin(draft, call.now), None)


def close(call: Call, lot: str | None) -> Change:
    game, draft = call.running, call.state(Draft)
    referee = call.in_charge and call.user not in game.players
    seat = None if referee else call.seat
    return advance(game, absence.close(draft, call.user, referee, lot, call.now), seat)
