"""What the real daemons can't be made to do in the guest, where tests/image tries the rest."""

import subprocess
from pathlib import Path

import pytest

from tapdeck.device.connections import Hotspot, NetworkStatus
from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.pi import network as wifi
from tapdeck.device.pi.bus import NOT_ALLOWED, Bus, BusError
from tapdeck.device.pi.calendar import PiCalendar
from tapdeck.device.pi.network import PiNetwork
from tapdeck.device.pi.network_manager import MANAGER, SECURITY, SERVICE, WIRELESS
from tests.device.pi.files import put

WPA2, WPA3, ENTERPRISE, ENHANCED_OPEN = 0x188, 0x488, 0x288, 0x888
HOST_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDOrKGnM9vccvdBOBGcaCjdX80A6+SF0CtfWWnBfzbq3\n"
FINGERPRINT = "SHA256:H+PexElA9wlQGndgzC/d3h3Y7LfcY6tGDdeULlubQ9s"


class Daemon:
    """Answers as NetworkManager does, with one radio that has these networks in range."""

    def __init__(self, *points):
        self.calls, self.refusals, self.objects = [], {}, {}
        for number, (ssid, strength, keys) in enumerate(points):
            facts = {"Ssid": ssid, "Strength": strength, "Flags": int(bool(keys))}
            self.put(f"/point/{number}", "AccessPoint", **facts, WpaFlags=0, RsnFlags=keys)
        self.put("/radio", "Device.Wireless", AccessPoints=list(self.objects))
        self.put("/radio", "Device", State=30)

    def put(self, path, interface, **values):
        variants = {name: ("v", value) for name, value in values.items()}
        self.objects.setdefault(path, {})[f"{SERVICE}.{interface}"] = variants

    def call(self, peer, method, signature="", *arguments):
        self.calls.append((method, *arguments))
        if method in self.refusals:
            raise BusError(self.refusals[method], "no")
        if method == "AddAndActivateConnection2":
            self.put("/active", "Connection.Active", State=1)
            return "/profile", "/active", {}
        return (self.profile if method == "GetSettings" else self.objects,)


@pytest.fixture
def clock():
    return VirtualClock()


def test_each_name_is_listed_once_by_its_strongest_signal(clock, tmp_path):
    points = (b"Home", 30, WPA2), (b"", 99, WPA2), (b"Home", 80, WPA2), (b"\xff", 0, ENHANCED_OPEN)
    network = PiNetwork(Daemon(*points), clock, tmp_path)
    network.tend()
    assert network.status().hotspots == (Hotspot("Home", 80, True), Hotspot("\ufffd", 1, False))


def test_no_request_waits_for_the_daemon_and_nobody_watching_costs_nothing(clock, tmp_path):
    daemon = Daemon((b"Home", 80, WPA2))
    network = PiNetwork(daemon, clock, tmp_path)
    network.scan()
    network.join("Gone", None)
    network.forget("Home")
    assert (network.status().joining, daemon.calls) == ("Gone", [])
    network.tend()
    clock.advance(60)
    daemon.calls.clear()
    network.tend()
    assert daemon.calls == []


def test_wpa3_is_joined_as_such_and_not_kept_if_it_gives_no_address(clock, tmp_path):
    daemon = Daemon((b"Home", 80, WPA3))
    network = PiNetwork(daemon, clock, tmp_path)
    network.join("Home", "password")
    daemon.put("/radio", "Device", State=70)
    network.tend()
    del daemon.objects["/active"]
    network.tend()
    asked = {method: arguments for method, *arguments in daemon.calls}
    security = asked["AddAndActivateConnection2"][0]["802-11-wireless-security"]
    assert security["key-mgmt"] == ("s", "sae")
    assert "Update2" not in asked
    assert (network.status().joining, network.status().problem) == (None, wifi.NO_ADDRESS)


@pytest.mark.parametrize(
    ("points", "problem"),
    [
        ([(b"Home", 80, WPA3)], wifi.WPA3_ONLY),
        ([(b"Home", 80, WPA2 | WPA3)], wifi.WRONG_PASSWORD),
        ([], wifi.NOT_FOUND),
    ],
)
def test_a_join_that_fails_names_its_likely_cause(clock, tmp_path, points, problem):
    daemon = Daemon(*points)
    network = PiNetwork(daemon, clock, tmp_path)
    network.join("Home", "password", hidden=not points)
    network.tend()
    del daemon.objects["/active"]
    network.tend()
    assert network.status().problem == problem


def test_a_hidden_networks_new_password_replaces_the_old_only_once_it_works_and_is_on_the_card(
    clock, tmp_path, monkeypatch
):
    daemon = Daemon()
    monkeypatch.setattr("os.sync", lambda: daemon.calls.append(("sync",)))
    daemon.put("/old", "Settings.Connection", Unsaved=False)
    daemon.profile = {WIRELESS: {"ssid": ("ay", b"Den"), "hidden": ("b", True)}}
    network = PiNetwork(daemon, clock, tmp_path)
    network.join("Den", "new password")
    network.tend()
    asked = {method: arguments for method, *arguments in daemon.calls}
    settings, _, point, _ = asked["AddAndActivateConnection2"]
    assert (settings[WIRELESS], point, "Delete" in asked) == (daemon.profile[WIRELESS], "/", False)
    assert settings[SECURITY]["psk"] == ("s", "new password")
    daemon.put("/active", "Connection.Active", State=2)
    network.tend()
    changes = [call[0] for call in daemon.calls if "Get" not in call[0]]
    assert changes[1:] == ["Update2", "sync", "Delete", "sync"]


