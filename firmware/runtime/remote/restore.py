"""The running app's part in a restore. It holds the data folder, so it writes."""

from pathlib import Path

import msgspec

from tapdeck.firmware.core import backups as folder
from tapdeck.firmware.core.records import Records
from tapdeck.firmware.runtime.boot import Running
from tapdeck.firmware.runtime.remote.arguments import CommandError
from tapdeck.firmware.storage.backup_file import LARGEST_BYTES, BackupError
from tapdeck.firmware.storage.settings import SETTINGS_FORMAT


def restore(running: Running, name: str) -> dict[str, object]:
    app, file = running.app, Path(name)
    formats = folder.known_formats({slot.id: slot.game for slot in app.slots.values()})
    try:
        # Or a command meant for one data folder could reach an app that uses another.
        if not file.parent.samefile(running.data) or not file.is_file():
            raise BackupError(f"the app that answered uses the data folder {running.data}")
        with file.open("rb") as opened:
            data = opened.read(LARGEST_BYTES + 1)
        folder.check(data, formats)
        app.sleeper.wake()
        app.home()
        try:
            outcome = folder.restore(data, formats, running.store, running.data)
        finally:
            _start_again(running)
    except (BackupError, OSError) as error:
        raise CommandError(str(error)) from error
    running.system.notify("Saves and settings were restored from a backup.")
    return dict(msgspec.to_builtins(outcome))


def _start_again(running: Running) -> None:
    for slot in running.app.slots.values():
        slot.reload()
    running.system.records = Records(running.store)
    if settings := running.store.load(SETTINGS_FORMAT):
        running.system.change_settings(**msgspec.structs.asdict(settings.state))
    running.app.home()
