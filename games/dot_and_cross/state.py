"""What Dot and Cross saves."""

from msgspec import Struct

from games.dot_and_cross import balance
from games.dot_and_cross.runs import Run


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


class State(Struct):
    unfinished: Unfinished | None = None
    best: list[Record] = []
    """Highest first; of equal scores, the earlier."""
    recent: list[Record] = []
    """Newest first."""
    runs_finished: int = 0
    points_scored: int = 0

    @property
    def best_score(self) -> int:
        return self.best[0].score if self.best else 0

    def keep(self, run: Run, finished_at: float | None) -> Record:
        self.unfinished = None
        self.runs_finished += 1
        self.points_scored += run.score
        times = run.reactions_ms
        record = Record(
            number=self.runs_finished,
            rules_version=balance.RULES_VERSION,
            seed=run.seed,
            moves=tuple(run.moves),
            score=run.score,
            mean_reaction_ms=round(sum(times) / len(times)) if times else None,
            best_reaction_ms=min(times, default=None),
            finished_at=finished_at,
        )
        self.recent = [record, *self.recent][: balance.RECENT_RUNS_KEPT]
        if record.score:
            ranked = sorted([*self.best, record], key=lambda each: -each.score)
            self.best = ranked[: balance.BEST_RUNS_KEPT]
        return record
