import json
import socket
import stat
from contextlib import closing

import pytest

from tapdeck.firmware.runtime.remote.address import socket_path
from tapdeck.firmware.runtime.remote.commands import Commands
from tapdeck.firmware.runtime.remote.server import RemoteServer
from tests.counter_game import Counter


@pytest.fixture
def script(power_on):
    return power_on(games={"counter": Counter}).script


@pytest.fixture
def server(script):
    with closing(RemoteServer(socket_path(), Commands(script))) as server:
        yield server


def connect(data):
    client = socket.socket(socket.AF_UNIX)
    client.connect(str(socket_path()))
    client.sendall(data)
    return client


def ask(server, script, data):
    with connect(data) as client:
        for _ in range(30):
            server.poll()
            script.step()
        return json.loads(client.recv(1 << 16))


def test_only_the_owner_and_group_can_open_the_socket(server):
    assert stat.S_IMODE(socket_path().stat().st_mode) == 0o660


def test_commands_for_the_mock_hardware_are_refused(server, script):
    assert "only in `tapdeck script`" in ask(server, script, b"off 10\n")["error"]


def test_silent_rude_and_vanishing_clients_stop_nobody(server, script):
    with connect(b""), connect(b"x" * 20_000):
        connect(b"wait 0.1\n").close()
        assert ask(server, script, b"\xff\xfe\n")["ok"] is False
        assert ask(server, script, b"open counter\n") == {"ok": True}


def test_a_socket_left_by_a_killed_app_is_taken_over(script):
    with socket.socket(socket.AF_UNIX) as dead:
        dead.bind(str(socket_path()))
    with closing(RemoteServer(socket_path(), Commands(script))) as server:
        assert ask(server, script, b"state\n")["screen"] == "launcher"
    assert not socket_path().exists()


def test_a_second_app_leaves_the_first_its_socket(server, script, caplog):
    RemoteServer(socket_path(), Commands(script)).close()
    assert "another app is listening" in caplog.text
    assert ask(server, script, b"state\n")["ok"]
