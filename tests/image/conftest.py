"""These tests boot the image that `scripts/image --board qemu` built. Run them with .ci/image."""

import json
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from image.emulator.machine import flash
from image.host import PROJECT
from tests.image.probe import Guest

BUILT = PROJECT / "build/tapdeck-qemu.img.zst"
EVIDENCE = PROJECT / "build/evidence"
FIGURES = {}


@pytest.fixture(scope="session")
def image():
    assert BUILT.exists(), "build the image first: scripts/image --board qemu"
    return BUILT


@pytest.fixture(scope="session")
def evidence():
    EVIDENCE.mkdir(exist_ok=True)
    return EVIDENCE


@pytest.fixture(scope="session")
def figures(evidence):
    """What the tests measure. It is printed at the end and kept with the evidence."""
    yield FIGURES
    (evidence / "figures.json").write_text(json.dumps(FIGURES, indent=2) + "\n")


@pytest.fixture(scope="session")
def new_guest(image, evidence):
    """A freshly flashed handheld that is switched off."""

    @contextmanager
    def make(name, **options):
        # Short, because the path of a Unix socket is.
        with tempfile.TemporaryDirectory(prefix="tapdeck-") as work:
            card = Path(work) / "card.img"
            flash(image, card)
            guest = Guest(card, Path(work), **options)
            try:
                yield guest
            finally:
                guest.machine.cut_power()
                if guest.machine.serial_log.exists():
                    shutil.copy(guest.machine.serial_log, evidence / f"{name}.log")

    return make


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("figures")
    for name, value in FIGURES.items():
        lines = "\n    ".join(str(value).splitlines())
        terminalreporter.write_line(f"{name}: {lines}")
