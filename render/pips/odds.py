"""Odds in words."""

from rules.pips.methods import METHODS
from rules.pips.odds import Odds, odds_of
from rules.text import block, bold, code, lines, listing

_STANDARD = "d6"
_BAR = 30


def _checks(odds: Odds) -> tuple[str, ...]:
    stuck = f"no: not on a {listing(odds.elephant_stuck_on, 'or')}"
    return (
        stuck if odds.elephant_stuck_on else "yes",
        str(odds.most_elephant_moves),
        str(odds.most_moves_without_general),
    )


def odds_words(name: str) -> str:
    odds, method = odds_of(name), METHODS[name]
    rows = (
        f"{total:>4} {chance!s:>6} {float(chance):6.1%} {'█' * round(chance * _BAR)}"
        for total, chance in odds.totals.items()
    )
    questions = (
        "An elephant near the general can always move",
        "Most elephant moves in a bound",
        "Most moves with the general lost",
    )
    answers = zip(questions, _checks(odds), _checks(odds_of(_STANDARD)), strict=True)
    return lines(
        f"{bold(method.label)} ({name})",
        block(lines("PIPs chance", *rows)),
        f"Mean: {bold(round(float(odds.mean), 2))} PIPs (exactly {odds.mean}).",
        "Each total counts the general's PIP." * method.generals_pip,
        "These are the odds from a full deck." * bool(method.deck),
        "Bob Beattie's checks, after the first bound:",
        *(
            f"• {question}: {bold(answer)}"
            + f" (with a {_STANDARD}, {standard})" * (name != _STANDARD)
            for question, answer, standard in answers
        ),
        f"See another with {code('/odds method:')}.",
    )
