"""The computer's own clock."""

import time
import uuid


class DesktopClock:
    """Each run counts as a boot, so time between runs comes from the wall clock."""

    def __init__(self) -> None:
        self.boot_id = uuid.uuid4().hex

    def monotonic(self) -> float:
        # On Linux, only this one counts the time that a laptop spends suspended.
        if hasattr(time, "CLOCK_BOOTTIME"):
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    def trusted(self) -> bool:
        return True
