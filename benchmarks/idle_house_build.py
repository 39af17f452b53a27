"""What Idle House Build costs, early and very late: `python -m benchmarks.idle_house_build`.

Frames are timed with the rasteriser off, so the figures are the app's own work.
"""

import os
import statistics
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from benchmarks import idle_house_build_screens as screens
from benchmarks.frames import NO_RASTERISER
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.runtime.boot import Setup
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.games.idle_house_build.game import IdleHouseBuild
from tapdeck.games.idle_house_build.state import State
from tests.rigs.pacing import DAY

FRAMES = 1_800
FRAMES_PER_TAP = 6
WARM_UP_FRAMES = 60
STAGES: dict[str, Callable[[], State]] = {
    "new game": State,
    "five minutes": screens.showcase_state,
    "one hour": screens.hour_old_state,
    "house 1,000,000": screens.millionth_house_state,
}


def play_frame(handheld: ScriptedHandheld, frame: int) -> None:
    if frame % FRAMES_PER_TAP == 0:
        handheld.run("tap 0.5 0.4")
    else:
        handheld.step()
    handheld.running.draw()


def frame_figures(handheld: ScriptedHandheld, state: State) -> dict[str, str]:
    screens.start_from(handheld, state)
    cost, frames = handheld.running.renderer.cost, []
    for frame in range(WARM_UP_FRAMES + FRAMES):
        start = time.thread_time()
        play_frame(handheld, frame)
        spent_ms = (time.thread_time() - start) * 1e3
        frames.append((spent_ms, cost.draw_calls, cost.triangles, cost.uploaded_bytes))
    times, draws, triangles, uploads = zip(*frames[WARM_UP_FRAMES:], strict=True)
    return {
        "median frame, ms": f"{statistics.median(times):.2f}",
        "p99 frame, ms": f"{statistics.quantiles(times, n=100)[-1]:.2f}",
        "worst frame, ms": f"{max(times):.2f}",
        "most draw calls": f"{max(draws)}",
        "most triangles": f"{max(triangles):,}",
        "median upload, bytes": f"{statistics.median(uploads):,.0f}",
        "saved state, bytes": f"{len(msgspec.json.encode(state)):,}",
    }


def memory_mib(handheld: ScriptedHandheld, state: State) -> str:
    """The peak that Python and numpy allocate while the game opens and is played."""
    tracemalloc.start()
    screens.start_from(handheld, state)
    for frame in range(FRAMES // 3):
        play_frame(handheld, frame)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 2**20:.1f}"


def catch_up_ms(handheld: ScriptedHandheld, state: State) -> str:
    """With drafting the house that the welcome-back sheet shows."""
    screens.start_from(handheld, state)
    game = handheld.running.app.screen.game  # type: ignore[attr-defined]
    start = time.thread_time()
    game.catch_up(30 * DAY)
    return f"{(time.thread_time() - start) * 1e3:.1f}"


def main() -> None:
    os.environ |= NO_RASTERISER
    with TemporaryDirectory() as data:
        setup = Setup(Path(data), seed=1, find_games=lambda _: {screens.GAME: IdleHouseBuild})
        handheld = ScriptedHandheld(HeadlessDisplay((720, 1280)), setup)
        columns = [
            frame_figures(handheld, stage())
            | {"peak memory, MiB": memory_mib(handheld, stage())}
            | {"catching up 30 days, ms": catch_up_ms(handheld, stage())}
            for stage in STAGES.values()
        ]
        handheld.close()
    print("| | " + " | ".join(STAGES) + " |\n" + "| --- " * (len(STAGES) + 1) + "|")
    for figure in columns[0]:
        print(f"| {figure} | " + " | ".join(column[figure] for column in columns) + " |")


if __name__ == "__main__":
    main()
