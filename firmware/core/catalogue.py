"""Finding the installed games."""

import logging
import re
from collections.abc import Callable
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from tapdeck.engine.game import Game

log = logging.getLogger(__name__)

GROUP = "tapdeck.games"

Catalogue = dict[str, type[Game[Any]]]


def installed_games(notify: Callable[[str], None], only: str | None = None) -> Catalogue:
    """Games by ID in the launcher's order, or `only` that one if there is one. One that does not
    load is left out, with a notice."""
    games: Catalogue = {}
    entries = entry_points(group=GROUP)
    for entry in [each for each in entries if each.name == only] or entries:
        try:
            games[entry.name] = _load(entry)
        except (Exception, SystemExit):
            log.exception("The game %s could not be loaded from %s", entry.name, entry.value)
            notify(f"The game {entry.name} could not be loaded.")
    return dict(sorted(games.items(), key=lambda item: (item[1].launcher_order, item[0])))


def _load(entry: EntryPoint) -> type[Game[Any]]:
    if not re.fullmatch(r"[\w-]+", entry.name):
        raise ValueError("a game's ID names its save, so it is letters, digits and hyphens")
    game = entry.load()
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise TypeError(f"{entry.value} is not a Game")
    for needed in ("title", "state_type"):
        getattr(game, needed)
    msgspec.json.encode(game.state_type())  # A new game must be one that can be made and saved.
    return game
