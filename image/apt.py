"""Choosing and fetching packages for an arm64 tree with the build machine's own, faster, apt."""

import re
from dataclasses import dataclass
from pathlib import Path

from image.base import SUITE
from image.host import BuildError, run, run_inside


@dataclass(frozen=True)
class Archive:
    """A package archive whose packages win over Debian's of the same name."""

    address: str
    key: Path
    origin: str


class Apt:
    def __init__(self, root: Path, work: Path, archive: Archive | None = None) -> None:
        self._root = root
        self._work = work
        self._downloads = work / "cache/archives"
        for folder in (work / "lists/partial", self._downloads / "partial", work / "empty"):
            folder.mkdir(parents=True)
        sources = (root / "etc/apt/sources.list").read_text()
        preferences = ""
        if archive:
            sources += f"deb [signed-by={archive.key}] {archive.address} {SUITE} main\n"
            preferences = f"Package: *\nPin: release o={archive.origin}\nPin-Priority: 1001\n"
        (work / "sources.list").write_text(sources)
        (work / "preferences").write_text(preferences)
        (work / "apt.conf").write_text(self._settings())
        self._run("apt-get", "update", "--error-on=any")

    def install(self, names: list[str]) -> None:
        """With their dependencies and their install scripts."""
        self._run("apt-get", "install", "--yes", "--allow-downgrades", "--download-only", *names)
        if any(self._downloads.glob("*.deb")):
            run_inside(self._root, self._downloads, "dpkg --install --force-confnew /mnt/*.deb")

    def unpack(self, name: str, target: Path) -> None:
        """Only the package's files."""
        self._run("apt-get", "download", name)
        run("dpkg-deb", "--extract", next(self._work.glob(f"{name}_*.deb")), target)

    def unpack_kernel(self, name: str, target: Path) -> None:
        """The packages, each with a version in its name, that a kernel's lasting name stands for.

        That is one, or from Linux 6.19 an empty one that needs a base, a binary and the modules.
        """
        images = self._needed_by(name, r"linux-image-\d\S+")
        if not images:
            raise BuildError(f"{name} depends on no kernel package")
        parts = self._needed_by(images[0], r"linux-(?:base|binary|modules)-\d\S+")
        for package in (images[0], *parts):
            self.unpack(package, target)

    def address_of(self, name: str) -> str:
        """Where the package would be fetched from. Empty if no archive has it."""
        try:
            return self._run("apt-get", "download", "--print-uris", name).split("'")[1]
        except (BuildError, IndexError):
            return ""

    def _needed_by(self, name: str, pattern: str) -> list[str]:
        return re.findall(f"Depends: ({pattern})", self._run("apt-cache", "depends", name))

    def _run(self, program: str, *arguments: str) -> str:
        settings = f"APT_CONFIG={self._work / 'apt.conf'}"
        return run("env", settings, "LC_ALL=C", program, *arguments, cwd=self._work)

    def _settings(self) -> str:
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "APT::Install-Recommends": "false",
            "APT::Sandbox::User": "root",
            "Acquire::Languages": "none",
            "Acquire::Retries": "3",
            "Dir::Cache": self._work / "cache",
            "Dir::Etc::Parts": self._work / "empty",
            "Dir::Etc::Preferences": self._work / "preferences",
            "Dir::Etc::PreferencesParts": self._work / "empty",
            "Dir::Etc::SourceList": self._work / "sources.list",
            "Dir::Etc::SourceParts": self._work / "empty",
            "Dir::State": self._work,
            "Dir::State::status": self._root / "var/lib/dpkg/status",
        }
        return "".join(f'{name} "{value}";\n' for name, value in settings.items())
