"""A small signed archive shaped like Raspberry Pi's. Nothing in it would boot a Pi."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from image.boards.rpi import needs
from image.boards.rpi.archive import ORIGIN
from image.host import run
from image.kernel import COMMON_MODULES

RELEASE = "6.12.0+rpt-rpi-v8"
BUILT_IN = (*needs.CARD_MODULES, "ext4", "evdev", "vfat")


def packages(any_module, split=False):
    """Each package's files. `any_module` is a real one, because depmod reads what it indexes.

    A `split` kernel is laid out as Debian's are from Linux 6.19.
    """
    modules = f"usr/lib/modules/{RELEASE}"
    trees = f"{modules}/dtb" if split else f"usr/lib/linux-image-{RELEASE}"
    loadable = {*needs.MODULES, *COMMON_MODULES} - set(BUILT_IN)
    binary = {f"{modules}/vmlinuz" if split else f"boot/vmlinuz-{RELEASE}": b"a kernel"}
    drivers = {f"{modules}/kernel/{n.replace('_', '-')}.ko.xz": any_module for n in loadable}
    base = {
        f"{modules}/modules.builtin": "".join(f"kernel/{n}.ko\n" for n in BUILT_IN).encode(),
        f"{modules}/modules.order": b"",
        **{f"{trees}/broadcom/bcm{n}-b.dtb": b"a tree" for n in ("2711-rpi-4", "2712-rpi-5")},
        **{f"{trees}/overlays/{name}.dtbo": b"an overlay" for name in needs.overlays()},
        f"{trees}/overlays/overlay_map.dtb": b"a map",
    }
    kernel = {"image": base | binary | drivers}
    if split:
        kernel = {"image": {}, "base": base, "binary": binary, "modules": drivers}
    firmware = {f"usr/lib/raspi-firmware/{n}": b"firmware" for n in ("start4.elf", "fixup4.dat")}
    return {
        "linux-image-rpi-v8": {},
        **{f"linux-{part}-{RELEASE}": files for part, files in kernel.items()},
        "raspi-firmware": firmware,
        "firmware-brcm80211": {"usr/lib/firmware/brcm/radio.bin": b"firmware"},
        "python3-lgpio": {"usr/lib/python3/dist-packages/lgpio.py": b"STAND_IN = True\n"},
        "raspberrypi-archive-keyring": {},
        "libgl1-mesa-dri": {},
    }


def publish(folder, contents):
    """Returns the public key."""
    for name, files in contents.items():
        _package(folder, name, files)
    dist = folder / "dists/trixie"
    (dist / "main/binary-arm64").mkdir(parents=True)
    index = run("apt-ftparchive", "packages", "pool", cwd=folder)
    (dist / "main/binary-arm64/Packages").write_text(index)
    fields = {"Origin": ORIGIN, "Codename": "trixie", "Components": "main"}
    options = [f"-oAPT::FTPArchive::Release::{name}={value}" for name, value in fields.items()]
    return _sign(folder, run("apt-ftparchive", *options, "release", dist), dist / "InRelease")


@contextmanager
def served(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _package(folder, name, files):
    tree = folder / "tree"
    # Older than any of Debian's, so that only the builder's pin can make it win.
    control = f"Package: {name}\nVersion: 25.0.0\nArchitecture: arm64\n"
    control += "Maintainer: tapdeck\nDescription: a stand-in\n"
    if name == "linux-image-rpi-v8":
        control += f"Depends: linux-image-{RELEASE}\n"
    elif name == f"linux-image-{RELEASE}" and not files:
        parts = (f"linux-{part}-{RELEASE}" for part in ("base", "binary", "modules"))
        control += f"Depends: linux-base, {', '.join(parts)}\n"
    for path, contents in {**files, "DEBIAN/control": control.encode()}.items():
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        (tree / path).write_bytes(contents)
    (folder / "pool").mkdir(exist_ok=True)
    run("dpkg-deb", "-Zgzip", "--build", tree, folder / "pool")
    shutil.rmtree(tree)


def _sign(folder, release, target):
    home = folder / "gnupg"
    home.mkdir(mode=0o700)
    gpg = ("gpg", "--homedir", home, "--batch", "--passphrase", "")
    try:
        run(*gpg, "--quick-generate-key", "stand-in", "ed25519", "sign")
        target.write_text(run(*gpg, "--clearsign", stdin=release))
        (folder / "key").write_text(run(*gpg, "--armor", "--export"))
    finally:
        run("gpgconf", "--homedir", home, "--kill", "gpg-agent")
    shutil.rmtree(home)
    return folder / "key"
