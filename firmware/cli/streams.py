"""Standard streams that are closed, full, or too narrow for a name."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tapdeck.firmware.services.failure import failing_on


@contextmanager
def checked_streams() -> Iterator[None]:
    """A command whose output was lost ends with one line, and never with status 0."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if sys.stdout is None:  # Writing to this fails as writing to the closed stream would.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows has only a code page.
        sys.stdout.reconfigure(errors="backslashreplace")
    with failing_on(OSError):
        try:
            yield
        finally:
            _flush()


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        # Or Python would try again as it exits, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # As under `head`, which has all that it wants.
            sys.exit(1)
        raise OSError(f"can't write the output: {error.strerror}") from None
