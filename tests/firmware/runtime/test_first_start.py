"""A handheld's first start and `doctor --frames`, through the command line and the real loop."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

from tapdeck.firmware.runtime.remote.address import ask
from tests.device.pi.files import put

SYSTEMCTL = """#!/bin/sh
cd "$(dirname "$0")"
case $2 in
is-active) tail -1 states ;;
stop) echo inactive >>states ;;
start) echo active >>states ;;
esac
"""


def test_a_new_card_starts_in_the_check_and_the_doctor_then_times_its_games(tmp_path):
    programs, data = put(tmp_path / "bin", systemctl=SYSTEMCTL, states="active"), tmp_path / "data"
    (programs / "systemctl").chmod(0o755)
    put(tmp_path / "run/tapdeck")
    config = put(tmp_path, config='battery.port = "none"') / "config"
    command = [sys.executable, "-m", "tests.firmware.runtime.pi_command", tmp_path]
    env = os.environ | {"TAPDECK_DATA": data, "TAPDECK_CONFIG": config}
    env |= {"ALSA_CONFIG_PATH": os.devnull, "PULSE_SERVER": f"unix:{tmp_path}/no-pulse"}
    env |= {"PATH": f"{programs}:{os.environ['PATH']}"}
    project, notify = Path(__file__).parents[3], {"NOTIFY_SOCKET": str(tmp_path / "notify")}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(notify["NOTIFY_SOCKET"])
        systemd.settimeout(60)
        with subprocess.Popen(command, cwd=project, env=env | notify) as app:
            try:
                assert systemd.recv(64) == b"READY=1"
                assert json.loads(ask("state"))["screen"] == "check"
                for line in ("wait 0.2", "key power", "wait 0.2", "wait 0.2"):
                    assert line != "key power" or not (tmp_path / "screen-went-off").exists()
                    ask(line)
                assert (tmp_path / "screen-went-off").exists()
            finally:
                app.terminate()
    saves = {file: file.read_bytes() for file in data.rglob("*.json")}

    doctor = subprocess.run(
        [*command, "doctor", "--frames"], cwd=project, env=env, capture_output=True, text=True
    )
    assert doctor.returncode == 0, doctor.stderr
    assert re.search(r"Time to boot: \d", doctor.stdout)
    games = re.findall(r"^([a-z-]+)(?: +\d+\.\d){6}$", doctor.stdout, re.MULTILINE)
    assert games == ["dot-and-cross", "pen-dig", "idle-house-build"]
    assert (programs / "states").read_text().split() == ["active", "inactive", "active"]
    assert {file: file.read_bytes() for file in data.rglob("*.json")} == saves
