"""Handing each finger to a control or to the screen, and making sure that it is released."""

from collections.abc import Callable

from tapdeck.device.parts import TouchEvent
from tapdeck.engine.input import Touch
from tapdeck.engine.ui import Ui


class Fingers:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._takers: dict[int, Callable[[Touch], object]] = {}

    def __len__(self) -> int:
        return len(self._takers)

    def deliver(self, event: TouchEvent, screen: Callable[[Touch], None]) -> None:
        """Whoever takes a finger's `down` gets the rest of it. A control wins over the screen."""
        x, y = self._ui.viewport.to_points(event.x, event.y)
        touch = Touch(event.phase, event.finger, x, y)
        if event.phase == "down":
            if stale := self._takers.pop(event.finger, None):  # Its `up` was lost.
                stale(Touch("cancel", event.finger, x, y))
            if self._ui.controls.touch(touch):
                self._takers[event.finger] = self._ui.controls.touch
            else:
                self._takers[event.finger] = screen
                screen(touch)
        elif taker := self._takers.get(event.finger):
            if event.phase != "move":
                del self._takers[event.finger]
            taker(touch)

    def disown(self) -> None:
        """The screen changed: fingers that are already down do nothing on the new one."""
        self._ui.controls.forget()
        self._takers.clear()
