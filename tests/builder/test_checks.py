"""What the build refuses to put on a card."""

import hashlib

import pytest

from image.boards import rpi
from image.boards.rpi import needs
from image.boards.rpi.archive import download
from image.host import BuildError, run
from image.kernel import COMMON_MODULES, Kernel
from image.system import check_no_secrets

CONFIG_LINE_MOST_CHARACTERS = 98


def write(file, text=""):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


@pytest.mark.parametrize(
    ("path", "text", "complaint"),
    [
        ("etc/shadow", "pi:$y$j9T$abc:1:::::\n", "pi can log in"),
        ("etc/shadow", "root::1:::::\n", "root can log in"),
        ("etc/ssh/host", "-----BEGIN OPENSSH PRIVATE KEY-----", "/etc/ssh/host is a key"),
        ("root/.ssh/authorized_keys", "ssh-ed25519 A", "authorized_keys is a key"),
    ],
)
def test_a_secret_stops_the_build(tmp_path, path, text, complaint):
    write(tmp_path / "etc/shadow", "root:*:1:::::\ntapdeck:!*:1:::::\n")
    check_no_secrets(tmp_path)
    write(tmp_path / path, text)
    with pytest.raises(BuildError, match=complaint):
        check_no_secrets(tmp_path)


def test_a_module_counts_whether_loadable_or_built_in(tmp_path):
    write(tmp_path / "kernel/usr/lib/modules/6.12/modules.order")
    built_in = set(COMMON_MODULES) - {"erofs", "evdev"}
    modules = tmp_path / "root/usr/lib/modules/6.12"
    write(modules / "modules.dep", "fs/erofs.ko.xz:\ngpu/drm-rp1-dsi.ko.xz: gpu/vc4.ko.xz\n")
    write(modules / "modules.builtin", "".join(f"{name}.ko\n" for name in built_in))
    kernel = Kernel(tmp_path / "kernel")
    assert kernel.missing_modules(tmp_path / "root", ("drm_rp1_dsi", "vc4")) == ["evdev", "vc4"]


def test_every_overlay_in_the_config_is_looked_for(tmp_path):
    write(tmp_path / "overlays/max98357a.dtbo")  # An empty file is as bad as none.
    with pytest.raises(BuildError) as failure:
        needs.check(tmp_path, tmp_path, [])
    for name in ("vc4-kms-v3d", "disable-bt", "i2c-rtc-gpio", "max98357a", "gpio-poweroff"):
        assert f"boot file overlays/{name}.dtbo" in str(failure.value)


@pytest.mark.parametrize("file", needs.CONFIG_FILES, ids=lambda file: file.name)
def test_the_firmware_can_read_every_config_line(file):
    lines = file.read_text(encoding="ascii").splitlines()
    assert max(map(len, lines)) <= CONFIG_LINE_MOST_CHARACTERS
    included = [line.split()[1] for line in lines if line.startswith("include ")]
    assert [name for name in included if not file.with_name(name).exists()] == []


def test_the_headphone_jack_is_turned_on_before_any_overlay_can_take_the_line():
    lines = (rpi.FILES / "boot/config.txt").read_text().splitlines()
    assert next(line for line in lines if line.startswith(("dt", "include"))) == "dtparam=audio=on"


def test_a_download_must_be_the_file_that_was_pinned(tmp_path):
    key = tmp_path / "key"
    key.write_bytes(b"the key")
    checksum = hashlib.sha256(b"the key").hexdigest()
    assert download(key.as_uri(), checksum) == b"the key"
    key.write_bytes(b"another")
    with pytest.raises(BuildError, match="SHA-256 differs"):
        download(key.as_uri(), checksum)
    key.unlink()
    with pytest.raises(BuildError, match="--rpi-key"):
        download(key.as_uri(), checksum)


def test_a_failed_tool_is_shown_with_its_last_words():
    with pytest.raises(BuildError, match=r"this failed: sh .*\nno space left$"):
        run("sh", "-c", "echo no space left >&2; exit 1")
