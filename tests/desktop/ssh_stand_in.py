"""An `ssh` whose far side keeps real saves in a folder, and only acts out an update."""

import json
import os
import subprocess
import sys
from pathlib import Path

OLD, NEW = {"name": "a", "version": "1.0"}, {"name": "b", "version": "2.0"}
STATUS = {"running": OLD, "board": "rpi", "app_answers": True, "battery": None, "saves": []}
KEPT = {"number": 1, "kind": "update", "old": OLD, "new": NEW, "outcome": "kept"}


def main():
    host, command = sys.argv[-2:]
    print("A greeting with no line end", end="", flush=True)
    match command.split():
        case ["tapdeck", *words]:
            far_side = os.environ | {"TAPDECK_DATA": "handheld"}
            sys.exit(subprocess.call([sys.executable, "-m", "tapdeck", *words], env=far_side))
        case [_, "status"]:
            print(json.dumps(STATUS | {"free_bytes": 1, "total_bytes": 2}))
        case [_, "receive", _] if "flat" in host:
            sys.exit("the battery is low")
        case [_, "receive", _]:
            Path("received").write_bytes(sys.stdin.buffer.read())
        case [_, "follow", _]:
            print(json.dumps({"attempt": KEPT, "progress": None}))
