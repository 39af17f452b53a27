"""One game's stress demo with no rest between frames, for `benchmarks.frames`.

The processor's caches stay warm, so this is the steadiest figure for comparing two versions.
"""

import gc
import json
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.cli.launch import HANDHELD_SIZE
from tapdeck.firmware.runtime.demo import Demo, demo_setup
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.firmware.runtime.setup import Setup

WARM_UP_FRAMES, FRAMES = 300, 3_600


def frame_times_ms(handheld: ScriptedHandheld, demo: Demo, count: int) -> list[float]:
    times = []
    for _ in range(count):
        handheld.hardware.advance(1 / 60)
        began = time.thread_time()
        demo.poll()
        handheld.running.step()
        handheld.running.draw()
        times.append(1000 * (time.thread_time() - began))
    return times


def main(game: str, msaa: str) -> None:
    with TemporaryDirectory() as data, closing(HeadlessDisplay(HANDHELD_SIZE)) as display:
        setup = demo_setup(Setup(Path(data), seed=1), game, stress=True, msaa=int(msaa))
        with closing(ScriptedHandheld(display, setup)) as handheld:
            handheld.run(f"open {game}")
            gc.freeze()
            demo = Demo(handheld.running, handheld.input, stress=True)
            frame_times_ms(handheld, demo, WARM_UP_FRAMES)
            times = frame_times_ms(handheld, demo, FRAMES)
    p99 = statistics.quantiles(times, n=100)[-1]
    print(json.dumps({"median": statistics.median(times), "p99": p99}))


if __name__ == "__main__":
    main(*sys.argv[1:])
