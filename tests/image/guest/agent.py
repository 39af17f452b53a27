"""Runs in the guest, from a folder that the host shares. Answers one JSON line with another."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

PORT = Path("/dev/virtio-ports/probe")


def shell(script):
    done = subprocess.run(
        ["sh", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    return {"status": done.returncode, "output": done.stdout.decode(errors="replace")}


def remote(command):
    """What `tapdeck remote` does, without the seconds that an emulated Python takes to start."""
    try:
        with socket.socket(socket.AF_UNIX) as app:
            app.settimeout(120)
            app.connect("/run/tapdeck/remote.sock")
            app.sendall(command.encode() + b"\n")
            return json.loads(app.makefile().readline())
    except (OSError, ValueError) as error:
        return {"ok": False, "error": str(error)}


def serve():
    while not PORT.exists():
        time.sleep(0.2)
    port = os.open(PORT, os.O_RDWR)
    with os.fdopen(port, "rb") as requests, os.fdopen(os.dup(port), "wb") as replies:
        while True:
            if line := requests.readline():
                request = json.loads(line)
                reply = {"shell": shell, "remote": remote}[request["do"]](request["text"])
                replies.write(json.dumps({"id": request["id"], "reply": reply}).encode() + b"\n")
                replies.flush()
            else:  # The host is between two connections.
                time.sleep(0.05)


if __name__ == "__main__":
    serve()
