"""The skirmish's words and pictures, as the shared commands ask for them."""

from collections.abc import Callable, Sequence

import render.skirmish.words  # noqa: F401 (it registers the words for each event)
from render.presenter import Presenter
from render.reply import Button, Picture, Reply
from render.skirmish import drawing, prompts, scene
from render.skirmish.roster import abilities, result_words, roster, situation
from render.skirmish.text_board import alt_text, as_text
from rules.base import Event
from rules.errors import Illegal
from rules.skirmish.events import Declared, Dismissed, Enlisted
from rules.skirmish.lookup import find_on_board
from rules.skirmish.state import Skirmish
from rules.text import bold, lines
from rules.view import View


def _picture(state: Skirmish, staged: Callable[[], scene.Scene]) -> Picture:
    return Picture(lambda: drawing.png(staged()), alt_text(state), lambda: as_text(staged()))


def _leaves_the_board_alone(event: Event) -> bool:
    if isinstance(event, Declared):
        return event.what != "concedes"
    return isinstance(event, Enlisted | Dismissed)


class SkirmishPresenter(Presenter[Skirmish]):
    """Coup-De-Grace."""

    def prompt(self, view: View[Skirmish]) -> str:
        return prompts.prompt(view)

    def buttons(self, view: View[Skirmish]) -> tuple[Button, ...]:
        return prompts.buttons(view.state)

    def status(self, view: View[Skirmish]) -> str:
        return lines(f"{bold(view.state.title)}.", roster(view), _result(view.state))

    def picture(self, view: View[Skirmish], events: Sequence[Event]) -> Picture | None:
        state = view.state
        if state.tailored or all(map(_leaves_the_board_alone, events)):
            return None
        return _picture(state, lambda: scene.after(state, events))

    def board(self, view: View[Skirmish], who: str | None) -> Reply:
        state = view.state
        if state.tailored:
            raise Illegal("The board is made to suit the warbands, once every side is ready.")
        if not who:
            picture = _picture(state, lambda: scene.overview(state))
            return Reply(lines(_result(state), self.prompt(view)), self.buttons(view), picture)
        index = find_on_board(state, who)
        mini = state.minis[index]
        heading = f"{bold(mini.name)} ({abilities(mini)}): {situation(mini)}."
        picture = _picture(state, lambda: scene.within_reach(state, index))
        return Reply(lines(heading, _reach_key(state, index)), picture=picture)


def _result(state: Skirmish) -> str:
    return result_words(state, state.result) if state.result else ""


def _reach_key(state: Skirmish, index: int) -> str:
    mini = state.minis[index]
    if mini.downed:
        return "Green is where it can crawl."
    when = " next round" if mini.activated else ""
    corner = ", on its north-west square" if mini.profile.area > 1 else ""
    shown, ma = scene.ma_shown(state, index), scene.ma_to_come(state, index)
    part = f"{shown} of its " if shown < ma else ""
    return (
        f"Green is where it can go{when} with {part}{ma} MA. "
        f"Numbers are costs{corner}, and ! marks a fall or a sweep."
    )
