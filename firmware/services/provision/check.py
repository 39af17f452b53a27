"""`tapdeck check-card`: what a boot would make of a card, on the owner's computer."""

import json
import sys
from pathlib import Path

from tapdeck.firmware.services.provision.keys import fingerprint
from tapdeck.firmware.services.provision.partition import read_plan
from tapdeck.firmware.services.provision.plan import Plan
from tapdeck.firmware.storage.mistakes import printable

NOT_A_CARD = "not a card's TAPDECK drive, so don't delete anything here on the advice below"
"""A private key must leave a card, but a slip such as `check-card .` may show the only copy."""


def check_card(partition: Path, as_json: bool) -> None:
    plan = _read(partition)
    values = {"hostname": plan.hostname, "timezone": plan.timezone, "country": plan.country}
    networks = [wifi.name for wifi in plan.networks.values()]
    keys = list(map(fingerprint, plan.keys))
    problems = plan.config_mistakes + plan.mistakes
    if as_json:
        print(json.dumps(values | {"networks": networks, "keys": keys, "problems": problems}))
    else:
        if not (partition / "autoboot.txt").exists():
            _show("Folder", [NOT_A_CARD])
        for name, value in values.items():
            _show(name.capitalize(), [value or "not set here"])
        _show("Wi-Fi", networks or ["none"])
        _show("SSH keys", keys or ["none, so SSH is off"])
        _show("Secrets", [f"those in {file} will turn into stars" for file in plan.secrets])
        _show("Problems", problems or ["none"])
    sys.exit(1 if problems else 0)


def _read(partition: Path) -> Plan:
    try:
        if (partition / "usercfg.txt").exists() and not (partition / "autoboot.txt").exists():
            raise OSError(0, "this is a BOOT drive")
        return read_plan(partition)
    except OSError as error:
        return Plan(mistakes=[f"{partition}: {error.strerror}. Give the card's TAPDECK drive."])


def _show(heading: str, lines: list[str]) -> None:
    for row, line in enumerate(lines):
        print(f"{'' if row else heading:10}{printable(line)}")
