import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapdeck.device.mock.clock import START_WALL, VirtualClock
from tapdeck.firmware.storage.away import AwayLedger

HOUR = 3600
YEAR = 365 * 24 * HOUR


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
def ledger(clock):
    return AwayLedger.start(clock)


def test_time_in_the_launcher_is_paid_once_and_play_is_not_paid(clock, ledger):
    clock.advance(100)
    ledger.played(clock)
    clock.advance(30)
    ledger.accrue(clock)
    clock.advance(12)
    assert ledger.collect(clock) == 42
    assert ledger.collect(clock) == 0


def test_time_switched_off_is_paid_with_the_time_since_switching_on(clock, ledger):
    clock.advance(10)
    ledger.played(clock)
    clock.reboot(HOUR)
    clock.advance(20)
    assert ledger.collect(clock) == HOUR + 20


@pytest.mark.parametrize("jump", [YEAR, -YEAR])
def test_setting_the_date_while_switched_on_changes_nothing(clock, ledger, jump):
    clock.advance(5)
    clock.set_wall(clock.wall() + jump)
    assert ledger.collect(clock) == 5
    clock.reboot(HOUR)
    assert ledger.collect(clock) == HOUR


def test_a_clock_that_went_back_pays_nothing_takes_nothing_and_counts_on(clock, ledger):
    clock.advance(60)
    ledger.accrue(clock)
    clock.reboot(-YEAR)
    assert ledger.collect(clock) == 60
    clock.reboot(HOUR)
    assert ledger.collect(clock) == HOUR


def test_the_debt_is_held_over_untrusted_boots_and_paid_once_the_time_is_set(clock, ledger):
    clock.is_trusted = False
    for _ in range(3):
        clock.reboot(YEAR)
        ledger.accrue(clock)
        clock.advance(10)
        assert ledger.collect(clock) == 10
        clock.advance(100)
        ledger.played(clock)
    clock.set_wall(START_WALL + 3 * (HOUR + 110))
    clock.is_trusted = True
    ledger.played(clock)
    assert ledger.collect(clock) == 3 * HOUR
    assert ledger.collect(clock) == 0


def test_a_game_begun_before_the_time_was_ever_set_is_not_paid_for_the_setting(clock):
    clock.is_trusted = False
    clock.set_wall(0)
    ledger = AwayLedger.start(clock)
    clock.reboot(START_WALL)
    clock.is_trusted = True
    assert ledger.collect(clock) == 0


def lives(*more_events):
    events = st.sampled_from(["play", "idle", "collect", "off", "trust", "doubt", *more_events])
    return st.lists(st.tuples(events, st.integers(0, 10 * HOUR)), max_size=30)


def live(events):
    """Return the clock, the ledger, each payment, and the seconds really spent away."""
    clock = VirtualClock()
    ledger = AwayLedger.start(clock)
    payments, away_seconds, real_wall = [], 0, START_WALL
    for event, seconds in events:
        real_wall += seconds if event in ("play", "idle", "off") else 0
        away_seconds += seconds if event in ("idle", "off") else 0
        match event:
            case "play":
                payments.append(ledger.collect(clock))
                clock.advance(seconds)
                ledger.played(clock)
            case "idle":
                clock.advance(seconds)
            case "collect":
                payments.append(ledger.collect(clock))
            case "off":
                ledger = msgspec.json.decode(msgspec.json.encode(ledger), type=AwayLedger)
                clock.reboot(seconds)
                ledger.accrue(clock)
            case "trust":
                clock.is_trusted = True
                clock.set_wall(real_wall)
            case "doubt":
                clock.is_trusted = False
                clock.set_wall(seconds * 1e6)
            case "jump":
                clock.set_wall(clock.wall() + (seconds - 5 * HOUR) * 1000)
    return clock, ledger, payments, away_seconds


@settings(derandomize=True, deadline=None)
@given(lives())
def test_every_absence_is_paid_exactly_once_by_the_time_the_clock_is_right(events):
    _, _, payments, away_seconds = live([*events, ("trust", 0), ("collect", 0)])
    assert sum(payments) == away_seconds


@settings(derandomize=True, deadline=None)
@given(lives("jump"))
def test_no_jump_makes_pay_negative_or_blocks_later_pay(events):
    clock, ledger, payments, _ = live([*events, ("trust", 0), ("collect", 0)])
    assert min(payments) >= 0
    clock.reboot(HOUR)
    assert ledger.collect(clock) == HOUR


@pytest.mark.parametrize("guesses", [[0], [-YEAR, HOUR], [HOUR, 0, 8 * HOUR, 0]])
def test_a_time_set_too_early_by_hand_is_made_up_for_when_corrected(clock, ledger, guesses):
    clock.reboot(8 * HOUR, unset_seconds=YEAR)
    paid = ledger.collect(clock)
    for guess in (*guesses, 8 * HOUR):
        clock.set_wall(START_WALL + guess, by_hand=True)
        paid += ledger.collect(clock)
    assert paid == 8 * HOUR


def test_a_date_changed_after_the_network_has_set_it_pays_nothing(clock, ledger):
    clock.reboot(HOUR, unset_seconds=15)
    clock.advance(15)
    assert ledger.collect(clock) == HOUR + 15
    clock.set_wall(clock.wall() + YEAR, by_hand=True)
    assert ledger.collect(clock) == 0
