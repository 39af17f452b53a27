"""The replayer that .ci/image cuts the power with."""

import struct

import pytest

from tests.image import write_log
from tests.image.write_log import FLUSH, Write

BLOCK = 4096
SPAN = (10 * BLOCK, 10 * BLOCK)


def sector(layout, *numbers):
    return struct.pack(layout, *numbers).ljust(512, b"\0")


def test_a_log_is_read_as_far_as_its_header_counts():
    log = b"".join([
        sector("<8sQQI", b"rhswfsj", 1, 4, 512),
        sector("<4Q", 8, 2, 0, 0), b"a" * 1024,
        sector("<4Q", 16, 64, 4, 0),  # A discard has a length, but no data.
        sector("<4Q", 1, 1, 0, 0), b"b" * 512,
        sector("<4Q", 0, 0, 1, 0),
        sector("<4Q", 2, 1, 0, 0), b"half written",
    ])  # fmt: skip
    assert write_log.read(log) == [Write(4096, b"a" * 1024), Write(512, b"b" * 512), FLUSH]
    with pytest.raises(AssertionError, match="not a log"):
        write_log.read(bytes(512))


def block(number, letter):
    return Write(number * BLOCK, letter * BLOCK)


def test_a_cut_keeps_what_was_flushed_and_any_mixture_of_the_rest():
    two_blocks, elsewhere = Write(10 * BLOCK, b"b" * 2 * BLOCK), block(20, b"x")
    entries = [block(10, b"a"), FLUSH, two_blocks, elsewhere, block(10, b"c"), block(12, b"d")]
    cuts = list(write_log.cuts(entries, SPAN, [5], 200, seed=1))

    assert [cut.flushed for cut in cuts] == [[block(0, b"a")], *[[]] * 199]
    b0, b1, c0 = block(0, b"b"), block(1, b"b"), block(0, b"c")
    seen = {(cut.manner, *cut.landed) for cut in cuts}
    assert {("in_order", b0, b1, c0), ("dropped",), ("dropped", b1), ("reordered", c0, b0)} <= seen
    torn_bytes = {len(cut.landed[-1].data) for cut in cuts if cut.manner == "torn"}
    assert torn_bytes == set(range(0, BLOCK, 512))
    assert {write.data[:1] for cut in cuts for write in cut.landed} == {b"", b"b", b"c"}


def test_cuts_are_seeded_and_spread_over_every_position():
    entries = [block(10, b"a"), block(11, b"b"), FLUSH] * 10
    first, again, other = (list(write_log.cuts(entries, SPAN, range(30), 30, n)) for n in (1, 1, 2))
    assert first == again != other
    assert [cut.position for cut in first] == list(range(30))
