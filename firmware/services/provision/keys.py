"""Public SSH keys, from text as it was pasted, exported or saved."""

import base64
import hashlib
import re
from itertools import accumulate

from tapdeck.firmware.services.provision.plan import Plan
from tapdeck.firmware.storage.text import plain

KEYS = "authorized_keys"
RSA_BITS = range(1024, 16385)
"""What sshd takes."""
_POINT_BYTES = {b"nistp256": 65, b"nistp384": 97, b"nistp521": 133}
# A terminal or an email may have wrapped the key. Windows' `echo` leaves quotes before it.
_KEY = re.compile(
    r"^(?P<options>.{0,1000}?)[ \"'`-]{0,99}+"
    r"(?P<kind>ssh-ed25519|ssh-rsa|ecdsa-sha2-\w+|sk-[\w-]+@openssh.com)"
    r"\s+(?P<pieces>AAAA[\w+/=]*(?:\s+(?!ssh-|ecdsa-|sk-)[\w+/=]++(?![-@.])){0,64})(?P<comment>.*)",
    re.MULTILINE | re.ASCII,
)
# RFC 4716, which PuTTYgen's "Save public key" writes.
_EXPORTED = re.compile(
    r"(?s)---- BEGIN SSH2 PUBLIC KEY ----(.{0,9000}?)---- END SSH2 PUBLIC KEY ----"
)
_EXPORT_HEADER = re.compile(r"(?m)^.*:(?:.*\\\n)*.*")
_COMMENT = re.compile(r"(?m)^ *(?:#|```).*")


def add_keys(plan: Plan, text: str, source: str) -> None:
    """Each becomes one line of `KIND BASE64`, so nothing else can reach sshd's file."""
    text = _COMMENT.sub("", plain("\n".join(text.splitlines())))
    if "PRIVATE KEY" in text or "PuTTY-User-Key-File" in text:
        problems = ["this is a private key. Delete it from the card, and use the .pub file."]
    else:
        text = _EXPORTED.sub(_as_one_line, text)
        problems = [problem for key in _KEY.finditer(text) if (problem := _add(plan, key))]
        if _KEY.sub("", text).strip():
            problems.append("a line is not a public key. Copy one from a file like id_ed25519.pub.")
    if problems:
        plan.mistakes.append(f"{source}: {problems[0]}")


def fingerprint(key: str) -> str:
    """As `ssh-keygen -l` prints it."""
    digest = hashlib.sha256(base64.b64decode(key.split()[1])).digest()
    return f"SHA256:{base64.b64encode(digest).decode().rstrip('=')}"


def _add(plan: Plan, found: re.Match[str]) -> str | None:
    """Return what is wrong, if anything."""
    if found["options"]:
        return "a key has options or other text before it. Start its line with ssh-."
    for encoded in accumulate(found["pieces"].split()):
        if _kind_of(encoded) == found["kind"]:
            if (key := f"{found['kind']} {encoded}") not in plan.keys:
                plan.keys.append(key)
            is_joined = _KEY.search(found["comment"])
            return "two keys share a line. Give each its own." if is_joined else None
    return "a key is cut short or damaged. Copy the whole line again."


def _as_one_line(exported: re.Match[str]) -> str:
    encoded = "".join(_EXPORT_HEADER.sub("", exported[1]).split())
    return f"{_kind_of(encoded)} {encoded}"


def _kind_of(encoded: str) -> str | None:
    """None unless it is whole. Not every owner's computer has ssh-keygen to ask."""
    match _fields(encoded):
        case [b"ssh-ed25519" as kind, point] | [b"sk-ssh-ed25519@openssh.com" as kind, point, _]:
            is_whole = len(point) == 32
        case [b"ssh-rsa" as kind, _, modulus]:
            is_whole = int.from_bytes(modulus).bit_length() in RSA_BITS
        case [kind, curve, point] | [
            b"sk-ecdsa-sha2-nistp256@openssh.com" as kind,
            curve,
            point,
            _,
        ]:
            is_whole = b"ecdsa-sha2-" + curve in kind and len(point) == _POINT_BYTES.get(curve)
        case _:
            return None
    return kind.decode(errors="replace") if is_whole else None


def _fields(encoded: str) -> list[bytes]:
    """Each has its length before it, as in RFC 4251."""
    try:
        rest = base64.b64decode(encoded, validate=True)
    except ValueError:
        return []
    fields: list[bytes] = []
    while len(fields) < 4 and (end := 4 + int.from_bytes(rest[:4])) <= len(rest):
        fields.append(rest[4:end])
        rest = rest[end:]
    return [] if rest else fields
