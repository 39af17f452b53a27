"""The panel's backlight, whose name varies with its I2C bus."""

from pathlib import Path

from tapdeck.device.pi.background import PeriodicTask
from tapdeck.device.pi.sysfs import read_number

DIMMEST = 0.06
"""Of full power. It is 2 of Touch Display 2's 31 steps."""
GAMMA = 2.0
"""The eye is more sensitive at the dim end."""
RETRY_S = 2.0


class SysfsBacklight:
    """Writing it is an I2C transfer, so its task does that, with the latest level only."""

    def __init__(self, classes: Path) -> None:
        self.task = PeriodicTask("No brightness control", self.tend, RETRY_S)
        self._folder = classes / "backlight"
        self._level: float | None = None
        self._lit = True

    def set_level(self, level: float) -> None:
        self._level = min(max(level, 0.0), 1.0)
        self.task.hurry()

    def switch(self, lit: bool) -> None:
        self._lit = lit
        self.task.hurry()

    def tend(self) -> None:
        """Also puts the level back after a late driver or systemd-backlight has set its own."""
        if self._level is None:
            return
        light = min(self._folder.glob("*"), default=None)
        if light is None or not (most := read_number(light / "max_brightness")):
            raise OSError("the screen has no backlight that Linux can set")
        steps = max(1, round(most * (DIMMEST + (1 - DIMMEST) * self._level**GAMMA)))
        steps = steps if self._lit else 0
        if read_number(light / "brightness") != steps:
            (light / "brightness").write_text(str(steps))
