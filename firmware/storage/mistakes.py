"""What is wrong with a file on the card, in words for the person who edited it."""

import re

_LONGEST_QUOTE = 60
_MAY_HOLD_A_PASSWORD = re.compile(r"(?i)(pa+s+[-_ ]?w[a-z]{0,3}|passphrase|pass\b|psk|pwd)[^a-z].+")


class ConfigError(Exception):
    """The message names the file, the line or key, and the fix."""


class Mistake(Exception):  # noqa: N818 - the owner's, not the program's
    """A problem and its fix, before the file's name is added."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    def in_file(self, name: object) -> str:
        return f"{name}: {self}" if self.line is None else f"{name}, line {self.line}: {self}"


def excerpt(text: str) -> str:
    """The owner's own text, made short and safe to print."""
    text = _MAY_HOLD_A_PASSWORD.sub(r"\1 ...", text)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return f"`{shown}...`" if len(text) > _LONGEST_QUOTE else f"`{shown}`"
