from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.pulses import GAP_MS, LATEST_START_MS, PulsedMotor

HIT = [50]
GAME_OVER = [100, 50, 100]


class Hand:
    """Holds the handheld, and notes each pulse as (start, end) in milliseconds."""

    def __init__(self):
        self.clock = VirtualClock()
        self.now_ms = 0
        self._edges = []
        self.motor = PulsedMotor(lambda on: self._edges.append(self.now_ms), self.clock, 30)

    def wait(self, duration_ms):
        end_ms = self.now_ms + duration_ms
        while self.now_ms < end_ms:
            step_ms = min(round(1000 * (self.motor.tick() or 60)), end_ms - self.now_ms)
            self.now_ms += step_ms
            self.clock.advance(step_ms / 1000)
        self.motor.tick()

    def play(self, pattern_ms, then_wait_ms=0, times=1):
        for _ in range(times):
            self.motor.play(pattern_ms)
            self.wait(then_wait_ms)

    def felt(self):
        self.wait(20_000)
        return list(zip(self._edges[::2], self._edges[1::2], strict=True))


@pytest.fixture
def hand():
    return Hand()


def test_the_motor_starts_within_the_call(hand):
    hand.motor.play(HIT)
    assert hand.motor.running


@pytest.mark.parametrize(
    ("pattern_ms", "pulses"),
    [
        (HIT, [(0, 50)]),
        (GAME_OVER, [(0, 100), (150, 250)]),
        ([10], [(0, 30)]),
        ([10, 1, 10], [(0, 30), (30 + GAP_MS, 60 + GAP_MS)]),
        ([0, 100, 50], [(100, 150)]),
        ([60_000], [(0, 1000)]),
        ([], []),
        ([-5], []),
    ],
)
def test_a_pattern_is_fitted_to_the_motor(hand, pattern_ms, pulses):
    hand.play(pattern_ms)
    assert hand.felt() == pulses


def test_two_fast_taps_are_felt_as_two(hand):
    hand.play(HIT, then_wait_ms=20, times=2)
    assert hand.felt() == [(0, 50), (50 + GAP_MS, 100 + GAP_MS)]


def test_every_tap_is_felt_on_time_at_twelve_a_second(hand):
    hand.play([15], then_wait_ms=83, times=120)
    assert [start for start, _ in hand.felt()] == list(range(0, 83 * 120, 83))


def test_a_long_run_of_hits_is_shortened_rather_than_dropped(hand):
    hand.play(HIT, then_wait_ms=100, times=100)
    assert [start for start, _ in hand.felt()] == list(range(0, 10_000, 100))


def test_the_motor_stops_soon_after_frantic_tapping_does(hand):
    hand.play(HIT, then_wait_ms=1, times=500)
    assert hand.felt()[-1][1] <= 500 + LATEST_START_MS + 50


def test_game_over_takes_the_place_of_hits_and_is_not_cut_by_them(hand):
    hand.play(HIT, then_wait_ms=10, times=2)
    hand.play(GAME_OVER)
    hand.play(HIT, then_wait_ms=10, times=15)
    assert hand.felt() == [(0, 120), (170, 270)]


@pytest.mark.parametrize("every_ms", [10, 60, 75, 100, 125])
def test_game_over_is_felt_whole_after_any_tapping(hand, every_ms):
    hand.play(HIT, then_wait_ms=every_ms, times=5000 // every_ms)
    at = hand.now_ms
    hand.play(GAME_OVER)
    (first_start, first_end), second = hand.felt()[-2:]
    assert first_start <= at
    assert (first_end, second) == (at + 100, (at + 150, at + 250))


def test_muting_mid_pulse_drops_the_rest(hand):
    hand.play(GAME_OVER, then_wait_ms=40)
    hand.motor.stop()
    assert hand.felt() == [(0, 40)]


def test_a_closed_motor_stays_still(hand):
    hand.play(GAME_OVER, then_wait_ms=10)
    hand.motor.close()
    hand.play(GAME_OVER)
    assert hand.felt() == [(0, 10)]


def test_the_motor_answers_at_once_after_a_reboot(hand):
    hand.wait(9000)
    hand.play(HIT, then_wait_ms=100)
    hand.clock.reboot(0)
    hand.motor.play(HIT)
    assert hand.motor.running


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(
        st.tuples(st.lists(st.integers(0, 700), max_size=5), st.integers(0, 400)),
        min_size=10,
        max_size=40,
    )
)
def test_the_motor_never_runs_for_more_than_half_of_any_two_seconds(plays):
    hand = Hand()
    for pattern_ms, wait_ms in plays:
        hand.play(pattern_ms, then_wait_ms=wait_ms)
    on = [0] * (hand.now_ms + 9000)
    for start, end in hand.felt():
        on[start:end] = [1] * (end - start)
    run_ms = [0, *accumulate(on)]
    assert max(late - early for early, late in zip(run_ms, run_ms[2000:], strict=False)) <= 1000
