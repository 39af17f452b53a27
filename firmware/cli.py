"""The command line. See docs/remote.md: its names are a promise."""

import re
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from firmware import launch
from leaderboard.cli import cli as leaderboard

SMALLEST_SIDE, LARGEST_SIDE = 120, 4096
FileOrPipe = Annotated[Path, Parameter(allow_leading_hyphen=True)]

cli = App(
    name="tapdeck",
    version=lambda: f"tapdeck {version('tapdeck')}",
    default_parameter=Parameter(negative=()),
)
cli.command(leaderboard)


@cli.default
def play(
    *,
    game: str | None = None,
    data: Path | None = None,
    config: Path | None = None,
    size: str | None = None,
) -> None:
    """Play, on the handheld's screen or in a window.

    Args:
        game: Start in the game with this ID instead of the launcher.
        data: The folder for saves and settings.
        config: The file that describes the hardware.
        size: The window's size in pixels, as WxH.
    """
    launch.play(game, data, config, _size(size) if size else None)


@cli.command
def script(
    file: Annotated[Path | None, Parameter(allow_leading_hyphen=True)] = None,
    /,
    *,
    data: Path | None = None,
    config: Path | None = None,
    size: str = "720x1280",
    seed: int = 0,
) -> None:
    """Run commands against the app on mock hardware, answering each with a line of JSON.

    Args:
        file: A command a line. Standard input if left out.
        data: The folder for saves and settings. A throwaway one if left out.
        config: The file that describes the hardware.
        size: The screen's size in pixels, as WxH.
        seed: The same seed and script give the same answers.
    """
    launch.script(file, data, config, _size(size), seed)


@cli.command
def remote(*command: Annotated[str, Parameter(allow_leading_hyphen=True)]) -> None:
    """Send one command to the running app, such as `state` or `tap 0.5 0.5`.

    Args:
        command: The command and its arguments.
    """
    if not command:
        launch.fail("remote needs a command, such as: tapdeck remote state")
    launch.remote(list(command))


@cli.command
def demo(game: str, /, *, stress: bool = False, msaa: Literal[0, 1, 2, 4, 8] | None = None) -> None:
    """Watch a bot play a game. Saves are untouched.

    Args:
        game: The game's ID.
        stress: Play at the load that the benchmarks measure.
        msaa: Samples a pixel, instead of the config's. 0 is off.
    """
    launch.demo(game, stress, msaa)


@cli.command(name="config")
def show_config(*, config: Path | None = None) -> None:
    """Print the hardware settings in force as JSON, or say what is wrong with the file.

    Args:
        config: The file to read.
    """
    launch.show_config(config)


@cli.command
def doctor(
    *, buzz: bool = False, beep: bool = False, touch: bool = False, config: Path | None = None
) -> None:
    """Check each part, and say what is wrong and how to fix it. The games stop meanwhile.

    Args:
        buzz: Run the motor.
        beep: Play a chime.
        touch: Show touches and button presses for 15 seconds.
        config: The file that describes the hardware.
    """
    from firmware.doctor import command

    command.doctor(config, buzz=buzz, beep=beep, touch=touch)


@cli.command
def update(host: str, bundle: Path | None = None, /) -> None:
    """Install a new version on a handheld over SSH. It goes back by itself if that does not work.

    Args:
        host: The handheld, as [USER@]NAME[:PORT].
        bundle: What scripts/image made, or a wheel for Raspberry Pi OS. The last built if left out.
    """
    from firmware.update import client

    client.update(host, bundle)


@cli.command
def rollback(host: str, /) -> None:
    """Take a handheld back to the version that it had before its last update.

    Args:
        host: The handheld, as [USER@]NAME[:PORT].
    """
    from firmware.update import client

    client.rollback(host)


@cli.command
def status(host: str | None = None, /, *, json: bool = False) -> None:
    """Show the version, slots, battery, storage and saves.

    Args:
        host: A handheld, as [USER@]NAME[:PORT]. This machine if left out.
        json: Print one line of JSON instead.
    """
    from firmware.update import client

    client.show_status(host, json)


@cli.command
def backup(file: FileOrPipe, host: str | None = None, /, *, data: Path | None = None) -> None:
    """Copy all saves and settings into one file.

    Args:
        file: A new file, a folder to make one in, or - for standard output.
        host: A handheld, as [USER@]NAME[:PORT]. This machine if left out.
        data: This machine's folder for saves and settings.
    """
    from firmware.backup import commands

    commands.backup(file, host, data)


@cli.command
def restore(file: FileOrPipe, host: str | None = None, /, *, data: Path | None = None) -> None:
    """Put a backup's saves and settings in place, keeping those that they replace.

    Args:
        file: What `tapdeck backup` made, or - for standard input.
        host: A handheld, as [USER@]NAME[:PORT]. This machine if left out.
        data: This machine's folder for saves and settings.
    """
    from firmware.backup import commands

    commands.restore(file, host, data)


def _size(text: str) -> launch.Size:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[x\u00d7]\s*(\d{1,6})\s*", text, re.IGNORECASE)
    width, height = map(int, found.groups()) if found else (0, 0)
    if min(width, height) < SMALLEST_SIDE or max(width, height) > LARGEST_SIDE:
        launch.fail(
            f"--size must be WxH, such as 720x1280, with each side from {SMALLEST_SIDE} to "
            f"{LARGEST_SIDE} pixels, not '{text}'"
        )
    return width, height
