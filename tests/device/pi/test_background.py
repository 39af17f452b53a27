import threading

from tapdeck.device.pi.background import PeriodicTask


def test_a_failing_part_is_tried_until_it_works_and_each_reason_is_logged_once(caplog):
    failures, works = [OSError("busy"), OSError("missing")] * 5, threading.Event()

    def tend():
        if failures:
            raise failures.pop()
        works.set()

    task = PeriodicTask("No motor", tend, period_s=0)
    task.start()
    assert works.wait(10)
    task.stop()
    assert caplog.messages == ["No motor: missing", "No motor: busy"]


def test_hurrying_and_stopping_do_not_wait_out_the_period():
    tended = threading.Semaphore(0)
    task = PeriodicTask("No light", tended.release, period_s=3600)
    task.start()
    assert tended.acquire(timeout=10)
    task.hurry()
    assert tended.acquire(timeout=10)
    task.stop()
    assert "No light" not in [thread.name for thread in threading.enumerate()]
