"""`tapdeck.toml`, which describes the hardware. See docs/owner/config.md."""

from pathlib import Path

from tapdeck.firmware.storage.config.errors import ConfigError
from tapdeck.firmware.storage.config.schema import Config

__all__ = ["Config", "ConfigError", "load_config"]


def load_config(path: Path) -> Config:
    from tapdeck.firmware.storage.config import (
        loading,  # Slow to import, and there may be no file to read.
    )

    return loading.load_config(path)
