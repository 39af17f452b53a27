"""Whether to draw straight on a screen or in a desktop's window."""

import os
from pathlib import Path

from tapdeck.device.pi.board import Board

DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY")


def is_handheld(root: Path = Path("/")) -> bool:
    """With no desktop session, a Pi counts even before its screen's driver has loaded."""
    if any(os.environ.get(name) for name in DESKTOP_VARIABLES):
        return False
    return any((root / "dev/dri").glob("card*")) or Board(root).is_raspberry_pi()
