"""Which parts get the pins that the config gives them."""

from tapdeck.device.wiring import pin_of, pins_of
from tapdeck.firmware.storage.config import Config

HEADER_PORTS = ("/dev/ttyAMA0", "/dev/serial0")


class PinPlan:
    """Linux would let a part take a pin from I2S or the UART, which would then fail unexplained."""

    def __init__(self, config: Config) -> None:
        self.refusals: dict[str, str] = {}
        """A sentence for each part that goes without."""
        self._owners: dict[int, str] = {}
        if config.sound.device == "auto" or "MAX98357A" in config.sound.device:
            self._owners |= dict.fromkeys(pins_of("amplifier").values(), "amplifier")
        if config.battery.port in HEADER_PORTS:
            board = pins_of("battery board")
            self._owners |= dict.fromkeys((board["RX"], board["TX"]), "battery board")
        self.motor = self._claim("motor", "motor.pin", config.motor.pin)
        self.button = self._claim("button", "button.pin", config.button.pin)
        self.sta = self._claim("STA line", "battery.sta_pin", config.battery.sta_pin)

    def _claim(self, part: str, key: str, gpio: int | str) -> int | None:
        if not isinstance(gpio, int):
            return None
        if (owner := self._owners.setdefault(pin_of(gpio), part)) == part:
            return gpio
        self.refusals[part] = f"{key} is ignored: the {owner} has GPIO{gpio}."
        return None
