"""Reading every file that an owner, or Imager, may have put on the first partition."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tapdeck.firmware.services.provision import imager
from tapdeck.firmware.services.provision.keys import add_keys
from tapdeck.firmware.services.provision.plan import Plan
from tapdeck.firmware.storage.config import Config, ConfigError, load_config
from tapdeck.firmware.storage.mistakes import Mistake
from tapdeck.firmware.storage.places import CONFIG_NAME
from tapdeck.firmware.storage.text import read_text, saved_as

KEY_FILES = "[Aa][Uu][Tt][Hh][Oo][Rr][Ii][SsZz][Ee][Dd]?[Kk][Ee][Yy]*"
"""With any ending, and however it is spelt."""


def read_plan(partition: Path) -> Plan:
    """tapdeck.toml comes last, so it wins over what Imager wrote."""
    plan = Plan()
    _read(plan, partition / imager.COMMAND_LINE, imager.add_command_line)
    _read(plan, partition / imager.NETWORK_CONFIG, imager.add_network_config)
    key_sources = {partition / imager.USER_DATA: imager.add_user_data}
    for file in sorted(partition.glob(KEY_FILES)):
        key_sources[file] = partial(add_keys, source=file.name)
    for file, add in key_sources.items():
        if not _read(plan, file, add):
            plan.keys_are_in_doubt = True
    _read_config(plan, partition / CONFIG_NAME)
    return plan


def _read(plan: Plan, file: Path, add: Callable[[Plan, str], None]) -> bool:
    """Return whether it went well. Every file is optional."""
    try:
        if file.exists():
            add(plan, read_text(file))
    except Mistake as mistake:
        plan.mistakes.append(mistake.in_file(file.name))
        return False
    return True


def _read_config(plan: Plan, usual: Path) -> None:
    file = saved_as(usual)
    if config := _config_in(file):
        plan.add_config(config, file.name)
    if file != usual and _config_in(usual) not in (None, Config()):
        plan.mistakes.append(f"{usual.name} is ignored while there is a {file.name}. Keep one.")


def _config_in(file: Path) -> Config | None:
    try:
        return load_config(file)
    except ConfigError:  # The app reads this file too, and shows its mistake.
        return None
