"""The sheets that both idle games show: welcome back, and prestige."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tapdeck.engine.idle.numbers import duration
from tapdeck.engine.ui import WIDTH, Icon, Sheet, Ui, icons, theme, typeface, widgets

LONG_ABSENCE_SECONDS = 60.0
MIDDLE = WIDTH / 2


class Figure(NamedTuple):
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
    """Says what happened while the player was away. The gain is already theirs."""

    def __init__(self, on_collect: Callable[[], object]) -> None:
        self._on_collect = on_collect
        self._sheet = Sheet(
            "welcome-back", top=408, dim="#14467820", on_dismiss=self._collect, news=True
        )
        self._figures: tuple[Figure, ...] = ()
        self._gain = ""

    @property
    def is_open(self) -> bool:
        return self._sheet.is_open

    def show(self, away_seconds: float, figures: Sequence[Figure], gain: str) -> None:
        """Does nothing after a short absence. Two figures follow the time away. `gain` may be
        empty."""
        if away_seconds >= LONG_ABSENCE_SECONDS - 1e-6:
            self._figures = (Figure(icons.CLOCK, duration(away_seconds), "Time away"), *figures)
            self._gain = gain
            self._sheet.open()

    def draw(self, ui: Ui) -> None:
        self._sheet.draw(ui, self._draw_content)

    def _collect(self) -> None:
        self._sheet.close()
        self._on_collect()

    def _draw_content(self, ui: Ui) -> None:
        ui.text("Welcome back!", MIDDLE, 444, 28, align="centre")
        draw_figures(ui, self._figures, 470)
        text = f"Collect {self._gain}" if self._gain else "Carry on"
        ui.button("collect", (14, 562, 332, 64), self._collect, text, style=theme.GO, size=24)


class Preview(NamedTuple):
    """What starting again would do."""

    title: str
    terms: str
    """What is lost and what is kept, in up to three lines."""
    figures: Sequence[Figure]
    worthwhile: bool


class Prestige:
    """Previews a fresh start, which takes one finger held for two seconds."""

    def __init__(self, preview: Callable[[], Preview], on_confirm: Callable[[], object]) -> None:
        self._preview = preview
        self._on_confirm = on_confirm
        self._sheet = Sheet("prestige", top=318)
        self.open = self._sheet.open

    def draw(self, ui: Ui) -> None:
        self._sheet.draw(ui, self._draw_content)

    def _confirm(self) -> None:
        self._sheet.close()
        self._on_confirm()

    def _draw_content(self, ui: Ui) -> None:
        title, terms, figures, worthwhile = self._preview()
        ui.text(title, MIDDLE, 356, 28, align="centre", fit=330)
        lines = typeface.wrapped(terms, 14, 320)[:3]
        for row, line in enumerate(lines):
            y = 412 + 19 * (row - (len(lines) - 1) / 2)
            ui.text(line, MIDDLE, y, 14, theme.MUTED, align="centre", fit=320)
        draw_figures(ui, figures, 462)
        ui.button("close", (14, 562, 110, 64), self._sheet.close, "Not yet")
        widgets.hold_button(
            ui,
            "prestige",
            (134, 562, 212, 64),
            self._confirm,
            "Start again",
            icons.STAR,
            style=theme.PRIMARY,
            size=21,
            enabled=worthwhile,
        )
