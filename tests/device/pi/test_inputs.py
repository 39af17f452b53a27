"""Touchscreens and power keys, with their events arriving through a pipe."""

import random
import struct
from contextlib import contextmanager
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapdeck.device.axes import Axes, best_axes, placed
from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.pi.inputs import Inputs
from tests.device.pi import kernel as linux
from tests.device.pi.kernel import InputDevice, Kernel, Multitouch


class Rig:
    def __init__(self, folder):
        self.clock = VirtualClock()
        self.kernel = Kernel(folder, self.clock)
        self.inputs = Inputs(self.clock, folder)
        self.fingers, self.used = {}, set()

    def plug_in(self, name="event0"):
        panel = Multitouch(self.kernel, name)
        self.inputs.tend()
        return panel

    def frame(self):
        """Also checks what must hold for any stream at all."""
        events = self.inputs.touchscreen.read()
        for event in events:
            assert 0 <= min(event.x, event.y) <= max(event.x, event.y) <= 1
            if event.phase == "down":
                assert event.finger not in self.used
                self.used.add(event.finger)
            else:
                del self.fingers[event.finger]
            if event.phase in ("down", "move"):
                self.fingers[event.finger] = event.x, event.y
        return events

    def seen(self):
        return [(event.phase, event.x, event.y) for event in self.frame()]


@contextmanager
def new_rig():
    with TemporaryDirectory() as folder:
        rig = Rig(Path(folder))
        with patch("fcntl.ioctl", rig.kernel.ioctl):
            yield rig
        rig.inputs.close()
        rig.kernel.close()


@pytest.fixture
def rig():
    with new_rig() as rig:
        yield rig


def test_a_tap_within_one_slow_frame_counts_once_at_its_own_time(rig):
    panel = rig.plug_in()
    rig.clock.advance(10)
    panel.press(0, 250, 1500)
    rig.clock.advance(0.0625)
    panel.lift(0)
    rig.clock.advance(0.5)
    assert [(event.phase, event.x, event.y, event.at) for event in rig.frame()] == [
        ("down", 0.25, 0.75, 10),
        ("up", 0.25, 0.75, 10.0625),
    ]
    assert rig.frame() == []


def test_a_ghost_is_no_touch_even_if_a_frame_falls_inside_it(rig):
    panel, seen = rig.plug_in(), []
    for is_split in (False, True, False):
        panel.press(0, 950, 48)
        seen += rig.seen() if is_split else []
        rig.clock.advance(0.0002)
        panel.lift(0)
        seen += rig.seen()
        rig.clock.advance(12.864)
    assert seen == []
    panel.press(0, 950, 48)
    rig.frame()
    rig.clock.advance(0.016)
    assert rig.seen() == [("down", 0.95, 0.024)]


@pytest.mark.parametrize("current", get_args(Axes))
def test_four_corners_tell_any_panels_axes_whatever_the_config_says(current):
    corners = [(0.1, 0.07), (0.9, 0.07), (0.9, 0.93), (0.1, 0.93)]
    for real in get_args(Axes):
        grid = [(x, y) for x in (0.07, 0.1, 0.9, 0.93) for y in (0.07, 0.1, 0.9, 0.93)]
        reports = [min(grid, key=lambda at: dist(placed(real, *at), goal)) for goal in corners]
        assert best_axes(current, corners, [placed(current, *at) for at in reports]) == real
    assert best_axes(current, corners, [(0.5, 0.5)] * 4) is None


def test_the_configs_axes_place_each_touch(rig):
    rig.inputs = Inputs(rig.clock, rig.kernel.folder, "swap-mirror-x")
    rig.plug_in().press(0, 125, 500)
    assert rig.seen() == [("down", 0.75, 0.125)]


