"""The one way to write to the card's first partition, a FAT with no journal that picks what boots.

A file is only ever overwritten in place at its own length. No cluster is allocated or freed and no
name changes, so a power cut leaves each sector of that file old or new, and every other file alone.
"""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tapdeck.firmware.services.locks import locked


def overwrite(file: Path, contents: bytes) -> None:
    """For root, and a file in the partition's top folder. Raises OSError."""
    folder = file.parent
    with locked(folder, wait=True), _writable(folder), file.open("r+b", buffering=0) as opened:
        if len(contents) != os.fstat(opened.fileno()).st_size:
            raise ValueError(f"{file} must keep its length")
        opened.write(contents)
        os.fsync(opened.fileno())


@contextmanager
def _writable(folder: Path) -> Iterator[None]:
    if not os.statvfs(folder).f_flag & os.ST_RDONLY:
        yield
        return
    _remount(folder, "rw")
    try:
        yield
    finally:
        _remount(folder, "ro")


def _remount(folder: Path, mode: str) -> None:
    command = ["mount", "-o", f"remount,{mode}", str(folder)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise OSError(f"can't remount {folder}: {done.stderr.strip()}")
