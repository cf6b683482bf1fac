"""The position in words: armies, fights, losses, the general and one element's surroundings."""

from collections import Counter

from render.pips.words import commander_words, roll_words
from render.table.phrases import bullets, contact_words, label_is_obvious, labelled, paces, place
from rules.pips.methods import METHODS
from rules.pips.pricing import GENERALS_PIP_RANGE
from rules.table.command import cover_of
from rules.table.contact import contacts, group_around, overlaps, supporters
from rules.table.naming import names_of
from rules.table.reach import generals_pip_uses, quote
from rules.table.state import Element, Table
from rules.table.victory import LOSSES_TO_BREAK, losses
from rules.text import block, bold, lines, listing, plural
from rules.view import View

_NEAREST_ENEMIES = 3


def army_list(table: Table, seat: int) -> str:
    """A side's standing elements, in the form in which lists are pasted."""
    entries = Counter(
        each.type + f"//{each.dismounts_as}" * bool(each.dismounts_as) + " (Gen)" * each.general
        for each in sorted(table.army(seat), key=lambda each: not each.general)
    )
    return ", ".join(f"{count}x{entry}" for entry, count in entries.items())


def score(table: Table) -> str:
    def side(seat: int) -> str:
        notes = ["general"] * table.commanders[seat].general_lost + ["camp"] * table.camps_lost[
            seat
        ]
        including = f" (including the {listing(notes)})" if notes else ""
        return f"{table.side_names[seat]} {losses(table, seat)}{including}"

    return f"Losses: {side(0)}, {side(1)}."


def moves_over(table: Table) -> bool:
    return table.roll is not None and (table.moves_closed or not table.purse.total)


def fights(table: Table) -> str:
    """Who is in contact, with their overlaps and rear support."""
    if not (found := contacts(table)):
        return ""
    overlapping = overlaps(table)
    rows = []
    for fight in found:
        pair = {fight.attacker.tag, fight.target.tag}
        notes = [
            f"{each.attacker.name} overlaps"
            for each in overlapping
            if each.target.tag in pair and not fight.edge
        ]
        notes += [
            f"{friend.name} supports"
            for each in ((fight.attacker,) if fight.edge else (fight.attacker, fight.target))
            for friend in supporters(each, table.army(each.side))
        ]
        rows.append(contact_words(fight) + f" ({'; '.join(notes)})" * bool(notes))
    return lines("In contact:", *bullets(rows))


def status(view: View[Table]) -> str:
    table = view.state
    sides = []
    for seat in (0, 1):
        lost = [each for each in table.elements if each.side == seat and each.lost]
        sides += [
            commander_words(view, seat),
            *bullets([_roster(table, seat)]),
            *bullets([f"Lost: {names_of(lost)}"] if lost else []),
        ]
    moved = [each for each in table.standing if each.moves]
    return lines(
        bold(table.title) if table.title else "",
        *sides,
        f"{score(table)} A side is beaten by losing {LOSSES_TO_BREAK} or its general, and more "
        "than the enemy.",
        f"This bound's roll: {roll_words(table.roll)}." if table.roll else "",
        f"Moved: {names_of(moved)}." if moved else "",
        # Once the moves are over, the prompt lists them.
        "" if moves_over(table) else fights(table),
    )


def _roster(table: Table, seat: int) -> str:
    troops = [each for each in table.army(seat) if not each.general]
    parts = [f"General: {labelled(general)}"] if (general := table.general(seat)) else []
    parts += [", ".join(labelled(each) for each in troops if not label_is_obvious(each))]
    parts += [names_of(filter(label_is_obvious, troops))]
    return "; ".join(filter(None, parts)) or "No elements are left."


