"""`tapdeck.toml`, which describes the hardware. See docs/owner/config.md."""

from tapdeck.firmware.storage.config.loading import load_config
from tapdeck.firmware.storage.config.schema import Config
from tapdeck.firmware.storage.mistakes import ConfigError

__all__ = ["Config", "ConfigError", "load_config"]
