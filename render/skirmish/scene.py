"""What a picture shows: which part of the board, and what is marked on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.base import Event
from rules.skirmish.actions import Mover
from rules.skirmish.events import Attacked, Deployed, Displaced, Foreseen, HpChanged, Moved
from rules.skirmish.grid import Footprint, Square, enclosing
from rules.skirmish.routes import reach
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Survey

# The most squares across that can be read on a phone.
WIDEST = 24
_NARROWEST = 16
_MARGIN = 3
# On a wider board, more MA than this is slow to search and too spread out to read.
_MOST_MA_SHOWN = 16


class Stop(NamedTuple):
    """The cheapest way to put a mini's north-west square somewhere."""

    falls: bool
    cost: int
    sweeps: bool


@dataclass(frozen=True)
class Scene:
    """A position, cropped and annotated."""

    state: Skirmish
    window: Footprint
    # Each attack, from its attacker to its target.
    blows: Sequence[tuple[Footprint, Footprint]] = ()
    stops: Mapping[Square, Stop] = field(default_factory=dict)
    # Every square that the chosen mini could cover.
    covered: frozenset[Square] = frozenset()
    chosen: int | None = None


def overview(state: Skirmish) -> Scene:
    """Everything in play, however far apart."""
    areas = [side.start for side in state.sides if side.start and state.phase == "deployment"]
    everything = [*areas, *(mini.footprint for mini in state.minis if mini.at)]
    return Scene(state, _window(state, everything), chosen=_active(state))


def after(state: Skirmish, events: Sequence[Event]) -> Scene:
    """The position after these events, cropped to them if it is too wide to read."""
    blows = [
        (event.attacker.footprint, event.target.footprint)
        for event in events
        if isinstance(event, Attacked | Foreseen)
    ]
    window = overview(state).window
    if max(window.width, window.height) > WIDEST and (focus := _focus(state, events)):
        window = _window(state, focus, WIDEST - _MARGIN)
    return Scene(state, window, blows, chosen=_active(state))


def _active(state: Skirmish) -> int | None:
    return state.activation.mini if state.activation else None


def _focus(state: Skirmish, events: Sequence[Event]) -> list[Footprint]:
    """The latest action, with as much of what came before it as fits."""
    active = _active(state)
    minis = [] if active is None else [state.minis[active]]
    for event in reversed(events):
        if isinstance(event, Moved | Displaced | HpChanged):
            minis += [event.mini, event.before]
        elif isinstance(event, Attacked | Foreseen):
            minis += [event.target, event.attacker]
        elif isinstance(event, Deployed):
            minis += event.minis
    if state.phase == "battle":
        minis += (state.minis[index] for index in state.waiting(state.to_move))
    focus: list[Footprint] = []
    for footprint in (mini.footprint for mini in minis if mini.at):
        both = enclosing([*focus, footprint])
        if max(both.width, both.height) <= WIDEST - 2 * _MARGIN or not focus:
            focus = [both]
    return focus


def _window(state: Skirmish, focus: list[Footprint], least: int = _NARROWEST) -> Footprint:
    bounds = state.board.bounds
    if max(bounds.width, bounds.height) <= _NARROWEST or not focus:
        return bounds
    box = enclosing(focus).grown(_MARGIN)
    width = min(max(box.width, least), bounds.width)
    height = min(max(box.height, least), bounds.height)
    x = min(max(box.x - (width - box.width) // 2, 0), bounds.width - width)
    y = min(max(box.y - (height - box.height) // 2, 0), bounds.height - height)
    return Footprint(x, y, width, height)


def ma_to_come(state: Skirmish, index: int) -> int:
    """The MA that a mini has now or, once it has activated, will have next round."""
    mini = state.minis[index]
    return mini.but(extra_ma=0).allowance if mini.activated else state.ma_left(index)


def ma_shown(state: Skirmish, index: int) -> int:
    ma, bounds = ma_to_come(state, index), state.board.bounds
    return ma if max(bounds.width, bounds.height) <= WIDEST else min(ma, _MOST_MA_SHOWN)


def within_reach(state: Skirmish, index: int) -> Scene:
    mini = state.minis[index]
    stops: dict[Square, Stop] = {}
    footprints = {mini.footprint}
    for pose, route in reach(Mover(Survey(state), index), ma_shown(state, index)).items():
        stop = Stop(route.falls, route.cost, route.sweeps > 0)
        stops[pose.x, pose.y] = min(stops.get((pose.x, pose.y), stop), stop)
        footprints.add(pose.footprint(mini.profile.size))
    covered = frozenset(square for footprint in footprints for square in footprint.squares())
    return Scene(state, _window(state, list(footprints)), (), stops, covered, index)
