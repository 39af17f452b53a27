"""A real file of each released format must open whole. Never regenerate these files."""

import shutil
from pathlib import Path

from firmware.settings import Settings
from games.dot_and_cross.runs import Run

FIXTURES = Path(__file__).parents[1] / "fixtures/saves"


def test_version_1_of_the_system_files_and_dot_and_cross(power_on, tmp_path):
    (tmp_path / "data/saves").mkdir(parents=True)
    for name in ("settings", "records", "resume", "saves/dot-and-cross"):
        shutil.copy(FIXTURES / f"{Path(name).name}-1.json", tmp_path / f"data/{name}.json")
    handheld = power_on()
    system, state = handheld.app.system, handheld.app.screen.game.state
    assert handheld.state().notices == []
    assert system.settings == Settings(brightness=0.5, colour_blind=True, sleep_seconds=300)
    assert system.records.of("dot-and-cross").trophies == ["daily"]
    assert (handheld.game.phase, handheld.game.score) == ("countdown", 1)
    assert [Run(run.seed, run.moves).score for run in state.recent] == [
        run.score for run in state.recent
    ]
    assert (len(state.recent), state.days[0].taps, state.daily_runs_played) == (2, 2, 1)
