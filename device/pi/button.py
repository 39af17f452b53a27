"""The push button, between a GPIO pin and ground."""

from collections import deque

from tapdeck.device.parts import ButtonEvent, Clock
from tapdeck.device.pi.pins import Pins, WatchedPin

BOUNCE_S = 0.02


class GpioButton:
    def __init__(self, pins: Pins, number: int, clock: Clock) -> None:
        self.pin = WatchedPin(pins, number, "up", self._on_change, BOUNCE_S)
        self._clock = clock
        self._events: deque[ButtonEvent] = deque()

    def read(self) -> list[ButtonEvent]:
        return [self._events.popleft() for _ in range(len(self._events))]

    def _on_change(self, down: bool, _seconds: float) -> None:
        self._events.append(ButtonEvent("power", down, self._clock.monotonic()))
