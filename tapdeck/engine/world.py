"""The leaderboard, as a game sees it. No call waits for the network or the card."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

Period = Literal["all", "week", "daily"]
Count = Annotated[int, Meta(ge=0, le=2**53)]


class Replay(Struct, frozen=True):
    """A finished run."""

    rules_version: int
    seed: int
    moves: tuple[int, ...]
    score: int
    finished_at: float | None


class Place(Struct, frozen=True):
    rank: Count
    player: Count
    name: Annotated[str, Meta(max_length=64)]
    score: Count


class Board(Struct, frozen=True):
    players: Count
    scores: tuple[Place, ...]
    """The top of the board."""
    around: tuple[Place, ...]
    """This player and their neighbours."""


class Standings(Struct, frozen=True):
    board: Board | None
    """The last that was fetched, however long ago."""
    age_seconds: float | None
    """None if no clock can tell."""
    player: int | None
    offline: bool
    runs_waiting: int


class World(Protocol):
    @property
    def name(self) -> str:
        """Empty until the player has picked one. Nothing is sent until then."""

    def ask_for_name(self) -> None:
        """Put the keyboard over the game."""

    def offer(self, runs: Sequence[Replay]) -> None:
        """Every run that the game has kept. Those that were not in the last offer are sent."""

    def standings(self, period: Period, today: date | None) -> Standings:
        """Asking on each frame keeps them fresh."""
