"""A new card in a handheld with the real screen's size. Its first boot is cut as the card grows."""

import hashlib
import json
import re

import pytest

from image.emulator.machine import CARD_BYTES
from tests.image.player import Player, colours_in, is_blinking, is_boot_picture
from tests.image.probe import eventually


@pytest.fixture(scope="module")
def guest(booted):
    guest, _ = booted
    guest.wait_for_app()
    return guest


def test_the_image_is_small_and_matches_its_checksum(image, figures):
    figures["compressed image"] = f"{image.stat().st_size / 1e6:.0f} MB"
    checksum = hashlib.sha256(image.read_bytes()).hexdigest()
    assert image.with_suffix(".zst.sha256").read_text() == f"{checksum}  {image.name}\n"
    assert image.stat().st_size <= 350e6


def test_our_picture_comes_first_and_gives_way_to_the_app(booted, evidence):
    _, (picture, first_frame) = booted
    picture.save(evidence / "boot-picture.png")
    first_frame.save(evidence / "first-frame.png")
    assert picture.size == first_frame.size == (720, 1280)
    assert is_boot_picture(picture)
    assert colours_in(first_frame) > 50, "that is darkness or console text, not the app"


def test_the_first_screen_is_the_check_and_a_touch_skips_it(guest, evidence):
    player = Player(guest)
    assert player.look()["screen"] == "check"
    player.press_for("skip", "launcher")
    assert player.notices == []
    assert guest.service("NRestarts") == "0"
    # ls fails when a file closes as it looks, and each frame closes one.
    _, open_files = guest.attempt(f"ls -l /proc/{guest.service('MainPID')}/fd")
    assert "/dev/dri/card" in open_files
    guest.machine.screenshot().save(evidence / "launcher.png")


def test_the_app_waits_for_nothing_that_it_does_not_need(guest, figures):
    def seconds(name):
        return f"{int(guest.service(name)) / 1e6:.0f} s"

    guest.run("systemctl is-system-running --wait")
    chain = guest.run("systemd-analyze critical-chain tapdeck.service").split("\n\n")[-1]
    figures["app started, first boot"] = seconds("ExecMainStartTimestampMonotonic")
    figures["first frame, first boot"] = seconds("ActiveEnterTimestampMonotonic")
    figures["critical chain"] = chain
    assert chain.startswith("tapdeck.service")
    assert not re.search("network|basic.target|sysinit.target|tapdeck-grow", chain)
    assert guest.run("systemctl --failed --no-legend") == ""
    assert "ordering cycle" not in guest.run("journalctl --boot _PID=1")


def test_the_app_is_unprivileged_and_confined(guest, figures):
    report = guest.run("systemd-analyze security tapdeck.service")
    score = figures["exposure"] = float(re.search(r"level for \S+ ([\d.]+)", report)[1])
    assert score <= 3.0
    app = guest.service("MainPID")
    assert guest.run(f"stat -c %U /proc/{app}") == "tapdeck"
    backlights = guest.run(f"findmnt --task {app} -no VFS-OPTIONS /sys/devices")
    assert backlights.startswith("rw")
    assert guest.run(f"stat -c %d /tmp /proc/{app}/root/tmp | uniq | wc -l") == "2"


def test_it_fits_in_the_smallest_pi(guest, figures):
    def megabytes(file, name):
        return int(re.search(rf"{name}:\s+(\d+)", guest.run(f"cat {file}"))[1]) * 1024 // 10**6

    used = megabytes("/proc/meminfo", "MemTotal") - megabytes("/proc/meminfo", "MemAvailable")
    app = megabytes(f"/proc/{guest.service('MainPID')}/status", "VmRSS")
    figures["memory at the launcher"] = f"{used} MB in use; the app's resident size is {app} MB"
    assert used < 512


def table_faults(guest):
    return guest.run("sfdisk --dump /dev/vda 2>&1 >/dev/null")


def test_the_data_partition_fills_the_card(guest):
    guest.run("systemctl start tapdeck-grow.service")
    size = int(guest.run("df --block-size=1 --output=size /var/lib/tapdeck").split()[-1])
    assert size > 0.95 * (CARD_BYTES - 2.5e9)
    assert "No errors detected" in guest.run("sfdisk --verify /dev/vda")
    assert table_faults(guest) == ""
    assert "first-lba: 34\n" in guest.run("sfdisk --dump /dev/vda"), "Windows would move the table"


