"""Stand-ins for libdrm's card and Mesa's surface."""

from tapdeck.device.pi.drm import Mode, Output
from tapdeck.device.pi.gbm import Buffer


def output_of(width, height, connector_type=16):
    return Output(32, connector_type, 90, Mode(hdisplay=width, vdisplay=height, vrefresh=60))


PANEL = output_of(720, 1280)
HDMI = output_of(1920, 1080, connector_type=11)


class Card:
    """Refuses what the kernel would, and flips at the next sixtieth of a second."""

    def __init__(self, *outputs, clock=None, ours=True):
        self.outputs, self.is_ours = lambda: outputs, lambda: ours
        self.clock, self.has_vblank = clock, True
        self.showing = self.queued = self.failure = None
        self.shown, self.added, self.closed = 0, [], False

    def add_framebuffer(self, size, handle, stride):
        self.added.append(handle)
        return handle

    def set_mode(self, output, framebuffer):
        if self.failure:
            raise self.failure
        self.showing, self.queued, self.shown = framebuffer, None, self.shown + 1

    def queue_flip(self, output, framebuffer):
        assert self.showing
        assert not self.queued
        if self.failure:
            raise self.failure
        self.queued = framebuffer

    def wait_for_flip(self, timeout_s):
        if isinstance(self.failure, TimeoutError):
            raise self.failure
        if self.has_vblank:
            self.clock.advance(1 / 60 - (self.clock.monotonic() + 1e-9) % (1 / 60) + 1e-9)
        self.showing, self.queued, self.shown = self.queued, None, self.shown + 1

    def close(self):
        self.closed = True


class Surface:
    """Like Mesa's, it has four buffers, and draws into the first that is free."""

    def __init__(self, card):
        self.card, self.locked, self.closed = card, set(), False

    def finish_frame(self):
        number = min({1, 2, 3, 4} - self.locked)
        assert self.card.failure or number not in (self.card.showing, self.card.queued)
        self.locked.add(number)
        return Buffer(number, number, 2880)

    def release(self, buffer):
        self.locked.remove(buffer.address)

    def close(self):
        self.closed = not self.locked and not self.card.queued
