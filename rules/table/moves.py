"""`/move`: measure it, judge it and pay for it."""

from dataclasses import dataclass, replace

from rules.base import Event, Step
from rules.errors import Appealable, Illegal, Unreadable
from rules.pips.bounds import require_open_bound
from rules.pips.pricing import GeneralsPipBarred, MoveFacts, Payment, Purse, pay, price
from rules.table.aiming import advance_toward
from rules.table.command import facts_for
from rules.table.contact import Contact, front_contacts
from rules.table.engagement import enemies_touching
from rules.table.farthest import Legs, Resolved, resolve_max
from rules.table.going import Measure, crosses_bua
from rules.table.groups import check_joined
from rules.table.hints import with_hint
from rules.table.judge import Verdict, judge
from rules.table.naming import names_of, select
from rules.table.orders import DESTINATIONS, Leg, Verb, read_order
from rules.table.reach import generals_pip_is_stranded, generals_pip_uses
from rules.table.scene import Scene
from rules.table.state import Element, Table
from rules.table.targets import target_of
from rules.text import bold, code


@dataclass(frozen=True)
class Moved(Event):
    """Elements have moved. With no measure, the opponent allowed it against the rules."""

    # Where they end, the leader first.
    movers: tuple[Element, ...]
    legs: Legs
    measure: Measure | None
    stopped_by: str | None
    facts: MoveFacts
    payment: Payment
    # What was due and could not be paid, in a move that the opponent allowed.
    unpaid: int
    contacts: tuple[Contact, ...]
    strands_generals_pip: bool


def move(table: Table, seat: int, who: str, order: str, by_consent: bool = False) -> Step[Table]:
    require_open_bound(table, seat)
    scene = Scene(table, select(table, seat, who))
    legs, verdict, stopped_by = _adjudicate(scene, _sensible(scene, read_order(order)))
    if verdict.objection and not by_consent:
        raise verdict.objection
    facts = facts_for(table, scene.movers, _slowed_by(table, legs, verdict))
    payment, unpaid = _pay(scene, facts, by_consent)
    movers = tuple(each.but(moves=each.moves + 1) for each in verdict.move.arrivals)
    after = table.after_moving(movers).but(purse=payment.left)
    contacts = tuple(
        contact
        for each in movers
        for contact in front_contacts(each, enemies_touching(scene, each.base))
    )
    stranded = generals_pip_is_stranded(after)
    event = Moved(
        movers, legs, verdict.measure, stopped_by, facts, payment, unpaid, contacts, stranded
    )
    return Step(after, (event,), final=by_consent)


def _slowed_by(table: Table, legs: Legs, verdict: Verdict) -> str | None:
    if any(leg.verb is Verb.DISMOUNT for leg in legs):
        return "dismounting"
    return "built-up area" if crosses_bua(table.ground, verdict.move) else None


def _sensible(scene: Scene, legs: Legs) -> Legs:
    """The legs, refused if they make no sense together, and with a column's advance folded in."""
    verbs = [leg.verb for leg in legs]
    open_ended = sum(leg.max for leg in legs)
    if open_ended > 1:
        raise Unreadable(f"Only one leg can be {code('max')}. Give the others a number.")
    if open_ended and DESTINATIONS.intersection(verbs):
        raise Unreadable(f"Leave the {code('max')} leg out: the umpire finds the way there.")
    if Verb.TOWARD in verbs and len(verbs) > 1:
        raise Unreadable(f"{code('toward NAME')} is a whole move. Leave the other legs out.")
    if Verb.COLUMN not in verbs:
        return legs
    if len(scene.movers) == 1:
        raise Illegal(f"A column needs a group. Name its head with {code('line NAME')}.")
    advances = [leg for leg in legs if leg.amount or leg.max]
    if len(advances) > 1 or not {Verb.COLUMN, Verb.FORWARD}.issuperset(verbs):
        raise Unreadable(
            f"Forming a column is a whole move. Order {code('column')}, or {code('column 120')} "
            "to say how far the head advances."
        )
    amount = advances[0].amount if advances else 0
    return (Leg(Verb.COLUMN, amount, max=not amount),)


def _adjudicate(scene: Scene, legs: Legs) -> Resolved:
    objection = _objection_to_moving(scene)
    try:
        if legs[0].verb is Verb.TOWARD:
            resolved = advance_toward(scene, legs[0].target)
        elif any(leg.max for leg in legs):
            resolved = resolve_max(scene, legs)
        else:
            verdict = _judge_as_typed(scene, legs)
            resolved = Resolved(tuple(_named_in_full(scene, leg) for leg in legs), verdict)
    except Illegal as refusal:
        raise Illegal(str(objection or refusal)) from None
    if objection:
        return Resolved(resolved.legs, Verdict(resolved.verdict.move, objection=objection))
    return resolved


def _judge_as_typed(scene: Scene, legs: Legs) -> Verdict:
    try:
        verdict = judge(scene, legs)
    except Illegal as refusal:
        raise Illegal(with_hint(scene, legs, refusal)) from None
    if verdict.objection is None:
        return verdict
    return verdict._replace(objection=Appealable(with_hint(scene, legs, verdict.objection)))


def _named_in_full(scene: Scene, leg: Leg) -> Leg:
    if not leg.target:
        return leg
    target, edge = target_of(scene.table, scene.seat, leg)
    return replace(leg, target=target.name, edge=edge)


def _objection_to_moving(scene: Scene) -> Appealable | None:
    if scene.table.moves_closed:
        return Appealable(
            "Combat has begun, which closes this bound's moves. Report its results with "
            f"{code('/outcome')}, and end the bound with {code('/done')}."
        )
    try:
        check_joined(scene)
    except Appealable as objection:
        return objection
    return None


def _pay(scene: Scene, facts: MoveFacts, by_consent: bool) -> tuple[Payment, int]:
    purse = scene.table.purse
    try:
        return pay(purse, facts, names_of(scene.movers)), 0
    except GeneralsPipBarred as barred:
        refusal = f"{barred} {_other_uses(scene.table)}"
    except Illegal as short:
        refusal = str(short)
    if not by_consent:
        raise Appealable(refusal)
    asked = price(facts)
    return Payment(asked, purse.generals_pip, Purse()), max(asked.cost - purse.total, 0)


def _other_uses(table: Table) -> str:
    if uses := generals_pip_uses(table):
        return f"It could still move {bold(names_of(uses))}. Or end the bound with {code('/done')}."
    return f"Nothing is left that it could move. End the bound with {code('/done')}."
