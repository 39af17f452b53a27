"""Running the project's tools as a developer would."""

import subprocess
import sys
from pathlib import Path


def run_tool(name: str, *arguments: str) -> str:
    """Returns what it printed, and fails if it did."""
    command = [sys.executable, "-m", f"tools.{name}", *arguments]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
