"""Public SSH keys, from text as it was pasted, exported or saved. ssh-keygen judges each."""

import re
import subprocess
from itertools import accumulate

from tapdeck.firmware.services.provision.plan import Plan
from tapdeck.firmware.storage.text import plain

# A terminal or an email may have wrapped the key. Windows' `echo` leaves quotes before it.
_KEY = re.compile(
    r"^(?P<options>.*?)[ \"'`-]*+(?P<kind>ssh-ed25519|ssh-rsa|ecdsa-sha2-\w+|sk-[\w-]+@openssh.com)"
    r"\s+(?P<pieces>AAAA[\w+/=]*(?:\s+[\w+/=]++(?![-@.])){0,64}).*",
    re.MULTILINE | re.ASCII,
)
# RFC 4716, which PuTTYgen's "Save public key" writes.
_EXPORTED = re.compile(r"(?s)---- BEGIN SSH2 PUBLIC KEY.{0,9000}?END SSH2 PUBLIC KEY ----")
_COMMENT = re.compile(r"(?m)^ *(?:#|```).*")


def add_keys(plan: Plan, text: str, source: str) -> None:
    """Each becomes one line of `KIND BASE64`, so nothing else can reach sshd's file."""
    text = _COMMENT.sub("", plain("\n".join(text.splitlines())))
    if "PRIVATE KEY" in text or "PuTTY-User-Key-File" in text:
        problems = ["this is a private key. Delete it from the card, and use the .pub file."]
    else:
        text = _EXPORTED.sub(lambda block: _keygen("-i", block[0]) or block[0], text)
        problems = [problem for key in _KEY.finditer(text) if (problem := _add(plan, key))]
        if _KEY.sub("", text).strip():
            problems.append("a line is not a public key. Copy one from a file like id_ed25519.pub.")
    if problems:
        plan.keys_are_in_doubt = True
        plan.mistakes.append(f"{source}: {problems[0]}")


def _add(plan: Plan, found: re.Match[str]) -> str | None:
    """Return what is wrong, if anything."""
    if found["options"]:
        return "a key has options or other text before it. Start its line with ssh-."
    for encoded in accumulate(found["pieces"].split()):
        if _keygen("-l", key := f"{found['kind']} {encoded}"):
            plan.keys.append(key)
            return None
    return "a key is cut short or damaged. Copy the whole line again."


def _keygen(action: str, key: str) -> str:
    """What it prints, which is nothing if the key is no good."""
    command = ["ssh-keygen", action, "-f", "/dev/stdin"]
    done = subprocess.run(command, input=f"{key}\n", capture_output=True, text=True, check=False)
    return "" if done.returncode else done.stdout
