"""Running the handheld's own programs."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tapdeck.firmware.services.locks import locked
from tapdeck.firmware.storage.update_record import UpdateError

APP_UNIT = "tapdeck.service"
INSTALL_UNIT = "tapdeck-install.service"
BUSY = "another update or rollback is under way"
SYSTEMCTL_TRIES = 3


def run(*command: str | Path) -> str:
    """Return what it printed. A failure is raised with the last line that it wrote."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        said = done.stderr.strip().rpartition("\n")[2]
        raise UpdateError(said or f"{command[0]} failed with status {done.returncode}")
    return done.stdout


def systemctl(*words: str, is_done: Callable[[], bool] = lambda: False) -> str:
    """Asks again after a failure, because a busy systemd may answer too late."""
    for _ in range(SYSTEMCTL_TRIES - 1):
        with suppress(UpdateError):
            return run("systemctl", *words)
        if is_done():
            return ""
    return run("systemctl", *words)


def unit_property(unit: str, name: str) -> str:
    return systemctl("show", "--value", f"--property={name}", unit).strip()


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder, wait=False) as is_ours:
        if not is_ours:
            raise UpdateError(BUSY)
        yield
