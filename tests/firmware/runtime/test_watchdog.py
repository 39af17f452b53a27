import socket
import uuid
from contextlib import suppress

import pytest

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.firmware.runtime.watchdog import Watchdog


class Systemd:
    def __init__(self, listener):
        self.listener = listener

    def heard(self):
        messages = []
        with suppress(BlockingIOError):
            while True:
                messages.append(self.listener.recv(100).decode())
        return messages


@pytest.fixture(params=["path", "abstract"])
def systemd(request, monkeypatch, tmp_path):
    name = str(tmp_path / "notify") if request.param == "path" else f"@{uuid.uuid4()}"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.delenv("WATCHDOG_USEC", raising=False)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as listener:
        listener.bind("\0" + name[1:] if request.param == "abstract" else name)
        yield Systemd(listener)


def show_frames(service, clock, seconds):
    for _ in range(round(seconds * 64)):
        service.frame_shown()
        clock.advance(1 / 64)


def test_ready_comes_with_the_first_frame_and_the_watchdog_is_fed_each_second(systemd):
    clock = VirtualClock()
    service = Watchdog(clock.monotonic)
    assert systemd.heard() == []
    show_frames(service, clock, 2.5)
    service.stopping()
    assert systemd.heard() == ["READY=1", "WATCHDOG=1", "WATCHDOG=1", "STOPPING=1"]


def test_a_short_watchdog_is_fed_faster(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "1000000")
    clock = VirtualClock()
    show_frames(Watchdog(clock.monotonic), clock, 0.9)
    assert systemd.heard().count("WATCHDOG=1") == 3


def test_a_busy_systemd_blocks_no_frame_and_still_hears_ready(systemd):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as others:
        with suppress(BlockingIOError):
            while True:
                others.sendto(b"STATUS=busy", systemd.listener.getsockname())
        service = Watchdog(VirtualClock().monotonic)
        service.frame_shown()
        systemd.heard()
    service.frame_shown()
    assert systemd.heard() == ["READY=1"]


@pytest.mark.parametrize("address", ["", "gone", "x" * 300])
def test_without_systemd_nothing_is_sent(systemd, monkeypatch, tmp_path, address):
    monkeypatch.setenv("NOTIFY_SOCKET", address and str(tmp_path / address))
    service = Watchdog()
    service.frame_shown()
    service.stopping()
    assert systemd.heard() == []
