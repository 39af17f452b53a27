"""Running the build machine's tools, and showing how far the build has come."""

import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console

HERE = Path(__file__).parent
PROJECT = HERE.parent
LINES_SHOWN_OF_A_FAILURE = 25

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


class BuildError(Exception):
    """Something that the person building can put right."""


def run(*command: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Returns what it printed. A failure is raised with the end of its output."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words, cwd=cwd, input=stdin, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise BuildError(f"{words[0]} is not installed; scripts/image installs it") from None
    if done.returncode:
        lines = (done.stdout + done.stderr).splitlines()[-LINES_SHOWN_OF_A_FAILURE:]
        raise BuildError("\n".join([f"this failed: {shlex.join(words)}", *lines]))
    return done.stdout


def run_with_arm64(*command: str | Path) -> str:
    """As `run`, where arm64 programs work and whatever the command mounts is private to it."""
    return run("unshare", "--mount", HERE / "with-arm64", *command)


def run_inside(root: Path, shared: Path, script: str) -> str:
    """Runs a shell script in an arm64 tree, where the folder `shared` appears as /mnt."""
    enter = (
        'mount --bind "$2" "$1/mnt" && mount --rbind /dev "$1/dev" && mount -t proc proc "$1/proc"'
        ' && exec chroot "$1" sh -ec "$3"'
    )
    return run_with_arm64("sh", "-c", enter, "sh", root, shared, script)


def copy_tree(source: Path, target: Path) -> None:
    """Keeps owners, modes, links and times."""
    run("cp", "--archive", "--reflink=auto", "--no-target-directory", source, target)


def lay_over(source: Path, target: Path) -> None:
    """Adds a folder of the project's files to a tree, as root's and whatever the umask was."""
    target.mkdir(parents=True, exist_ok=True)
    run("rsync", "-rlpK", "--chmod=u=rwX,go=rX", "--exclude=__pycache__", f"{source}/", target)


def read_list(file: Path) -> list[str]:
    """One entry a line, without comments."""
    lines = (line.strip() for line in file.read_text().splitlines())
    return [line for line in lines if line and not line.startswith("#")]


@contextmanager
def step(title: str) -> Iterator[None]:
    started = time.monotonic()
    if not console.is_terminal:
        console.print(f"{title}...")
    with console.status(title):
        yield
    console.print(f"{title}: done in {time.monotonic() - started:.0f} s")
