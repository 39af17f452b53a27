"""The boards that a run counts on, and the order of a board."""

from datetime import date, timedelta
from typing import Literal

Period = Literal["all", "week", "daily"]

ALL_TIME = "all"
RUN_IDS = 2**40


def board_for(period: Period, day: date) -> str:
    if period == "week":
        return f"week/{monday_of(day)}"
    return f"daily/{day}" if period == "daily" else ALL_TIME


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def boards_of(played_on: date, daily: date | None) -> list[str]:
    always = [ALL_TIME, board_for("week", played_on)]
    return [*always, board_for("daily", daily)] if daily else always


def position_of(score: int, run_id: int) -> int:
    """Sorts the highest score first, and of equal scores the one that arrived first."""
    return run_id - score * RUN_IDS
