"""What a finished run adds to the save."""

from datetime import date, datetime

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Mode
from tapdeck.games.dot_and_cross.events import Ended
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.runs import Run
from tapdeck.games.dot_and_cross.state import Day, Record, State


def keep(state: State, run: Run, finished: datetime | None) -> Ended:
    """A turn at pass and play counts only there: it may be anybody's, and they saw the shapes."""
    state.unfinished = None
    times = tuple(run.reactions_ms)
    record = Record(
        number=state.runs_finished + 1,
        rules_version=balance.RULES_VERSION,
        seed=run.seed,
        moves=tuple(run.moves),
        score=run.score,
        mean_reaction_ms=round(sum(times) / len(times)) if times else None,
        best_reaction_ms=min(times, default=None),
        finished_at=finished.timestamp() if finished else None,
        mode=run.mode,
    )
    if state.party:
        state.party.scores.append(run.score)
        return Ended(run.mistake, record, times)
    new_best = run.score > best_to_beat(state, run)
    locked = [mode for mode in Mode if not state.has_unlocked(mode)]
    state.best_level = max(state.best_level, run.level)
    state.runs_finished += 1
    state.points_scored += run.score
    state.points_in_modes += 0 if run.mode is Mode.CLASSIC else run.score
    state.crosses_survived += run.crosses_survived
    state.recent = [record, *state.recent][: balance.RECENT_RUNS_KEPT]
    if finished and times:
        _count_reactions(state, finished.date(), times)
    if day := daily.day_of(run.seed):
        _keep_daily(state, day, record)
    elif record.score:
        _keep_best(state, record)
    return Ended(run.mistake, record, times, new_best, tuple(filter(state.has_unlocked, locked)))


def best_to_beat(state: State, run: Run) -> int:
    if state.party:
        return max(state.party.scores, default=0)
    return state.best_in(run.mode, daily.day_of(run.seed)) or 0


def _keep_best(state: State, record: Record) -> None:
    ranked = sorted([*state.best_runs(record.mode), record], key=lambda each: -each.score)
    if record.mode is Mode.CLASSIC:
        state.best = ranked[: balance.BEST_RUNS_KEPT]
    else:
        state.mode_best[record.mode] = ranked[: balance.BEST_RUNS_KEPT_IN_A_MODE]


def _count_reactions(state: State, today: date, times_ms: tuple[int, ...]) -> None:
    day = next((day for day in state.days if day.day == today), Day(today))
    day.taps += len(times_ms)
    day.total_ms += sum(times_ms)
    state.days = [*(other for other in state.days if other is not day), day][-balance.DAYS_KEPT :]


def _keep_daily(state: State, day: date, record: Record) -> None:
    if day not in state.daily_scores:
        state.daily_runs_played += 1
    elif state.daily_scores[day] >= record.score:
        return
    state.daily_scores[day] = record.score
    others = (other for other in state.daily_best if other.seed != record.seed)
    state.daily_best = [*others, record][-balance.DAILY_RUNS_KEPT :]
