"""Damaged pools and game exports."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from data import bundled
from render.channel import replies
from render.markdown import pages
from rules.channel import export, lifecycle, play, reminders
from rules.channel.game import Game
from rules.channel.play import Call
from rules.dice import KeyedDice
from rules.draft import line
from rules.draft.pools import read_pool
from rules.draft.state import Draft
from rules.errors import Refusal
from rules.files import decode
from rules.pips.bounds import DbaState, open_bound
from rules.ruleset import BoardRuleset
from tests.fuzz.mutations import mutated_json, mutated_text

POOLS = {
    "a.csv": 'P\nname,armour,size,legs,weapons,count,value\nOgre,heavy,2x3,4,"axe, bow",2,9\nImp',
    "a.txt": "Dragon (heavy, 2x3, flying, value 9, +1 to hit); 3x Goblin (axe and shield)\nTom",
    "a.toml": bundled.pool("first-draft"),
}
FIXTURES = Path(__file__).parents[1] / "fixtures"


def pools(chance):
    """Whatever is accepted must make a draft that can be stored."""
    name = chance.choice(list(POOLS))
    minis = read_pool(name, decode(mutated_text(POOLS[name], chance).encode()))
    draft = line.lobby(minis, line.Terms(), 2).state
    assert Draft.model_validate_json(draft.model_dump_json()) == draft


@cache
def exports():
    return [file.read_text(encoding="utf-8") for file in sorted(FIXTURES.glob("*/*.json"))]


def imports(chance):
    """Most get a fresh checksum, to reach the checks behind it."""
    text = chance.choice(exports())
    if chance.random() < 0.1:
        text = mutated_text(text, chance)
    else:
        contents = json.loads(text)
        del contents["checksum"]
        contents = mutated_json(contents | {"journal": contents["journal"][:1]}, chance)
        text = json.dumps(contents | {"checksum": export.checksum(contents)})
    saved = export.read_export(decode(text.encode()))
    change = export.resume(Call(None, 1, 0, KeyedDice(b"", 0)), saved)
    assert all(entry.model_dump_json() for entry in change.history)
    play_on(show(change), chance)


def show(change):
    """Word, draw and store a change, as the umpire would."""
    game = reminders.schedule(change.game, None, 0)
    reply = replies.announcement(game, change.events, replies.told(change.events, game.view()))
    assert pages(reply.text + replies.status(game, 1).text)[0].encode()
    if reply.picture:
        assert reply.picture.png()
        assert reply.picture.as_text()
    assert (reminders.next_due(game) or 0) < 2**63
    return Game.model_validate_json(game.model_dump_json())


def _move(call, chance):
    rules, state = call.game.rules, call.game.state
    names = rules.movable(state, call.seat, "") if isinstance(rules, BoardRuleset) else []
    if not names:
        return play.play(call, DbaState, lambda t: open_bound(t.state, t.seat, t.dice))
    who, order = chance.choice(names).value, chance.choice(["forward 1", "about", "forward max"])
    return play.play(call, type(state), lambda t: rules.move(t.state, t.seat, who, order, t.dice))


def play_on(game, chance):
    actions = (
        lambda call: _move(call, chance),
        play.end_turn,
        lambda call: reminders.expire(call.game, 2**34),
        lambda call: lifecycle.concede(call, None),
    )
    for action in actions:
        user = game.players[game.duties[0].seat] if game.duties else None
        with suppress(Refusal):
            game = show(
                action(Call(game, user or 1, 0, KeyedDice(chance.randbytes(4), 0), games_held=1))
            )


TARGETS = (pools, imports)
