"""Knowing one game teaches the next. import-linter holds the order in which the parts import."""

from pathlib import Path

import pytest

GAMES = sorted(path.parent for path in Path(__file__).parents[2].glob("games/*/game.py"))
MODULES = {"__init__", "balance", "bot", "events", "game", "sounds", "state", "stress"}
MODULES |= {"orders", "trophies"}
PACKAGES = {"models", "rules", "views"}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_has_the_same_parts_as_the_others_and_its_tests_mirror_them(game):
    packages = {path.parent.name for path in game.glob("*/*.py")}
    assert {path.stem for path in game.glob("*.py")} | packages == MODULES | PACKAGES
    assert packages >= PACKAGES
    tests = Path(__file__).parent / game.name
    assert {"rules"} <= {path.parent.name for path in tests.glob("*/test_*.py")} <= PACKAGES
