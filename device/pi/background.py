"""Looking after a part from a thread of its own, so that no frame ever waits for it."""

import threading
from collections.abc import Callable

from tapdeck.device.fault import Fault

STOP_TIMEOUT_S = 1.0


class PeriodicTask:
    """Calls `tend` every so often. If that raises, `cost` says what the player goes without."""

    def __init__(self, cost: str, tend: Callable[[], None], period_s: float) -> None:
        self._fault = Fault(cost)
        self._tend = tend
        self._period_s = period_s
        self._stopping = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name=cost, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def hurry(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(STOP_TIMEOUT_S)

    def _run(self) -> None:
        while not self._stopping:
            try:
                self._tend()
            except Exception as error:  # The pin libraries' exceptions share no base class.
                self._fault.report(error)
            self._wake.wait(self._period_s)
            self._wake.clear()
