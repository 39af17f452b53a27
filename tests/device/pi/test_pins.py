"""The button and the battery board's STA line, on gpiozero's mock pins and a stand-in kernel."""

import fcntl
import os
import struct
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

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
    factory.pin(3).drive_high()
    assert button.read() == [ButtonEvent("power", True, 0), ButtonEvent("power", False, 0)]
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
    def next_change():
        while not (changes := watched.changes()):
            os.sched_yield()
        return changes[0][1]

    with closing(MockFactory(pin_class=EdgelessPin)) as factory:
        watched = WatchedPin(Pins(lambda: factory), 17, "down")
        with closing(watched):
            watched.tend()
            factory.pin(17).drive_high()
            assert next_change() is True
            factory.pin(17).drive_low()
            assert next_change() is False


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
    assert not signal.received()
    factory.pin(17).drive_low()
    assert signal.received() == halts


@pytest.fixture
def pi_5(tmp_path, monkeypatch):
    """Its chips, with the header last. The numbers are written out from linux/gpio.h."""
    labels = {0: b"ftdi-cbus", 10: b"gpio-brcmstb@107d508500", 15: b"pinctrl-rp1"}
    kernel = SimpleNamespace(lines={})
    for number, label in labels.items():
        (tmp_path / f"gpiochip{number}").write_bytes(label)
    (tmp_path / "gpiochip1").symlink_to("gpiochip15")

    def ioctl(fd, request, question):
        label = os.read(fd, 32)
        if request == 0x8044B401:
            return struct.pack("32s32sI", b"gpiochip", label, 54)
        assert (request, label, len(question)) == (0xC250B407, b"pinctrl-rp1", 592)
        (gpio,), (flags,), (bounce_us,) = (
            struct.unpack_from("I", question, offset) for offset in (0, 288, 328)
        )
        ours, theirs = os.pipe()
        kernel.lines[gpio] = SimpleNamespace(flags=flags, bounce_us=bounce_us, fd=theirs)
        return question[:588] + struct.pack("i", ours)

    def edge(gpio, seconds, rising):
        event = struct.pack("QI36x", round(seconds * 1e9), 1 if rising else 2)
        os.write(kernel.lines[gpio].fd, event)

    kernel.edge, kernel.pins = edge, Pins.named("lgpio", tmp_path)
    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    yield kernel
    for line in kernel.lines.values():
        os.close(line.fd)


def test_the_kernel_keeps_the_edges_so_that_no_thread_watches_for_them(pi_5):
    threads = threading.active_count()
    button, signal = GpioButton(pi_5.pins, 3, VirtualClock()), HaltSignal(pi_5.pins, 17)
    with closing(button.pin), closing(signal.pin):
        button.pin.tend()
        signal.pin.tend()
        assert (button.read(), signal.received()) == ([], False)
        assert threading.active_count() <= threads
        for gpio, seconds, rising in ((3, 1, 0), (17, 5, 1), (17, 5.02, 0), (3, 6, 1)):
            pi_5.edge(gpio, seconds, rising)
        assert ([event.down for event in button.read()], signal.received()) == ([True, False], True)
    asked = [(line.flags, line.bounce_us) for line in pi_5.lines.values()]
    assert asked == [(0x134, 20_000), (0x234, 0)]


def test_lgpio_is_given_the_chip_that_has_the_headers_label(pi_5, monkeypatch, factory):
    chips = []
    library = SimpleNamespace(LGPIOFactory=lambda chip: chips.append(chip) or factory)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", library)
    pi_5.pins.output(13).close()
    assert chips == [15]


@pytest.mark.parametrize(("name", "library"), [("lgpio", "lgpio"), ("rpigpio", "RPi")])
def test_each_pin_factory_loads_its_own_library(pi_5, tmp_path, monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=library):
        Pins.named(name, tmp_path).output(13)
