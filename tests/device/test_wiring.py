from collections import Counter
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from tapdeck.device.wiring import HEADER, WIRES
from tests.rigs.commands import run_tool


def test_the_header_is_the_one_that_gpiozero_knows():
    pins = MockFactory(revision="c03111").board_info.headers["J8"].pins
    assert {number: pin.name for number, pin in pins.items()} == HEADER


def test_only_3v3_is_shared_and_each_supply_wire_is_on_its_own_kind_of_pin():
    uses = Counter(wire.pin for wire in WIRES)
    assert {HEADER[pin] for pin, count in uses.items() if count > 1} == {"3V3"}
    supplies = {"GND": "GND", "black wire": "GND", "red wire": "5V", "Vin": "3V3", "VCC": "3V3"}
    assert [w for w in WIRES if supplies.get(w.terminal, HEADER[w.pin]) != HEADER[w.pin]] == []


def test_the_guides_picture_is_current(tmp_path):
    run_tool("wiring", str(tmp_path / "wiring.svg"))
    kept = Path(__file__).parents[2] / "docs/images/wiring.svg"
    assert kept.read_text() == (tmp_path / "wiring.svg").read_text(), "run python -m tools.wiring"