def as_text(table: Table) -> str:
    """What the picture shows, for a channel that takes no files."""
    rows = []
    for seat in (0, 1):
        rows.append(table.side_names[seat])
        rows += [
            f" {each.tag:<5}{each.type:<4}{place(each)}{' GENERAL' * each.general}"
            + " moved" * bool(each.moves)
            for each in table.army(seat)
        ]
    for piece in table.terrain:
        xs, ys = zip(*piece.points, strict=True)
        rows.append(
            f"{piece.kind.word}: x {min(xs):.0f}-{max(xs):.0f}, y {min(ys):.0f}-{max(ys):.0f}"
        )
    return block("\n".join(rows))


def general_report(view: View[Table], seat: int) -> str:
    table = view.state
    general = table.general(seat)
    if general is None:
        return f"{view.side(seat)}'s general is lost, so every move costs +1 PIP."
    cover = cover_of(table, general)
    where = f"in {cover.phrase}" if cover else "in the open"
    prices: dict[str, list[Element]] = {}
    for asked in (quote(table, each) for each in table.army(seat)):
        prices.setdefault(asked.price.working, []).append(asked.element)
    rows = [f"{names_of(elements)}: {price}" for price, elements in sorted(prices.items())]
    alike = f"Any one element moves for {next(iter(prices))}."
    return lines(
        f"{view.side(seat)}'s general, {bold(labelled(general))}, is {where} at {place(general)}.",
        _pip_reach(table, seat, cover is not None),
        lines("To move each alone:", *bullets(rows)) if len(rows) > 1 else alike,
    )


def _pip_reach(table: Table, seat: int, in_cover: bool) -> str:
    if not METHODS[table.commanders[seat].method].generals_pip:
        return ""
    quotes = [quote(table, each) for each in table.army(seat)]
    reached = [each.element for each in quotes if each.within_generals_pip]
    beyond = [
        f"{each.element.name} ({paces(each.facts.distance or 0)})"
        for each in quotes
        if not each.within_generals_pip
    ]
    rule = "base contact only" if in_cover else f"{GENERALS_PIP_RANGE} paces"
    now = ""
    if seat == table.mover and table.roll:
        if not table.purse.generals_pip:
            now = "It is spent for this bound."
        elif (uses := [] if table.moves_closed else generals_pip_uses(table)) != reached:
            now = f"In this bound it could still move {names_of(uses) or 'nothing'}."
    return lines(
        f"His PIP reaches ({rule}): {bold(names_of(reached))}.",
        f"Out of its reach: {listing(beyond, most=12)}." if beyond else "",
        now,
    )


def element_report(view: View[Table], element: Element) -> str:
    """What a player would take a tape measure to."""
    table, arm = view.state, element.troop.arm
    bad = "none" if arm.bad is None else arm.bad
    army = table.army(element.side)
    group = group_around(element, army)
    under = sorted(kind.word for kind in table.ground.kinds_under([element.base.core]))
    enemies = sorted(table.army(1 - element.side), key=lambda e: element.base.distance(e.base))
    engaged = [
        contact_words(each) for each in contacts(table) if element in (each.attacker, each.target)
    ]
    nearest = [
        f"{labelled(each)} at {paces(element.base.distance(each.base))}"
        for each in enemies[:_NEAREST_ENEMIES]
    ]
    asked = quote(table, element)
    away = asked.facts.distance
    facts = (
        f"Moves {arm.good}; {bad} in bad going; {arm.road} on a road."
        + f" It has made {plural(element.moves, 'move')} this bound." * bool(element.moves)
        + f" It may dismount as {element.dismounts_as}." * bool(element.dismounts_as),
        ("" if away is None or element.general else f"{paces(away)} from its general. ")
        + f"To move it alone: {asked.price.working}.",
        f"Its group: {names_of(group)}." if len(group) > 1 else "",
        f"Terrain under it: {listing(under)}." if under else "",
        f"In contact: {listing(engaged)}." if engaged else "",
        f"Nearest enemies: {listing(nearest)}." if nearest and not engaged else "",
    )
    rank = "general" if element.general else arm.name
    return lines(
        f"{bold(labelled(element))}: {table.side_names[element.side]}'s {rank}, {element.type}, at "
        f"{place(element)}.",
        *bullets(filter(None, facts)),
    )
