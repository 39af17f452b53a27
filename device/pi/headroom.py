"""How much of a refresh the recent frames have left unused."""

from collections import deque

REMEMBERED_FRAMES = 120
TIGHT_S = 0.001
"""A frame that ends closer than this to its refresh may as well have missed it."""
MOST_TIGHT_FRAMES = 3
MARGIN_S = 0.002
LATEST_START = 1 / 3
"""Of a refresh. A frame that answers a tap does more work than the quiet ones before it."""


class Headroom:
    def __init__(self, period_s: float) -> None:
        self._period_s = period_s
        self._spare_s: deque[float] = deque(maxlen=REMEMBERED_FRAMES)

    def note(self, work_s: float) -> None:
        """Takes the time from the start of a frame until the GPU had drawn it."""
        self._spare_s.append(self._period_s - work_s)

    def start_after_s(self) -> float | None:
        """How long after a refresh a frame can start and make the next. None if it would not."""
        spare_s = sorted(self._spare_s)
        if len(spare_s) <= MOST_TIGHT_FRAMES or spare_s[MOST_TIGHT_FRAMES] < TIGHT_S:
            return None
        return max(0.0, min(spare_s[0] - MARGIN_S, LATEST_START * self._period_s))
