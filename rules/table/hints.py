"""What to order instead of a move that is refused. A hint is tried before it is offered."""

from dataclasses import replace

from rules.errors import Illegal
from rules.table.aiming import advance_toward
from rules.table.farthest import Legs, resolve_max
from rules.table.orders import DESTINATIONS, Verb
from rules.table.scene import Scene
from rules.table.targets import target_of
from rules.text import code


def with_hint(scene: Scene, legs: Legs, refusal: Illegal) -> str:
    """A refusal's words, and then the like order that is legal, if there is one."""
    try:
        order = _legal_instead(scene, legs)
    except Illegal:
        order = None
    return f"{refusal} {order} goes as far as is legal." if order else str(refusal)


def _legal_instead(scene: Scene, legs: Legs) -> str | None:
    *earlier, last = legs
    if last.target:
        tag = target_of(scene.table, scene.seat, last)[0].tag
        advance_toward(scene, tag)
        return code(f"toward {tag}")
    if not last.amount or any(leg.verb in DESTINATIONS for leg in earlier):
        return None
    resolve_max(scene, (*earlier, replace(last, max=True)))
    if last.verb is Verb.COLUMN:
        return f"Plain {code('column')}"
    hand = "" if last.edge is None else f" {last.edge.word}"
    order = code(f"{last.verb}{hand} max")
    return f"Ending with {order}" if earlier else order
