"""What Pen Dig costs in its first hour and at its largest: `python -m benchmarks.pen_dig_costs`.

Frame times are the app's own CPU time, with the rasteriser switched off and ten taps a second.
"""

import gc
import multiprocessing
import os
import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pen_dig_saves import first_hour, first_week, maxed
from device.mock.display import HeadlessDisplay
from device.parts import Display
from firmware.boot import Setup
from firmware.remote.script import ScriptedHandheld
from games.pen_dig.rules import Mine
from games.pen_dig.state import State

GAME = "pen-dig"
SAVES = {"first hour": first_hour, "first week": first_week, "maxed, a billion deep": maxed}
WARM_UP_FRAMES, FRAMES = 600, 1_800
FRAMES_BETWEEN_TAPS = 6
THIRTY_DAYS = 30 * 86_400


@contextmanager
def playing(display: Display, state: State) -> Iterator[tuple[ScriptedHandheld, Path]]:
    with (
        TemporaryDirectory() as data,
        closing(ScriptedHandheld(display, Setup(Path(data), seed=1))) as handheld,
    ):
        handheld.running.app.slots[GAME].state = state
        yield handheld, Path(data) / "saves" / f"{GAME}.json"


def frames(handheld: ScriptedHandheld, count: int) -> Iterator[tuple[float, int, int]]:
    """Each frame's milliseconds, draw calls and triangles."""
    for frame in range(count):
        if frame % FRAMES_BETWEEN_TAPS < 2:
            handheld.run("up 1" if frame % FRAMES_BETWEEN_TAPS else "down 1 0.5 0.6")
        handheld.hardware.advance(1 / 60)
        started = time.thread_time()
        handheld.running.step()
        handheld.running.draw()
        cost = handheld.running.renderer.cost
        yield 1000 * (time.thread_time() - started), cost.draw_calls, cost.triangles


def report_frames(display: Display, make_state: Callable[[], State]) -> None:
    with playing(display, make_state()) as (handheld, save):
        handheld.run(f"open {GAME}")
        for tab in "dig", "city":
            handheld.run(f"press tab.{tab}")
            measured = list(frames(handheld, WARM_UP_FRAMES + FRAMES))[WARM_UP_FRAMES:]
            times, draws, triangles = zip(*measured, strict=True)
            print(
                f"  {tab}: median {statistics.median(times):.2f} ms,"
                f" p99 {statistics.quantiles(times, n=100)[-1]:.2f} ms, worst {max(times):.1f} ms,"
                f" at most {max(draws)} draws and {max(triangles):,} triangles"
            )
        handheld.run("home")
        print(f"  save: {save.stat().st_size} bytes")


def report_memory(display: Display, make_state: Callable[[], State]) -> None:
    """What opening and playing add to the heap."""
    with playing(display, make_state()) as (handheld, _):
        tracemalloc.start()
        handheld.run(f"open {GAME}")
        for tab in "dig", "city":
            handheld.run(f"press tab.{tab}")
            list(frames(handheld, WARM_UP_FRAMES))
        gc.collect()
        print(f"  heap: {tracemalloc.get_traced_memory()[0] / 2**20:.1f} MiB")
        tracemalloc.stop()


def report_catch_up(make_state: Callable[[], State]) -> None:
    times = []
    for _ in range(5):
        mine, started = Mine(make_state()), time.thread_time()
        mine.catch_up(THIRTY_DAYS)
        times.append(1000 * (time.thread_time() - started))
    print(f"  catching up 30 days: {max(times):.1f} ms at worst")


def report(name: str) -> None:
    os.environ |= {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
    print(name)
    report_catch_up(SAVES[name])
    with closing(HeadlessDisplay((720, 1280))) as display:
        report_memory(display, SAVES[name])
        report_frames(display, SAVES[name])


def main() -> None:
    for name in SAVES:
        # A process each, so that none is helped by the meshes that another has built.
        process = multiprocessing.get_context("spawn").Process(target=report, args=(name,))
        process.start()
        process.join()


if __name__ == "__main__":
    main()
