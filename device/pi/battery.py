"""Battery gauges that have a kernel driver, and the choice between gauges."""

from collections.abc import Sequence
from pathlib import Path

from tapdeck.device.parts import Battery, Charge
from tapdeck.device.pi.sysfs import read_number, read_word


class KernelGauge:
    """A Battery. `tend` reads it, since that can be a slow I2C transfer."""

    def __init__(self, classes: Path) -> None:
        self._folder = classes / "power_supply"
        self._charge: Charge | None = None

    def read(self) -> Charge | None:
        return self._charge

    def tend(self) -> None:
        # A wireless mouse's battery is listed too, with the scope Device.
        supplies = [
            supply
            for supply in sorted(self._folder.glob("*"))
            if read_word(supply / "scope") != "Device"
        ]
        batteries = [supply for supply in supplies if read_word(supply / "type") == "Battery"]
        chargers = [supply for supply in supplies if supply not in batteries]
        plugged_in = any(read_number(charger / "online") for charger in chargers)
        charges = (_charge_of(battery, plugged_in) for battery in batteries)
        self._charge = next(filter(None, charges), None)


class FirstGauge:
    """A Battery that reports as the first of several that has anything to say."""

    def __init__(self, gauges: Sequence[Battery]) -> None:
        self._gauges = gauges

    def read(self) -> Charge | None:
        return next(filter(None, (gauge.read() for gauge in self._gauges)), None)


def _charge_of(battery: Path, plugged_in: bool) -> Charge | None:
    percent = read_number(battery / "capacity")
    if percent is None or percent < 0 or read_word(battery / "present") == "0":
        return None
    status = read_word(battery / "status")
    # A bare fuel gauge can't tell, and says Unknown.
    charging = status in ("Charging", "Full") or (plugged_in and status != "Discharging")
    return Charge(min(percent, 100), charging)
