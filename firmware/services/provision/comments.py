"""Passwords that no setting is read from: behind a #, or in a file that is never read."""

import re

from tapdeck.firmware.storage.config.statements import Span
from tapdeck.firmware.storage.mistakes import PASSWORD_WORD
from tapdeck.firmware.storage.text import DOUBLE_QUOTES, INVISIBLE, SINGLE_QUOTES, SPACES

_BLANK = f"[{SPACES}{INVISIBLE}]"
_QUOTE = f"[{DOUBLE_QUOTES}{SINGLE_QUOTES}]"
_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\\r\n]){0,200}+"|'[^'\r\n]{0,200}+'|(#[^\r\n]*))""")
_PASSWORD = re.compile(
    rf"""{PASSWORD_WORD}["']?{_BLANK}*+[=:]{_BLANK}*+
    ({_QUOTE}.{{0,200}}?{_QUOTE}(?=[ \t,]*+(?:[#}}]|$))|.+)""",
    re.VERBOSE | re.MULTILINE,
)
_NO_SECRET = re.compile(r"""["']?(?:\**|My password)["']?""")
"""Stars, or the example that the card comes with."""


def commented_passwords(text: str) -> list[Span]:
    comments = (found.span(1) for found in _COMMENT.finditer(text) if found[1])
    passwords = (one for span in comments for one in _PASSWORD.finditer(text, *span))
    return [found.span(1) for found in passwords if not _NO_SECRET.fullmatch(found[1])]


def holds_a_password(text: str) -> bool:
    lines = "\n".join(text.splitlines())
    return any(not _NO_SECRET.fullmatch(one[1]) for one in _PASSWORD.finditer(lines))
