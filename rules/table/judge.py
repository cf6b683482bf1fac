"""Whether an order can be carried out, and how. Typed orders, previews and `max` all ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.errors import Appealable, Illegal
from rules.table.engagement import check_breaking_off, check_contact
from rules.table.going import Measure, TooFar, check_going
from rules.table.groups import check_manoeuvre
from rules.table.orders import Leg
from rules.table.passage import check_passage
from rules.table.paths import Move
from rules.table.plans import Plan, plans
from rules.table.repeats import check_repeats
from rules.table.scene import Scene
from rules.table.zones import check_zones
from rules.text import bold


class Verdict(NamedTuple):
    """A move that can be made. It has no measure when it breaks a rule."""

    move: Move
    measure: Measure | None = None
    objection: Appealable | None = None


def judge(scene: Scene, legs: Sequence[Leg]) -> Verdict:
    """The first legal way to carry out an order, or else the first that is physically possible."""
    verdicts, impossible = [], []
    for plan in plans(scene, legs):
        try:
            verdicts.append(_judge_plan(scene, plan))
        except Illegal as refusal:
            impossible.append(refusal)
            continue
        if verdicts[-1].objection is None:
            return verdicts[-1]
    if not verdicts:
        raise impossible[0]
    return verdicts[0]


def _judge_plan(scene: Scene, plan: Plan) -> Verdict:
    move = next(plan)
    _require_possible(scene, move)
    try:
        check_manoeuvre(scene, move)
        check_breaking_off(scene, move)
        return _first_clear_way(scene, move, plan)
    except Appealable as objection:
        return Verdict(move, objection=objection)


def _require_possible(scene: Scene, move: Move) -> None:
    try:
        scene.require_room([(path.element, path.end) for path in move.paths])
    except Illegal as no_room:
        raise Illegal(_why_not(scene, move, no_room)) from None
    if all(
        path.end.pose.tidy() == mover.pose and path.element.type == mover.type
        for path, mover in zip(move.paths, scene.movers, strict=True)
    ):
        raise Illegal(f"That leaves {bold(scene.movers[0].name)} just where it is.")


def _why_not(scene: Scene, move: Move, no_room: Illegal) -> str:
    """Being engaged says more than having no room does, since no other place would do either."""
    try:
        check_breaking_off(scene, move)
    except Appealable as engaged:
        return str(engaged)
    return str(no_room)


def _first_clear_way(scene: Scene, direct: Move, others: Plan) -> Verdict:
    try:
        return _judge_way(scene, direct)
    except TooFar:
        raise
    except Appealable:
        for move in others:
            try:
                return _judge_way(scene, move)
            except Appealable:
                continue
        raise


def _judge_way(scene: Scene, move: Move) -> Verdict:
    check_repeats(scene, move)
    measure = check_going(scene, move)
    check_passage(scene, move)
    check_contact(scene, move)
    check_zones(scene, move)
    return Verdict(move, measure)
