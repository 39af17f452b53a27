"""Clocks that come late or never, and what the welcome-back sheet says, in both idle games."""

import re
import shutil
from pathlib import Path

import pytest

from tests.counter_game import Counter

FIXTURES = Path(__file__).parents[1] / "fixtures/saves"
HOUR = 3600


@pytest.fixture(params=["pen-dig", "idle-house-build"])
def idle(request, power_on, tmp_path):
    """In an idle game that earns by itself, with nothing unread."""
    (tmp_path / "data/saves").mkdir(parents=True)
    shutil.copy(FIXTURES / f"{request.param}-1.json", tmp_path / f"data/saves/{request.param}.json")
    handheld = power_on(size=(360, 640))
    handheld.open(request.param)
    if "collect" in handheld.buttons:
        handheld.press("collect")
    return handheld


def test_a_clock_that_comes_late_pays_with_the_sheet(idle):
    before = idle.game.earned
    idle.off(8 * HOUR, "clock-after", 2)
    idle.wait(1.9)
    assert idle.overlay != "welcome-back"
    trickle = idle.game.earned - before
    idle.wait(0.2)
    assert (idle.overlay, "date" in idle.buttons) == ("welcome-back", False)
    assert "8h" in idle.texts
    assert idle.game.earned - before > 1000 * trickle


def test_a_late_clock_pays_every_second_once(counting):
    counting.off(HOUR, "clock-after", "never")
    counting.wait(1)
    counting.off(HOUR, "clock-after", 1)
    assert (counting.game.away_seconds, counting.clock.trusted()) == (0, False)
    counting.wait(5)
    assert counting.game.away_seconds == pytest.approx(2 * HOUR)
    counting.off(0)
    assert counting.game.away_seconds == pytest.approx(2 * HOUR)


def test_with_no_clock_the_game_offers_to_set_it_and_then_pays(idle):
    idle.off(8 * HOUR, "clock-after", "never")
    assert idle.layout_faults() == []
    game = idle.screen
    idle.press("date")
    for _ in range(3):
        idle.press("hour.more")
    idle.press("set")
    idle.wait(0.1)
    assert (idle.screen, idle.overlay) == (game, "welcome-back")
    assert {"2h 59m", "3h"} & set(idle.texts)


def test_the_offer_waits_a_minute_for_a_saved_network(counting):
    counting.hardware.network.saved["Home"] = "password"
    counting.off(HOUR, "clock-after", "never")
    for _ in range(60):
        assert "date" not in counting.buttons
        counting.script.step(1)
    assert "date" in counting.buttons


def test_the_offer_can_be_declined_and_is_made_only_where_time_pays(counting, monkeypatch):
    counting.off(HOUR, "clock-after", "never")
    counting.press("date.later")
    assert list(counting.buttons) == ["pause"]
    monkeypatch.delattr(type(counting.app.screen.game), "catch_up")
    counting.off(HOUR, "clock-after", "never")
    assert list(counting.buttons) == ["pause"]


@pytest.mark.parametrize(
    ("words", "error"),
    [("1 clock-after", "usage"), ("1 after 2", "clock-after"), ("1 clock-after -1", "'never'")],
)
def test_a_wrong_off_is_refused_before_the_power_goes(counting, words, error):
    boot = counting.clock.boot_id
    assert error in counting.script.run(f"off {words}")["error"]
    assert counting.clock.boot_id == boot


def test_an_unread_sheet_adds_up_until_it_is_collected(idle):
    game = idle.screen
    idle.off(7 * HOUR)
    idle.app.sleeper.sleep()
    idle.script.step(90)
    idle.tap(0.5, 0.3)
    assert "7h 1m" in idle.texts
    idle.home()
    idle.script.step(9)
    idle.open(game)
    assert "7h 1m" in idle.texts
    idle.off(HOUR / 2)
    assert "7h 31m" in idle.texts
    idle.press("collect")
    idle.off(HOUR)
    assert "1h" in idle.texts


def test_the_sheet_says_how_long_was_paid_and_what_raises_that(idle):
    idle.off(72 * HOUR)
    sheet = "|".join(idle.texts)
    assert re.search(
        r"Away for 3d. Work stopped after (\d+h)\.\|[^|]+ hours?\.\|\1\|Time paid", sheet
    )
    assert idle.layout_faults() == []


def test_a_time_that_was_set_in_haste_can_be_corrected(counting):
    counting.off(HOUR, "clock-after", "never")
    counting.press("date")
    counting.press("set")
    counting.home()
    for button in ("settings", "date", "hour.more", "set"):
        counting.press(button)
    counting.open("counter")
    assert counting.game.away_seconds == pytest.approx(HOUR, abs=2)


def test_a_new_game_asks_for_the_time_before_its_first_night(power_on):
    handheld = power_on(size=(360, 640), games={"counter": Counter})
    handheld.off(0, "clock-after", "never")
    handheld.open("counter")
    assert "for time off from now" in handheld.texts
    assert handheld.layout_faults() == []
    handheld.press("date")
    handheld.press("set")
    handheld.off(HOUR)
    assert handheld.game.away_seconds == pytest.approx(HOUR, abs=2)


def test_the_offer_hides_none_of_the_games_buttons(counting, monkeypatch):
    def draw(self, ui):
        ui.button("crate", (8, 114, 52, 52), lambda: None)

    monkeypatch.setattr(Counter, "draw", draw)
    counting.off(HOUR, "clock-after", "never")
    assert {"crate", "date"} <= set(counting.buttons)
