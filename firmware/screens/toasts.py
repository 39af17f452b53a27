"""Notices, shown one after another at the top of the screen. They take no touches."""

from collections import deque

from engine.easing import ease_out
from engine.ui import Ui, icons, theme, typeface

SHOW_SECONDS = 5.0
SLIDE_SECONDS = 0.25
MOST_WAITING = 8
MOST_LINES = 5
TEXT_SIZE, TEXT_WIDTH, LINE_HEIGHT = 15, 266, 19


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)

    def draw(self, ui: Ui, *, held: bool) -> bool:
        """Return whether a notice has just appeared. One that is `held` starts again later."""
        if held or not self._waiting:
            self._age = 0.0
            return False
        appeared = self._age == 0
        self._age += max(ui.frame_seconds, 1e-6)
        self._draw_toast(ui, typeface.wrapped(self._waiting[0], TEXT_SIZE, TEXT_WIDTH)[:MOST_LINES])
        if self._age >= SHOW_SECONDS:
            self._waiting.popleft()
            self._age = 0.0
        return appeared

    def _draw_toast(self, ui: Ui, lines: tuple[str, ...]) -> None:
        height = max(52, 26 + LINE_HEIGHT * len(lines))
        shown = ease_out(min(self._age, SHOW_SECONDS - self._age) / SLIDE_SECONDS)
        with ui.inert(), ui.moved(dy=(1 - shown) * (ui.screen[1] - height - 16)):
            ui.box((12, 14, 336, height), theme.SHADOW, 20)
            ui.box((12, 10, 336, height), theme.PALE_GOLD, 20)
            ui.icon(icons.ALERT, 40, 10 + height / 2, 26)
            first = 10 + (height - LINE_HEIGHT * (len(lines) - 1)) / 2
            for row, line in enumerate(lines):
                ui.text(line, 64, first + row * LINE_HEIGHT, TEXT_SIZE, fit=TEXT_WIDTH)
