"""Taking imported Wi-Fi passwords off the first partition, which any computer can read.

A password may lie across two sectors, so a cut can leave half of it. A note of the file before and
after tells that from an edit of the owner's, and the next boot finishes before it reads anything.
"""

import json
from collections.abc import Callable
from pathlib import Path

import msgspec

from tapdeck.firmware.services.provision import imager
from tapdeck.firmware.services.provision.files import PRIVATE, store
from tapdeck.firmware.services.provision.plan import REMOVED
from tapdeck.firmware.storage import first_partition
from tapdeck.firmware.storage.config import lines
from tapdeck.firmware.storage.config.text import as_read

NOTE = "removing-password.json"


class _Note(msgspec.Struct):
    name: str
    before: bytes
    after: bytes


def remove(file: Path, state: Path) -> None:
    before = file.read_bytes()
    find = imager.password_spans if file.name == imager.NETWORK_CONFIG else lines.password_spans
    note = _Note(file.name, before, _starred(before, find))
    store(state / NOTE, msgspec.json.encode(note).decode(), PRIVATE)
    finish_removing(file.parent, state)


def finish_removing(partition: Path, state: Path) -> None:
    if not (state / NOTE).exists():
        return
    note = msgspec.json.decode((state / NOTE).read_bytes(), type=_Note)
    file = partition / note.name
    now = file.read_bytes() if file.is_file() else b""
    versions = zip(now, note.before, note.after, strict=True)
    if len(now) == len(note.after) and all(byte in ours for byte, *ours in versions):
        first_partition.overwrite(file, note.after)
    (state / NOTE).unlink()


def _starred(data: bytes, find: Callable[[str], list[lines.Span]]) -> bytes:
    """The same bytes in the same places, but for each password."""
    encoding = _exact_encoding(data)
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    unit_bytes = len(REMOVED.encode(encoding))
    text = data[: len(data) - len(data) % unit_bytes].decode(encoding, errors)
    result = bytearray(data)
    for span in find(as_read(text)):
        start, end = (len(text[:index].encode(encoding, errors)) for index in span)
        if (stars := (end - start) // unit_bytes - len('""')) > 0:
            result[start:end] = f'"{REMOVED * stars}"'.encode(encoding)
    return bytes(result)


def _exact_encoding(data: bytes) -> str:
    """One that neither drops nor adds a byte order mark."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(b"\xff\xfe") else "-be")
    return encoding
