"""Powering the app on and off, on any hardware."""

import logging
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from PIL import Image

from tapdeck.device.parts import Device
from tapdeck.firmware.core.catalogue import Catalogue, installed_games
from tapdeck.firmware.core.journal import Journal
from tapdeck.firmware.core.system import System
from tapdeck.firmware.runtime.app import App
from tapdeck.firmware.storage.config import Config, ConfigError, load_config
from tapdeck.firmware.storage.saves import Store

log = logging.getLogger(__name__)

WELCOME_BACK = "welcome-back"


class UnknownGame(Exception):  # noqa: N818 - reads as the condition
    def __init__(self, game_id: str, known: list[str]) -> None:
        super().__init__(f"there is no game '{game_id}'; the games are {', '.join(known)}")


class Setup(Struct, frozen=True):
    """What the app starts from."""

    data: Path
    config: Config = Config()
    config_problem: str | None = None
    seed: int | None = None
    find_games: Callable[[Callable[[str], None]], Catalogue] = installed_games

    @classmethod
    def read(cls, data: Path, config_file: Path | None, seed: int | None = None) -> "Setup":
        """The app always starts: a bad config file means the defaults and a notice."""
        try:
            return cls(data, load_config(config_file) if config_file else Config(), seed=seed)
        except ConfigError as error:
            log.warning("Using the default config: %s", error)
            problem = str(error).replace(str(config_file), Path(config_file or "").name)
            return cls(data, config_problem=f"Using the default config. {problem}", seed=seed)


class Running:
    """The app on a device, from power on to `close`."""

    def __init__(self, device: Device, setup: Setup, journal: Journal) -> None:
        from tapdeck.engine.gl import (
            Renderer,  # GL may load only after the display has chosen its kind.
        )

        self.device = device
        self.data = setup.data
        self.store = Store(setup.data, device.clock)
        self.system = System(device, self.store, journal, setup.seed)
        self.journal = journal
        if (url := setup.config.leaderboard.url) != "none":
            from tapdeck.firmware.shell.ranks import WorldRanks

            self.system.world = WorldRanks.at(url, self.store, device.clock)
        self.frames_drawn = 0
        if setup.config_problem:
            self.system.notify(setup.config_problem)
        games = setup.find_games(self.system.notify)
        self.app = App(self.system, games, setup.config.display.rotation)
        self.renderer = Renderer(setup.config.display.msaa)

    def open(self, game_id: str) -> None:
        """A game that is already showing carries on, and so does its welcome-back sheet."""
        if game_id not in self.app.slots:
            raise UnknownGame(game_id, list(self.app.slots))
        self.app.sleeper.wake()
        if self.app.screen.name != game_id or self.app.ui.overlay not in (None, WELCOME_BACK):
            self.app.open(game_id)

    def step(self) -> None:
        """Run a frame, without rasterising it."""
        self.frame = self.app.frame()

    def draw(self) -> None:
        self._despite_the_game(lambda: self.renderer.draw(self.frame))
        self.frames_drawn += 1

    def screenshot(self) -> Image.Image:
        self._despite_the_game(lambda: self.renderer.draw(self.frame, complete=True))
        return self.renderer.read_screen(self.frame.viewport.panel)

    def close(self) -> None:
        """Save and let go of everything but the display."""
        self.device.motor.close()
        try:
            self.app.close()
        finally:
            self.store.close()
            self.device.speaker.close()
            self.system.audio.close()
            self.renderer.close()

    def _despite_the_game(self, draw: Callable[[], None]) -> None:
        """A game's code runs here too, when one of its models is first drawn as an icon."""
        try:
            draw()
        except Exception as error:
            self.app.crashed(error)
            self.step()
            draw()
