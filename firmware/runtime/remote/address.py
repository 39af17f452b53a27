"""Where the running app listens, and the client that `tapdeck remote` uses."""

import os
import socket
import tempfile
from pathlib import Path

HANDHELD_FOLDER = Path("/run/tapdeck")
NAME = "remote.sock"
HAS_SOCKETS = hasattr(socket, "AF_UNIX")
"""Python on Windows has none, and a TCP port would let every user of the computer in."""


class NotRunning(Exception):  # noqa: N818 - reads as the condition
    """No app answered."""


def socket_path() -> Path:
    if chosen := os.environ.get("TAPDECK_SOCKET"):
        return Path(chosen)
    if HANDHELD_FOLDER.is_dir():
        return HANDHELD_FOLDER / NAME
    runtime = os.environ.get("XDG_RUNTIME_DIR") or tempfile.gettempdir()
    return Path(runtime, f"tapdeck-{os.getuid()}", NAME)


def ask(command: str, timeout_seconds: float | None = None) -> str:
    """Send one command to the running app, and return its line of JSON."""
    if not HAS_SOCKETS:
        raise NotRunning("a running app takes no commands on Windows")
    path = socket_path()
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(timeout_seconds)
            connection.connect(str(path))
            connection.sendall(command.encode(errors="replace") + b"\n")
            reply = connection.makefile(encoding="utf-8").readline()
    except PermissionError as error:
        raise NotRunning(f"only the app's own user and group may open {path}") from error
    except OSError as error:
        raise NotRunning(f"no app is running: nothing answers at {path}") from error
    if not reply:
        raise NotRunning("the app stopped before it answered")
    return reply.rstrip()
