"""`tapdeck update` over real SSH. The tests share a card, and each plays on after the last."""

import re
import time

import pytest

from image.bundle import CERTIFICATE_NAME, SigningKey
from image.emulator.bootloader import CONFIG_PARTITION, SECTOR_BYTES
from tapdeck.firmware.services.update.autoboot import other
from tests.image import bundles
from tests.image.card import BOOT, put_on_card, read_from_card, read_partition, write_partition
from tests.image.owner import Owner
from tests.image.player import is_dark
from tests.image.probe import ONLY_SSH, YIELDING, eventually
from tests.image.ssh import Computer

OWN_CONFIG = b"dtoverlay=the-owners-screen\n"
INCOMING = "/var/lib/tapdeck-update/incoming"


@pytest.fixture(scope="module")
def owner(new_guest, tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    computer = Computer(folder)
    with new_guest("updates", kernel_arguments=[YIELDING, *ONLY_SSH]) as guest:
        guest.machine.ssh_port = computer.port
        computer.authorize(guest.machine.card)
        owner = Owner(guest, computer)
        owner.key = SigningKey.find_or_make(None)
        owner.bundles = bundles.Bundles(guest.machine.card, folder)
        put_on_card(guest.machine.card, "usercfg.txt", OWN_CONFIG, BOOT["a"])
        guest.machine.power_on()
        owner.play_on()
        owner.slot = "a"
        owner.version = guest.run("cat /usr/lib/tapdeck/version")
        yield owner


@pytest.fixture(autouse=True)
def _ends_playable_on_the_last_good_version(owner):
    yield
    owner.play_on()
    running = owner.guest.run("cat /dev/tapdeck/slot /usr/lib/tapdeck/version")
    assert running.split() == [owner.slot, owner.version]
    assert owner.guest.run(f"ls {INCOMING}; ls /var/lib/tapdeck/saves | grep damaged || :") == ""


def spare_boot(owner):
    return BOOT[other(owner.slot)]


def update(owner, files=None, **options):
    return owner.tapdeck("update", owner.bundles.make(owner.key, "9.9", files), **options)


def assert_undone(owner, outcome, reason, boots=("tryboot", "reboot")):
    assert (outcome.status, outcome.boots) == (1, list(boots))
    assert re.search(f"the update to 9.9 was undone, because .*{reason}", outcome.said)
    owner.wait_for_text("update-outcome", f"Rolled back .*{reason}")


def test_a_good_update_commits(owner, bundle, evidence, figures):
    began = time.monotonic()
    outcome = owner.tapdeck("update", bundle)
    figures["whole update"] = f"{time.monotonic() - began:.0f} s, {bundle.stat().st_size:,} bytes"
    assert (outcome.status, outcome.boots) == (0, ["tryboot"])
    assert f"now runs {owner.version}" in outcome.said
    owner.slot = "b"
    assert read_from_card(owner.machine.card, "usercfg.txt", BOOT["b"]) == OWN_CONFIG
    assert owner.guest.run("findmnt -no OPTIONS /boot/firmware").startswith("ro,")
    shown = owner.tapdeck("status").said
    (evidence / "status.txt").write_text(shown)
    assert f"b: {owner.version}, running" in shown
    assert f"a: {owner.version}, to roll back to" in shown
    assert "pen-dig: " in shown


def test_an_app_that_crashes_is_rolled_back_to_the_last_commit(owner, evidence):
    assert_undone(owner, update(owner, bundles.CRASHING_APP), "crashed")
    owner.machine.screenshot().save(evidence / "rolled-back.png")


def test_bundles_that_are_not_for_it_are_refused(owner, tmp_path):
    is_written = owner.watch(spare_boot(owner), length=2**20)
    whole = owner.bundles.make(owner.key, "9.9").read_bytes()
    (tmp_path / "short").write_bytes(whole[: len(whole) // 10])
    for bundle, reason in [
        (owner.bundles.make(SigningKey.find_or_make(tmp_path), "9.9"), "not signed with"),
        (tmp_path / "short", "cut short"),
        (owner.bundles.make(owner.key, "9.9", board="rpi"), "is for tapdeck-rpi"),
    ]:
        outcome = owner.tapdeck("update", bundle)
        assert (outcome.status, outcome.boots) == (1, [])
        assert reason in outcome.said
    assert not is_written()


def test_a_dropped_connection_changes_nothing(owner, bundle, evidence):
    before = owner.status()["record"]
    client = owner.start("update", bundle)
    owner.wait_for_text("update", r"\d% Updating")
    owner.machine.screenshot().save(evidence / "updating.png")
    owner.machine.ask("set_link", name="wire", up=False)
    assert client.wait(300) == 1
    eventually(lambda: owner.player.look()["screen"] == "launcher", "the games to come back", 300)
    owner.machine.ask("set_link", name="wire", up=True)
    owner.computer.wait_for_ssh()
    assert owner.status()["record"] == before


def test_an_app_that_hangs_is_rolled_back(owner):
    assert_undone(owner, update(owner, bundles.HANGING_APP), "froze")
    report = owner.guest.run("cat /var/log/tapdeck/last-crash.txt")
    assert "watchdog" in report
    assert "in <lambda>" in report, "it was ended before it hung"
    assert report.count("most recent call first") == 1, "it read threads that were running"


def test_a_broken_sshd_is_rolled_back_and_the_save_that_it_migrated_plays_on(owner):
    outcome = update(owner, bundles.BROKEN_SSHD | bundles.MIGRATING_APP)
    assert_undone(owner, outcome, "over SSH")
    versions = "grep -ho '\"version\":[0-9]*' /var/lib/tapdeck/saves/pen-dig.*json | sort -u"
    assert len(owner.guest.run(versions).split()) == 2


def test_a_root_that_does_not_mount_is_rolled_back(owner):
    owner.guest.run("date --set=2020-01-01")  # Before the certificate was made, which is no bar.
    outcome = owner.tapdeck("update", owner.bundles.make(owner.key, "9.9", mounts=False))
    assert_undone(owner, outcome, "did not start")


def test_a_cut_during_the_trial_boot_ends_the_trial(owner):
    def is_showing_the_trial():
        time.sleep(0.5)
        return owner.boots == ["tryboot"] and not is_dark(owner.machine.screenshot())

    outcome = update(owner, cut_when=is_showing_the_trial)
    assert_undone(owner, outcome, "the power was cut", boots=("tryboot", "cut"))


def test_a_cut_during_the_install_and_then_a_new_certificate(owner, tmp_path):
    lost = owner.key
    new = SigningKey.find_or_make(tmp_path)

    def drop_certificate():
        saved = new.certificate.read_text().replace("\n", "\r\n").encode("utf-8-sig")
        put_on_card(owner.machine.card, f"{CERTIFICATE_NAME}.txt", saved)
        owner.key = new

    # An earlier test may have left the same bytes there as the install is about to write.
    write_partition(owner.machine.card, spare_boot(owner), b"\xaa" * SECTOR_BYTES)
    outcome = update(owner, cut_when=owner.watch(spare_boot(owner)), while_off=drop_certificate)
    assert (outcome.status, outcome.boots) == (1, ["cut"])
    assert "interrupted" in outcome.said
    assert "no earlier version" in owner.tapdeck("rollback").said
    assert "not signed with" in owner.tapdeck("update", owner.bundles.make(lost, "9.9")).said


def test_a_cut_during_the_commit_and_then_the_rollback_button(owner):
    before = read_partition(owner.machine.card, CONFIG_PARTITION)
    has_committed = owner.watch(CONFIG_PARTITION, before.index(b"tryboot_a_b"), 64)

    def look_at_the_card():
        now = read_partition(owner.machine.card, CONFIG_PARTITION)
        sectors = (slice(at, at + SECTOR_BYTES) for at in range(0, len(now), SECTOR_BYTES))
        # autoboot.txt, the date in its directory entry, and the flag that says "mounted".
        assert sum(before[sector] != now[sector] for sector in sectors) <= 3

    outcome = update(owner, cut_when=has_committed, while_off=look_at_the_card)
    assert (outcome.status, outcome.boots) == (0, ["tryboot", "cut"])
    assert "now runs 9.9" in outcome.said

    owner.play_on()
    owner.player.press(owner.player.look_after_a_frame(), "settings")
    owner.wait_for_text("settings", "Undo last update")
    owner.machine.press(owner.player.place_of(owner.player.look(), "rollback"))
    owner.keep_running(until=lambda: owner.boots)
    assert owner.boots == ["tryboot"]
    owner.wait_until_ready()
    eventually(lambda: owner.status()["record"]["attempt"]["outcome"] == "kept", "the commit")


def test_rollback_goes_back_on_request(owner):
    assert update(owner).status == 0
    outcome = owner.tapdeck("rollback")
    assert (outcome.status, outcome.boots) == (0, ["tryboot"])
    assert f"now runs {owner.version}" in outcome.said


def test_a_system_whose_updater_is_broken_is_rolled_back(owner):
    assert_undone(owner, update(owner, bundles.BROKEN_UPDATER), "did not start")
