"""The tallest screen that `--size` allows, where the atlas can grow no taller."""

from tapdeck.engine.ui import Viewport


def test_a_screen_full_of_text_fits_its_atlas(handheld):
    handheld.hardware.device.display.size = (2304, 4096)
    handheld.open("dot-and-cross")
    handheld.tap(0.5, 0.5)
    handheld.wait(5)
    assert handheld.app.ui.viewport == Viewport((2304, 4096))
    assert handheld.game.phase == "over"
    assert not handheld.script.running.frame.quads.atlas.crowded
