import pytest

from benchmarks.screens import tours
from tapdeck.firmware.storage.config import Config
from tapdeck.firmware.storage.config.schema import Display

PANELS = [((720, 1280), 0), ((480, 800), 0), ((800, 1280), 0), ((480, 640), 0), ((800, 480), 90)]
MOST_DRAW_CALLS = {"system": 25, "dot-and-cross": 25}


@pytest.mark.parametrize(("size", "rotation"), PANELS, ids=str)
@pytest.mark.parametrize("title", tours())
def test_every_screen_draws_and_is_well_laid_out(power_on, title, size, rotation):
    handheld = power_on(size, config=Config(Display(rotation)))
    seen = []
    for name in tours()[title].tour(handheld.script):
        seen.append(name)
        assert handheld.layout_faults() == [], name
        if size == (480, 640):
            assert len(handheld.picture().getcolors(1 << 20)) > 100, name
            cost = handheld.frame_cost()
            assert cost.draw_calls <= MOST_DRAW_CALLS.get(title, 40), name
            assert cost.triangles < 100_000, name
    assert seen
    assert not any("problem" in notice for notice in handheld.state().notices)
