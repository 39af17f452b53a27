"""The vibration motor, switched by a MOSFET on one GPIO pin."""

import atexit
import logging
from contextlib import suppress
from typing import Any

from device.parts import Clock
from device.pulses import ThreadedMotor

log = logging.getLogger(__name__)


class GpioMotor(ThreadedMotor):
    """A pin that can't be opened, or that fails later, costs only the vibration.

    gpiozero passes on each pin library's own exceptions, which share no base class.
    """

    def __init__(self, pin: int, min_pulse_ms: int, clock: Clock, pin_factory: Any = None) -> None:
        self._pin = pin
        self._output = _open_output(pin, pin_factory)
        super().__init__(self._drive, clock, min_pulse_ms)
        # A Pi keeps driving a pin after its process has gone.
        atexit.register(self.close)

    def close(self) -> None:
        atexit.unregister(self.close)
        super().close()
        self._release()

    def _drive(self, on: bool) -> None:
        if self._output is None:
            return
        try:
            self._output.value = on
        except Exception as error:
            log.warning("No more vibration: GPIO%d failed: %r", self._pin, error)
            self._release()

    def _release(self) -> None:
        """Drive the pin low if it still can be, then leave it to the gate's pull-down."""
        output, self._output = self._output, None
        if output is not None:
            with suppress(Exception):
                output.off()
            with suppress(Exception):
                output.close()


def _open_output(pin: int, pin_factory: Any) -> Any:
    try:
        from gpiozero import OutputDevice  # From the `pi` extra, which may be missing.

        return OutputDevice(pin, initial_value=False, pin_factory=pin_factory)
    except Exception as error:
        log.warning("No vibration: GPIO%d can't be opened: %r", pin, error)
        return None
