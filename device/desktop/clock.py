"""The computer's own clock."""

import sys
import time
import uuid


class DesktopClock:
    """Each run counts as a boot, so time between runs comes from the wall clock."""

    def __init__(self) -> None:
        self.boot_id = uuid.uuid4().hex

    def monotonic(self) -> float:
        """Each system has a different clock that counts the time a laptop spends suspended."""
        if sys.platform == "win32":
            return time.perf_counter()
        if sys.platform == "darwin":
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        return time.clock_gettime(time.CLOCK_BOOTTIME)

    def wall(self) -> float:
        return time.time()

    def trusted(self) -> bool:
        return True

    def set_by_hand(self) -> bool:
        return False
