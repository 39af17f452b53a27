"""Drives the motor's pin low. systemd runs it after the app, which can't if it was killed."""

from tapdeck.device.pi.pins import Pins
from tapdeck.firmware.core.pin_plan import PinPlan
from tapdeck.firmware.storage.config import load_config
from tapdeck.firmware.storage.places import config_file


def motor_off() -> None:
    config = load_config(config_file(None)).config
    if PinPlan(config).motor is None:
        return
    try:
        Pins.named(config.gpio.pin_factory).output(config.motor.pin).close()
    except Exception as error:  # The pin libraries' exceptions share no base class.
        print(f"tapdeck: no motor to stop on GPIO{config.motor.pin}: {error}")
