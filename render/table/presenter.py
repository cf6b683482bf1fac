"""The measured table, as the shared commands show it."""

from collections.abc import Sequence
from functools import partial

from render.pips.words import bound_buttons, bound_prompt
from render.presenter import Presenter
from render.reply import READY, Button, Picture, Reply
from render.table import picture, reports, viewport, words  # noqa: F401  (words registers events)
from render.table.viewport import Viewport
from rules.base import Event
from rules.channel.lifecycle import Created
from rules.channel.play import Undone
from rules.pips.bounds import PipsRolled
from rules.table.contact import contacts
from rules.table.deployment import ArmyChosen, Deployed, may_deploy
from rules.table.fixes import Placed
from rules.table.moves import Moved
from rules.table.naming import standing_element
from rules.table.outcomes import Destroyed, Displaced
from rules.table.state import Table
from rules.table.victory import Beaten
from rules.text import code, lines, listing
from rules.view import View

PASTE_ARMY = Button("table-army", "Change my army")
_SHOWN_WHOLE = (Created, Undone, PipsRolled, ArmyChosen, Destroyed, Beaten)
_SHOWN_MOVING = (Moved, Displaced, Deployed, Placed)


def _picture(table: Table, view: Viewport, ranges_of: int, zones: bool = False) -> Picture:
    side = table.side_names[ranges_of]
    armies = (f"{table.side_names[seat]} has {len(table.army(seat))} elements" for seat in (0, 1))
    alt = (
        f"The table in bound {table.bound}, with north at the top. {listing(armies)}. Rings show "
        f"600 and 1200 paces from {side}'s general. /board with a name gives a position in words."
    )
    return Picture(
        partial(picture.draw, table, view, ranges_of, zones), alt, partial(reports.as_text, table)
    )


class TablePresenter(Presenter[Table]):
    """Every change of position comes with a picture."""

    def prompt(self, view: View[Table]) -> str:
        table = view.state
        if table.finished:
            return bound_prompt(view, "/move")
        if table.deploying:
            waiting = listing(view.who(seat) for seat in (0, 1) if not table.ready[seat])
            return (
                f"{waiting}: adjust your army with {code('/deploy')} if you wish, then press Ready."
            )
        if table.roll is None:
            return bound_prompt(view, "/move")
        if not reports.moves_over(table):
            pairs = [f"{each.attacker.tag} v {each.target.tag}" for each in contacts(table)]
            waiting = f"To fight after the moves: {', '.join(pairs)}." if pairs else ""
            return lines(waiting, bound_prompt(view, "/move"))
        fights = reports.fights(table)
        if not fights and not table.moves_closed:
            return bound_prompt(view, "/move")
        left = "" if table.moves_closed else " Left: no PIPs."
        return lines(
            fights,
            f"Bound {table.bound}: {view.who(table.mover)} to finish.{left} Fight with "
            f"{code('/roll')}, report results with {code('/outcome')}, then {code('/done')}.",
        )

    def status(self, view: View[Table]) -> str:
        return reports.status(view)

    def buttons(self, view: View[Table]) -> tuple[Button, ...]:
        table = view.state
        if table.finished:
            return ()
        own = (READY,) if table.deploying else bound_buttons(table)
        return own + (PASTE_ARMY,) * may_deploy(table)

    def picture(self, view: View[Table], events: Sequence[Event]) -> Picture | None:
        table = view.state
        event = next((e for e in events if isinstance(e, _SHOWN_WHOLE + _SHOWN_MOVING)), None)
        if event is None or (isinstance(event, Displaced) and not event.forced.moved):
            return None
        traced = (
            {trace.tag for trace in table.last_move} if isinstance(event, _SHOWN_MOVING) else ()
        )
        action = [each for each in table.standing if each.tag in traced]
        seat = action[0].side if action and table.deploying else table.mover
        return _picture(table, viewport.on_the_action(table, action), seat)

    def board(self, view: View[Table], who: str | None) -> Reply:
        table = view.state
        if who is None:
            text = lines(reports.score(table), self.prompt(view))
            return Reply(text, picture=_picture(table, viewport.whole(table), table.mover))
        element = standing_element(table, who)
        close_up = viewport.close_up(table, element)
        return Reply(
            reports.element_report(view, element),
            picture=_picture(table, close_up, element.side, zones=True),
        )

    def general(self, view: View[Table], seat: int) -> Reply:
        table = view.state
        shown = viewport.on_the_action(table, [e for e in table.army(seat) if e.general])
        return Reply(reports.general_report(view, seat), picture=_picture(table, shown, seat))
