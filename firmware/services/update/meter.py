"""A line for each step of a long job: a bar in a terminal, and plain text in a log."""

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn


class Meter:
    def __init__(self) -> None:
        console = Console()
        columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
        self._bars = Progress(*columns, console=console, disable=not console.is_terminal)
        self._step = ""

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *_error: object) -> None:
        if self._bars.live.is_started:
            self._bars.stop()

    def show(self, step: str, percent: int | None = None) -> None:
        if step != self._step:
            self._begin(step)
        if percent is not None:
            self._bars.update(self._bars.task_ids[-1], total=100, completed=percent)

    def _begin(self, step: str) -> None:
        self._step = step
        if self._bars.disable:
            print(f"{step}...", flush=True)
        self._bars.start()  # Not sooner: ssh may have had a question for the owner.
        for finished in self._bars.task_ids[-1:]:
            self._bars.update(finished, total=100, completed=100)
        self._bars.add_task(step, total=None)
