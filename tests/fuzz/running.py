"""A fuzz target takes a source of chance, and must return or raise a refusal."""

import random
import time

from render.markdown import pages
from rules.errors import Refusal


def accepts(target, seed):
    try:
        target(random.Random(seed))
    except Refusal as refusal:
        message = pages(str(refusal))[0]
    except Exception as error:
        error.add_note(f"{target.__name__}, seed {seed}")
        raise
    else:
        return True
    assert message.encode()
    return False


def run_for(target, seconds):
    # The first few cases also build the games that the rest start from.
    for seed in range(20):
        accepts(target, seed)
    stop, cases, accepted, slowest = time.monotonic() + seconds, 0, 0, 0
    while time.monotonic() < stop:
        started = time.process_time()
        accepted += accepts(target, cases)
        cases, slowest = cases + 1, max(slowest, time.process_time() - started)
    return f"{cases} cases, {accepted} accepted, slowest {slowest:.2f} s"
