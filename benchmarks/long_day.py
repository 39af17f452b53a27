"""Eight virtual hours of a monkey: `python -m benchmarks.long_day [--hours N] [--haste N]`.

It exits with 1 after any error, any growth in GL objects, or 10 MiB of growth in memory after the
first hour. Mesa's no-op driver would be quicker, but it leaks.
"""

import argparse
import gc
import os
import re
import socket
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.procfs import own_figure
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.engine.audio import SAMPLE_RATE, Soundtrack
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.firmware.storage.config import Config
from tapdeck.firmware.storage.config.schema import Leaderboard
from tests.rigs.fault_counter import FaultCounter
from tools.monkey import Monkey

LOOKS_AN_HOUR = 2
MOST_GROWTH_MIB = 10
SERVICE = Path(__file__).parent.parent / "systemd/tapdeck.service"


def render_every_sound(handheld: ScriptedHandheld) -> None:
    """A handheld's speaker always runs, but the monkey seldom listens. Without this, the samples
    would be in one look's memory and not in the next."""
    app = handheld.running.app
    for game in app.games.values():
        app.feedback.audio.prepare(Soundtrack(game.type.soundtrack.effects))
    app.feedback.audio.wait_until_ready()
    app.feedback.audio.mix(SAMPLE_RATE)  # The song before this one fades out, and is let go.


def watch(handheld: ScriptedHandheld, monkey: Monkey, faults: FaultCounter, hours: int) -> bool:
    faults.errors += monkey.explore()  # So the first hour loads the libraries that add-ons need.
    objects = []
    memory = []
    for look in range(1, hours * LOOKS_AN_HOUR + 1):
        monkey.play(look * 3600 / LOOKS_AN_HOUR - monkey.seconds)
        objects.append(monkey.count_gl_objects(faults))
        render_every_sound(handheld)
        gc.collect()
        # Not the libraries' files, whose pages the kernel drops as it likes.
        memory.append(own_figure("status", "RssAnon") / 1024)
        print(
            f"{monkey.seconds / 3600:.1f} h: {monkey.frames:,} frames, {monkey.boots} power cycles,"
            f" {objects[-1]} GL objects, {memory[-1]:.1f} MiB, {len(faults.errors)} errors",
            flush=True,
        )
    growth = max(memory[LOOKS_AN_HOUR - 1 :]) - memory[LOOKS_AN_HOUR - 1]
    print(f"Memory grew by {growth:.1f} MiB after the first hour.")
    print(f"The largest frame had {monkey.most_triangles:,} triangles.")
    print("It saw:", ", ".join(sorted(monkey.seen)))
    print(*faults.errors[:5], sep="\n")
    return not faults.errors and max(objects) <= objects[0] and growth < MOST_GROWTH_MIB


def allocate_as_the_service_does() -> None:
    """glibc and numpy's BLAS read their settings only as they start."""
    settings = dict(re.findall(r"(MALLOC_\w+)=(\S+)", SERVICE.read_text()))
    settings["OPENBLAS_NUM_THREADS"] = "1"  # As the `tapdeck` command sets it.
    if not settings.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--haste", type=float, default=1, help="multiplies the rare events")
    options = parser.parse_args()
    allocate_as_the_service_does()
    # With threads, Mesa's rasteriser may keep a 29 MB target from before a power cycle.
    os.environ["LP_NUM_THREADS"] = "0"
    with (
        socket.socket() as nobody,
        TemporaryDirectory() as data,
        closing(HeadlessDisplay((720, 1280))) as display,
        FaultCounter() as faults,
    ):
        nobody.bind(("127.0.0.1", 0))  # A leaderboard that refuses every call.
        config = Config(leaderboard=Leaderboard(f"http://127.0.0.1:{nobody.getsockname()[1]}"))
        setup = Setup(Path(data), config, seed=options.seed)
        with closing(ScriptedHandheld(display, setup)) as handheld:
            monkey = Monkey(handheld, options.seed, haste=options.haste)
            is_sound = watch(handheld, monkey, faults, max(1, options.hours))
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
