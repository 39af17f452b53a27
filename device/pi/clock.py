"""The Pi's clock, which after a power cut is wrong until something sets it."""

import time
import uuid
from pathlib import Path

from tapdeck.device.pi.sysfs import read_number, read_word

SET_BY_HAND = "run/tapdeck/clock-set"
SET_BY_NETWORK = "run/systemd/timesync/synchronized"
"""Either file shows that the time was set in this boot."""
EARLIEST_REAL_TIME = 1_735_689_600
"""The start of 2025. An RTC that lost its power starts again from 1970 or 2000."""
RTC_TOLERANCE_S = 5


class PiClock:
    """`tend` looks for a reason to trust it, since reading an RTC is a slow I2C transfer."""

    def __init__(self, root: Path) -> None:
        self.boot_id = read_word(root / "proc/sys/kernel/random/boot_id") or uuid.uuid4().hex
        self._root = root
        self._trusted = self._by_hand = False

    def monotonic(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    def trusted(self) -> bool:
        return self._trusted

    def set_by_hand(self) -> bool:
        return self._by_hand

    def tend(self) -> None:
        if not self._trusted:
            is_synced = (self._root / SET_BY_NETWORK).exists()
            self._by_hand = not is_synced and (self._root / SET_BY_HAND).exists()
            self._trusted = is_synced or self._by_hand or self._agrees_with_an_rtc()

    def _agrees_with_an_rtc(self) -> bool:
        """Having one is not enough: a Pi 5 always does, with or without its battery."""
        readings = map(read_number, self._root.glob("sys/class/rtc/rtc*/since_epoch"))
        return any(
            seconds >= EARLIEST_REAL_TIME and abs(seconds - self.wall()) <= RTC_TOLERANCE_S
            for seconds in filter(None, readings)
        )
