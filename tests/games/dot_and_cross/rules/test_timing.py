import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck.games.dot_and_cross.balance import Mistake, Mode, Shape
from tapdeck.games.dot_and_cross.events import Counted, Warned
from tapdeck.games.dot_and_cross.rules.runs import Run
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules, tempo_bpm, twists
from tapdeck.games.dot_and_cross.state import State


def started(seed=1, state=None, mode=Mode.CLASSIC):
    rules = Rules(state or State(), date=lambda: None)
    rules.start(seed, mode)
    return rules


def play_to(rules, wanted):
    while not wanted(rules):
        if rules.shape is Shape.DOT:
            rules.advance(0.2)
            rules.tap()
        else:
            rules.advance(rules.ms_left / 1000)


def on_a_cross():
    rules = started()
    play_to(rules, lambda rules: rules.shape is Shape.CROSS)
    return rules


def test_a_tap_in_the_first_100_ms_is_ignored():
    rules = started()
    rules.advance(0.099)
    assert rules.tap() == []
    rules.advance(0.001)
    rules.tap()
    assert rules.run.moves == [100]


def test_a_second_finger_cannot_end_the_run_on_a_cross():
    rules = on_a_cross()
    rules.advance(0.05)
    rules.tap()
    assert rules.phase is Phase.PLAYING


def test_the_last_millisecond_of_the_window_counts_and_the_next_does_not():
    in_time, late = started(), started()
    in_time.advance(1.199)
    in_time.tap()
    late.advance(1.2)
    late.tap()
    assert (in_time.run.score, late.run.mistake) == (1, Mistake.MISSED_DOT)


def test_the_warning_comes_four_times_as_the_bar_empties():
    rules = started()
    events = [event for _ in range(71) for event in rules.advance(1 / 60)]
    shares = [event.share_left for event in events if isinstance(event, Warned)]
    assert len(shares) == 4
    assert shares == sorted(shares, reverse=True)


def test_a_stall_freezes_the_window():
    rules = started()
    rules.advance(1.1)
    rules.stall(5)
    assert rules.ms_left == pytest.approx(100)


def test_a_tap_on_a_frozen_dot_scores_once():
    rules = started()
    rules.advance(1.1)
    for _ in range(3):
        rules.stall(0.2)
        rules.tap()
    assert rules.run.moves == [1199]


def test_a_tap_on_a_frozen_screen_never_hits_a_cross():
    rules = on_a_cross()
    rules.stall(0.4)
    rules.tap()
    assert rules.phase is Phase.PLAYING


def test_a_stall_at_the_end_of_the_countdown_leaves_the_whole_window():
    rules = started()
    rules.pause()
    rules.advance(2)
    rules.stall(5)
    assert rules.phase is Phase.PLAYING
    assert rules.ms_left == pytest.approx(1200)


def test_the_countdown_counts_three_two_one_go():
    rules = started()
    rules.pause()
    events = [event for _ in range(130) for event in rules.advance(1 / 60)]
    assert [event.beats_left for event in events if isinstance(event, Counted)] == [3, 2, 1, 0]


def test_the_tempo_rises_from_120_to_140():
    assert [tempo_bpm(level) for level in (1, 2, 11, 99)] == [120, 122, 140, 140]


def test_twists_start_at_level_three_and_change_every_level():
    assert twists(1) == twists(2) == ()
    assert all(twists(level) not in ((), twists(level - 1)) for level in range(3, 30))


def test_the_boards_keep_the_ten_best_and_the_twenty_latest():
    state = State()
    for score in range(30, 0, -1):
        rules = started(score, state)
        play_to(rules, lambda rules, score=score: rules.run.score == score)
        rules.advance(0.2)
        rules.tap() if rules.shape is Shape.CROSS else rules.advance(2)
    assert [record.score for record in state.best] == list(range(30, 20, -1))
    assert [record.score for record in state.recent] == list(range(1, 21))


@given(
    seed=st.integers(0, 2**31),
    mode=st.sampled_from(Mode),
    actions=st.lists(
        st.tuples(
            st.sampled_from(["tap", "tap", "tap", "lift", "pause", "stall", "cut"]),
            st.floats(0, 2.3),
        ),
        max_size=60,
    ),
)
def test_any_run_replays_from_its_record_to_the_same_score(seed, mode, actions):
    rules = started(seed, mode=mode)
    for action, seconds in actions:
        if action == "cut" and rules.phase is not Phase.OVER:
            saved = msgspec.json.decode(msgspec.json.encode(rules.state), type=State)
            rules = Rules(saved, date=lambda: None)
        rules.stall(seconds) if action == "stall" else rules.advance(seconds / 2)
        {"pause": rules.pause, "lift": rules.lift}.get(action, rules.tap)()
    rules.advance(60)
    (record,) = rules.state.recent
    replay = Run(record.seed, record.moves, record.mode)
    assert replay.is_over
    assert (replay.score, replay.mistake) == (record.score, rules.run.mistake)
