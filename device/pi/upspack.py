"""The UPSPack V3 battery board: reports on a serial port, and a last warning on its STA line."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from tapdeck.device.parts import Charge, Clock
from tapdeck.device.pi.pins import Pins, WatchedPin
from tapdeck.device.pi.sysfs import read_word

if TYPE_CHECKING:
    from serial import Serial

BAUD = 9600
STALE_S = 10.0
"""It reports about once a second. After this much silence its last report no longer counts."""
HALT_PULSE_S = (0.008, 0.040)
"""Its maker's script accepts 10 to 30 ms. The margin is for a pin that has to be polled."""

# As in `$ SmartUPS V3.2P,Vin GOOD,BATCAP 83,Vout 5250 $`. There is no checksum, so a report
# has to match in full.
_REPORT = re.compile(
    rb"\$ SmartUPS V[\w.]{1,12},Vin (GOOD|NG),BATCAP (100|0?\d?\d),Vout \d{1,5} (?=\$)"
)
_LONGEST_REPORT_BYTES = 64
_READ_BYTES = 4096


class ReportParser:
    """Takes the stream in pieces of any size, beginning anywhere."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Charge]:
        text = self._unfinished + data
        reports = list(_REPORT.finditer(text))
        self._unfinished = text[reports[-1].end() if reports else 0 :][-_LONGEST_REPORT_BYTES:]
        return [Charge(int(report[2]), charging=report[1] == b"GOOD") for report in reports]


class UpsPack:
    """A Battery. `tend` reads the port, and opens it again after a failure."""

    def __init__(self, port: str, clock: Clock, classes: Path) -> None:
        self._port = port
        self._consoles = classes / "tty/console/active"
        self._clock = clock
        self._serial: Serial | None = None
        self._parser = ReportParser()
        self._charge: Charge | None = None
        self._heard_at = 0.0

    def read(self) -> Charge | None:
        return None if self._is_silent() else self._charge

    def tend(self) -> None:
        if self._serial is None:
            self._serial = self._open()
            self._parser = ReportParser()
            if self._charge is None:
                self._heard_at = self._clock.monotonic()
        try:
            reports = self._parser.feed(self._serial.read(_READ_BYTES))
        except OSError:
            self.close()
            raise
        if reports:
            self._charge, self._heard_at = reports[-1], self._clock.monotonic()
        elif self._is_silent():
            raise TimeoutError(f"nothing is reporting on {self._port}")

    def close(self) -> None:
        serial, self._serial = self._serial, None
        if serial is not None:
            serial.close()

    def _open(self) -> "Serial":
        if Path(self._port).resolve().name in read_word(self._consoles).split():
            raise OSError(f"{self._port} is the serial console. Take it out of cmdline.txt")
        from serial import Serial

        return Serial(self._port, BAUD, timeout=0)

    def _is_silent(self) -> bool:
        return self._clock.monotonic() - self._heard_at > STALE_S


class HaltSignal:
    """The board pulses STA high when its battery is flat, and then cuts the power."""

    def __init__(self, pins: Pins, number: int) -> None:
        self.pin = WatchedPin(pins, number, "down", self._on_change)
        self.received = False
        self._rose_at = 0.0

    def _on_change(self, high: bool, seconds: float) -> None:
        shortest_s, longest_s = HALT_PULSE_S
        if high:
            self._rose_at = seconds
        elif shortest_s <= seconds - self._rose_at <= longest_s:
            self.received = True
