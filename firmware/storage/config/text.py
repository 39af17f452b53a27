"""From a file on any computer's disk to its text."""

import json
import os
import re
import stat
from pathlib import Path

from tapdeck.firmware.storage.config.errors import Mistake

LARGEST_BYTES = 1_000_000

_OTHER_FORMATS = {
    b"{\\rtf": "rich text (in TextEdit, choose Format > Make Plain Text)",
    b"PK\x03\x04": "a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF": "a PDF",
}
# Bytes that are not UTF-8 come from an editor that saved, or added a line, as "ANSI".
_STRAY_BYTES_AS_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
# A byte order mark, or one that an editor took for three letters.
_LEADING_MARKS = re.compile("(?:\ufeff|\xef\xbb\xbf)+")


def saved_as(path: Path) -> Path:
    """The file, or its copy with the ending that Notepad and TextEdit add and then hide."""
    copies = (path.with_name(path.name + ending) for ending in (".txt.txt", ".txt"))
    return next(filter(os.path.isfile, copies), path)


def read_text(path: Path) -> str:
    data = _read_bytes(path)
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Mistake(f"this is {description}. Save it as plain text.")
    if data and not data.strip(b"\0"):
        raise Mistake("the file is damaged: it holds only zero bytes. Write it again.")
    return as_read(_decode(data)).lstrip("\0")


def as_read(text: str) -> str:
    """Mends what editors do to characters, and leaves each in its place."""
    text = text.translate(_STRAY_BYTES_AS_WINDOWS_1252)
    marks = _LEADING_MARKS.match(text)
    return "\0" * marks.end() + text[marks.end() :] if marks else text


def _read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise Mistake(f"this is {what}. Give the path of a text file.")
        if status.st_size > LARGEST_BYTES:
            raise Mistake("the file is over 1 MB. Give the config file, which is a few lines long.")
        with path.open("rb") as file:
            return file.read(LARGEST_BYTES)
    except FileNotFoundError:
        raise Mistake("there is no such file. Check the path, or create it.") from None
    except OSError as error:
        raise Mistake(f"{error.strerror}. Check the path and its permissions.") from None


def _decode(data: bytes) -> str:
    # JSON's rule tells UTF-8, -16 and -32 apart, with or without a BOM, by the first bytes.
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return data.decode(encoding, "surrogateescape")
    whole_characters = data + bytes(-len(data) % 4)
    return whole_characters.decode(encoding, "replace")
