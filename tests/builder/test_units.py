import os
import subprocess
from pathlib import Path

from image.host import PROJECT

SYSTEMD = PROJECT / "systemd"


def files_in(root):
    return {f"/{file.relative_to(root)}" for file in root.rglob("*") if file.is_file()}


def test_every_file_is_placed_and_taken_away_again(tmp_path):
    subprocess.run([SYSTEMD / "place", "add", tmp_path], check=True)
    placed = {Path(f"{tmp_path}{path}").read_bytes() for path in files_in(tmp_path)}
    assert placed == {file.read_bytes() for file in SYSTEMD.iterdir() if file.name != "place"}

    subprocess.run([SYSTEMD / "place", "remove", tmp_path], check=True)
    assert files_in(tmp_path) == set()


def test_the_unit_runs_only_programs_that_are_placed(tmp_path):
    subprocess.run([SYSTEMD / "place", "add", tmp_path], check=True)
    lines = (SYSTEMD / "tapdeck.service").read_text().splitlines()
    commands = [line.partition("=")[2].lstrip("-+") for line in lines if line.startswith("Exec")]
    assert any("tapdeck motor-off" in command for command in commands)
    assert all(os.access(f"{tmp_path}{command.split()[0]}", os.X_OK) for command in commands)
