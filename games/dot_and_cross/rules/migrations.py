"""How each older save becomes the next version's."""

from typing import Any

from tapdeck.games.dot_and_cross.balance import Mode
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.runs import level_for


def _add_modes(state: dict[str, Any]) -> dict[str, Any]:
    """A daily run that is among the best stays there: it was a record when it was played."""
    # Any field may be missing, as the daily run's are from the earliest saves.
    state = {"unfinished": None, "best": [], "recent": [], "daily_best": None, "days": []} | state
    last_daily = [state["daily_best"]] if state["daily_best"] else []
    finished = [*state["best"], *state["recent"], *last_daily]
    for run in filter(None, (*finished, state["unfinished"])):
        run["mode"] = (Mode.DAILY if daily.day_of(run["seed"]) else Mode.CLASSIC).value
    rising = sorted(finished, key=lambda run: run["score"])
    dailies = {str(day): run for run in rising if (day := daily.day_of(run["seed"]))}
    days: dict[str, dict[str, Any]] = {}
    for day in state["days"]:
        same = days.pop(day["day"], {"taps": 0, "total_ms": 0})
        days[day["day"]] = day | {key: day[key] + same[key] for key in ("taps", "total_ms")}
    return state | {
        "days": list(days.values()),
        "daily_best": [dailies[day] for day in sorted(dailies)],
        "daily_scores": {day: run["score"] for day, run in dailies.items()},
        "best_level": level_for(rising[-1]["score"] if rising else 0),
    }


MIGRATIONS = {1: _add_modes}
