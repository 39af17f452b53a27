"""Pen Dig across absences, wrong clocks and releases."""

import re
import shutil
from pathlib import Path

import pytest

from tapdeck.games.pen_dig.game import PenDig
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.state import State
from tests.rigs.pen_dig_saves import first_hour

GAME = "pen-dig"
HOUR = 3_600
FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "saves" / "pen-dig-1.json"


@pytest.fixture
def handheld(power_on):
    handheld = power_on(games={GAME: PenDig})
    handheld.start_from(GAME, first_hour())
    return handheld


def earned_by_idling(seconds):
    mine = Mine(first_hour())
    mine.advance(seconds)
    return pytest.approx(mine.state.lifetime.earned, rel=0.001)


def come_back_after(handheld, seconds):
    handheld.off(seconds)
    handheld.open(GAME)


def test_the_gain_is_credited_before_the_welcome_and_only_once(handheld):
    handheld.home()
    handheld.off(2 * HOUR)
    assert any(re.fullmatch(r"\+[\d.]+M", text) for text in handheld.texts)
    assert handheld.layout_faults() == []
    handheld.open(GAME)
    assert (handheld.overlay, handheld.game.earned) == ("welcome-back", earned_by_idling(2 * HOUR))
    assert {"2h", "Dug", "Ore hauled"} <= set(handheld.texts)
    handheld.press("collect")
    handheld.home()
    come_back_after(handheld, 0)
    assert (handheld.overlay, handheld.game.earned) == (None, earned_by_idling(2 * HOUR))


def test_a_short_absence_is_paid_without_a_sheet(handheld):
    depth = handheld.game.depth
    come_back_after(handheld, 45)
    assert handheld.overlay is None
    assert handheld.game.depth > depth


def test_a_clock_set_back_takes_nothing_and_blocks_no_later_pay(handheld):
    before = handheld.game.coins
    come_back_after(handheld, -365 * 24 * HOUR)
    assert handheld.game.coins >= before
    come_back_after(handheld, HOUR)
    assert handheld.game.earned == earned_by_idling(HOUR)


def test_a_clock_set_far_ahead_pays_the_cap_and_can_be_put_right(handheld):
    cap = (12 + 8) * HOUR
    come_back_after(handheld, 365 * 24 * HOUR)
    assert handheld.game.earned == earned_by_idling(cap)
    come_back_after(handheld, -365 * 24 * HOUR)
    come_back_after(handheld, HOUR)
    assert handheld.game.earned == earned_by_idling(cap + HOUR)


def test_a_save_from_the_first_release_opens(power_on, tmp_path):
    saves = tmp_path / "data" / "saves"
    saves.mkdir(parents=True)
    shutil.copy(FIRST_FORMAT, saves / f"{GAME}.json")
    handheld = power_on(games={GAME: PenDig})
    handheld.open(GAME)
    game = handheld.game
    assert handheld.state().notices == []
    assert (game.tool, game.strength, game.levels["homes"]) == ("Power Drill", 54, 14)
    assert game.depth >= 2_908
    assert "urn" in game.finds


def test_with_nothing_earned_there_is_nothing_to_collect(handheld):
    come_back_after(handheld, HOUR)
    assert any(text.startswith("Collect ") for text in handheld.texts)
    handheld.start_from(GAME, State())
    handheld.tap(0.5, 0.6)
    come_back_after(handheld, HOUR)
    assert "Carry on" in handheld.texts
