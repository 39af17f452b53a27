"""Plot how the pacing bots get on in an idle game: `python -m tools.pacing ID OUT.png`.

The game `some-game` takes part through `tests/rigs/some_game_pacing.py`, whose `new_game()`
returns an `tapdeck.engine.idle.pacing.IdleGame`.
"""

import argparse
from importlib import import_module
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tapdeck.engine.idle.numbers import duration
from tests import rigs
from tests.rigs.pacing import DAY, HOUR, MINUTE, Log, play_greedily, visit_daily

GREEDY_HOURS = 3
VISITING_DAYS = 14
ADAPTER_SUFFIX = "_pacing"


def game_ids() -> list[str]:
    adapters = Path(rigs.__file__).parent.glob(f"*{ADAPTER_SUFFIX}.py")
    return sorted(path.stem.removesuffix(ADAPTER_SUFFIX).replace("_", "-") for path in adapters)


def figures(greedy: Log, visitor: Log, all_sights: set[str]) -> dict[str, str]:
    def when(seconds: float) -> str:
        return duration(seconds) if seconds <= GREEDY_HOURS * HOUR else "never"

    return {
        "first purchase": when(greedy.first_purchase_at),
        "automation": when(greedy.automated_at),
        "longest with nothing to buy": when(greedy.longest_with_nothing_to_buy(15 * MINUTE)),
        "longest with nothing new": when(greedy.longest_with_nothing_new(HOUR)),
        "first prestige": when(greedy.first_prestige_at),
        f"ahead after day {VISITING_DAYS}": ", ".join(sorted(all_sights - set(visitor.sights))),
        "best buys": ", ".join(sorted(greedy.best_buys | visitor.best_buys)),
    }


def plot(axes: Axes, log: Log, title: str, unit: str, unit_seconds: float) -> None:
    earned = {time: max(1.0, amount) for time, amount in log.earned}
    axes.semilogy([time / unit_seconds for time in earned], list(earned.values()), color="#6247E0")
    moments = sorted(set(log.sights.values()))
    axes.plot(
        [time / unit_seconds for time in moments],
        [earned[time] for time in moments],
        "o",
        color="#17833F",
        markersize=4,
        label="something new",
    )
    for index, time in enumerate(log.prestiges):
        label = None if index else "prestige"
        axes.axvline(time / unit_seconds, color="#EE8352", linestyle="--", label=label)
    axes.set(title=title, xlabel=unit, ylabel="earned in all")
    axes.grid(alpha=0.25)
    axes.legend(loc="lower right")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plot how the pacing bots get on in a game.")
    parser.add_argument("game", choices=game_ids())
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    adapter = import_module(f"tests.rigs.{arguments.game.replace('-', '_')}{ADAPTER_SUFFIX}")
    greedy = play_greedily(adapter.new_game(), GREEDY_HOURS * HOUR)
    visitor = visit_daily(adapter.new_game(), VISITING_DAYS)
    for name, value in figures(greedy, visitor, set(adapter.new_game().all_sights())).items():
        print(f"{name}: {value}")
    figure = Figure(figsize=(10, 4), layout="constrained")
    plot(figure.add_subplot(121), greedy, "Four taps a second", "minutes", MINUTE)
    plot(figure.add_subplot(122), visitor, "Three 5-minute visits a day", "days", DAY)
    figure.savefig(arguments.picture, dpi=90)


if __name__ == "__main__":
    main()
