import configparser
import subprocess

import pytest

from tapdeck.firmware.services.provision import importer


class Card:
    """A handheld's file system, in a folder."""

    def __init__(self, root):
        self.root = root
        self.partition = root / importer.PARTITION
        self.state = root / importer.STATE
        self.zone_link = root / importer.ZONE_LINK
        self.profiles = root / importer.PROFILES
        for folder in (self.partition, self.state, self.profiles, self.zone_link.parent):
            folder.mkdir(parents=True)
        (self.partition / "autoboot.txt").write_text("[all]\nboot_partition=2\n")

    def boot(self, files=None):
        """Saves the files on the first partition beforehand. Returns the notices."""
        for name, data in (files or {}).items():
            (self.partition / name).write_bytes(data.encode() if isinstance(data, str) else data)
        self.importer = importer.Importer(self.root)
        self.importer.run()
        return self.importer.report.notices

    @property
    def hostname(self):
        return (self.state / "hostname").read_text().strip()

    @property
    def zone(self):
        return str(self.zone_link.readlink()).removeprefix("../usr/share/zoneinfo/")

    @property
    def keys(self):
        return (self.state / "authorized_keys").read_text().splitlines()

    @property
    def networks(self):
        """Each saved network's password, by its name."""
        found = {}
        for file in self.profiles.iterdir():
            profile = configparser.RawConfigParser()
            profile.read(file)
            ssid = bytes(map(int, profile["wifi"]["ssid"].split(";")[:-1]))
            parts = profile.get("wifi-security", "psk", fallback="").split("\\\\")
            found[ssid] = "\\".join(part.replace("\\s", " ") for part in parts)
        return found


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


@pytest.fixture(scope="session")
def key_files(tmp_path_factory):
    """A private key of each kind, with its .pub beside it."""
    folder = tmp_path_factory.mktemp("keys")
    kinds = {"ed25519": "256", "ecdsa": "256", "rsa": "1024"}
    for kind, bits in kinds.items():
        options = ("-q", "-t", kind, "-b", bits, "-N", "", "-C", "", "-f", folder / kind)
        subprocess.run(["ssh-keygen", *options], check=True)
    return [folder / kind for kind in kinds]


@pytest.fixture
def keys(key_files):
    return [file.with_suffix(".pub").read_text().strip() for file in key_files]
