"""How a command ends when it can't go on: with one line, and status 1."""

import sys
from typing import NoReturn


def fail(message: object) -> NoReturn:
    sys.exit(f"tapdeck: {message}")
