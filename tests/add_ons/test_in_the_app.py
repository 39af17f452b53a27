"""Add-ons come and go while the app runs, and one that goes wrong costs only itself."""

import gc
import shutil
import sys
import threading
import weakref

import pytest

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.device.mock.handheld import MockHandheld
from tapdeck.firmware.core import backups
from tapdeck.firmware.core.add_ons import installing, modules, stored
from tapdeck.firmware.core.add_ons.stored import InUse, Shelf
from tapdeck.firmware.core.journal import Journal
from tapdeck.firmware.runtime import add_on_keeper, hangs
from tapdeck.firmware.runtime.boot import Running
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.firmware.storage.backup_file import pack
from tests.add_ons.authors import files_in, install, wheel

pytestmark = pytest.mark.usefixtures("untried")

MISSING = "The game taps is not installed. Its saves are kept."
HUNG = "Taps stopped answering, and is switched off."


@pytest.fixture
def playing(data, start, untried):
    install(wheel(), data)
    handheld = start()
    handheld.open("taps")
    handheld.tap(0.5, 0.5)
    return handheld


def error_of(handheld, line):
    return handheld.script.run(line).get("error")


def test_a_game_appears_and_is_replaced_while_it_is_played(data, start):
    handheld = start()
    install(wheel(), data)
    handheld.press("open.taps")
    handheld.wait(0.5)
    handheld.tap(0.5, 0.5)
    install(wheel(says="two"), data)
    assert handheld.state().notices == []
    assert (handheld.texts, handheld.game.taps) == (["two"], 1)


def test_a_new_version_migrates_the_save_of_the_running_one(data, playing):
    install(wheel(more="save_version = 2\nmigrations = {1: lambda old: {'taps': 50}}"), data)
    assert playing.state().game == {"taps": 50}


def test_uninstalling_keeps_the_save_and_is_no_news(data, playing):
    installing.uninstall("taps", Shelf(data))
    playing.off(1)
    state = playing.state()
    assert (state.screen, state.notices) == ("launcher", [])
    install(wheel(), data)
    playing.open("taps")
    assert playing.game.taps == 1


def test_the_handheld_goes_back_to_the_add_on_that_was_open(playing):
    playing.off(60)
    assert (playing.screen, playing.game.taps) == ("taps", 1)


def test_an_app_that_had_one_is_freed_when_it_closes(data, playing):
    closed = weakref.ref(playing.app)
    its_module = playing.app.games["taps"].type.__module__
    installing.uninstall("taps", Shelf(data))
    playing.off(1)
    gc.collect()
    assert closed() is None
    assert its_module not in sys.modules


def test_none_is_imported_for_the_first_frame_on_the_frames_thread_or_on_trial(data, monkeypatch):
    install(wheel(), data)
    threads = []
    load = modules.load
    monkeypatch.setattr(
        modules, "load", lambda *a: threads.append(threading.get_ident()) or load(*a)
    )
    display = HeadlessDisplay((90, 160))
    device = MockHandheld(display, VirtualClock(data), 30).device
    running = Running(device, Setup(data, find_games=lambda notify: {}), Journal())
    running.step()
    running.add_ons.is_on_hold = lambda: True
    running.add_ons.finish()
    assert threads == []
    running.add_ons.is_on_hold = lambda: False
    running.add_ons.finish()
    assert list(running.app.games) == ["taps"]
    assert threading.get_ident() not in threads
    running.close()
    display.close()


def test_its_orders_are_dealt_though_it_loads_late(data, start):
    order = "orders = (Order('tap', 'Tap {} times', lambda state: state.taps, lambda state: 5),)"
    install(wheel(top="from tapdeck import Order", more=order), data)
    assert [ticket.game for ticket in start().app.household.current.orders.tickets] == ["taps"]


def test_one_that_no_longer_loads_is_off_until_it_is_installed_again(data, start):
    install(wheel(top="1 / 0"), data)
    handheld = start()
    assert handheld.state().notices == ["Taps could not be loaded, and is switched off."]
    handheld.off(1)
    assert handheld.state().notices == []
    assert "tapdeck_taps.py, line 1: ZeroDivisionError" in error_of(handheld, "open taps")
    assert handheld.health().unopened == ["dot-and-cross", "idle-house-build", "pen-dig"]
    install(wheel(), data)
    handheld.open("taps")


def test_another_release_tries_it_again(data, start, monkeypatch):
    install(wheel(top="1 / 0"), data)
    handheld = start()
    handheld.state()
    monkeypatch.setattr(stored, "release", lambda: "9.9")
    handheld.off(1)
    assert handheld.state().notices == ["Taps could not be loaded, and is switched off."]