def test_overlapping_fingers_keep_their_own_places(rig):
    panel = rig.plug_in()
    panel.press(0, 100, 200)
    panel.press(1, 900, 1800)
    rig.clock.advance(0.01)
    panel.slide(0, 200, 200)
    panel.lift(0)
    panel.slide(1, 900, 1000)
    events = rig.frame()
    first, second = events[0].finger, events[1].finger
    assert [(event.phase, event.finger, event.x, event.y) for event in events[2:]] == [
        ("move", first, 0.2, 0.1),
        ("up", first, 0.2, 0.1),
        ("move", second, 0.9, 0.5),
    ]


def test_a_tap_where_the_last_one_was_before_start_up_has_its_place(rig):
    panel = Multitouch(rig.kernel)
    panel.overflowing = True  # Nobody is listening yet.
    panel.press(2, 300, 400)
    panel.lift(2)
    panel.overflowing = False
    rig.inputs.tend()
    panel.press(2, 300, 400)  # The kernel sends neither the slot nor the place.
    assert rig.seen() == [("down", 0.3, 0.2)]


def test_a_thumb_resting_there_at_start_up_presses_nothing(rig):
    panel = Multitouch(rig.kernel)
    panel.overflowing = True
    panel.press(0, 300, 400)
    panel.overflowing = False
    rig.inputs.tend()
    panel.slide(0, 310, 400)
    panel.lift(0)
    assert rig.frame() == []


def test_a_new_contact_in_a_busy_slot_ends_the_old_one(rig):
    panel = rig.plug_in()
    panel.press(0, 100, 200)
    rig.clock.advance(0.01)
    panel.press(0, 500, 1000)
    assert rig.seen() == [("down", 0.1, 0.1), ("up", 0.1, 0.1), ("down", 0.5, 0.5)]


def test_after_dropped_events_no_finger_is_stuck_and_a_held_one_goes_on(rig):
    panel = rig.plug_in()
    panel.press(0, 100, 200)
    panel.press(1, 200, 400)
    rig.frame()
    panel.overflowing = True
    panel.lift(0)
    panel.slide(1, 300, 400)
    panel.press(3, 400, 800)
    panel.admit_dropping()
    panel.slide(3, 500, 800)
    assert rig.seen() == [("cancel", 0.1, 0.1), ("move", 0.3, 0.2), ("down", 0.5, 0.4)]
    panel.lift(3)
    assert rig.seen() == [("up", 0.5, 0.4)]


def test_unplugging_lets_go_and_plugging_in_again_works(rig, caplog):
    for _ in range(3):
        panel = rig.plug_in()
        panel.press(0, 100, 200)
        panel.unplug()
        assert rig.seen() + rig.seen() == [("down", 0.1, 0.1), ("cancel", 0.1, 0.1)]
        with pytest.raises(OSError, match="none is plugged in"):
            rig.inputs.tend()
    assert caplog.text.count("A touchscreen was lost") == 1


def test_two_panels_never_share_a_finger(rig):
    for name in ("event0", "event1"):
        rig.plug_in(name).press(0, 100, 200)
    assert len({event.finger for event in rig.frame()}) == 2


@pytest.mark.parametrize("key", [linux.BTN_TOUCH, linux.BTN_LEFT])
def test_a_single_touch_panel_uses_its_own_ranges(rig, key):
    axes = {linux.X: (200, 1200), linux.Y: (-500, 500)}
    panel = InputDevice(rig.kernel, "event7", keys=[key], axes=axes)
    rig.inputs.tend()
    panel.key(key, down=True)
    panel.axis(linux.X, 450)
    panel.report()
    panel.axis(linux.Y, 600)
    panel.report()
    assert rig.seen() == [("down", 0.25, 0.5), ("move", 0.25, 1.0)]
    panel.overflowing = True
    panel.key(key, down=False)
    panel.admit_dropping()
    assert rig.seen() == [("cancel", 0.25, 1.0)]


