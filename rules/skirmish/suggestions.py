"""Completions. Each asks the rules that would adjudicate, and stops once a list is full."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice, product

from rules.errors import Illegal
from rules.names import LABEL_SEPARATOR, Suggestion, fold, narrowed
from rules.skirmish.aiming import Aim, best_aim, find_item, usable_items
from rules.skirmish.commands import find_focus
from rules.skirmish.effects import Item
from rules.skirmish.lookup import enemies_of, find_on_board
from rules.skirmish.mini import Mini
from rules.skirmish.orders import Go, Leg, Turn
from rules.skirmish.planner import Planner
from rules.skirmish.routes import Effort
from rules.skirmish.spells import Casting, price_of_casting
from rules.skirmish.state import Skirmish
from rules.skirmish.survey import Survey

_MOST = 25
_FIRST_ORDERS: tuple[Leg, ...] = (
    Go("forward", 2),
    Go("forward", 1),
    Go("left", 1),
    Go("right", 1),
    Turn("left"),
)
_MOST_TRIED = 4


def whereabouts(mini: Mini) -> str:
    if mini.at is None:
        return "not deployed" if mini.in_action else "out of action"
    return f"{mini.footprint}, {'downed' if mini.downed else f'{mini.hp} HP'}"


def _matching(state: Skirmish, indexes: Iterable[int], typed: str) -> Iterable[int]:
    wanted = fold(typed.split(LABEL_SEPARATOR)[0])
    return (index for index in indexes if wanted in fold(state.minis[index].name))


def minis(state: Skirmish, indexes: Iterable[int], typed: str) -> list[Suggestion]:
    found = (state.minis[index] for index in islice(_matching(state, indexes, typed), _MOST))
    return [Suggestion(mini.name, whereabouts(mini)) for mini in found]


def own(state: Skirmish, seat: int, typed: str) -> list[Suggestion]:
    return minis(state, state.warband(seat), typed)


def enemies(state: Skirmish, seat: int, typed: str) -> list[Suggestion]:
    return minis(state, enemies_of(state, seat), typed)


def actors(state: Skirmish, seat: int, verb: str, typed: str) -> list[Suggestion]:
    """The minis that could be told to move, attack, cast or recover."""

    def suits(mini: Mini) -> bool:
        if verb == "cast":
            return any(item.focus for item in usable_items(mini))
        return mini.downed or verb != "recover"

    return minis(state, (i for i in _able(state, seat) if suits(state.minis[i])), typed)


def _able(state: Skirmish, seat: int) -> list[int]:
    """The minis with which a side can act, now or when its turn comes."""
    if state.activation and state.to_move == seat:
        return [state.activation.mini]
    return state.waiting(seat) if state.phase == "battle" else []


def harmless_order(state: Skirmish) -> tuple[Mini, Leg] | None:
    """An example for the side to move: legal, and with no fall or sweep."""
    standing = [index for index in state.waiting(state.to_move) if state.minis[index].standing]
    for leg, index in product(_FIRST_ORDERS, standing[:_MOST_TRIED]):
        with suppress(Illegal):
            route = Planner(state, index, Effort()).plan([leg]).route
            if not (route.falls or route.sweeps):
                return state.minis[index], leg
    return None


def items(state: Skirmish, who: str, typed: str, *, foci: bool | None) -> list[Suggestion]:
    """A mini's foci, or its attacks, or with None both."""
    held = usable_items(state.minis[find_on_board(state, who)])
    wanted = (item for item in held if foci is None or (item.focus if foci else item.attacks))
    return narrowed(typed, (Suggestion(item.name) for item in wanted))


def targets(
    state: Skirmish, seat: int, who: str, using: str | None, typed: str, *, casting: bool
) -> list[Suggestion]:
    """The legal targets, nearest first."""
    able = _able(state, seat)
    if not (who or len(able) == 1):
        return enemies(state, seat, typed)
    index = find_on_board(state, who, able) if who else able[0]
    mini, survey = state.minis[index], Survey(state)
    if using:
        held = [find_focus(mini, using) if casting else find_item(mini, using)]
    else:
        held = [item for item in usable_items(mini) if (item.focus if casting else item.attacks)]
    others = _matching(state, survey.footprints if casting else enemies_of(state, seat), typed)
    nearest = survey.nearest_first(index, others)
    found = (_as_target(survey, index, other, held) for other in nearest[: 2 * _MOST])
    return list(islice(filter(None, found), _MOST))


def _as_target(survey: Survey, index: int, target: int, held: list[Item]) -> Suggestion | None:
    mini = survey.state.minis[target]
    aim = best_aim(survey, index, target, [item for item in held if item.attacks])
    if isinstance(aim, Aim):
        chance = f"{float(aim.blow.chance()):.0%} with {aim.item.name}"
        return Suggestion(mini.name, f"{whereabouts(mini)}, {chance}")
    prices = (price_of_casting(survey, index, Casting(item, target)) for item in held if item.spell)
    legal = any(not isinstance(price, str) for price in prices)
    return Suggestion(mini.name, whereabouts(mini)) if legal else None
