"""The battery board, with its reports arriving through a pseudo-terminal."""

import os
import random
import select
import termios
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.parts import Charge
from tapdeck.device.pi.upspack import ReportParser, UpsPack


def report(percent, charging=False, version="V3.2P"):
    supply = "GOOD" if charging else "NG"
    return f"$ SmartUPS {version},Vin {supply},BATCAP {percent},Vout 5250 $\n".encode()


class Wire:
    def __init__(self, port):
        self.port = port
        self.plug_in()

    def plug_in(self):
        self.board_end, self.pi_end = os.openpty()
        self.port.symlink_to(os.ttyname(self.pi_end))

    def unplug(self):
        os.close(self.board_end)
        os.close(self.pi_end)
        self.port.unlink()

    def send(self, data):
        os.write(self.board_end, data)
        assert select.select([self.pi_end], [], [], 10)[0]


@pytest.fixture
def wire(tmp_path):
    wire = Wire(tmp_path / "ttyAMA0")
    yield wire
    wire.unplug()


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
def board(wire, clock, tmp_path):
    with closing(UpsPack(str(wire.port), clock, tmp_path)) as board:
        board.tend()
        yield board


def hear(board, wire, data):
    wire.send(data)
    board.tend()
    return board.read()


def test_the_port_is_set_to_9600_8n1(board, wire):
    _, _, control, _, speed, *_ = termios.tcgetattr(wire.pi_end)
    assert speed == termios.B9600
    assert control & (termios.CSIZE | termios.PARENB | termios.CSTOPB) == termios.CS8


def test_reading_begins_mid_report(board, wire):
    assert hear(board, wire, b"CAP 12,Vout 5250 $\n$ SmartUPS V3.2P,Vin GOOD,BATCAP 8") is None
    assert hear(board, wire, b"3,Vout 5250 $") == Charge(83, charging=True)
    assert hear(board, wire, report(82) + report(81, version="V1.00")) == Charge(82, False)


@pytest.mark.parametrize(
    "line",
    [
        b" $ SmartUPS V3.2P,Vin NG,BATCAP 87,Vout 5123 $",
        b"$ SmartUPS V3.2P,Vin BAD,BATCAP 87,Vout 5123 )\r\n",
        b"$ SmartUPS V3.2P,VIN NG,BATCAP 87,Vout 5250 $",
    ],
)
def test_each_boards_way_of_reporting_is_read(board, wire, line):
    assert hear(board, wire, line) == Charge(87, charging=False)


def test_the_level_neither_flickers_nor_follows_a_lost_digit_and_still_runs_down(board, wire):
    def shown(*percents):
        return [hear(board, wire, report(percent)).percent for percent in percents]

    assert shown(8, 81, 81)[1:] == [81, 81]
    assert set(shown(*[81, 8, 81, 71, 71, 71, 81] * 9)) == {81}
    falling = shown(*range(80, 3, -1), *[4] * 15)
    assert (falling, falling[-1]) == (sorted(falling, reverse=True), 4)


def test_a_silent_board_is_no_gauge_until_it_speaks_again(board, wire, clock):
    hear(board, wire, report(4))
    clock.advance(9)
    board.tend()
    assert board.read() == Charge(4, charging=False)
    clock.advance(2)
    assert board.read() is None
    with pytest.raises(TimeoutError, match=r"nothing is reporting on .*ttyAMA0"):
        board.tend()
    assert hear(board, wire, report(50)) == Charge(50, charging=False)


def test_an_unplugged_port_is_opened_again(board, wire, clock):
    hear(board, wire, report(60) + report(10)[:36])
    wire.unplug()
    for reason in ("read", "could not open"):
        with pytest.raises(OSError, match=reason):
            board.tend()
    wire.plug_in()
    board.tend()
    assert hear(board, wire, report(59)[36:]) == Charge(60, charging=False)
    assert hear(board, wire, report(58) * 2) == Charge(58, charging=False)


def test_a_serial_console_is_left_alone(wire, clock, tmp_path):
    consoles = tmp_path / "tty/console/active"
    consoles.parent.mkdir(parents=True)
    consoles.write_text(f"tty1 {wire.port.resolve().name}\n")
    before = termios.tcgetattr(wire.pi_end)
    with pytest.raises(OSError, match="is the serial console"):
        UpsPack(str(wire.port), clock, tmp_path).tend()
    assert termios.tcgetattr(wire.pi_end) == before


@pytest.mark.parametrize("percent", ["101", "255", "-1", "", "8\xff", "1e1", "8 3"])
def test_an_impossible_level_is_no_report(percent):
    assert ReportParser().feed(report(percent)) == []


charges = st.builds(Charge, st.integers(0, 100), st.booleans())
cut_short = st.integers(0, 40).map(lambda length: report(77)[:length])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(charges | st.binary(max_size=80) | cut_short, max_size=12), st.integers(1, 200))
def test_every_whole_report_is_heard_once_among_noise_however_it_is_split(parts, piece_bytes):
    stream = b"".join(
        report(part.percent, part.charging) if isinstance(part, Charge) else part for part in parts
    )
    parser = ReportParser()
    pieces = (stream[start : start + piece_bytes] for start in range(0, len(stream), piece_bytes))
    heard = [charge for piece in pieces for charge in parser.feed(piece)]
    assert heard == [part for part in parts if isinstance(part, Charge)]


def test_a_garbled_line_never_raises_and_a_clean_report_still_gets_through(board, wire):
    dice = random.Random(5)
    for turn in range(1000):
        garbled = bytearray(report(50) * 3)
        for _ in range(dice.randint(1, 9)):
            start = dice.randrange(len(garbled))
            garbled[start : start + dice.randint(0, 5)] = dice.randbytes(dice.randint(0, 5))
        charge = hear(board, wire, bytes(garbled))
        assert charge is None or 0 <= charge.percent <= 100
        assert hear(board, wire, report(50, turn % 2)).charging == turn % 2
