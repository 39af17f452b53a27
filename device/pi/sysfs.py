"""Reading the kernel's one-value files, as under /sys/class. Any may be missing or fail."""

from pathlib import Path


def read_word(file: Path) -> str:
    try:
        return file.read_text(errors="replace").strip()
    except OSError:
        return ""


def read_number(file: Path) -> int | None:
    try:
        return int(read_word(file))
    except ValueError:
        return None