def test_other_devices_are_looked_at_once_and_left_alone(rig):
    others = [
        InputDevice(rig.kernel, "event1", keys=[linux.KEY_A, linux.KEY_POWER]),
        InputDevice(rig.kernel, "event2", keys=[0x130], axes={linux.X: (0, 9), linux.Y: (0, 9)}),
        touchpad := Multitouch(rig.kernel, "event3", properties=[0]),
    ]
    rig.plug_in()
    rig.inputs.tend()
    assert [(other.times_opened, other.grabbed) for other in others] == [(1, False)] * 3
    touchpad.press(0, 1, 1)
    assert rig.frame() == []


def test_a_panel_is_tried_again_until_udev_has_set_its_permissions(rig):
    panel = Multitouch(rig.kernel)
    with patch("os.open", side_effect=PermissionError), pytest.raises(PermissionError):
        rig.inputs.tend()
    rig.inputs.tend()
    panel.press(0, 0, 0)
    assert rig.seen() == [("down", 0, 0)]


def test_the_power_key_is_kept_from_logind_and_never_sticks(rig):
    def presses():
        return [(event.name, event.down) for event in rig.inputs.power_keys.read()]

    button = InputDevice(rig.kernel, "event1", keys=[linux.KEY_POWER])
    rig.plug_in()
    assert button.grabbed
    button.key(linux.KEY_POWER, down=True)
    button.send(linux.KEY, linux.KEY_POWER, 2)  # Auto-repeat.
    assert presses() == [("power", True)]
    button.overflowing = True
    button.key(linux.KEY_POWER, down=False)
    button.admit_dropping()
    assert presses() == [("power", False)]
    button.key(linux.KEY_POWER, down=True)
    button.unplug()
    assert presses() + presses() == [("power", True), ("power", False)]


slots = st.integers(0, linux.SLOTS - 1)
places = st.sampled_from([0, 250, 1000])
gestures = st.tuples(st.sampled_from(["press", "slide"]), slots, places, places) | st.tuples(
    st.just("lift"), slots
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(gestures | st.sampled_from(["frame", "overflow"]), max_size=40))
def test_whatever_is_dropped_each_frame_ends_with_the_fingers_that_are_on_the_glass(steps):
    with new_rig() as rig:
        panel = rig.plug_in()
        for step in [*steps, "frame"]:
            if step == "overflow":
                panel.overflowing = True
            elif step == "frame":
                if panel.overflowing:
                    panel.admit_dropping()
                rig.frame()
                rig.clock.advance(0.01)
                assert sorted(rig.fingers.values()) == panel.touching()
            else:
                getattr(panel, step[0])(*step[1:])
                rig.clock.advance(0.01)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(gestures, max_size=10), st.integers(1, 100))
def test_a_stream_split_anywhere_reads_as_the_whole_one(steps, piece_bytes):
    def play(piece_bytes):
        with new_rig() as rig:
            panel, stream, seen = rig.plug_in(), bytearray(), []
            with patch.object(panel, "write", stream.extend):
                for name, *arguments in steps:
                    getattr(panel, name)(*arguments)
                    rig.clock.advance(0.01)
            for start in range(0, len(stream), piece_bytes):
                panel.write(stream[start : start + piece_bytes])
                seen += rig.seen()
            return seen

    assert play(piece_bytes) == play(10_000)


def test_noise_never_raises_or_leaves_a_finger_down(rig):
    dice, panel = random.Random(5), rig.plug_in()
    codes = [0, 0, 0, linux.SLOT, linux.MT_X, linux.MT_Y, linux.TRACKING_ID, linux.BTN_TOUCH, 3]
    values = [-1, -1, 0, 1, 2, 4, 5, 999, -(2**31), 2**31 - 1]
    for _ in range(2000):
        for _ in range(20):
            event = dice.choice([0, 1, 3, 3]), dice.choice(codes), dice.choice(values)
            panel.write(struct.pack("llHHi", dice.randrange(3), 0, *event))
        panel.write(dice.randbytes(struct.calcsize("llHHi")))
        rig.frame()
    panel.unplug()
    rig.frame()
    assert len(rig.used) > 100
    assert rig.fingers == {}
