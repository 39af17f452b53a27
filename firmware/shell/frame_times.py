"""The frame-time meter, which a setting lays over every screen."""

from collections import deque

from tapdeck.engine.quality import FULL, LADDER
from tapdeck.engine.ui import Ui, theme

BOX = (4, 96, 136, 62)
BARS, BAR_PITCH, BAR_BASE = 60, 2, 152
POINTS_PER_MS, TALLEST_BAR = 0.6, 22
LATE_MS = 25.0
FRAMES_BETWEEN_READINGS = 20


class FrameTimes:
    def __init__(self) -> None:
        self.quality = FULL
        self._gaps_ms: deque[float] = deque(maxlen=BARS)
        self._work_ms: deque[float] = deque(maxlen=BARS)
        self._frames = 0
        self._reading = ("No frames timed", "")

    def note(self, gap_seconds: float, work_seconds: float) -> None:
        self._gaps_ms.append(1000 * gap_seconds)
        self._work_ms.append(1000 * work_seconds)
        self._frames += 1

    def draw(self, ui: Ui) -> None:
        if self._frames >= FRAMES_BETWEEN_READINGS:
            self._frames, self._reading = 0, self._read()
        left, top, width, _ = BOX
        with ui.inert():
            ui.box(BOX, "#1B1633D9", 10)
            for row, line in enumerate(self._reading):
                ui.text(line, left + 8, top + 12 + 14 * row, 12, theme.CREAM, fit=width - 12)
            for index, gap_ms in enumerate(self._gaps_ms):
                height = min(TALLEST_BAR, round(gap_ms * POINTS_PER_MS))
                colour = theme.DANGER if gap_ms > LATE_MS else theme.GREEN
                ui.box((left + 8 + index * BAR_PITCH, BAR_BASE - height, 1.5, height), colour)

    def _read(self) -> tuple[str, str]:
        from statistics import median  # Few turn the meter on, and every start would pay for this.

        rate = 1000 * len(self._gaps_ms) / max(sum(self._gaps_ms), 1e-3)
        detail = f"{len(LADDER) - LADDER.index(self.quality)}/{len(LADDER)}"
        return (
            f"{rate:.0f} fps, detail {detail}",
            f"app {median(self._work_ms):.1f}, max {max(self._work_ms):.1f} ms",
        )
