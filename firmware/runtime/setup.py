"""What the app starts from."""

import logging
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from tapdeck.firmware.core.catalogue import Catalogue, installed_games
from tapdeck.firmware.storage.config import Config, ConfigError, load_config

log = logging.getLogger(__name__)


class Setup(Struct, frozen=True):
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
