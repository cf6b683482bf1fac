"""A game as one viewer may see it."""

from dataclasses import dataclass
from typing import Generic

from rules.base import S_co
from rules.text import bold, mention


@dataclass(frozen=True)
class View(Generic[S_co]):
    """All that `render` is ever given. The state has lost whatever is secret from the viewer."""

    state: S_co
    # The user in each seat, or None while it is open.
    players: tuple[int | None, ...]
    host: int | None = None
    # The seat that the viewer acts for. None for an onlooker, and in a public message.
    seat: int | None = None

    def side(self, seat: int) -> str:
        return bold(self.state.side_names[seat])

    def who(self, seat: int) -> str:
        """A side with its player: "Red (@ann)"."""
        player = self.players[seat]
        return f"{self.side(seat)} ({'open seat' if player is None else mention(player)})"
