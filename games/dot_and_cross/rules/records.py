"""What a finished run adds to the save."""

from datetime import date, datetime

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.runs import Run
from tapdeck.games.dot_and_cross.state import Day, Record, State


def keep(state: State, run: Run, finished: datetime | None) -> Record:
    state.unfinished = None
    state.runs_finished += 1
    state.points_scored += run.score
    times = run.reactions_ms
    state.crosses_survived += run.score - len(times)
    record = Record(
        number=state.runs_finished,
        rules_version=balance.RULES_VERSION,
        seed=run.seed,
        moves=tuple(run.moves),
        score=run.score,
        mean_reaction_ms=round(sum(times) / len(times)) if times else None,
        best_reaction_ms=min(times, default=None),
        finished_at=finished.timestamp() if finished else None,
    )
    state.recent = [record, *state.recent][: balance.RECENT_RUNS_KEPT]
    if record.score:
        ranked = sorted([*state.best, record], key=lambda each: -each.score)
        state.best = ranked[: balance.BEST_RUNS_KEPT]
    if finished and times:
        _count_reactions(state, finished.date(), times)
    if daily.day_of(run.seed):
        _keep_daily(state, record)
    return record


def daily_score(state: State, day: date) -> int | None:
    best = state.daily_best
    return best.score if best and best.seed == daily.seed_for(day) else None


def _count_reactions(state: State, today: date, times_ms: list[int]) -> None:
    if not state.days or state.days[-1].day != today:
        state.days = [*state.days, Day(today)][-balance.DAYS_KEPT :]
    state.days[-1].taps += len(times_ms)
    state.days[-1].total_ms += sum(times_ms)


def _keep_daily(state: State, record: Record) -> None:
    if state.daily_best is None or state.daily_best.seed != record.seed:
        state.daily_runs_played += 1
    elif state.daily_best.score >= record.score:
        return
    state.daily_best = record
