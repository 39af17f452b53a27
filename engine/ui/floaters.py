"""Text that pops up, rises and fades: "+1", "+$10"."""

from collections import deque
from dataclasses import dataclass

from engine.easing import clamp, ease_out, overshoot
from engine.ui.icons import Icon
from engine.ui.layers import Ui
from engine.ui.layout import WIDTH
from engine.ui.theme import INK
from engine.ui.widgets import label, label_width

POP_SECONDS = 0.16
FADE_FROM = 0.7


@dataclass(slots=True)
class _Floater:
    text: str
    x: float
    y: float
    turn: float
    born: float


class Floaters:
    """All in one style. Past `most`, a new one replaces the oldest."""

    def __init__(
        self,
        size: float,
        colour: str = INK,
        *,
        pill: str | None = None,
        icon: Icon | None = None,
        rise_points: float = 44.0,
        life_seconds: float = 0.8,
        most: int = 10,
    ) -> None:
        self._size, self._colour, self._pill, self._icon = size, colour, pill, icon
        self._rise_points, self._life_seconds = rise_points, life_seconds
        self._live: deque[_Floater] = deque(maxlen=most)
        self._now = 0.0

    def add(self, text: str, x: float, y: float, *, turn: float = 0.0) -> None:
        margin = self._half_width(text) + 4
        self._live.append(_Floater(text, clamp(x, margin, WIDTH - margin), y, turn, self._now))

    def advance(self, seconds: float) -> None:
        self._now += seconds
        while self._live and self._now - self._live[0].born > self._life_seconds:
            self._live.popleft()

    def clear(self) -> None:
        self._live.clear()

    def draw(self, ui: Ui) -> None:
        if self._live:
            with ui.inert():
                for floater in self._live:
                    self._draw(ui, floater)

    def _draw(self, ui: Ui, floater: _Floater) -> None:
        age = self._now - floater.born
        spent = age / self._life_seconds
        with ui.moved(
            floater.x,
            floater.y - self._rise_points * ease_out(spent),
            scale=0.5 + 0.5 * overshoot(age / POP_SECONDS),
            turn=floater.turn,
            opacity=clamp((1 - spent) / (1 - FADE_FROM)),
        ):
            if self._pill:
                half_width, half_height = self._half_width(floater.text), self._size * 0.8
                pill = (-half_width, -half_height, 2 * half_width, 2 * half_height)
                ui.box(pill, self._pill, half_height)
            label(ui, floater.text, 0, 0, self._size, self._colour, icon=self._icon)

    def _half_width(self, text: str) -> float:
        return label_width(text, self._size, self._icon) / 2 + self._size * 0.6
