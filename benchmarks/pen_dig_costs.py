"""What Pen Dig costs in its first hour and at its largest: `python -m benchmarks.pen_dig_costs`.

Frame times are the app's own CPU time, with the rasteriser switched off and ten taps a second.
"""

import gc
import multiprocessing
import os
import statistics
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.frames import NO_RASTERISER
from benchmarks.pen_dig_saves import first_hour, maxed
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.device.parts import Display
from tapdeck.firmware.runtime.boot import Setup
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.state import State

GAME = "pen-dig"
SAVES = {"first hour": first_hour, "maxed, a billion deep": maxed}
WARM_UP_FRAMES, FRAMES = 600, 1_800
FRAMES_BETWEEN_TAPS = 6
FRAMES_A_TURN = 60
SIZE = 720, 1280
THIRTY_DAYS = 30 * 86_400

Frame = tuple[float, int, int]
"""Milliseconds, draw calls and triangles."""


@contextmanager
def playing(display: Display, state: State) -> Iterator[tuple[ScriptedHandheld, Path]]:
    with (
        TemporaryDirectory() as data,
        closing(ScriptedHandheld(display, Setup(Path(data), seed=1))) as handheld,
    ):
        handheld.running.app.slots[GAME].state = state
        yield handheld, Path(data) / "saves" / f"{GAME}.json"


def frames(handheld: ScriptedHandheld, count: int) -> Iterator[Frame]:
    for frame in range(count):
        if frame % FRAMES_BETWEEN_TAPS < 2:
            handheld.run("up 1" if frame % FRAMES_BETWEEN_TAPS else "down 1 0.5 0.6")
        handheld.hardware.advance(1 / 60)
        started = time.thread_time()
        handheld.running.step()
        handheld.running.draw()
        cost = handheld.running.renderer.cost
        yield 1000 * (time.thread_time() - started), cost.draw_calls, cost.triangles


def report_frames(display: Display) -> None:
    """The saves take turns, so that a busy machine slows them all alike."""
    with ExitStack() as stack:
        games = {
            name: stack.enter_context(playing(display, save())) for name, save in SAVES.items()
        }
        for command in f"open {GAME}", "press tab.city":
            measured: dict[str, list[Frame]] = {name: [] for name in SAVES}
            for handheld, _ in games.values():
                handheld.run(command)
            for _ in range((WARM_UP_FRAMES + FRAMES) // FRAMES_A_TURN):
                for name, (handheld, _save) in games.items():
                    measured[name] += frames(handheld, FRAMES_A_TURN)
            for name, costs in measured.items():
                print(f"{name}, after `{command}`: {summary(costs[WARM_UP_FRAMES:])}")
        for name, (handheld, save) in games.items():
            handheld.run("home")
            print(f"{name}: a save of {save.stat().st_size} bytes")


def summary(costs: list[Frame]) -> str:
    times, draws, triangles = zip(*costs, strict=True)
    return (
        f"median {statistics.median(times):.2f} ms,"
        f" p99 {statistics.quantiles(times, n=100)[-1]:.2f} ms,"
        f" at most {max(draws)} draws and {max(triangles):,} triangles"
    )


def report_memory(name: str) -> None:
    """What opening the game and playing both tabs add to Python's and numpy's heap."""
    with (
        closing(HeadlessDisplay(SIZE)) as display,
        playing(display, SAVES[name]()) as (handheld, _),
    ):
        tracemalloc.start()
        for command in f"open {GAME}", "press tab.city":
            handheld.run(command)
            list(frames(handheld, WARM_UP_FRAMES))
        gc.collect()
        print(f"{name}: {tracemalloc.get_traced_memory()[0] / 2**20:.1f} MiB")


def report_catch_up(name: str) -> None:
    times = []
    for _ in range(5):
        mine, started = Mine(SAVES[name]()), time.thread_time()
        mine.catch_up(THIRTY_DAYS)
        times.append(1000 * (time.thread_time() - started))
    print(f"{name}: 30 days caught up in {max(times):.1f} ms at worst")


def main() -> None:
    os.environ |= NO_RASTERISER
    with closing(HeadlessDisplay(SIZE)) as display:
        report_frames(display)
    for name in SAVES:
        report_catch_up(name)
        # A process each, so that none is helped by the meshes that another has built.
        process = multiprocessing.get_context("spawn").Process(target=report_memory, args=(name,))
        process.start()
        process.join()


if __name__ == "__main__":
    main()
