"""Where this machine keeps its saves and its config file."""

import os
from pathlib import Path

from tapdeck.firmware.storage.text import saved_as

CONFIG_NAME = "tapdeck.toml"


def data_folder(chosen: Path | None) -> Path:
    if chosen := chosen or _from_environment("TAPDECK_DATA"):
        return chosen
    import platformdirs  # A handheld's paths are in its environment.

    return platformdirs.user_data_path("tapdeck", appauthor=False)


def config_file(chosen: Path | None) -> Path | None:
    """A file that was asked for must be there. The usual one is optional."""
    if chosen:
        return chosen
    usual = _from_environment("TAPDECK_CONFIG")
    if usual is None:
        import platformdirs

        usual = platformdirs.user_config_path("tapdeck", appauthor=False) / CONFIG_NAME
    usual = saved_as(usual)
    return usual if os.path.lexists(usual) else None


def _from_environment(name: str) -> Path | None:
    return Path(value) if (value := os.environ.get(name)) else None