def test_a_hang_at_import_holds_up_no_other_game(data, start, monkeypatch):
    monkeypatch.setattr(hangs, "USUAL_PATIENCE_SECONDS", 0.1)
    install(wheel(top="while True: pass"), data)
    handheld = start()
    assert handheld.state().notices == [HUNG]
    monkeypatch.setattr(hangs, "USUAL_PATIENCE_SECONDS", 5)
    install(wheel(game_id="well"), data)
    handheld.open("well")


@pytest.mark.parametrize("hang", ["while True: pass", "import time; time.sleep(99)"])
def test_a_hang_in_play_switches_it_off(data, start, monkeypatch, hang):
    install(wheel(on_touch=hang), data)
    monkeypatch.setattr(hangs, "PATIENCE_TO_LOAD", 100)
    monkeypatch.setattr(hangs, "USUAL_PATIENCE_SECONDS", 0.2)
    handheld = start()
    handheld.open("taps")
    assert "Hang" in error_of(handheld, "tap 0.5 0.5")
    assert HUNG in handheld.state().notices
    assert "open.taps" not in handheld.buttons


def test_a_game_that_exits_ends_only_itself(data, start):
    install(wheel(on_touch="raise SystemExit"), data)
    handheld = start()
    handheld.open("taps")
    assert "can't exit" in error_of(handheld, "tap 0.5 0.5")
    assert handheld.screen == "launcher"


def test_a_card_that_cannot_be_drawn_does_not_stop_the_launcher(data, start):
    install(wheel(more="card = classmethod(lambda *_: 'Play')"), data)
    handheld = start()
    assert "AttributeError" in error_of(handheld, "wait 0.1")
    handheld.press("open.taps")


@pytest.mark.parametrize("power_cut", [False, True])
def test_three_crashes_switch_it_off_and_power_cuts_never_do(data, playing, monkeypatch, power_cut):
    install(wheel(game_id="innocent"), data)
    playing.wait(0.1)
    shelf = Shelf(data)
    left = shelf.in_use()
    left = InUse("an earlier boot", left.folders) if power_cut else left
    monkeypatch.setattr(add_on_keeper.AddOnKeeper, "close", lambda self: shelf.keep_in_use(left))
    for _ in range(3):
        assert "taps" in playing.app.games
        playing.off(1)
    assert list(playing.app.games) == (["innocent", "taps"] if power_cut else ["innocent"])
    assert ("Taps kept crashing, and is switched off." in playing.state().notices) != power_cut


def test_one_that_has_gone_is_named_once(data, playing):
    playing.home()
    shutil.rmtree(data / "add-ons")
    playing.off(1)
    playing.off(1)
    assert playing.state().notices == [MISSING]


def test_a_restore_keeps_its_saves_and_never_installs_it(data, playing):
    playing.home()
    backup = backups.gather(data)
    assert not any("add-ons" in name for name in backup.saves)
    backup.saves["add-ons/index"] = backup.saves["saves/taps"]
    installing.uninstall("taps", Shelf(data))
    playing.off(1)
    shutil.rmtree(data / "saves")
    playing.off(1)
    before = files_in(data)
    (data / "backup.zip").write_bytes(pack(backup))
    playing.restore(data / "backup.zip")
    playing.off(1)
    assert playing.app.games == {}
    assert files_in(data).items() >= before.items()
    install(wheel(), data)
    playing.open("taps")
    assert playing.game.taps == 1


def test_the_cards_folder_installs_upgrades_and_uninstalls(tmp_path, start):
    card = tmp_path / "games"
    card.mkdir()
    (card / "taps.whl").write_bytes(wheel())
    (card / "._taps.whl").write_bytes(b"a Mac's attributes")
    handheld = start(card_games=card)
    handheld.open("taps")
    (card / "taps.whl").write_bytes(wheel(says="two")[:200])
    handheld.off(1)
    (notice,) = handheld.state().notices
    assert notice.startswith("taps.whl was not installed: it is not a wheel")
    assert handheld.texts == ["one"]
    (card / "taps.whl").write_bytes(wheel(says="two"))
    handheld.off(1)
    assert handheld.texts == ["two"]
    (card / "taps.whl").unlink()
    handheld.off(1)
    assert (handheld.app.games, handheld.state().notices) == ({}, [MISSING])


def test_a_wheel_left_on_the_card_undoes_no_later_command(tmp_path, data, start):
    (tmp_path / "taps.whl").write_bytes(wheel())
    handheld = start(card_games=tmp_path)
    install(wheel(says="two"), data)
    handheld.off(1)
    handheld.open("taps")
    assert handheld.texts == ["two"]
    installing.uninstall("taps", Shelf(data))
    handheld.off(1)
    assert handheld.app.games == {}
