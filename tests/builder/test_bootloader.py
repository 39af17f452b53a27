import pytest

from image.emulator.bootloader import boot_partition, last_request
from image.host import HERE, BuildError


def test_a_new_card_boots_slot_a_and_tries_slot_b():
    autoboot = (HERE / "config/autoboot.txt").read_text()
    assert len(autoboot) <= 512
    assert (boot_partition(autoboot, False), boot_partition(autoboot, True)) == (2, 3)


def test_a_committed_update_swaps_them():
    autoboot = "[all]\r\ntryboot_a_b=1\r\nboot_partition=3\r\n[tryboot]\r\nboot_partition=2\r\n"
    assert (boot_partition(autoboot, False), boot_partition(autoboot, True)) == (3, 2)


@pytest.mark.parametrize(
    "autoboot",
    ["", "boot_partition=\n", "[none]\nboot_partition=2\n", "#" * 512 + "\nboot_partition=2\n"],
    ids=["empty", "cut short", "filtered out", "past the firmware's limit"],
)
def test_a_file_that_chooses_nothing_is_reported(autoboot):
    with pytest.raises(BuildError, match="names no boot_partition"):
        boot_partition(autoboot, tryboot=True)


@pytest.mark.parametrize(
    ("last_words", "meaning"),
    [
        ("reboot: Power down", "off"),
        ("reboot: Restarting system", "reboot"),
        ("Rebooting in 5 seconds..", "reboot"),
        ("reboot: Restarting system with command '0 tryboot'", "tryboot"),
    ],
)
def test_the_kernels_last_words_say_what_comes_next(last_words, meaning):
    assert last_request(f"[   99.1] {last_words}\n") == meaning
