"""The button and the battery board's STA line, on gpiozero's mock pins."""

import queue
import sys
from contextlib import closing

import pytest
from gpiozero import GPIOPinInUse, InputDevice
from gpiozero.pins.mock import MockFactory, MockPin

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.parts import ButtonEvent
from tapdeck.device.pi.button import GpioButton
from tapdeck.device.pi.pins import Pins, WatchedPin
from tapdeck.device.pi.upspack import HaltSignal


class EdgelessPin(MockPin):
    def _set_when_changed(self, value):
        if value is not None:
            raise RuntimeError("Failed to add edge detection")


@pytest.fixture
def factory():
    with closing(MockFactory()) as factory:
        yield factory


@pytest.fixture
def pins(factory):
    return Pins(lambda: factory)


def test_a_press_between_two_frames_is_one_press(factory, pins):
    clock = VirtualClock()
    button = GpioButton(pins, 3, clock)
    button.pin.tend()
    assert (factory.pin(3).pull, factory.pin(3).bounce) == ("up", 0.02)
    factory.pin(3).drive_low()
    clock.advance(0.25)
    factory.pin(3).drive_high()
    assert button.read() == [ButtonEvent("power", True, 0), ButtonEvent("power", False, 0.25)]
    assert button.read() == []


def test_a_pin_in_use_is_taken_once_it_is_free_and_freed_on_closing(factory, pins):
    button = GpioButton(pins, 5, VirtualClock())
    with InputDevice(5, pin_factory=factory), pytest.raises(GPIOPinInUse):
        button.pin.tend()
    button.pin.tend()
    button.pin.tend()
    factory.pin(5).drive_low()
    assert [event.down for event in button.read()] == [True]
    button.pin.close()
    InputDevice(5, pin_factory=factory).close()


def test_a_library_without_edge_detection_is_polled():
    changes = queue.SimpleQueue()
    with closing(MockFactory(pin_class=EdgelessPin)) as factory:
        pins = Pins(lambda: factory)
        with closing(WatchedPin(pins, 17, "down", lambda high, _: changes.put(high))) as watched:
            watched.tend()
            factory.pin(17).drive_high()
            assert changes.get(timeout=10) is True
            factory.pin(17).drive_low()
            assert changes.get(timeout=10) is False


@pytest.mark.parametrize(
    ("pulse_ms", "halts"), [(0.1, False), (5, False), (10, True), (30, True), (500, False)]
)
def test_only_a_pulse_like_the_boards_asks_for_a_halt(factory, pins, monkeypatch, pulse_ms, halts):
    clock = VirtualClock()
    monkeypatch.setattr("gpiozero.pins.mock.monotonic", clock.monotonic)
    signal = HaltSignal(pins, 17)
    signal.pin.tend()
    assert factory.pin(17).pull == "down"
    clock.advance(100)
    factory.pin(17).drive_high()
    clock.advance(pulse_ms / 1000)
    assert not signal.received
    factory.pin(17).drive_low()
    assert signal.received == halts


@pytest.mark.parametrize(("name", "library"), [("lgpio", "lgpio"), ("rpigpio", "RPi")])
def test_each_pin_factory_loads_its_own_library_and_no_other(monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=library):
        Pins.named(name).output(13)
