"""What Dot and Cross saves."""

from datetime import date

from msgspec import Struct

from tapdeck.games.dot_and_cross import balance


class Unfinished(Struct):
    seed: int
    moves: list[int]
    rules_version: int = balance.RULES_VERSION


class Record(Struct, frozen=True):
    """A finished run. `Run(seed, moves)` plays it again, to the same score."""

    number: int
    """The first run ever finished is 1."""
    rules_version: int
    seed: int
    moves: tuple[int, ...]
    score: int
    mean_reaction_ms: int | None
    best_reaction_ms: int | None
    finished_at: float | None
    """Unix time, if the clock was trusted."""


class Day(Struct):
    """The dots tapped on one date."""

    day: date
    taps: int = 0
    total_ms: int = 0


class State(Struct):
    unfinished: Unfinished | None = None
    best: list[Record] = []
    """Highest first; of equal scores, the earlier."""
    recent: list[Record] = []
    """Newest first."""
    runs_finished: int = 0
    points_scored: int = 0
    crosses_survived: int = 0
    days: list[Day] = []
    """Oldest first."""
    daily_best: Record | None = None
    """Of the last daily run played."""
    daily_runs_played: int = 0
    """Each date counts once."""

    @property
    def best_score(self) -> int:
        return self.best[0].score if self.best else 0
