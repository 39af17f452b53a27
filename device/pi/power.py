"""Halting through logind, and how the supply and the chip are doing."""

import logging
import subprocess
from collections.abc import Callable
from pathlib import Path

from tapdeck.device.parts import Vitals
from tapdeck.device.pi.sysfs import read_number, read_word

log = logging.getLogger(__name__)

LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
LOGIND_TIMEOUT_S = 30
THROTTLES_AT_CELSIUS = 80


class PiPower:
    def __init__(self, must_halt: Callable[[], bool], classes: Path) -> None:
        self._must_halt = must_halt
        self._classes = classes
        self._vitals = Vitals()
        self._warned: set[str] = set()

    def off_requested(self) -> bool:
        return self._must_halt()

    def off(self) -> None:
        command = ["busctl", "call", *LOGIND, "PowerOff", "b", "false"]  # Ask for no password.
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=LOGIND_TIMEOUT_S)
        except subprocess.CalledProcessError as error:
            if error.returncode > 0:  # Otherwise the shutdown itself ended busctl.
                log.error("PowerOff was refused: %s", error.stderr.decode(errors="replace").strip())
        except (OSError, subprocess.TimeoutExpired) as error:
            log.error("PowerOff failed: %s", error)

    def vitals(self) -> Vitals:
        return self._vitals

    def tend(self) -> None:
        self._vitals = vitals = Vitals(self._under_voltage(), self._celsius())
        if vitals.under_voltage:
            self._warn_once("The supply's voltage is too low. Use a shorter, thicker cable.")
        if (vitals.celsius or 0) >= THROTTLES_AT_CELSIUS:
            self._warn_once("The processor is hot, and is slowing down. Give it more air.")

    def _under_voltage(self) -> bool | None:
        for sensor in self._classes.glob("hwmon/hwmon*"):
            if read_word(sensor / "name") == "rpi_volt":
                alarm = read_number(sensor / "in0_lcrit_alarm")
                return None if alarm is None else bool(alarm)
        return None

    def _celsius(self) -> float | None:
        millidegrees = read_number(self._classes / "thermal/thermal_zone0/temp")
        return None if millidegrees is None else millidegrees / 1000

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            log.warning(text)
