"""How long each of the owner's commands takes, from starting Python to its exit, on a new card and
on six players' late saves: `python -m benchmarks.commands`."""

import os
import resource
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.waits import make_household
from image.host import HERE

RUNS = 3
SCRIPT = "open dot-and-cross"
COMMANDS = (
    "script --data data",  # First, so that the new card has something to back up.
    "--help",
    f"config --config {HERE}/config/tapdeck.toml",
    f"check-card {HERE}/config",
    "remote state",  # No app is listening, so this is the client's own share.
    "status",
    "backup {run}.zip",  # A backup never replaces a file.
    "restore {run}.zip",
)


def cpu_ms(arguments: list[str], folder: Path) -> float:
    """The least of a few runs."""
    environment = os.environ | {
        "TAPDECK_DATA": str(folder / "data"),
        "TAPDECK_SOCKET": str(folder / "none.sock"),
    }
    totals = [_children_ms()]
    for run in range(RUNS):
        command = [sys.executable, *(word.format(run=run) for word in arguments)]
        done = subprocess.run(
            command, cwd=folder, env=environment, input=SCRIPT, capture_output=True, text=True
        )
        if done.returncode and "remote" not in arguments:
            sys.exit(f"{' '.join(arguments)} failed, so its time means nothing:\n{done.stderr}")
        totals.append(_children_ms())
    return min(after - before for before, after in pairwise(totals))


def _children_ms() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (usage.ru_utime + usage.ru_stime)


def main() -> None:
    with TemporaryDirectory() as new, TemporaryDirectory() as late:
        make_household(Path(late, "data"))
        print(f"{cpu_ms(['-c', ''], Path(new)):5.0f} ms of CPU for Python alone. New, and late:")
        for command in COMMANDS:
            arguments = ["-m", "tapdeck", *command.split()]
            times = (cpu_ms(arguments, Path(card)) for card in (new, late))
            print("{:5.0f} {:5.0f}".format(*times), command.split()[0], flush=True)


if __name__ == "__main__":
    main()
