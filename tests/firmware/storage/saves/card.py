"""A small game to save, and a memory card that fails on request."""

import errno
import os
from contextlib import closing
from pathlib import Path

import msgspec

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.firmware.storage.saves import SaveFormat, Store


class Purse(msgspec.Struct):
    coins: float = 0.0


class Chest(msgspec.Struct):
    gold: float = 0.0


V1 = SaveFormat("saves/purse", "Idle House Build", Purse)
V2 = SaveFormat(V1.name, V1.title, Chest, 2, {1: lambda old: {"gold": old["coins"]}})
V3 = SaveFormat(
    V1.name, V1.title, Purse, 3, {**V2.migrations, 2: lambda old: {"coins": old["gold"]}}
)


class Card:
    """A data folder. Each `play` and `boot` is one run of the app."""

    def __init__(self, folder):
        self.folder = folder
        self.clock = VirtualClock()
        self.notices = []

    def store(self):
        return closing(Store(self.folder, self.clock))

    def play(self, kind, *amounts):
        with self.store() as store:
            store.load(kind)
            for amount in amounts:
                store.save(kind, kind.type(float(amount)))
                store.flush()
        self.notices = store.take_notices()

    def boot(self, kind):
        """Return the money that loads, or None for a new game."""
        with self.store() as store:
            saved = store.load(kind)
        self.notices = store.take_notices()
        return None if saved is None else msgspec.structs.astuple(saved.state)[0]

    def file(self, label=""):
        return self.folder / "saves" / f"purse{'.' if label else ''}{label}.json"

    def kept(self, label):
        return [path.read_bytes() for path in sorted(self.folder.glob(f"saves/purse.{label}-*"))]


class PowerCut(BaseException):
    """Nothing catches this, and nothing after it reaches the card."""


class Faults:
    """Counts the system calls that change the card, and makes the chosen ones fail."""

    CALLS = ("open", "write", "fsync", "link", "replace", "unlink", "mkdir")

    def __init__(self, monkeypatch):
        self.calls = []
        self.mend()
        for name in self.CALLS:
            monkeypatch.setattr(os, name, self._wrap(name, getattr(os, name)))
        self._monkeypatch = monkeypatch

    def mend(self):
        self.struck = False
        self._error_for = lambda name: None

    def refuse(self, code, *names):
        self._error_for = lambda name: OSError(code, os.strerror(code)) if name in names else None

    def fill_up(self):
        self.refuse(errno.ENOSPC, "write", "mkdir")

    def turn_read_only(self):
        self.refuse(errno.EROFS, "write", "link", "replace", "unlink", "mkdir")

    def fail_once_at(self, step):
        at = len(self.calls) + step
        self._error_for = lambda name: OSError(errno.EIO, "") if len(self.calls) == at else None

    def cut_power_at(self, step):
        at = len(self.calls) + step
        self._error_for = lambda name: PowerCut() if len(self.calls) >= at else None

    def make_unreadable(self, path):
        read_bytes = Path.read_bytes
        inode = path.stat().st_ino
        self.unreadable = True

        def failing(file):
            if self.unreadable and file.stat().st_ino == inode:
                raise OSError(errno.EIO, "Input/output error")
            return read_bytes(file)

        self._monkeypatch.setattr(Path, "read_bytes", failing)

    def _wrap(self, name, real):
        def call(*args, **kwargs):
            error = self._error_for(name)
            self.calls.append(name)
            if error is not None:
                self.struck = True
                raise error
            if name == "write":  # A write may be short, so a cut can leave half a file.
                return real(args[0], args[1][:100])
            return real(*args, **kwargs)

        return call
