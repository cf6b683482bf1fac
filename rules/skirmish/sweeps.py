"""The minis that a massive creature has moved onto, and their ways out."""

from typing import NamedTuple

from rules.skirmish.board import OPEN, SPIKED_PIT, Terrain
from rules.skirmish.grid import FACINGS, Facing, Footprint
from rules.skirmish.harm import displace, pit_entered, remove
from rules.skirmish.play import Play
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Survey


class Escape(NamedTuple):
    """A legal way out."""

    direction: Facing
    footprint: Footprint
    pit: Terrain | None


class Victim(NamedTuple):
    """A mini that must get out from under the active one."""

    mini: int
    escapes: tuple[Escape, ...]


def next_victim(state: Skirmish) -> Victim | None:
    """The first, in reading order, of the minis under the creature."""
    if not (state.activation and state.sweep and state.minis[state.activation.mini].at):
        return None
    survey, creature = Survey(state), state.activation.mini
    under = survey.occupants(survey.footprints[creature], but=creature)
    if not under:
        return None
    index = min(under, key=lambda each: (survey.footprints[each].y, survey.footprints[each].x))
    mini = state.minis[index]
    escapes = tuple(
        Escape(direction, footprint, pit_entered(state, mini, mini.pose.stepped(direction)))
        for direction in FACINGS
        if not survey.obstacle(index, footprint := mini.footprint.shifted(direction))
    )
    return Victim(index, escapes)


def escape(play: Play, victim: Victim, direction: Facing) -> None:
    displace(play, victim.mini, play.mini(victim.mini).pose.stepped(direction), "swept")


def clear_the_way(play: Play) -> Victim | None:
    """Settle every escape that needs no player. Gives the victim whose player must choose."""
    while victim := next_victim(play.state):
        if not victim.escapes:
            remove(play, victim.mini, crushed_by=play.mini(play.activation.mini).name)
            continue
        side = play.state.sides[play.mini(victim.mini).side]
        safest = _safest(play.state, victim)
        needs_a_die = safest.pit is SPIKED_PIT and play.dice is None
        if needs_a_die or (len(victim.escapes) > 1 and not side.umpire_escapes):
            return victim
        escape(play, victim, safest.direction)
    return None


def _safest(state: Skirmish, victim: Victim) -> Escape:
    """The umpire's choice: clear of pits, then of deep water, then of the creature's path."""
    assert state.activation is not None
    creature = state.minis[state.activation.mini]
    path = creature.footprint.strip(creature.facing, 1)
    return min(
        victim.escapes,
        key=lambda way: (
            (way.pit or OPEN).peril,
            state.board.is_deep(way.footprint),
            way.footprint.overlaps(path),
        ),
    )
