"""What the player sees of an update, and what the app tells its trial."""

import subprocess

import pytest

from tapdeck.firmware.runtime.update_watch import UpdateWatch
from tapdeck.firmware.storage.update_record import Attempt, Files, Progress, Record, Slot
from tests.firmware.services.update.programs import put_on_path

OLD, NEW = Slot("a", "0.1.0+20260101.1200"), Slot("b", "0.2.0+20260301.0930")
UNDONE = Attempt(1, "update", OLD, NEW, "undone", "the app found no touchscreen")
KEPT = Attempt(1, "update", OLD, NEW, "kept")


@pytest.fixture
def files(tmp_path):
    for folder in ("run/tapdeck", "var/cache/tapdeck"):
        (tmp_path / folder).mkdir(parents=True)
    return Files(tmp_path)


class Watched:
    def __init__(self, handheld, files):
        self._handheld = handheld
        self._watch = UpdateWatch(files, handheld.app)

    def __call__(self):
        """Lets the app look, and returns its screen."""
        self._watch.tend()
        self._handheld.wait(0.4)
        return self._handheld.screen


@pytest.fixture
def look(handheld, files):
    return Watched(handheld, files)


def test_an_update_saves_the_game_and_shows_how_far_it_has_got(handheld, files, look):
    handheld.open("pen-dig")
    assert look() == "pen-dig"
    files.show(Progress("update", "copying", 12))
    assert look() == "update"
    assert (handheld.data / "saves/pen-dig.json").exists()
    files.show(Progress("update", "installing", 64, NEW.version))
    look()
    assert {"Updating", "64%", NEW.version} <= set(handheld.texts)
    files.keep(Record(OLD, KEPT))
    files.stop_showing()
    assert look() == "update-outcome"
    assert "Updated!" in handheld.texts
    handheld.wait(8)
    assert look() == "launcher"


def test_an_updater_that_dies_gives_the_games_back(handheld, files, look):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as updater:
        files.show(Progress("update", "copying", 12, pid=updater.pid))
        assert look() == "update"
    assert look() == "launcher"
    assert handheld.state().notices == ["The update stopped. Nothing has changed."]


def test_a_rollback_is_told_at_each_boot_until_someone_has_read_it(handheld, files, look):
    files.keep(Record(attempt=UNDONE))
    look()
    handheld.wait(20)
    assert "the app found no touchscreen" in " ".join(handheld.texts)
    handheld.off(60)
    assert Watched(handheld, files)() == "update-outcome"
    handheld.press("close")
    assert handheld.screen == "launcher"
    handheld.off(60)
    assert Watched(handheld, files)() == "launcher"


def test_the_rollback_button_needs_an_earlier_version_and_a_hold(
    handheld, files, look, tmp_path, monkeypatch
):
    asked = tmp_path / "asked"
    put_on_path(tmp_path / "bin", monkeypatch, systemctl=f'echo "$@" >{asked}; exit 1')
    handheld.press("settings")
    look()
    assert "rollback" not in handheld.buttons
    files.keep(Record(previous=OLD))
    look()
    assert not handheld.layout_faults()
    handheld.press("rollback")
    look()
    assert not asked.exists()
    handheld.hold("rollback", 2.2)
    while not (notices := handheld.state().notices):
        look()
    assert "tapdeck-rollback.service" in asked.read_text()
    assert notices == ["The handheld can't go back just now."]


def test_every_screen_is_laid_out_cleanly(handheld, files, look):
    for kind in ("update", "rollback"):
        for stage in ("copying", "installing", "restarting", "checking", "returning"):
            files.show(Progress(kind, stage, 100 if stage == "copying" else None, NEW.version))
            assert look() == "update"
            assert not handheld.layout_faults()
    files.stop_showing()
    reason = "the app could not open " + ", ".join(["the save of Idle House Build"] * 3)
    endings = [(k, o) for k in ("update", "rollback") for o in ("kept", "undone", "failed")]
    for number, (kind, outcome) in enumerate(endings, 1):
        files.keep(Record(attempt=Attempt(number, kind, OLD, NEW, outcome, reason)))
        assert look() == "update-outcome"
        assert not handheld.layout_faults()
        handheld.picture()


def test_health_names_a_save_that_did_not_open(handheld):
    handheld.battery(40)
    handheld.open("pen-dig")
    handheld.off(1)
    handheld.wait(1.1)
    handheld.frame_cost()
    well = handheld.health()
    assert (well.frames, well.unopened, well.battery["percent"]) == (1, [], 40)
    (handheld.data / "saves/dot-and-cross.json").write_text('{"format": 1, "version": 99}')
    handheld.off(1)
    assert handheld.health().unopened == ["the save of Dot and Cross"]


def test_health_names_the_games_that_did_not_load(power_on):
    assert "pen-dig" in power_on(games={}).health().unopened
