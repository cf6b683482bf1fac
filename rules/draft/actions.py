"""The steps of a draft that depend on who its people are."""

from collections.abc import Sequence
from dataclasses import replace

from rules.base import Step
from rules.channel import lifecycle
from rules.channel.play import Call, Change, advance
from rules.draft import absence, line
from rules.draft.state import Draft
from rules.errors import Illegal
from rules.skirmish.muster import Warband, from_warbands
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


def skirmish(call: Call) -> Change:
    """Follow a finished draft with a skirmish between its warbands, under the same host."""
    game, draft = call.game, call.state(Draft)
    if not draft.finished:
        raise Illegal("The skirmish can start when the draft has finished.")
    if call.user not in game.players:
        call.require_host("start the skirmish for its players")
    seats = [seat for seat, bidder in enumerate(draft.bidders) if not bidder.withdrawn]
    warbands = [
        Warband(
            draft.side_names[seat],
            [purchase.mini for purchase in draft.bidders[seat].warband],
            draft.team_of(seat),
        )
        for seat in seats
    ]
    change = lifecycle.begin(call, from_warbands(warbands), [game.players[seat] for seat in seats])
    assert change.game is not None
    return replace(change, game=change.game.but(host=game.host, reminder_hours=game.reminder_hours))
