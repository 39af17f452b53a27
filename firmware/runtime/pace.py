"""Telling a stall, when the player was looking at a frozen screen, from a slow machine."""

from collections import deque

STALL_SECONDS = 0.1
STALL_FRAMES = 3
REMEMBERED_FRAMES = 12


class Pace:
    def __init__(self) -> None:
        self._gaps = deque([0.0], maxlen=REMEMBERED_FRAMES)

    def is_stall(self, gap_seconds: float) -> bool:
        """Call once for each frame. Time must go on where every frame is slow."""
        usual_seconds = min(self._gaps)
        self._gaps.append(gap_seconds)
        return gap_seconds > max(STALL_SECONDS, STALL_FRAMES * usual_seconds) + 1e-6
