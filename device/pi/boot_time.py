"""How long this boot took to show its first frame."""

import os
import time
from contextlib import suppress
from pathlib import Path

from tapdeck.device.pi.sysfs import read_number

NOTE = "run/tapdeck/first-frame-ms"


def note_first_frame(root: Path) -> None:
    """Only the service's first start counts."""
    if "NOTIFY_SOCKET" in os.environ:
        with suppress(OSError), (root / NOTE).open("x") as note:
            note.write(f"{1000 * time.monotonic():.0f}\n")


def boot_seconds(root: Path) -> float | None:
    """From the kernel's start, so without the bootloader's time."""
    milliseconds = read_number(root / NOTE)
    return None if milliseconds is None else milliseconds / 1000
