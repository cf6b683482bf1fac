"""What must hold of any table, whether it comes from a scenario or an import."""

from rules.errors import Illegal
from rules.names import fold
from rules.pips.bounds import check_bound
from rules.table.armies import check_generals, check_size
from rules.table.scene import Scene
from rules.table.state import BEARINGS, Table
from rules.table.terrain import check_piece
from rules.text import bold


def check_terrain(table: Table) -> None:
    for number, piece in enumerate(table.terrain, 1):
        check_piece(piece, number, table.size)


def check_positions(table: Table) -> None:
    for element in table.standing:
        Scene(table, [element]).require_room(
            [(element, element.base)], "Bases may touch, but must not overlap or leave the table."
        )


def check_table(table: Table) -> None:
    check_bound(table)
    check_terrain(table)
    if abs(BEARINGS[table.edges[0]] - BEARINGS[table.edges[1]]) != 180:
        raise Illegal("The sides need opposite edges.")
    if len({fold(each.tag) for each in table.elements}) < len(table.elements):
        raise Illegal("Two elements have the same label.")
    if table.roll is not None and table.deploying:
        raise Illegal("PIPs have been rolled before the armies are deployed.")
    if table.roll is None and (table.moves_closed or any(each.moves for each in table.elements)):
        raise Illegal("There have been moves or combat in a bound that has no roll.")
    for seat, commander in enumerate(table.commanders):
        army = [each for each in table.elements if each.side == seat]
        check_size(len(army), bold(commander.name))
        check_generals([each.name for each in army if each.general], bold(commander.name))
        if commander.general_lost != (table.general(seat) is None):
            raise Illegal(f"{bold(commander.name)}'s general is both lost and on the table.")
    check_positions(table)
