import pytest
from msgspec.structs import replace

from tapdeck.firmware.runtime.remote.health import Health
from tapdeck.firmware.services.update.trial import Evidence, Trial
from tapdeck.firmware.storage.update_record import UpdateError

WELL = Health(frames=60, touchscreen=True, unopened=[], battery=None)


def verdict(kind="update", health=lambda second: WELL, restarts=0, confirmed_at=0):
    trial = Trial(kind, limit_seconds=300)
    for second in range(1000):
        evidence = Evidence(second, restarts, health(second), second >= confirmed_at)
        try:
            if trial.is_passed(evidence):
                return second, "passed"
        except UpdateError as error:
            return second, str(error)
    return None


def test_a_good_update_passes_once_it_has_run_for_ten_seconds():
    assert verdict(health=lambda second: WELL if second >= 20 else None) == (30, "passed")


def test_it_waits_for_the_owner_to_get_back_in():
    assert verdict(confirmed_at=250) == (250, "passed")
    assert verdict(confirmed_at=301) == (300, "the computer could not get back in over SSH")


def test_a_crash_and_a_save_that_does_not_open_end_it_at_once():
    assert verdict(restarts=1) == (0, "the app crashed or froze")
    unopened = replace(WELL, unopened=["the save of Pen Dig"])
    assert verdict(health=lambda _: unopened) == (0, "the app could not open the save of Pen Dig")


@pytest.mark.parametrize(
    ("health", "reason"),
    [
        (lambda _: None, "the app did not start, or froze"),
        (lambda _: replace(WELL, frames=1), "the app did not start, or froze"),
        (lambda second: WELL if second < 9 else None, "the app did not start, or froze"),
        (lambda second: WELL if second % 7 else None, "the app did not run steadily"),
        (lambda _: replace(WELL, touchscreen=False), "the app found no touchscreen"),
    ],
)
def test_an_app_that_is_not_well_runs_out_of_time(health, reason):
    assert verdict(health=health) == (300, reason)


def test_an_app_that_froze_while_waiting_for_ssh_does_not_pass():
    frozen = verdict(health=lambda second: WELL if second < 50 else None, confirmed_at=60)
    assert frozen == (300, "the app did not start, or froze")


def test_a_rollback_needs_only_a_steady_app():
    older = replace(WELL, touchscreen=False, unopened=["the save of Pen Dig"])
    assert verdict("rollback", lambda _: older, confirmed_at=9999) == (10, "passed")
    assert verdict("rollback", restarts=1) == (0, "the app crashed or froze")
