"""The real loop on the Pi's drivers, with mock pins and a folder standing in for the kernel.

Run as a program, since the loop takes over signals. It prints the motor pin's levels.
"""

import json
import logging
import os
import signal
import sys
from pathlib import Path
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.device.pi.display import KmsDisplay
from tapdeck.device.pi.pins import Pins
from tapdeck.firmware.runtime.handheld import open_handheld
from tapdeck.firmware.runtime.loop import Loop
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.firmware.storage.config import Config
from tapdeck.firmware.storage.config.schema import Battery
from tests.rigs.screen import Card, Surface, output_of


def sigterm(factory):
    os.kill(os.getpid(), signal.SIGTERM)


def flat_battery(factory):
    clock = VirtualClock()
    with patch("gpiozero.pins.mock.monotonic", clock.monotonic):
        factory.pin(17).drive_high()
        clock.advance(0.02)
        factory.pin(17).drive_low()


def main(root, ending):
    logging.basicConfig(format="%(message)s")
    factory, card, context = MockFactory(), Card(), HeadlessDisplay((180, 320))
    card.has_vblank = False
    KmsDisplay.open = lambda: KmsDisplay(card, output_of(*context.size), Surface(card))
    Pins.named = lambda library: Pins(lambda: factory)
    config = Config(battery=Battery(port=str(root / "ttyAMA0")))
    device = open_handheld(config, root)
    motor, sta = factory.pin(13), factory.pin(17)

    def end_in_mid_pulse():
        if motor.function == "output" and sta.when_changed:
            device.motor.play([500])
            ending(factory)

    with Loop(device, Setup(root / "data", config)) as loop:
        loop.running.open("dot-and-cross")
        loop.between_frames.append(end_in_mid_pulse)
        loop.run()
    print(json.dumps([bool(change.state) for change in motor.states]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), {"sigterm": sigterm, "flat_battery": flat_battery}[sys.argv[2]])