@pytest.mark.parametrize("works", [True, False])
def test_a_radio_that_is_off_for_want_of_a_country_is_given_one(clock, tmp_path, works):
    daemon = Daemon()
    daemon.objects[MANAGER.path] = {SERVICE: {"WirelessEnabled": ("b", False)}}
    network = PiNetwork(daemon, clock, tmp_path)
    network.set_country("DE")
    network.tend()
    assert ("StartUnit", "tapdeck-country@DE.service", "replace") in daemon.calls
    assert (network.status().is_radio_off, network.status().country) == (True, None)
    if works:
        put(tmp_path / "boot/firmware", **{"cmdline.txt": "quiet cfg80211.ieee80211_regdom=DE"})
    clock.advance(20)
    network.tend()
    status = network.status()
    assert (status.country, status.problem) == (("DE", None) if works else (None, wifi.NO_COUNTRY))


@pytest.mark.parametrize(("code", "asked"), [("DE", "nonint do_wifi_country DE\n"), ("de", "")])
def test_raspberry_pi_os_sets_the_country_in_its_own_way(tmp_path, code, asked):
    (put(tmp_path, **{"raspi-config": '#!/bin/sh\necho "$@"'}) / "raspi-config").chmod(0o755)
    script = Path(__file__).parents[3] / "systemd/set-country"
    run = subprocess.run([script, code], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert (run.stdout, run.returncode) == (asked, 0 if asked else 2)


@pytest.mark.parametrize(
    ("name", "refusal", "problem"),
    [
        ("Gone", None, wifi.OUT_OF_RANGE),
        ("Office", None, wifi.UNSUPPORTED),
        ("Home", "PermissionDenied", NOT_ALLOWED),
        ("Home", "Disconnected", wifi.NO_WIFI),
    ],
)
def test_a_join_that_cant_start_says_why(clock, tmp_path, name, refusal, problem):
    daemon = Daemon((b"Home", 80, WPA2), (b"Office", 50, ENTERPRISE))
    daemon.refusals["AddAndActivateConnection2"] = refusal
    network = PiNetwork(daemon, clock, tmp_path)
    network.join(name, "password")
    network.tend()
    assert (network.status().joining, network.status().problem) == (None, problem)


def test_without_a_bus_there_is_no_wifi_and_the_date_says_so(clock, tmp_path):
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/hostname").write_text("den\n")
    network = PiNetwork(Bus(tmp_path), clock, tmp_path)
    with pytest.raises(BusError):
        network.tend()
    assert network.status() == NetworkStatus(hostname="den")
    calendar = PiCalendar(Bus(tmp_path), clock, tmp_path)
    calendar.set_time(1.9e9)
    calendar.tend()
    assert (calendar.zone(), calendar.problem()) == ("UTC", "The date could not be set.")


def test_the_fingerprint_is_ssh_keygens_and_shows_only_while_sshd_runs(clock, tmp_path):
    def shown():
        network = PiNetwork(Daemon(), clock, tmp_path)
        network.tend()
        return network.status().ssh_fingerprint

    key, pid_file = tmp_path / "etc/ssh/ssh_host_ed25519_key.pub", tmp_path / "run/sshd.pid"
    key.parent.mkdir(parents=True)
    pid_file.parent.mkdir()
    key.write_text(HOST_KEY)
    assert shown() is None
    pid_file.write_text("412\n")
    assert shown() == FINGERPRINT
    key.write_text("")
    assert shown() is None


def test_time_from_the_network_comes_back_if_the_date_is_refused(clock, tmp_path):
    class Timedated(Daemon):
        def call(self, peer, method, *arguments):
            if method == "StopUnit":
                self.refusals["SetTime"] = "InvalidArgs"
            return super().call(peer, method, *arguments)

    daemon = Timedated()
    daemon.refusals["SetTime"] = "AutomaticTimeSyncEnabled"
    calendar = PiCalendar(daemon, clock, tmp_path)
    calendar.set_time(1.0)
    calendar.tend()
    assert [call[0] for call in daemon.calls] == ["SetTime", "StopUnit", "SetTime", "StartUnit"]
    assert calendar.problem() == "The date could not be set."


def test_a_new_time_zone_is_flushed_to_the_card(clock, tmp_path, monkeypatch):
    daemon = Daemon()
    monkeypatch.setattr("os.sync", lambda: daemon.calls.append(("sync",)))
    calendar = PiCalendar(daemon, clock, tmp_path)
    calendar.set_zone("Asia/Seoul")
    calendar.tend()
    assert daemon.calls == [("SetTimezone", "Asia/Seoul", False), ("sync",)]
