"""What the idle games cost, early and very late: `python -m benchmarks.late_game`.

Frames are the app's own CPU time at ten taps a second, with the rasteriser switched off. The heap
is the most that Python and numpy add while the game opens and is played.
"""

import multiprocessing
import os
import statistics
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.frames import NO_RASTERISER
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.firmware.shell.play import PlayScreen
from tests.rigs import idle_house_build_saves as houses
from tests.rigs import pen_dig_saves as mines
from tools.driving import open_on

WARM_UP_FRAMES, FRAMES, FRAMES_A_TAP = 600, 1_800, 6
THIRTY_DAYS = 30 * 86_400
STAGES: dict[str, tuple[str, Callable[[], object], str]] = {
    "mine, one hour": ("pen-dig", mines.first_hour, "wait 0"),
    "mine, a billion deep": ("pen-dig", mines.maxed, "wait 0"),
    "city, one hour": ("pen-dig", mines.first_hour, "press tab.city"),
    "city, complete": ("pen-dig", mines.maxed, "press tab.city"),
    "house, one hour": (houses.GAME, houses.hour_old_state, "wait 0"),
    "house 1,000,000": (houses.GAME, houses.millionth_house_state, "wait 0"),
}
"""The game, its save, and the command that leads to the screen."""


def play_frame(handheld: ScriptedHandheld, number: int) -> tuple[float, int, int]:
    """Returns milliseconds, draw calls and triangles."""
    began = time.thread_time()
    handheld.run("wait 0.017" if number % FRAMES_A_TAP else "tap 0.5 0.55")
    handheld.running.draw()
    cost = handheld.running.renderer.cost
    return 1000 * (time.thread_time() - began), cost.draw_calls, cost.triangles


def measure(stage: str) -> dict[str, str]:
    game, save, command = STAGES[stage]
    with (
        TemporaryDirectory() as data,
        closing(HeadlessDisplay((720, 1280))) as display,
        closing(ScriptedHandheld(display, Setup(Path(data), seed=1))) as handheld,
    ):
        tracemalloc.start()
        open_on(handheld, game, save(), command)
        for number in range(WARM_UP_FRAMES):
            play_frame(handheld, number)
        _, heap_bytes = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        frames = [play_frame(handheld, number) for number in range(FRAMES)]
        screen, began = handheld.running.app.screen, time.thread_time()
        assert isinstance(screen, PlayScreen), "the game closed"
        screen.game.catch_up(THIRTY_DAYS)
        catch_up_ms = 1000 * (time.thread_time() - began)
        handheld.run("home")
        save_bytes = Path(data, "saves", f"{game}.json").stat().st_size
    times, draws, triangles = zip(*frames, strict=True)
    return {
        "median frame, ms": f"{statistics.median(times):.2f}",
        "p99 frame, ms": f"{statistics.quantiles(times, n=100)[-1]:.2f}",
        "most draw calls": f"{max(draws)}",
        "most triangles": f"{max(triangles):,}",
        "heap, MiB": f"{heap_bytes / 2**20:.1f}",
        "save file, bytes": f"{save_bytes:,}",
        "catching up 30 days, ms": f"{catch_up_ms:.1f}",
    }


def main() -> None:
    os.environ |= NO_RASTERISER
    # A process each, so that none is helped by the meshes that another has built.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        columns = pool.map(measure, STAGES, chunksize=1)
    print(f"| | {' | '.join(STAGES)} |\n{'| --- ' * (len(STAGES) + 1)}|")
    for figure in columns[0]:
        print(f"| {figure} | {' | '.join(column[figure] for column in columns)} |")


if __name__ == "__main__":
    main()
