"""Dice for tests of the rules."""

import random


class Loaded:
    """Shows the given faces in turn, and fails if asked for more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides, seat=None):
        face = self.faces.pop(0)
        assert 1 <= face <= sides
        return face


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides, seat=None):
        return self.random.randint(1, sides)
