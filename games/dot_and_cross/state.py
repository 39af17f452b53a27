"""What Dot and Cross saves."""

from datetime import date, datetime

from msgspec import Struct

from tapdeck.games.dot_and_cross import balance, daily
from tapdeck.games.dot_and_cross.runs import Run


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

    def keep(self, run: Run, finished: datetime | None) -> Record:
        self.unfinished = None
        self.runs_finished += 1
        self.points_scored += run.score
        times = run.reactions_ms
        self.crosses_survived += run.score - len(times)
        record = Record(
            number=self.runs_finished,
            rules_version=balance.RULES_VERSION,
            seed=run.seed,
            moves=tuple(run.moves),
            score=run.score,
            mean_reaction_ms=round(sum(times) / len(times)) if times else None,
            best_reaction_ms=min(times, default=None),
            finished_at=finished.timestamp() if finished else None,
        )
        self.recent = [record, *self.recent][: balance.RECENT_RUNS_KEPT]
        if record.score:
            ranked = sorted([*self.best, record], key=lambda each: -each.score)
            self.best = ranked[: balance.BEST_RUNS_KEPT]
        if finished and times:
            self._count_reactions(finished.date(), times)
        if daily.day_of(run.seed):
            self._keep_daily(record)
        return record

    def daily_score(self, day: date) -> int | None:
        best = self.daily_best
        return best.score if best and best.seed == daily.seed_for(day) else None

    def _count_reactions(self, today: date, times_ms: list[int]) -> None:
        if not self.days or self.days[-1].day != today:
            self.days = [*self.days, Day(today)][-balance.DAYS_KEPT :]
        self.days[-1].taps += len(times_ms)
        self.days[-1].total_ms += sum(times_ms)

    def _keep_daily(self, record: Record) -> None:
        if self.daily_best is None or self.daily_best.seed != record.seed:
            self.daily_runs_played += 1
        elif self.daily_best.score >= record.score:
            return
        self.daily_best = record
