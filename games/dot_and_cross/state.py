"""What Dot and Cross saves."""

from datetime import date

from msgspec import Struct

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Mode


class Unfinished(Struct):
    seed: int
    moves: list[int]
    rules_version: int = balance.RULES_VERSION
    mode: Mode = Mode.CLASSIC


class Record(Struct, frozen=True):
    """A finished run. `Run(seed, moves, mode)` plays it again, to the same score."""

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
    mode: Mode = Mode.CLASSIC


class Day(Struct):
    """The dots tapped on one date."""

    day: date
    taps: int = 0
    total_ms: int = 0


class Party(Struct):
    """Pass and play: the people in `names` each get the same shapes, in turn."""

    mode: Mode
    seed: int
    names: list[str]
    scores: list[int] = []

    @property
    def up_next(self) -> str | None:
        return self.names[len(self.scores)] if len(self.scores) < len(self.names) else None


class State(Struct):
    unfinished: Unfinished | None = None
    best: list[Record] = []
    """Of Classic. Highest first; of equal scores, the earlier."""
    recent: list[Record] = []
    """Newest first."""
    runs_finished: int = 0
    points_scored: int = 0
    crosses_survived: int = 0
    days: list[Day] = []
    """Each date once, and the last one played last."""
    daily_best: list[Record] = []
    """The best run of each of the last dates played."""
    daily_scores: dict[date, int] = {}
    """The best of every date."""
    daily_runs_played: int = 0
    """Each date counts once."""
    mode_best: dict[Mode, list[Record]] = {}
    points_in_modes: int = 0
    """Scored outside Classic."""
    best_level: int = 1
    """In any mode."""
    mode: Mode = Mode.CLASSIC
    """What a tap starts."""
    party: Party | None = None

    @property
    def best_score(self) -> int:
        return self.best[0].score if self.best else 0

    def best_runs(self, mode: Mode) -> list[Record]:
        return self.best if mode is Mode.CLASSIC else self.mode_best.get(mode, [])

    def best_in(self, mode: Mode, day: date | None = None) -> int | None:
        """None until there is one. The daily run's is that of the `day`."""
        if mode is Mode.DAILY:
            return self.daily_scores.get(day) if day else None
        return next((record.score for record in self.best_runs(mode)), None)

    def has_unlocked(self, mode: Mode) -> bool:
        return self.best_level >= balance.TERMS[mode].unlock_level
