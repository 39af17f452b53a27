"""One running app per data folder."""

import fcntl
import logging
import os
from pathlib import Path

from tapdeck.firmware.storage.saves import disk

log = logging.getLogger(__name__)


class AlreadyRunning(Exception):  # noqa: N818 - reads as the reason
    """Another tapdeck holds the data folder."""


class FolderLock:
    """Locks the folder itself: that needs no write, and the kernel frees it when we die."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._handle: int | None = None

    @property
    def held(self) -> bool:
        return self._handle is not None

    def hold(self) -> None:
        """Make sure that the folder exists and is ours. Raises AlreadyRunning or OSError."""
        disk.make_folder(self._folder)
        if self._handle is None or not os.path.samestat(
            os.fstat(self._handle), self._folder.stat()
        ):
            self.release()
            self._handle = self._take()

    def release(self) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            os.close(handle)

    def _take(self) -> int:
        handle = os.open(self._folder, os.O_RDONLY)
        try:
            # For this one call, filelock would add 4 MB and 5% to the imports of every start.
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            raise AlreadyRunning(
                f"tapdeck is already running with the data folder {self._folder}. "
                "Close it first, or give this one another folder with --data."
            ) from None
        except OSError as error:  # Some network file systems have no locks.
            log.warning("%s can't be locked against a second tapdeck: %s", self._folder, error)
        return handle
