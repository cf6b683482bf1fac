"""The ways in which the umpire says no."""


class Refusal(ValueError):
    """A request that changes nothing. Its text names the cause and what would work."""


class Unreadable(Refusal):
    """The input could not be understood."""


class Ambiguous(Refusal):
    """The input could mean several things."""


class Illegal(Refusal):
    """The input is clear, and the rules forbid it."""


class Appealable(Illegal):
    """An illegal move that the opponent may allow all the same."""
