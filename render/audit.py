"""A dice audit, as a message and as a file."""

import json
from collections.abc import Sequence

from render.channel.words import FORGOTTEN_USER
from render.reply import Document, Reply
from rules.audit import Audit, faults, tallies
from rules.text import bold, code, lines, mention, plural

_MOST_FAULTS = 20
_MOST_FACES_LISTED = 12


def verdict(audit: Audit, found: Sequence[str]) -> str:
    """What `pipwright verify` prints."""
    if found:
        return lines("FAILED: these dice do not check out.", *found[:_MOST_FAULTS])
    return lines(
        f"OK: {plural(audit.count, 'die', 'dice')} recomputed, and none is altered or missing.",
        "Check that these two match what the bot posted in the channel:",
        f"Key's SHA-256: {audit.commitment}",
        f"Seal: {audit.seal}",
    )


def _tally_lines(audit: Audit) -> list[str]:
    told = []
    for (user, sides), faces in tallies(audit).items():
        count = faces.total()
        mean = sum(faces.elements()) / count
        line = f"• {mention(user) if user else FORGOTTEN_USER}, {count} × d{sides}: "
        if sides <= _MOST_FACES_LISTED:
            counts = ", ".join(f"{face}s: {faces[face]}" for face in range(1, sides + 1))
            line += f"{counts} (expected {count / sides:.1f} each); "
        told.append(f"{line}mean {mean:.2f} (expected {(sides + 1) / 2:.2f})")
    return told


def _file(audit: Audit) -> bytes:
    """JSON with a die on each line, so that it can be read by eye."""
    head = json.dumps(audit.model_dump(exclude={"rolls"}), indent=1).removesuffix("\n}")
    rolls = ",\n".join(f"  {roll.model_dump_json()}" for roll in audit.rolls)
    return f'{head},\n "rolls": [\n{rolls}\n ]\n}}\n'.encode()


def audit_reply(audit: Audit, number: int, next_commitment: str) -> Reply:
    found = faults(audit)
    check = "All of them recompute from the key."
    return Reply(
        lines(
            f"{bold(f'Dice audit {number}')}: {plural(audit.count, 'die', 'dice')}. "
            + (
                lines("⚠️ The bot's own record is faulty:", *found[:_MOST_FAULTS])
                if found
                else check
            ),
            *_tally_lines(audit),
            f"The key was {code(audit.key)}",
            f"Its SHA-256 is {code(audit.commitment)}",
            f"The list's seal is {code(audit.seal)}",
            f"Check the file yourself with {code('pipwright verify FILE')}.",
            f"The key now in use has the SHA-256 {code(next_commitment)}",
        ),
        documents=(Document(f"dice-audit-{number}.json", _file(audit)),),
    )
