"""The welcome-back sheet, and the tiles of figures that it shares with others."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tapdeck.engine.idle.numbers import duration
from tapdeck.engine.ui import WIDTH, Icon, Sheet, Ui, icons, theme

LONG_ABSENCE_SECONDS = 60.0
MIDDLE = WIDTH / 2


class Figure(NamedTuple):
    """A tile on a sheet: an `icon` in a `colour`, over a `value` and its `caption`."""

    icon: Icon
    value: str
    caption: str
    colour: str = theme.VIOLET


def draw_figures(ui: Ui, figures: Sequence[Figure], top: float) -> None:
    """A row of tiles, 80 points high."""
    pitch = (WIDTH - 21) / len(figures)
    for index, (icon, value, caption, colour) in enumerate(figures):
        left, width = 13 + index * pitch, pitch - 5
        x = left + width / 2
        ui.box((left, top, width, 80), theme.SAND, 18)
        ui.icon(icon, x, top + 18, 20, colour)
        ui.text(value, x, top + 44, 22, align="centre", fit=width - 8)
        ui.text(caption, x, top + 66, 12, theme.MUTED, align="centre", fit=width - 4)


class WelcomeBack:
    """The sheet that says what happened while the player was away. The gain is already theirs, so
    `on_collect` is only for a sound or a flourish."""

    def __init__(self, on_collect: Callable[[], object]) -> None:
        self._on_collect = on_collect
        self._sheet = Sheet(
            "welcome-back", top=408, dim="#14467820", on_dismiss=self._collect, news=True
        )
        self._figures: tuple[Figure, ...] = ()
        self._gain = ""

    @property
    def is_open(self) -> bool:
        """Whether the player has yet to collect."""
        return self._sheet.is_open

    def show(self, away_seconds: float, figures: Sequence[Figure], gain: str) -> None:
        """Open with up to three figures and a `gain` to collect, if away for a minute or more."""
        if away_seconds >= LONG_ABSENCE_SECONDS - 1e-6:
            self._figures = (Figure(icons.CLOCK, duration(away_seconds), "Time away"), *figures)
            self._gain = gain
            self._sheet.open()

    def draw(self, ui: Ui) -> None:
        """Call on every frame, last."""
        self._sheet.draw(ui, self._draw_content)

    def _collect(self) -> None:
        self._sheet.close()
        self._on_collect()

    def _draw_content(self, ui: Ui) -> None:
        ui.text("Welcome back!", MIDDLE, 444, 28, align="centre")
        draw_figures(ui, self._figures, 470)
        text = f"Collect {self._gain}" if self._gain else "Carry on"
        ui.button("collect", (14, 562, 332, 64), self._collect, text, style=theme.GO, size=24)
