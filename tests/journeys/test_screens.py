import pytest

from tests.rigs.commands import run_tool


@pytest.mark.parametrize(
    ("size", "rotation"), [("720x1280", 0), ("480x800", 0), ("800x1280", 0), ("800x480", 90)]
)
def test_every_screen_is_well_laid_out(size, rotation):
    seen = run_tool("screens", f"--size={size}", f"--rotation={rotation}").split()
    assert {"system-launcher", "check-results", "pen-dig-hero", "idle-house-build-prestige"} <= set(
        seen
    )


def test_every_screen_draws_within_its_budget(tmp_path):
    seen = run_tool("screens", str(tmp_path), "--size=480x640").split()
    assert {picture.stem for picture in tmp_path.glob("*.png")} == {*seen, "screens"}
