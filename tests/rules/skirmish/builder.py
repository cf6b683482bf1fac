"""Small positions for tests, written as a player would write them."""

from render.kinds import PRESENTERS
from render.presenter import tell
from rules.names import SIDE_NAMES
from rules.skirmish import commands
from rules.skirmish.board import Board
from rules.skirmish.commands import Strike
from rules.skirmish.grid import Pose, read_facing, read_square
from rules.skirmish.lookup import find_mini
from rules.skirmish.mini import Mini
from rules.skirmish.profile import parse_profiles
from rules.skirmish.ruleset import SkirmishRules
from rules.skirmish.state import Options, Side, Skirmish
from rules.text import unmarked
from rules.view import View
from tests.dice import Loaded

RULES = SkirmishRules()
PRESENTER = PRESENTERS["skirmish"]


def ground(size=12, **marks):
    """A square board. `walls="A1 B2"`, `pits`, `spikes`, `deadly`, `shallow` and `deep` mark it."""
    signs = dict(walls="#", pits="O", spikes="^", deadly="X", shallow="~", deep="=")  # noqa: C408
    rows = [["."] * size for _ in range(size)]
    for kind, squares in marks.items():
        for x, y in map(read_square, squares.split()):
            rows[y][x] = signs[kind]
    return Board(rows=tuple(map("".join, rows)))


def placed(text, side):
    """A mini from "Ogre (2x2, axe) D5 north", which may end with its HP."""
    words = text.split()
    hp = int(words.pop()) if words[-1].isdigit() else None
    *profile, square, facing = words
    [profile] = parse_profiles(" ".join(profile))
    mini = Mini.fresh(profile, side).posed(Pose(*read_square(square), read_facing(facing)))
    return mini if hp is None else mini.but(hp=hp)


def position(*warbands, board=None, teams=(), last_round=None, **options):
    """Round 1, with the first side to move. Each warband has ";" between its minis."""
    warbands = warbands if len(warbands) > 1 else (*warbands, "Bystander L12 north")
    minis = [placed(each, seat) for seat, band in enumerate(warbands) for each in band.split(";")]
    teams = teams or [None] * len(warbands)
    state = Skirmish(
        board=board or ground(),
        options=Options(**options),
        last_round=last_round,
        sides=tuple(
            Side(name=n, team=t, ready=True) for n, t in zip(SIDE_NAMES, teams, strict=False)
        ),
        minis=tuple(minis),
        phase="battle",
        round=1,
    )
    RULES.check(state)
    return state


def view_of(state):
    return View(RULES.seen_by(state, None), (None,) * len(state.sides))


class Table:
    """Plays a position. Every step must leave a state that can be stored and imported."""

    def __init__(self, *warbands, state=None, **options):
        self.state = state or position(*warbands, **options)
        self.step, self.text = None, ""

    def __getitem__(self, name):
        return self.state.minis[find_mini(self.state, name)]

    def at(self, name):
        return f"{self[name].footprint} {self[name].facing}"

    def ma(self, name):
        return self.state.ma_left(find_mini(self.state, name))

    @property
    def spent(self):
        return self.state.activation.spent

    @property
    def to_move(self):
        return self.state.side_names[self.state.to_move]

    def apply(self, step):
        assert Skirmish.model_validate_json(step.state.model_dump_json()) == step.state
        RULES.check(step.state)
        self.state, self.step = step.state, step
        self.text = unmarked("\n".join(tell(each, view_of(step.state)) for each in step.events))
        return self

    def run(self, rule, *arguments, rolls=()):
        """A rule that takes dice last, and must roll exactly these."""
        dice = Loaded(*rolls)
        step = rule(self.state, *arguments, dice)
        assert not dice.faces, "some dice were not rolled"
        return self.apply(step)

    def move(self, who, order, *rolls):
        return self.run(commands.move, self[who].side, who, order, rolls=rolls)

    def attack(self, who, target, *rolls, using=None):
        return self.run(commands.attack, self[who].side, Strike(who, target, using), rolls=rolls)

    def cast(self, who, target=None, *rolls, **options):
        return self.run(commands.cast, self[who].side, Strike(who, target, **options), rolls=rolls)

    def recover(self, who, *rolls, facing=None):
        return self.run(commands.recover, self[who].side, who, facing, rolls=rolls)

    def escape(self, who, direction, *rolls):
        return self.run(commands.escape, self[who].side, direction, rolls=rolls)

    def done(self, *rolls):
        return self.run(commands.done, self.state.to_move, rolls=rolls)

    def hits_on(self, who, target, using=None):
        """The die faces that hit, before any reroll."""
        step = commands.attack(self.state, self[who].side, Strike(who, target, using), None)
        return "".join(map(str, step.events[0].hits_on))

    def next_round(self):
        number = self.state.round
        while self.state.round == number:
            self.run(commands.hold, self.state.to_move, False)
        return self
