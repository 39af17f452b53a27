"""The cloud-init files that Raspberry Pi Imager 1.9 and 2 write. Nothing in them is ever run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from tapdeck.firmware.services.provision.keys import add_keys
from tapdeck.firmware.services.provision.plan import Plan, Wifi
from tapdeck.firmware.storage.config.statements import Span
from tapdeck.firmware.storage.mistakes import Mistake

USER_DATA, NETWORK_CONFIG, COMMAND_LINE = "user-data", "network-config", "cmdline.txt"

# Imager pastes these into YAML unescaped: a key's comment, and in 1.9 a network's name.
_KEY_ITEM = re.compile(r"""^( *- )["']?((?:ssh|ecdsa|sk)-\S+ +[A-Za-z0-9+/=]+).*$""", re.MULTILINE)
_RAW_SSID_OF_1_9 = re.compile(r'(^    access-points: *\n {6}")(.*)(?=": *$)', re.MULTILINE)
_STANDS_FOR_A_BYTE = re.compile(r"\\x[89a-fA-F]")


def add_user_data(plan: Plan, text: str) -> None:
    data = _load(_KEY_ITEM.sub(r"\1\2", _with_plain_breaks(text)))
    plan.set_hostname(_text(data.get("hostname")), USER_DATA)
    plan.set_timezone(_text(data.get("timezone")), USER_DATA)
    plan.wants_password_ssh = _is_true(data.get("ssh_pwauth"))
    for user in map(_table, (data, data.get("user"), *_items(data.get("users")))):
        plan.has_login_password |= "passwd" in user
        keys = map(_text, _items(user.get("ssh_authorized_keys")))
        add_keys(plan, "\n".join(keys), USER_DATA)


def add_network_config(plan: Plan, text: str) -> None:
    text = _with_plain_breaks(text)
    raw_ssid = _RAW_SSID_OF_1_9.search(text)
    data = _load(_without_raw_ssid(text))
    for radio in map(_table, _table(_table(data.get("network", data)).get("wifis")).values()):
        plan.set_country(_text(radio.get("regulatory-domain")), NETWORK_CONFIG)
        for place, (name, given) in enumerate(_table(radio.get("access-points")).items()):
            ssid = raw_ssid[2].encode() if raw_ssid and place == 0 else _ssid(name, text)
            point, auth = _table(given), _table(_table(given).get("auth"))
            if _text(auth.get("key-management")) not in ("", "none", "psk", "sae"):
                raise Mistake("this kind of Wi-Fi is not supported. Use one with a password.")
            password = _text(point.get("password") or auth.get("password"))
            plan.add_network(Wifi(ssid, password, _is_true(point.get("hidden")), NETWORK_CONFIG))


def add_command_line(plan: Plan, text: str) -> None:
    """Only the country, which Imager 1.9 writes nowhere else."""
    for code in re.findall(r"cfg80211\.ieee80211_regdom=(\S+)", text):
        plan.set_country(code, COMMAND_LINE)


def password_spans(text: str) -> list[Span]:
    """Where the value of each `password` key is, with its quotes."""
    same_length = text.replace("\r\n", " \n").replace("\r", "\n").replace("\0", "\n")
    tokens = list(yaml.scan(_without_raw_ssid(same_length), yaml.BaseLoader))
    return [
        (value.start_mark.index, value.end_mark.index)
        for key, value in zip(tokens, tokens[2:], strict=False)
        if getattr(key, "value", None) == "password" and isinstance(value, yaml.ScalarToken)
    ]


def _with_plain_breaks(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _without_raw_ssid(text: str) -> str:
    return _RAW_SSID_OF_1_9.sub(lambda found: found[1] + "x" * len(found[2]), text)


def _ssid(name: str, text: str) -> bytes:
    r"""Imager 2 writes each byte of an accent as \xNN, which YAML takes for a character."""
    if _STANDS_FOR_A_BYTE.search(text) and not any(char in text for char in name if char > "\x7f"):
        with suppress(UnicodeEncodeError):
            return name.encode("latin-1")
    return name.encode(errors="replace")


def _load(text: str) -> dict[str, Any]:
    """Every value stays text, so that a country NO is not false nor a password 0123 a number."""
    try:
        data = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        advice = "this is not YAML. Check its quotes and indents, or use tapdeck.toml."
        raise Mistake(advice, mark.line + 1 if mark else None) from None
    if data and not isinstance(data, dict):
        raise Mistake("this is not one of Imager's files. Use tapdeck.toml.")
    return _table(data)


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _items(value: object) -> Iterator[object]:
    yield from value if isinstance(value, list) else [value]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _is_true(value: object) -> bool:
    return _text(value).lower() in ("true", "yes", "on")
