"""When a player is pinged, reminded and left alone."""

from dataclasses import dataclass

from rules import limits
from rules.base import Event
from rules.channel.game import Game, Nudge
from rules.channel.play import Call, Change, advance
from rules.errors import Illegal
from rules.limits import HOUR
from rules.text import code

MOST_REMINDERS = 3
RETRY_SECONDS = 300
MOST_FAILURES = 5


@dataclass(frozen=True)
class Snoozed(Event):
    """A player has put their reminders off until a time, or for good when that is None."""

    until: int | None


def schedule(game: Game, actor: int | None, now: int) -> Game:
    """Owe a ping to each seat with a new duty. Whoever has just acted needs none."""
    kept = {(nudge.seat, nudge.user, nudge.turn): nudge for nudge in game.nudges}
    nudges = []
    for duty in game.duties:
        user = game.players[duty.seat]
        if user is None:
            continue
        nudge = kept.get((duty.seat, user, duty.turn))
        nudge = nudge or Nudge(seat=duty.seat, user=user, turn=duty.turn, since=now)
        nudges.append(nudge.but(since=now, sent=1) if user == actor else nudge)
    return game.but(nudges=tuple(nudges), unreachable=game.unreachable and actor is None)


def _due(game: Game, nudge: Nudge) -> int | None:
    if nudge.sent == 0:
        return max(nudge.since, nudge.not_before)
    if not game.reminder_hours or nudge.seat in game.muted_seats or nudge.sent > MOST_REMINDERS:
        return None
    return max(nudge.since + game.reminder_hours * HOUR, nudge.not_before)


def next_due(game: Game) -> int | None:
    """When the timer must next look at this game."""
    if game.over or game.unreachable:
        return None
    times = [game.rules.deadline(game.state), *(_due(game, nudge) for nudge in game.nudges)]
    return min((time for time in times if time is not None), default=None)


def owed(game: Game, now: int) -> tuple[Nudge, ...]:
    return tuple(n for n in game.nudges if (due := _due(game, n)) is not None and due <= now)


def claim(game: Game, now: int) -> Game:
    """Count what is owed as sent. The next is timed from now, so downtime builds no backlog."""
    sending = owed(game, now)
    return game.but(
        nudges=tuple(n.but(sent=n.sent + 1, since=now) if n in sending else n for n in game.nudges)
    )


def retry(game: Game, failed: tuple[Nudge, ...], now: int) -> Game:
    """Owe again what Discord failed to take, unless it keeps failing."""
    again = {
        (n.seat, n.user, n.turn): n.but(not_before=now + RETRY_SECONDS, failures=n.failures + 1)
        for n in failed
        if n.failures < MOST_FAILURES
    }
    return game.but(nudges=tuple(again.get((n.seat, n.user, n.turn), n) for n in game.nudges))


def expire(game: Game, now: int) -> Change:
    """Apply the game's deadline, if it has passed."""
    deadline = None if game.over else game.rules.deadline(game.state)
    if deadline is None or deadline > now:
        return Change(game)
    return advance(game, game.rules.expire(game.state, now), None, final=True)


def snooze(call: Call, hours: int | None) -> Change:
    """Put the caller's next reminder off, by one extra interval if no time is given. 0 mutes."""
    game, seat = call.running, call.seat
    held = game.seats_of(game.players[seat])
    others = tuple(muted for muted in game.muted_seats if muted not in held)
    if hours == 0:
        return Change(game.but(muted_seats=(*others, *held)), receipt=(Snoozed(None),))
    if not game.reminder_hours:
        raise Illegal("Reminders are already off in this game.")
    if hours is not None and not 0 < hours <= limits.HOURS:
        raise Illegal(f"{code('hours')} runs from 0 (no more reminders) to {limits.HOURS}.")
    until = call.now + max(hours or 2 * game.reminder_hours, game.reminder_hours) * HOUR
    nudges = tuple(n.but(not_before=until) if n.seat in held else n for n in game.nudges)
    return Change(game.but(nudges=nudges, muted_seats=others), receipt=(Snoozed(until),))
