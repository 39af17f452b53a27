"""A few minutes of what `python -m benchmarks.long_day` does for eight hours."""

from contextlib import closing

import pytest

from benchmarks.monkey import Monkey
from benchmarks.vigil import Vigil
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.runtime.boot import Setup
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.games.pen_dig.game import PenDig


@pytest.fixture
def watched(tmp_path):
    with (
        closing(HeadlessDisplay((180, 320))) as display,
        Vigil() as vigil,
        closing(ScriptedHandheld(display, Setup(tmp_path, seed=1))) as handheld,
    ):
        yield handheld, vigil


def test_a_monkey_causes_no_error_and_leaves_no_gl_objects_behind(watched):
    handheld, vigil = watched
    monkey = Monkey(handheld, seed=3, haste=40)
    at_first = vigil.look(handheld, monkey)
    monkey.play(100)
    monkey.power_cycle()
    monkey.play(100)
    assert (vigil.look(handheld, monkey), vigil.errors) == (at_first, [])
    assert {"launcher", "pause", *handheld.running.app.slots} <= monkey.seen


def test_the_vigil_notices_a_game_that_raises_and_an_object_that_leaks(watched, monkeypatch):
    from pyglet import gl

    handheld, vigil = watched
    before = vigil.gl_objects.total()
    gl.glGenBuffers(1, gl.GLuint())
    monkeypatch.setattr(PenDig, "advance", lambda game, seconds: 1 / 0)
    handheld.run("open pen-dig")
    assert vigil.gl_objects.total() == before + 1
    assert "ZeroDivisionError" in vigil.errors[0]
