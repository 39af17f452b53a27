"""Input devices as the kernel presents them: events down a pipe, and answers to ioctls.

The numbers are written out from linux/input.h, so that they check the driver's own.
"""

import errno
import os
import struct

SYN, KEY, ABS = 0, 1, 3
X, Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0, 1, 0x2F, 0x35, 0x36, 0x39
KEY_A, KEY_POWER, BTN_LEFT, BTN_TOUCH = 30, 116, 0x110, 0x14A
SLOTS = 5
WALL_CLOCK_AHEAD_S = 1_700_000_000


class Kernel:
    def __init__(self, folder, clock):
        self.folder, self.clock = folder, clock
        self.devices = {}

    def ioctl(self, fd, request, argument):
        device = self.devices.get(os.fstat(fd).st_ino)
        if device is None:
            raise OSError(errno.ENODEV, "No such device")
        return device.ioctl(request, argument)

    def close(self):
        for device in list(self.devices.values()):
            device.unplug()


class InputDevice:
    """Like the kernel, it sends only the values that changed."""

    def __init__(self, kernel, name, *, keys=(), axes=None, properties=()):
        self.kernel, self.path = kernel, kernel.folder / name
        self.keys, self.axes, self.properties = keys, axes or {}, properties
        self.values = {(TRACKING_ID, slot): -1 for slot in range(SLOTS)}
        self.held, self.slot = set(), 0
        self.monotonic = self.grabbed = self.overflowing = False
        self.times_opened = 0
        os.mkfifo(self.path)
        self.fd = os.open(self.path, os.O_RDWR)
        kernel.devices[os.fstat(self.fd).st_ino] = self

    def unplug(self):
        del self.kernel.devices[os.fstat(self.fd).st_ino]
        os.close(self.fd)
        self.path.unlink()

    def write(self, data):
        os.write(self.fd, data)

    def send(self, kind, code, value):
        if not self.overflowing:
            at = self.kernel.clock.monotonic() + (0 if self.monotonic else WALL_CLOCK_AHEAD_S)
            self.write(struct.pack("llHHi", *divmod(round(at * 1e6), 10**6), kind, code, value))

    def report(self):
        self.send(SYN, 0, 0)

    def admit_dropping(self):
        self.overflowing = False
        self.send(SYN, 3, 0)

    def key(self, code, down):
        (self.held.add if down else self.held.discard)(code)
        self.send(KEY, code, int(down))

    def axis(self, code, value, slot=None):
        if self.values.get((code, slot), 0) != value:
            self.values[code, slot] = value
            if slot not in (None, self.slot):
                self.slot = slot
                self.send(ABS, SLOT, slot)
            self.send(ABS, code, value)

    def ioctl(self, request, argument):
        if request == 0x400445A0:
            self.monotonic = argument == struct.pack("i", 1)
            self.times_opened += 1
            return argument
        if request == 0x40044590:
            self.grabbed = bool(argument)
            return 0
        size, number = request >> 16 & 0x3FFF, request & 0xFF
        assert (request >> 30, request >> 8 & 0xFF, size) == (2, ord("E"), len(argument))
        if number == 0x0A:
            (code,) = struct.unpack_from("i", argument)
            values = [self.values.get((code, slot), 0) for slot in range(size // 4 - 1)]
            return struct.pack(f"{size // 4}i", code, *values)
        if number >= 0x40:
            code = number - 0x40
            value = self.slot if code == SLOT else self.values.get((code, None), 0)
            return struct.pack("6i", value, *self.axes[code], 0, 0, 0)
        bits = {0x09: self.properties, 0x18: self.held, 0x21: self.keys, 0x23: self.axes}[number]
        return sum(1 << bit for bit in bits).to_bytes(size, "little")


class Multitouch(InputDevice):
    """Positions run from 0 to 1000 across, and from 0 to 2000 down."""

    def __init__(self, kernel, name="event0", properties=(1,)):
        across, down = (0, 1000), (0, 2000)
        axes = {X: across, Y: down, MT_X: across, MT_Y: down, SLOT: (0, SLOTS - 1)}
        super().__init__(kernel, name, keys=[BTN_TOUCH], axes=axes, properties=properties)
        self.contacts = 0

    def press(self, slot, x, y):
        self.contacts += 1
        self.axis(TRACKING_ID, self.contacts, slot)
        self.slide(slot, x, y)

    def slide(self, slot, x, y):
        self.axis(MT_X, x, slot)
        self.axis(MT_Y, y, slot)
        self.axis(X, x)  # The single-touch copy, which a multitouch reader must ignore.
        self.report()

    def lift(self, slot):
        self.axis(TRACKING_ID, -1, slot)
        self.report()

    def touching(self):
        return sorted(
            (self.values.get((MT_X, slot), 0) / 1000, self.values.get((MT_Y, slot), 0) / 2000)
            for slot in range(SLOTS)
            if self.values[TRACKING_ID, slot] >= 0
        )
