"""`tapdeck.toml`, which describes the hardware. See docs/config.md."""

from firmware.config.errors import ConfigError
from firmware.config.loading import load_config
from firmware.config.schema import Config

__all__ = ["Config", "ConfigError", "load_config"]
