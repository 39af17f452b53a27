"""`tapdeck.toml`, which describes the hardware. See docs/owner/config.md."""

from tapdeck.firmware.storage.config.loading import load_config, read_config
from tapdeck.firmware.storage.config.schema import Config

__all__ = ["Config", "load_config", "read_config"]
