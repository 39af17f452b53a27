"""A real file of each released format must open whole. Never regenerate these files."""

import shutil
from pathlib import Path

from firmware.settings import Settings
from games.dot_and_cross.runs import Run

FIXTURES = Path(__file__).parents[1] / "fixtures/saves"


def test_version_1_of_settings_and_dot_and_cross(power_on, tmp_path):
    (saves := tmp_path / "data/saves").mkdir(parents=True)
    shutil.copy(FIXTURES / "settings-1.json", saves.parent / "settings.json")
    shutil.copy(FIXTURES / "dot-and-cross-1.json", saves / "dot-and-cross.json")
    handheld = power_on()
    handheld.open("dot-and-cross")
    assert handheld.state().notices == []
    assert handheld.app.system.settings == Settings(volume=0.5, colour_blind=True)
    assert (handheld.game.phase, handheld.game.score) == ("countdown", 1)
    (record,) = handheld.app.screen.game.state.best
    assert Run(record.seed, record.moves).score == record.score == handheld.game.best
