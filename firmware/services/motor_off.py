"""Drives the motor's pin low. systemd runs it after the app, which can't if it was killed."""

from tapdeck.device.pi.pins import Pins
from tapdeck.firmware.core.pin_plan import PinPlan
from tapdeck.firmware.storage.config import Config, ConfigError, load_config
from tapdeck.firmware.storage.places import config_file


def motor_off() -> None:
    try:
        config = load_config(file) if (file := config_file(None)) else Config()
    except ConfigError:
        config = Config()  # As the app did.
    if PinPlan(config).motor is None:
        return
    try:
        Pins.named(config.gpio.pin_factory).output(config.motor.pin).close()
    except Exception as error:  # The pin libraries' exceptions share no base class.
        print(f"tapdeck: no motor to stop on GPIO{config.motor.pin}: {error}")
