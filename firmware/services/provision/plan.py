"""What the owner's files ask for. Each value is checked here, whichever file it came from."""

import re
import zoneinfo
from dataclasses import dataclass, field
from pathlib import Path

from tapdeck.firmware.storage.config import Config
from tapdeck.firmware.storage.mistakes import excerpt
from tapdeck.firmware.storage.text import plain

LONGEST_SSID_BYTES = 32
PASSWORD_BYTES = range(8, 64)
REMOVED = "*"
"""What a password is overwritten with once it has been imported."""

_HOSTNAME = re.compile(r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?")
_HEX_KEY = re.compile(r"[0-9a-fA-F]{64}")
_ZONE = re.compile(r"[A-Z][\w+-]*(?:/[\w+-]+)*", re.ASCII)


@dataclass(frozen=True, slots=True)
class Wifi:
    ssid: bytes
    password: str = field(repr=False)
    """Empty for an open network."""
    hidden: bool
    source: str

    @property
    def name(self) -> str:
        return self.ssid.decode(errors="replace")

    @property
    def password_was_removed(self) -> bool:
        return set(self.password) == {REMOVED}

    @property
    def has_password(self) -> bool:
        return bool(self.password) and not self.password_was_removed


@dataclass
class Plan:
    """A later value replaces an earlier one. `source` names the file in a mistake."""

    hostname: str | None = None
    timezone: str | None = None
    country: str | None = None
    networks: list[Wifi] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    keys_are_in_doubt: bool = False
    """A key, or a file that may hold some, could not be read."""
    has_login_password: bool = False
    wants_password_ssh: bool = False
    mistakes: list[str] = field(default_factory=list)

    def add_config(self, config: Config, source: str) -> None:
        wifi = config.wifi
        self.set_hostname(config.system.hostname, source)
        self.set_timezone(config.system.timezone, source)
        self.set_country(wifi.country, source)
        if wifi.ssid or wifi.password:
            self.add_network(Wifi(wifi.ssid.encode(), wifi.password, wifi.hidden, source))

    def set_hostname(self, text: str, source: str) -> None:
        name = plain(text).strip().lower().removesuffix(".local")
        if _HOSTNAME.fullmatch(name):
            self.hostname = name
        elif text:
            self._refuse(source, "hostname", text, "Use up to 63 of a to z, 0 to 9 and -.")

    def set_timezone(self, text: str, source: str) -> None:
        if text and (zone := _find_zone(plain(text).strip().replace(" ", "_"))):
            self.timezone = zone
        elif text:
            self._refuse(source, "timezone", text, "Write one like Europe/Paris.")

    def set_country(self, text: str, source: str) -> None:
        code = plain(text).strip().upper()
        if _is_country(code):
            self.country = code
        elif text:
            self._refuse(source, "Wi-Fi country", text, "Write its ISO code, such as GB or US.")

    def add_network(self, wifi: Wifi) -> None:
        if problem := _problem_with(wifi):
            self.mistakes.append(f"{wifi.source}: {problem}")
        else:
            self.networks.append(wifi)

    def _refuse(self, source: str, what: str, text: str, advice: str) -> None:
        self.mistakes.append(f"{source}: the {what} can't be {excerpt(text)}. {advice}")


def _problem_with(wifi: Wifi) -> str | None:
    if not wifi.ssid:
        return "the Wi-Fi password needs an ssid, which is the network's name."
    if len(wifi.ssid) > LONGEST_SSID_BYTES:
        return f"the Wi-Fi name is too long. A network's has {LONGEST_SSID_BYTES} bytes at most."
    if re.search(rb"[\x00-\x1f\x7f]", wifi.ssid):
        return "the ssid has a control character. If it has a \\, use 'single quotes'."
    if not wifi.has_password or _HEX_KEY.fullmatch(wifi.password):
        return None
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", wifi.password):
        return "the Wi-Fi password has a control character. If it has a \\, use 'single quotes'."
    if len(wifi.password.encode()) not in PASSWORD_BYTES:
        return "the Wi-Fi password must be 8 to 63 characters long."
    return None


def _find_zone(name: str) -> str | None:
    if _ZONE.fullmatch(name) and _zone_data(name):
        return name
    # This opens hundreds of files, so it waits for a name that is not spelt exactly.
    zones = zoneinfo.available_timezones() - {"localtime"}
    return next((zone for zone in zones if zone.lower() == name.lower()), None)


def _is_country(code: str) -> bool:
    if not re.fullmatch("[A-Z]{2}", code):
        return False
    table = _zone_data("iso3166.tab")
    return table is None or f"\n{code}\t".encode() in table


def _zone_data(name: str) -> bytes | None:
    for folder in zoneinfo.TZPATH:
        try:
            return Path(folder, name).read_bytes()
        except OSError:
            continue
    return None
