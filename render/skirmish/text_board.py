"""The board in characters, for a channel that takes no pictures, and in words for alt text."""

from render.skirmish.roster import situation
from render.skirmish.scene import Scene
from rules.skirmish.board import OPEN
from rules.skirmish.grid import FACINGS, Square, column_name
from rules.skirmish.mini import Mini
from rules.skirmish.state import Skirmish
from rules.text import lines

_ARROWS = dict(zip(FACINGS, "↑→↓←", strict=True))
_ALT_LENGTH = 1000


def _shown(scene: Scene) -> list[Mini]:
    return [mini for mini in scene.state.minis if mini.at and scene.window.overlaps(mini.footprint)]


def as_text(scene: Scene) -> str:
    """Two characters a square. A mini is its side's number and its facing."""
    state, (left, top, width, height) = scene.state, scene.window
    cells: dict[Square, str] = {square: f"{stop.cost:<2}" for square, stop in scene.stops.items()}
    minis = sorted(_shown(scene), key=lambda mini: -mini.profile.area)
    for mini in minis:
        sign = f"{mini.side + 1}{_ARROWS[mini.facing] if mini.standing else '×'}"
        cells |= dict.fromkeys(mini.footprint.squares(), sign)
    columns = range(left, left + width)
    headings = ("".join(f"{column_name(x):>2}"[part] + " " for x in columns) for part in (0, 1))
    rows = [f"   {heading}" for heading in headings if heading.strip()]
    for y in range(top, top + height):
        marks = ((x, state.board.rows[y][x]) for x in columns)
        squares = (cells.get((x, y)) or (". " if m == OPEN.mark else m * 2) for x, m in marks)
        rows.append(f"{y + 1:>2} {''.join(squares)}")
    key = (f"{mini.side + 1} {mini.name}: {situation(mini)}" for mini in _shown(scene))
    sides = ", ".join(f"{seat} is {name}" for seat, name in enumerate(state.side_names, 1))
    return lines(*(row.rstrip() for row in rows), sides, *key)


def alt_text(state: Skirmish) -> str:
    bounds = state.board.bounds
    text = f"A skirmish board of {bounds.width} by {bounds.height} squares."
    for mini in (mini for mini in state.minis if mini.at):
        entry = f" {mini.name} ({state.sides[mini.side].name}): {situation(mini)}."
        if len(text) + len(entry) > _ALT_LENGTH:
            return f"{text} And more."
        text += entry
    return text
