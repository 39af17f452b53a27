"""What each game costs under stress: `python -m benchmarks.frames`.

It needs a screen: a desktop's, Xvfb's, or a handheld's while its own app is stopped.
See docs/developer/performance.md.
"""

import argparse
import json
import os
import subprocess
import sys
import time

from tapdeck.device.pi.detect import is_handheld

GAMES = ("dot-and-cross", "pen-dig", "idle-house-build")
NO_RASTERISER = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
WHOLE = {
    "first frame": "first frame, s",
    "memory": "memory (PSS), MiB",
    "whole cpu": "whole CPU a frame, ms",
    "fps": "frames a second",
}
OWN = {
    "median": "app CPU a frame, at 60 a second, median, ms",
    "p99": "app CPU a frame, at 60 a second, p99, ms",
    "draws": "most draw calls",
    "triangles": "most triangles",
    "uploaded": "uploaded a frame, mean, kB",
    "to frame": "touch to frame, median, ms",
    "to frame, worst": "touch to frame, worst, ms",
    "to sound": "touch to sound queued, median, ms",
    "to sound, worst": "touch to sound queued, worst, ms",
    "gap": "longest gap between frames, ms",
    "gap while saving": "longest gap while saving, ms",
    "underruns": "audio underruns",
    "written": "saves written an hour, MB",
}


def figures_from(game: str, *words: float, rasterise: bool) -> dict[str, float]:
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"} | ({} if rasterise else NO_RASTERISER)
    command = [sys.executable, "-m", "benchmarks.real_time", game, *map(str, words)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{game} did not run:\n{done.stderr[-2000:]}")
    figures: dict[str, float] = json.loads(done.stdout)
    return figures


def print_rows(rows: dict[str, str], columns: list[dict[str, float]]) -> None:
    for key, caption in rows.items():
        cells = (_rounded(column[key]) if key in column else "none" for column in columns)
        print(f"| {caption} | {' | '.join(cells)} |", flush=True)


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="ID")
    parser.add_argument("--seconds", type=float, default=20, help="of each run (%(default)s)")
    parser.add_argument("--msaa", type=int, default=4, help="samples a pixel (%(default)s)")
    parser.add_argument("--app-only", action="store_true", help="skip the runs that rasterise")
    options = parser.parse_args()

    def run(rasterise: bool) -> list[dict[str, float]]:
        words = options.msaa, options.seconds
        return [
            figures_from(game, *words, time.monotonic(), rasterise=rasterise)
            for game in options.games
        ]

    print(f"| | {' | '.join(options.games)} |\n{'| --- ' * (len(options.games) + 1)}|")
    if is_handheld():  # Its GPU does the rasterising, so one run gives every figure.
        print_rows(WHOLE | OWN, run(rasterise=True))
        return
    if not options.app_only:
        print_rows(WHOLE, run(rasterise=True))
    print_rows(OWN, run(rasterise=False))


if __name__ == "__main__":
    main()
