"""The GPIO header, through gpiozero, which is slow to import and so is loaded when first needed."""

import importlib
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from tapdeck.device.pi.background import PeriodicTask

FACTORIES = {
    "lgpio": ("lgpio", "LGPIOFactory"),
    "rpigpio": ("RPi.GPIO", "RPiGPIOFactory"),
}
POLL_S = 0.005


class Pins:
    """Opening a pin raises whatever its library raises."""

    def __init__(self, make_factory: Callable[[], Any]) -> None:
        self._make_factory = make_factory
        self._factory: Any = None
        self._lock = threading.Lock()

    @classmethod
    def named(cls, name: str) -> "Pins":
        library, factory = FACTORIES[name]

        def make_factory() -> Any:
            importlib.import_module(library)  # If it is missing, spare the import of gpiozero.
            return getattr(importlib.import_module(f"gpiozero.pins.{name}"), factory)()

        return cls(make_factory)

    def output(self, number: int) -> Any:
        """It starts low."""
        factory = self._open_factory()
        from gpiozero import OutputDevice

        return OutputDevice(number, initial_value=False, pin_factory=factory)

    def input(self, number: int, pull: Literal["up", "down"]) -> Any:
        factory = self._open_factory()
        from gpiozero import InputDevice

        return InputDevice(number, pull_up=pull == "up", pin_factory=factory)

    def _open_factory(self) -> Any:
        with self._lock:
            if self._factory is None:
                self._factory = self._make_factory()
            return self._factory


class WatchedPin:
    """Calls `on_change(active, seconds)` from another thread. Active is against the pull.

    Only differences of `seconds` mean anything. They come from the kernel where the library
    allows, so a busy interpreter doesn't stretch a pulse.
    """

    def __init__(
        self,
        pins: Pins,
        number: int,
        pull: Literal["up", "down"],
        on_change: Callable[[bool, float], None],
        bounce_s: float | None = None,
    ) -> None:
        self._open = partial(pins.input, number, pull)
        self._active_level = pull == "down"
        self._on_change = on_change
        self._bounce_s = bounce_s
        self._input: Any = None
        self._active = False
        self._poller: PeriodicTask | None = None

    def tend(self) -> None:
        if self._input is not None:
            return
        self._input = self._open()
        try:
            self._input.pin.bounce = self._bounce_s
            self._input.pin.edges = "both"
            self._input.pin.when_changed = self._on_edge
        except Exception:  # RPi.GPIO can't detect edges on Linux 6.6 and later.
            period_s = self._bounce_s or POLL_S
            self._poller = PeriodicTask(f"{self._input.pin} can't be read", self._poll, period_s)
            self._poller.start()

    def close(self) -> None:
        if self._poller:
            self._poller.stop()
        if self._input is not None:
            self._input.close()

    def _poll(self) -> None:
        self._on_edge(self._input.pin_factory.ticks(), self._input.pin.state)

    def _on_edge(self, seconds: float, level: int) -> None:
        active = bool(level) == self._active_level
        if active != self._active:
            self._active = active
            self._on_change(active, seconds)
