import json
from datetime import UTC, date, datetime
from pathlib import Path

import msgspec

from tapdeck.games.dot_and_cross.balance import Mode
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.migrations import MIGRATIONS
from tapdeck.games.dot_and_cross.rules.records import keep
from tapdeck.games.dot_and_cross.state import Party, State
from tests.rigs.dot_and_cross import lost

MONDAY, TUESDAY, WRONG = date(2026, 1, 5), date(2026, 1, 6), date(2036, 1, 5)
DAY_14 = Path(__file__).parents[3] / "fixtures/day-14/dot-and-cross.json"


def play_daily(state, day, score):
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    return keep(state, lost(daily.seed_for(day), score, Mode.DAILY), noon)


def test_each_date_counts_once_and_keeps_its_best_however_the_clock_wanders():
    state = State()
    played = ((MONDAY, 20), (WRONG, 5), (MONDAY, 8), (TUESDAY, 9), (MONDAY, 12), (TUESDAY, 11))
    news = [play_daily(state, day, score).new_best for day, score in played]
    assert news == [True, True, False, True, False, True]
    assert state.daily_scores == {MONDAY: 20, TUESDAY: 11, WRONG: 5}
    assert sorted(run.score for run in state.daily_best) == [5, 11, 20]
    assert state.daily_runs_played == 3
    assert [day.day for day in state.days] == [WRONG, MONDAY, TUESDAY]
    assert sum(day.taps for day in state.days) == state.points_scored - state.crosses_survived


def test_each_mode_has_its_own_best_and_the_daily_run_is_no_classic_record():
    state = State()
    keep(state, lost(1, 7), None)
    play_daily(state, MONDAY, 30)
    for score in (12, 25, 18, 3):
        keep(state, lost(1, score, Mode.FLIP), None)
    assert [state.best_in(mode, MONDAY) for mode in Mode] == [7, 30, None, None, 25, None, None]
    assert [run.score for run in state.best_runs(Mode.FLIP)] == [25, 18, 12]


def test_levels_unlock_modes_once_and_three_lives_needs_none():
    state = State()
    assert state.has_unlocked(Mode.THREE_LIVES)
    assert keep(state, lost(1, 9), None).unlocked == ()
    assert keep(state, lost(1, 20, Mode.THREE_LIVES), None).unlocked == (Mode.FIBBER, Mode.FLIP)
    assert keep(state, lost(1, 40), None).unlocked == (Mode.TRICKY, Mode.SPRINT)


def test_a_turn_at_pass_and_play_changes_nothing_else():
    state = State(party=Party(Mode.CLASSIC, 1, ["Ann", "Bo"]))
    keep(state, lost(1, 50), datetime.now(UTC))
    assert state == State(party=Party(Mode.CLASSIC, 1, ["Ann", "Bo"], [50]))


def released_state():
    return json.loads(DAY_14.read_text())["contents"]["state"]


def test_a_released_save_migrates_with_nothing_lost():
    old, new = released_state(), MIGRATIONS[1](released_state())
    state = msgspec.convert(new, State)
    assert (state.best_score, state.daily_scores) == (313, {date(2026, 1, 15): 31})
    assert all(map(state.has_unlocked, Mode))
    assert [run.mode for run in state.recent[:2]] == [Mode.CLASSIC, Mode.DAILY]
    for run in (*new["best"], *new["recent"], *new["daily_best"]):
        del run["mode"]
    assert {key: new[key] for key in old} == old | {"daily_best": [old["daily_best"]]}


def test_migrating_joins_a_date_that_was_counted_twice():
    days = [{"day": str(day), "taps": 2, "total_ms": 700} for day in (MONDAY, WRONG, MONDAY)]
    state = msgspec.convert(MIGRATIONS[1](released_state() | {"days": days}), State)
    assert [(day.day, day.taps) for day in state.days] == [(WRONG, 2), (MONDAY, 4)]
