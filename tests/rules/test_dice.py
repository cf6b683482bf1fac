import hashlib
import hmac
from collections import Counter

from rules import dice
from rules.dice import KeyedDice, face_of

KEY = bytes(range(32))


def test_a_die_follows_the_published_recipe():
    digest = hmac.new(KEY, b"1234:2:0", hashlib.sha256).digest()
    assert face_of(KEY, 1234, 2, 6) == int.from_bytes(digest[:8], "big") % 6 + 1


def test_a_draw_that_would_bias_the_die_is_drawn_again(monkeypatch):
    draws = iter([b"\xff" * 32, (4).to_bytes(8, "big")])
    monkeypatch.setattr(dice.hmac, "digest", lambda *_: next(draws))
    assert face_of(KEY, 1, 0, 6) == 5


def test_faces_come_up_evenly():
    keyed = KeyedDice(KEY, 1)
    counts = Counter(keyed.roll(6) for _ in range(6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # The 0.1% point for five degrees of freedom.
