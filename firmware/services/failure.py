"""How a command ends when it can't go on: with one line, and status 1."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


def fail(message: object) -> NoReturn:
    sys.exit(f"tapdeck: {message}")


@contextmanager
def failing_on(*kinds: type[Exception]) -> Iterator[None]:
    """What a person can put right ends with a sentence, not a traceback."""
    try:
        yield
    except kinds as error:
        if isinstance(error, OSError) and error.filename:
            fail(f"{error.filename}: {error.strerror}")
        fail(error)
    except KeyboardInterrupt:
        sys.exit(130)
