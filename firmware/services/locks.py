"""Keeping two of root's programs out of one folder at once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import lock_descriptor


@contextmanager
def locked(folder: Path, *, wait: bool) -> Iterator[bool]:
    """Yields whether it is ours. The folder itself is locked, since it may be read-only."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        yield lock_descriptor(handle, blocking=wait)
    finally:
        os.close(handle)
