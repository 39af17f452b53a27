"""The kinds of argument. An empty one is refused: it is usually a shell variable that was unset."""

import os
from pathlib import Path

import click

from tapdeck.firmware.services.failure import fail


class _Text(click.types.StringParamType):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if param and not value.strip():
            name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
            fail(f"{name} is empty. Give it a value, or leave it out")
        return value


class _Path(click.Path):
    """Each command has a clearer sentence than click's for a path that it can't use."""

    def __init__(self, *, is_folder: bool) -> None:
        super().__init__()
        self._is_folder = is_folder

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> Path:
        text = TEXT.convert(str(value), param, ctx)
        # No shell expands the ~ in --data=~/x. Path's own method raises for a file named ~x.
        path = Path(os.path.expanduser(text))  # noqa: PTH111
        if text.endswith(("/", os.sep)) and not (self._is_folder or path.is_dir()):
            fail(f"there is no folder {path}")
        return path


TEXT = _Text()
FILE = _Path(is_folder=False)
FOLDER = _Path(is_folder=True)
