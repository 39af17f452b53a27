import math

import pytest

from tapdeck.device.mock.clock import FILE_NAME, START_WALL, VirtualClock


def test_ten_minutes_of_frames_are_exactly_ten_minutes():
    clock = VirtualClock()
    for _ in range(36_000):
        clock.advance(1 / 60)
    assert (clock.monotonic(), clock.wall()) == (600, START_WALL + 600)


@pytest.mark.parametrize("off_seconds", [3600, -3600])
def test_a_reboot_is_a_new_boot_with_the_wall_clock_moved(off_seconds):
    clock = VirtualClock()
    clock.advance(5)
    boot_id = clock.boot_id
    clock.reboot(off_seconds)
    assert (clock.monotonic(), clock.wall()) == (0, START_WALL + 5 + off_seconds)
    assert clock.boot_id != boot_id


def test_a_second_run_is_a_new_boot_that_begins_where_the_first_was_last_kept(tmp_path):
    first = VirtualClock(tmp_path / "new")
    first.advance(1 / 3)
    first.keep()
    first.advance(99)
    second, third = VirtualClock(tmp_path / "new"), VirtualClock(tmp_path / "new")
    assert second.wall() == START_WALL + 1 / 3
    assert len({first.boot_id, second.boot_id, third.boot_id}) == 3


@pytest.mark.parametrize("damaged", [b"", b"17672", bytes(20), b"nan\n", b"\xff\n", b"9" * 9999])
def test_a_damaged_file_starts_the_clock_again(tmp_path, damaged):
    (tmp_path / FILE_NAME).write_bytes(damaged)
    assert VirtualClock(tmp_path).wall() == START_WALL


def test_the_clock_is_kept_as_soon_as_its_folder_can_be_written(tmp_path):
    folder = tmp_path / "data"
    folder.write_text("a file is in the way")
    clock = VirtualClock(folder)
    clock.advance(1)
    clock.keep()
    folder.unlink()
    clock.keep()
    assert VirtualClock(folder).wall() == START_WALL + 1


@pytest.mark.parametrize("seconds", [math.nan, math.inf, -math.inf])
def test_time_stays_finite(seconds):
    clock = VirtualClock()
    for move in (clock.advance, clock.reboot):
        with pytest.raises(ValueError, match="can't"):
            move(seconds)
    assert clock.wall() == START_WALL
