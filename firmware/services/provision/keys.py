"""Public SSH keys, from text as it was pasted, exported or saved."""

import base64
import binascii
import re

from tapdeck.firmware.services.provision.plan import Wishes
from tapdeck.firmware.storage.config.lines import plain

# How many length-prefixed fields a whole key of each kind has, its kind included.
_FIELDS = {
    "ssh-ed25519": 2,
    "ssh-rsa": 3,
    "sk-ssh-ed25519@openssh.com": 3,
    "sk-ecdsa-sha2-nistp256@openssh.com": 4,
    **{f"ecdsa-sha2-nistp{bits}": 3 for bits in (256, 384, 521)},
}
_LENGTH_BYTES = 4
_KEY = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, _FIELDS))})\s+(?=AAAA)")
_BASE64 = re.compile(r"\s*([A-Za-z0-9+/]+={0,2})")
_MOST_WRAPPED_LINES = 64
# RFC 4716, which PuTTYgen's "Save public key" writes.
_EXPORTED = re.compile(r"-+ ?BEGIN SSH2 PUBLIC KEY ?-+\n(?:[^\n]*:(?:[^\n]*\\\n)*[^\n]*\n)*")
_NOTHING = re.compile(r"(?:\s++|(?:#|```|-+ ?END SSH2)[^\n]*+)*+")
_NOT_OPTIONS = " \"'`\u2018\u201c-"


def add_keys(wishes: Wishes, text: str, source: str) -> None:
    """Each becomes one line of `KIND BASE64`, so nothing else can reach sshd's file."""
    text = plain("\n".join(text.splitlines()))
    if "PRIVATE KEY" in text or "PuTTY-User-Key-File" in text:
        problems = ["this is a private key. Delete it from the card, and use the .pub file."]
    else:
        keys, problems = _read(text)
        wishes.keys += keys
    if problems:
        wishes.keys_are_in_doubt = True
        wishes.mistakes.append(f"{source}: {problems[0]}")


def _read(text: str) -> tuple[list[str], list[str]]:
    keys, problems, position = [], [], 0
    while (gap := _NOTHING.match(text, position)) and (position := gap.end()) < len(text):
        start = _EXPORTED.match(text, position) or _KEY.search(
            text, position, _line_end(text, _line_end(text, position) + 1)
        )
        before = text[position : start.start()] if start else ""
        if not start or "\n" in before:
            problems.append("a line is not a public key. Copy one from a file like id_ed25519.pub.")
        elif before.strip(_NOT_OPTIONS):
            problems.append("a key has options or other text before it. Start its line with ssh-.")
        elif found := _whole_key(text, start.end()):
            key, position = found
            keys.append(key)
        else:
            problems.append("a key is cut short or damaged. Copy the whole line again.")
        position = _line_end(text, position)
    return keys, problems


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _whole_key(text: str, position: int) -> tuple[str, int] | None:
    """A terminal or an email may have wrapped it. Also returns where it ends."""
    encoded = ""
    for _ in range(_MOST_WRAPPED_LINES):
        if not (piece := _BASE64.match(text, position)):
            break
        encoded, position = encoded + piece[1], piece.end()
        if kind := _kind_of(encoded):
            return f"{kind} {encoded}", position
    return None


def _kind_of(encoded: str) -> str | None:
    """None unless it holds exactly the fields of its kind."""
    try:
        rest = base64.b64decode(encoded, validate=True)
    except binascii.Error:
        return None
    fields = []
    while rest:
        end = _LENGTH_BYTES + int.from_bytes(rest[:_LENGTH_BYTES])
        if end > len(rest):
            return None
        fields.append(rest[_LENGTH_BYTES:end])
        rest = rest[end:]
    kind = fields[0].decode(errors="replace")
    return kind if _FIELDS.get(kind) == len(fields) else None
