import os

import pytest
from hypothesis import settings

# Hold Mesa to what a Pi 4 offers.
os.environ["MESA_GLES_VERSION_OVERRIDE"] = "3.1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def assert_no_gl_error():
    from pyglet import gl

    assert gl.glGetError() == gl.GL_NO_ERROR


@pytest.fixture
def power_on(tmp_path):
    """Makes the test's handheld: `power_on(size=(480, 800), games={...}, seed=2)`."""
    from tapdeck.device.mock.display import HeadlessDisplay
    from tapdeck.firmware.runtime.setup import Setup
    from tests.handheld import Handheld

    endings = []

    def make(size=(720, 1280), games=None, seed=1, **setup):
        display = HeadlessDisplay(size)
        endings.append(display.close)
        if games is not None:
            setup["find_games"] = lambda notify: games
        handheld = Handheld(display, Setup(tmp_path / "data", seed=seed, **setup))
        endings.append(handheld.script.close)
        endings.append(assert_no_gl_error)
        return handheld

    yield make
    for ending in reversed(endings):
        ending()


@pytest.fixture
def handheld(power_on):
    return power_on()


@pytest.fixture
def counting(power_on):
    """In a game that only counts."""
    from tests.counter_game import Counter

    handheld = power_on(games={"counter": Counter})
    handheld.open("counter")
    return handheld


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """No test touches the saves, the config or the running app of whoever runs it."""
    folder = tmp_path_factory.getbasetemp()
    monkeypatch.setenv("TAPDECK_DATA", str(folder / "usual-data"))
    monkeypatch.setenv("TAPDECK_CONFIG", str(folder / "usual.toml"))
    monkeypatch.setenv("TAPDECK_SOCKET", str(folder / "remote.sock"))
