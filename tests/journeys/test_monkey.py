"""A few minutes of what `python -m benchmarks.long_day` does for eight hours."""

from contextlib import closing

from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.games.pen_dig.game import PenDig
from tests.rigs.commands import run_tool
from tests.rigs.fault_counter import FaultCounter


def test_a_monkey_causes_no_error_and_leaves_no_gl_objects_behind():
    seen = set(run_tool("monkey").split())
    assert {"launcher", "pause", "dot-and-cross", "pen-dig", "idle-house-build"} <= seen


def test_a_game_that_raises_and_an_object_that_leaks_are_counted(tmp_path, monkeypatch):
    with (
        closing(HeadlessDisplay((180, 320))) as display,
        FaultCounter() as faults,
        closing(ScriptedHandheld(display, Setup(tmp_path))) as handheld,
    ):
        from pyglet import gl

        before = faults.gl_objects.total()
        gl.glGenBuffers(1, gl.GLuint())
        monkeypatch.setattr(PenDig, "advance", lambda game, seconds: 1 / 0)
        handheld.run("open pen-dig")
        assert faults.gl_objects.total() == before + 1
    assert "ZeroDivisionError" in faults.errors[0]
