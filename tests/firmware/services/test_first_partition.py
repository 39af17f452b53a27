import pytest

from image.emulator.bootloader import boot_partition
from image.host import HERE
from tapdeck.firmware.services import first_partition
from tapdeck.firmware.services.update import autoboot, rauc
from tapdeck.firmware.storage.update_record import UpdateError

SHIPPED = (HERE / "config/autoboot.txt").read_bytes()
CERTIFICATE = "-----BEGIN CERTIFICATE-----\nTkVX\nS0VZ\n-----END CERTIFICATE-----\n"


@pytest.mark.parametrize(
    "contents",
    [SHIPPED, SHIPPED.replace(b"\n", b"\r\n"), b"# boot_partition=3\n" + SHIPPED.strip()],
)
def test_a_commit_changes_two_digits_of_autoboot(contents):
    assert autoboot.usual_slot(contents) == "a"
    changed = autoboot.with_usual_slot(contents, "b")
    assert sum(old != new for old, new in zip(contents, changed, strict=True)) == 2
    assert [boot_partition(changed.decode(), tryboot) for tryboot in (False, True)] == [3, 2]
    assert autoboot.usual_slot(changed) == "b"
    assert autoboot.with_usual_slot(changed, "a") == contents


@pytest.mark.parametrize(
    "contents",
    [
        b"",
        SHIPPED.replace(b"tryboot_a_b=1", b""),
        SHIPPED.replace(b"=3", b"=31"),
        SHIPPED + b"[pi5]\nboot_partition=2\n",
        b"#" * 500 + b"\n" + SHIPPED,
    ],
)
def test_an_autoboot_that_is_not_understood_is_left_alone(contents):
    with pytest.raises(UpdateError, match=r"autoboot\.txt"):
        autoboot.with_usual_slot(contents, "b")


def test_a_file_is_overwritten_in_place_and_never_resized(tmp_path):
    file = tmp_path / "file.txt"
    file.write_bytes(b"old")
    with file.open("rb", buffering=0) as same_file:
        first_partition.overwrite(file, b"new")
        assert same_file.read() == b"new"
    with pytest.raises(ValueError, match="length"):
        first_partition.overwrite(file, b"longer")
    assert file.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("update-certificate.pem", CERTIFICATE.encode()),
        ("update-certificate.pem.txt", CERTIFICATE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("update-certificate.pem", f"My new key:\n{CERTIFICATE}".encode("utf-16")),
    ],
)
def test_a_dropped_certificate_replaces_the_built_in_one(tmp_path, name, saved):
    (tmp_path / "own").write_text("built in")
    assert rauc.trusted_certificates(tmp_path, tmp_path / "own") == "built in"
    (tmp_path / name).write_bytes(saved)
    assert rauc.trusted_certificates(tmp_path, tmp_path / "own") == CERTIFICATE


@pytest.mark.parametrize("saved", [b"", b"{\\rtf1", CERTIFICATE.replace("CERT", "PRIV").encode()])
def test_a_dropped_file_that_is_no_certificate_is_named(tmp_path, saved):
    (tmp_path / "update-certificate.pem").write_bytes(saved)
    with pytest.raises(UpdateError, match=r"update-certificate\.pem"):
        rauc.trusted_certificates(tmp_path, tmp_path / "own")