def test_a_torn_copy_of_the_partition_table_is_mended(guest):
    before = guest.run("sfdisk --dump /dev/vda")
    guest.run("echo torn | dd of=/dev/vda bs=512 seek=2 conv=notrunc,fsync")
    assert "primary GPT table is corrupt" in table_faults(guest)
    guest.run("systemctl restart tapdeck-grow.service")
    assert table_faults(guest) == ""
    assert guest.run("sfdisk --dump /dev/vda") == before


def test_a_healthy_boot_writes_no_report(guest):
    guest.wait_for_mark()
    assert "Drawing with virgl" in guest.run("journalctl --unit=tapdeck")
    assert guest.run("systemctl is-active tapdeck-report.timer") == "active"
    guest.run("systemctl start --wait tapdeck-report.service")
    sectors_written = guest.run("cat /sys/class/block/vda1/stat").split()[6]
    assert sectors_written == "0"
    assert not is_blinking(guest.machine)


def test_aplay_names_the_sound_card(guest):
    assert "CARD=SoundCard" in guest.run("runuser -u tapdeck -- aplay -L")


def test_a_pulse_on_a_real_kernels_gpio_chip_is_kept_and_timed(guest):
    watch = "runuser -u tapdeck -- /usr/local/lib/tapdeck/python - </run/shared/watch_pin.py"
    driver = "/sys/bus/platform/drivers/gpio-keys"
    guest.run("modprobe gpio-keys")
    assert "Device or resource busy" in guest.attempt(watch)[1]
    guest.run(f"echo gpio-keys >{driver}/unbind")
    guest.run(f"({watch} >/run/watched 2>&1 &) >/dev/null 2>&1")
    guest.run("until [ -e /run/tapdeck/watching -o -s /run/watched ]; do sleep 1; done")
    guest.machine.ask("system_powerdown")
    seen = json.loads(eventually(lambda: guest.run("cat /run/watched"), "the pulse", 60))
    guest.run(f"echo gpio-keys >{driver}/bind")
    (let_go_at, is_held), (pressed_at, is_held_again) = seen["changes"]
    assert seen["at rest"] == {"active": True, "changes": []}
    assert (is_held, is_held_again) == (False, True)
    assert pressed_at - let_go_at == pytest.approx(0.1, abs=0.05)


def test_the_cpus_governor_is_tuned_where_there_is_one(guest):
    """QEMU has no clock to scale, so a folder stands in for /sys."""
    folder = "/run/stand-in/sys/devices/system/cpu/cpufreq/ondemand"
    files = "up_threshold sampling_rate sampling_down_factor"
    guest.run(f"mkdir -p {folder} && cd {folder} && touch {files}")
    rules = "/usr/lib/tmpfiles.d/tapdeck-cpu.conf"
    early = guest.run("systemctl show systemd-tmpfiles-setup-dev-early --property=ExecStart")
    command = re.search(r"argv\[]=([^;]+)", early)[1]
    guest.run(f"{command} --root=/run/stand-in {rules}")
    assert guest.run(f"cd {folder} && paste {files}").split() == ["40", "100000", "50"]


def test_only_the_listed_folders_are_written_to_the_card(guest):
    writable = guest.run("findmnt --types ext4,vfat,erofs --options rw --list -no TARGET").split()
    listed = guest.run("grep ^/ /usr/lib/tapdeck/persistent-paths").split()
    assert sorted(writable) == sorted(["/data", *listed])
    assert "Read-only" in guest.attempt("touch /etc/new")[1]
    assert guest.run("findmnt -no FSTYPE --target /run/log/journal/*") == "tmpfs"
    assert guest.run("ls /var/log/tapdeck") == ""


def test_the_config_comes_from_the_first_partition(guest):
    assert guest.run("findmnt -no SOURCE /boot/firmware") == "/dev/vda1"
    assert '"msaa": 0' in guest.run("tapdeck config")


def test_nobody_can_log_in(guest):
    avahi = guest.run("systemctl show avahi-daemon --value --property=MainPID")
    _, avahis_files = guest.attempt(f"ls -l /proc/{avahi}/fd")
    assert [port for name, port in guest.listeners().items() if name not in avahis_files] == []
    assert "getty" not in guest.run("cat /proc/[0-9]*/comm || true")
    assert set(guest.run("cut -d: -f2 /etc/shadow")) <= set("!*\n")


def test_no_python_is_compiled_at_start(guest):
    said = guest.run(
        "/usr/local/lib/tapdeck/python -v -c 'import json, tapdeck.firmware.runtime.watchdog'"
    )
    loaded = re.findall(r"code object from '?([^'\n]+)", said)
    assert any("firmware" in file for file in loaded)
    assert [file for file in loaded if not file.endswith(".pyc")] == []
