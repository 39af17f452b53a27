"""scripts/install in a Debian guest that has nothing of tapdeck's, with a writable root.

Mesa is there already, because unpacking it on an emulated CPU would take longer than the rest.
The guest fetches everything else from the build machine's package mirrors.
"""

import os
import shlex
import shutil

import pytest

from image.__main__ import DEFAULT_CACHE
from image.emulator.bootloader import fat_volume
from image.host import PROJECT, copy_tree, run, run_inside
from tests.image.player import Player, colours_in

BOOT_A = 2
LEFT_FOR_THE_INSTALLER = "polkitd libgles2 alsa-utils"
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
COMMAND_LINE = "console=serial0,115200 console=tty1 root=PARTUUID=01-02 quiet rootwait\n"
EXT4_MODULES = ("crc16", "crc32c_generic", "mbcache", "jbd2", "ext4")
INIT = """#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
for module in /modules/*; do insmod "$module"; done
mount -t ext4 /dev/vdb /root
exec switch_root /root /sbin/init
"""
# QEMU's own addresses for a guest, its router and its name server.
NETWORK = """
modprobe virtio_net
busybox ip address add 10.0.2.15/24 dev eth0
busybox ip link set eth0 up
busybox ip route add default via 10.0.2.2
echo nameserver 10.0.2.3 >/etc/resolv.conf
"""
OUR_FILES = "find /etc /opt /usr/local /boot/firmware -path '*tapdeck*' -prune -print"


def write_initramfs(usual, root, folder):
    """The image's own, with ext4 and an init that knows nothing of tapdeck."""
    tree = folder / "initramfs"
    tree.mkdir()
    run("sh", "-c", 'gzip -dc "$0" | cpio --extract', usual, cwd=tree)
    (tree / "init").write_text(INIT)
    for number, name in enumerate(EXT4_MODULES):
        for module in root.glob(f"usr/lib/modules/**/{name}.ko*"):
            shutil.copy(module, tree / f"modules/9{number}-{module.name}")
    run("sh", "-c", "find . | cpio -o --format=newc >../initramfs8", cwd=tree)


def make_plain_debian(folder):
    """Returns its disk and its initramfs."""
    layer, root = next(DEFAULT_CACHE.glob("qemu-*")), folder / "root"
    copy_tree(layer / "root", root)
    run_inside(root, folder, f"dpkg --purge {LEFT_FOR_THE_INSTALLER}; systemd-machine-id-setup")
    (root / "boot/firmware").mkdir()
    (root / "boot/firmware/config.txt").write_text(CONFIG)
    (root / "boot/firmware/cmdline.txt").write_text(COMMAND_LINE)
    # An emulated CPU needs the same longer time-outs here as in the image.
    copy_tree(PROJECT / "image/boards/qemu/root/usr/lib/systemd", root / "usr/lib/systemd")
    run("mkfs.ext4", "-q", "-d", root, folder / "disk", "2G")
    write_initramfs(layer / "boot/initramfs8", root, folder)
    shutil.rmtree(root)
    return folder / "disk", folder / "initramfs8"


@pytest.fixture(scope="module")
def guest(new_guest, tmp_path_factory):
    disk, initramfs = make_plain_debian(tmp_path_factory.mktemp("plain"))
    options = [
        *("-drive", f"if=none,id=plain,format=raw,cache=unsafe,file={disk}"),
        *("-device", "virtio-blk-pci,drive=plain"),
        *("-netdev", "user,id=net,ipv6=off", "-device", "virtio-net-pci,netdev=net,romfile="),
    ]
    arguments = ["net.ifnames=0"]
    with new_guest("install", options=options, kernel_arguments=arguments) as it:
        # The card only lends its kernel.
        run("mcopy", "-o", "-i", fat_volume(it.machine.card, BOOT_A), initramfs, "::")
        ignored = shutil.ignore_patterns(".*", "build", "docs", "tests", "__pycache__")
        shutil.copytree(PROJECT, it.shared / "checkout", ignore=ignored)
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", it.shared)
        it.machine.power_on()
        it.run(f"set -e{NETWORK}cp -r /run/shared/checkout /root")
        yield it
    disk.unlink()


def install(guest, *arguments):
    pip = {name: os.environ[name] for name in ("PIP_INDEX_URL",) if name in os.environ}
    pip["PIP_CERT"] = "/run/shared/ca-certificates.crt"
    settings = [f"{name}={value}" for name, value in pip.items()]
    command = shlex.join(["env", *settings, "/root/checkout/scripts/install", *arguments])
    return guest.run(command, patience_s=3600)


def test_one_command_installs_it(guest, evidence):
    assert guest.run(OUR_FILES) == ""
    said = install(guest)
    assert all(name in said for name in LEFT_FOR_THE_INSTALLER.split()), said
    guest.wait_for_app()
    assert Player(guest).look()["screen"] == "check"
    picture = guest.machine.screenshot()
    picture.save(evidence / "installed.png")
    assert colours_in(picture) > 50
    assert guest.service("UnitFileState") == "enabled"
    assert "[all]\ninclude tapdeck-parts.txt" in guest.run("cat /boot/firmware/config.txt")
    arguments = guest.run("cat /boot/firmware/cmdline.txt").split()
    assert "fbcon=map:9" in arguments
    assert "console=serial0,115200" not in arguments
    assert arguments.count("quiet") == 1


def test_a_second_run_changes_nothing(guest):
    everything = "stat -c '%n %s %Y' /opt/tapdeck/releases/*/* /boot/firmware/*"
    before = guest.run(everything), guest.service("MainPID")
    assert "already up to date" in install(guest)
    assert (guest.run(everything), guest.service("MainPID")) == before


def test_one_command_removes_it_and_keeps_the_saves(guest):
    assert guest.remote("open pen-dig")["ok"]
    guest.run("echo dtoverlay=the-owners-own >>/boot/firmware/config.txt")
    for _ in range(2):
        install(guest, "--remove")
        assert guest.run(OUR_FILES) == "/boot/firmware/tapdeck.toml"
        assert guest.run("cat /boot/firmware/config.txt") == CONFIG + "dtoverlay=the-owners-own"
        assert guest.run("cat /boot/firmware/cmdline.txt") == COMMAND_LINE.strip()
    assert guest.service("ActiveState") == "inactive"
    assert "pen-dig.json" in guest.run("ls /var/lib/tapdeck/saves")
