"""Uploads of the largest size, shaped to make a parser recurse, backtrack or swell."""

import resource

from rules import limits
from rules.channel.export import read_export
from rules.draft.pools import read_pool
from rules.errors import Refusal
from rules.kinds import RULESETS
from rules.ruleset import Setup

resource.setrlimit(resource.RLIMIT_DATA, (512 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120,) * 2)
UNITS = [
    "[",
    "{a=",
    "a.",
    "[],",
    "1,",
    '"',
    "'''a",
    "(",
    "9",
    " ",
    "\n",
    "a;",
    "[[a]]\n",
    '{"a":',
    "\\",
]
READERS = [
    (limits.EXPORT_BYTES, "", read_export),
    (limits.EXPORT_BYTES, '{"format": "pipwright-game", "journal": [', read_export),
    *(
        (limits.UPLOAD_BYTES, head, lambda text, name=name: read_pool(name, text))
        for name, head in (
            ("a.csv", "name,hp\n"),
            ("a.txt", "x" * 41),
            ("a.toml", "minis = "),
            ("a.toml", ""),
        )
    ),
    *(
        (
            limits.UPLOAD_BYTES,
            f'game = "{kind}"\n{key}',
            lambda text, kind=kind: RULESETS[kind].create(Setup(text)),
        )
        for kind in ("skirmish", "table")
        for key in ("a", "sides = ", 'map = "')
    ),
]
refused = 0
for size, head, read in READERS:
    for unit in UNITS:
        try:
            read(head + unit * ((size - len(head)) // len(unit)))
        except Refusal:
            refused += 1
print(refused, len(READERS) * len(UNITS))
