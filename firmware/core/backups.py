"""Between a data folder and a backup."""

from collections.abc import Sequence
from itertools import starmap
from pathlib import Path
from typing import Any

import msgspec

from tapdeck.firmware.core import records
from tapdeck.firmware.core.catalogue import Catalogue
from tapdeck.firmware.core.installed_game import format_of
from tapdeck.firmware.storage.backup_file import Backup, BackupError, pack, unpack
from tapdeck.firmware.storage.saves import Saved, SaveFormat, Store, codec, disk
from tapdeck.firmware.storage.saves.copies import Copies
from tapdeck.firmware.storage.settings import SETTINGS_FORMAT

KEPT_FOLDER = "before-restore"

Formats = Sequence[SaveFormat[Any]]


class Outcome(msgspec.Struct):
    restored: list[str]
    """Titles."""
    skipped: list[str]
    """Names of saves that nothing installed here reads."""
    kept_in: str | None


def known_formats(games: Catalogue) -> Formats:
    return [*starmap(format_of, games.items()), records.FORMAT, SETTINGS_FORMAT]


def gather(folder: Path, formats: Formats) -> Backup:
    """The copy of each save that the app would load. It only reads, so the app may be running."""
    backup = Backup()
    for file in sorted(folder.glob("saves/*.json")):  # A game that is not installed counts too.
        name = f"saves/{file.stem}"
        if "." not in file.stem and all(name != kind.name for kind in formats):
            try:
                backup.saves[name] = disk.read(file) or b""
            except (codec.DamagedError, codec.UnusableError) as fault:
                backup.notes.append(f"{name} is left out: {fault}.")
    for kind in formats:
        snapshot, problem = Copies(folder, kind).open()
        if snapshot:
            backup.saves[kind.name] = snapshot.data
        if problem:
            outcome = "an earlier one is in the backup" if snapshot else "it is left out"
            backup.notes.append(f"{kind.title}: the latest save does not open, so {outcome}.")
    return backup


def check(
    data: bytes, formats: Formats
) -> tuple[list[tuple[SaveFormat[Any], Saved[Any]]], list[str]]:
    """Open every save in the file. Also returns the names of those that are unknown here."""
    saves = unpack(data).saves
    opened = [(kind, _open(kind, saves.pop(kind.name))) for kind in formats if kind.name in saves]
    if not opened:
        raise BackupError("it holds nothing for the games that are installed here")
    return opened, sorted(saves)


def restore(data: bytes, formats: Formats, store: Store, folder: Path) -> Outcome:
    """Raises BackupError before anything has changed, or OSError."""
    opened, skipped = check(data, formats)
    store.flush()
    kept = _keep(gather(folder, formats), folder / KEPT_FOLDER)
    for kind, saved in opened:
        store.save(kind, saved.state, saved.away)
    store.flush()
    for kind, saved in opened:
        snapshot, _ = Copies(folder, kind).open()
        if snapshot is None or codec.decode(kind, snapshot.data)[0].state != saved.state:
            raise OSError(
                f"{kind.title} could not be written to {folder}. Is it full or read-only?"
            )
    return Outcome(
        [kind.title for kind, _ in opened], skipped, str(kept.absolute()) if kept else None
    )


def _open(kind: SaveFormat[Any], data: bytes) -> Saved[Any]:
    try:
        saved = codec.decode(kind, data)[0]
        codec.encode(kind, saved.state, saved.away, wall=0)
    except codec.NewerError:
        raise BackupError(f"{kind.title} was saved by a newer version; update first") from None
    except (codec.DamagedError, codec.UnusableError, codec.UnsavableState) as error:
        raise BackupError(f"its save of {kind.title} is damaged") from error
    return saved


def _keep(replaced: Backup, folder: Path) -> Path | None:
    if not replaced.saves:
        return None
    disk.make_folder(folder)
    numbers = (int(file.stem) for file in folder.glob("*.zip") if file.stem.isdecimal())
    file = folder / f"{max(numbers, default=0) + 1}.zip"
    disk.write(file, pack(replaced))
    return file
