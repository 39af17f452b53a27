"""Keeping the app's games in step with the add-ons folder, and switching off any that harms it.

Nothing is imported until the first frame has been shown, and then only on another thread.
"""

# ruff: noqa: PTH112 - Path.is_dir raises for a folder that can't be read
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tapdeck.device.pi.sysfs import read_word
from tapdeck.engine.game import Game
from tapdeck.firmware.core.add_ons import modules
from tapdeck.firmware.core.add_ons.stored import AddOn, Faults, Index, InUse, Shelf
from tapdeck.firmware.core.game_mistake import explain
from tapdeck.firmware.core.installed_game import InstalledGame
from tapdeck.firmware.core.job import Job
from tapdeck.firmware.core.package import game_entries
from tapdeck.firmware.runtime import hangs
from tapdeck.firmware.runtime.app import App
from tapdeck.firmware.runtime.setup import Setup
from tapdeck.firmware.shell.play import PlayScreen
from tapdeck.firmware.storage import player_files
from tapdeck.language import N_

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 0.25
MOST_CRASHES = 3
CRASHES_COUNT_SECONDS = 3600
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")

COULD_NOT_LOAD = N_("{game} could not be loaded, and is switched off.")
HUNG = N_("{game} stopped answering, and is switched off.")
KEPT_CRASHING = N_("{game} kept crashing, and is switched off.")
MISSING = N_("The game {game} is not installed. Its saves are kept.")


class AddOnKeeper:
    def __init__(self, app: App, setup: Setup) -> None:
        self.is_on_hold: Callable[[], bool] = lambda: not setup.add_ons
        """As while an update is on trial, so that no add-on can make it fail."""
        self.loaded: dict[str, AddOn] = {}
        self._app = app
        self._shelf = Shelf(setup.data.absolute())
        self._card_games = setup.card_games
        self._index = Index()
        self._index_stamp: object = None
        self._faults = Faults()
        self._has_started = False
        self._look_at = -float("inf")
        self._in_use: list[str] = []
        self._was_open: str | None = None
        self._loading: tuple[str, AddOn, Job[type[Game[Any]]]] | None = None
        self._card_job: Job[list[str]] | None = None
        self._watch: hangs.HangWatch | None = None
        self._hung: list[str] = []

    def tend(self) -> None:
        """Call between frames."""
        if self.is_on_hold():
            return
        now = self._app.device.clock.monotonic()
        if now >= self._look_at:
            self._look_at = now + LOOK_EVERY_SECONDS
            self._look()
        if self._card_job and self._card_job.outcome.done():
            self._tell_of_card(self._card_job.outcome)
        if self._loading:
            self._finish_loading(*self._loading)
        if self._hung:
            self._follow_index()
        if self.loaded or self._in_use:
            self._note_in_use(self._suspects())

    def is_busy(self) -> bool:
        """Whether a game may be about to appear."""
        self._look_at = -float("inf")
        self.tend()
        return bool(self._loading or self._card_job) and not self.is_on_hold()

    def finish(self) -> None:
        while self.is_busy():
            time.sleep(0.005)

    def why_absent(self, game_id: str) -> str | None:
        """For one that was installed."""
        add_on = self._shelf.index().games.get(game_id)
        if add_on is None:
            return None
        if self.is_on_hold():
            return "add-ons wait until an update's trial has ended"
        return self._faults.switched_off.get(add_on.folder, "its files are missing")

    def close(self) -> None:
        if self._watch:
            self._watch.close()
        for game_id in self.loaded:  # After a restore, the next app runs in this process.
            modules.forget(self._app.games[game_id].type)
        if not self._app.navigator.has_given_up:
            self._note_in_use([])

    def _look(self) -> None:
        stamp = self._shelf.stamp()
        if self._has_started and stamp == self._index_stamp:
            return
        self._index_stamp = stamp
        before = self._index.games
        self._index = self._shelf.index()
        if not self._has_started:
            self._start()
        else:
            for game_id, add_on in self._index.games.items():
                if add_on != before.get(game_id):
                    self._app.toasts.announce(N_("{game} is installed.", game=add_on.title))
        self._name_the_missing({*before, *self._index.games, *self._saved_ids()})
        self._follow_index()

    def _start(self) -> None:
        self._has_started = True
        self._faults = self._shelf.faults()
        left = self._shelf.in_use()
        self._in_use = left.folders
        if left.folders and left.boot == read_word(BOOT_ID):  # Or it was the power that went.
            self._count_crash(left.folders)
        if self._card_games and os.path.isdir(self._card_games):
            self._card_job = Job("add-ons", partial(_follow_card, self._card_games, self._shelf))

    def _count_crash(self, folders: list[str]) -> None:
        now = time.time()
        for add_on in self._index.games.values():
            if add_on.folder in folders:
                earlier = self._faults.crashed_at.get(add_on.folder, [])
                times = [now, *(at for at in earlier if abs(now - at) < CRASHES_COUNT_SECONDS)]
                self._faults.crashed_at[add_on.folder] = times
                if len(times) >= MOST_CRASHES:
                    self._switch_off(add_on, KEPT_CRASHING, "it kept crashing the app")
        self._keep_faults()

    def _saved_ids(self) -> set[str]:
        data = self._shelf.data
        folders = (data / folder for folder in player_files.folders(data).values())
        saves = (file.name for folder in folders for file in folder.glob("saves/*.json"))
        return set(map(player_files.save_of, saves)) - {""}

    def _name_the_missing(self, expected: set[str]) -> None:
        """Each is named once."""
        present = {name for name, add_on in self._index.games.items() if self._has_files(add_on)}
        missing = expected - present - self._index.uninstalled
        missing -= self._app.games.keys() - self.loaded.keys()
        if missing:  # One with an entry point has had its own notice.
            missing -= game_entries().names
        for game_id in sorted(missing - self._faults.named_missing):
            self._app.toasts.notify(MISSING.format(game=game_id))
        if missing != self._faults.named_missing:
            self._faults.named_missing = missing
            self._keep_faults()

    def _has_files(self, add_on: AddOn) -> bool:
        return os.path.isdir(self._shelf.folder / add_on.folder)

    def _follow_index(self) -> None:
        """Take out what should no longer be there, and start to load the next that should."""
        while self._hung:
            self._app.toasts.notify(HUNG.format(game=self._hung.pop()))
        wanted = {
            game_id: add_on
            for game_id, add_on in self._index.games.items()
            if add_on.folder not in self._faults.switched_off and self._has_files(add_on)
        }
        for game_id in [name for name, add_on in self.loaded.items() if wanted.get(name) != add_on]:
            if self._app.screen.name == game_id and game_id in wanted:
                self._was_open = game_id
            self._app.remove_game(game_id)
            del self.loaded[game_id]
        due = sorted(wanted.keys() - self.loaded.keys())
        due.sort(key=lambda name: name != self._app.last_game)
        if due and not self._loading:
            self._load(due[0], wanted[due[0]])
        self._app.household.awaits_games = bool(self._loading)

    def _load(self, game_id: str, add_on: AddOn) -> None:
        self._watch = self._watch or hangs.HangWatch(self._on_hang)
        self._note_in_use([add_on.folder])
        work = partial(modules.load, self._shelf.folder / add_on.folder, add_on.entry)
        self._loading = (game_id, add_on, Job("add-ons", work))

    def _finish_loading(self, game_id: str, add_on: AddOn, job: Job[type[Game[Any]]]) -> None:
        if not job.outcome.done():
            if job.seconds < hangs.PATIENCE_TO_LOAD * hangs.patience_seconds():
                return
            hangs.stop_thread(job.thread)
            self._switch_off(add_on, HUNG, "it hung as it was loaded")
        elif self._shelf.index().games.get(game_id) != add_on:
            pass  # It was replaced meanwhile, so its files may have gone from under it.
        elif game_id in self._app.games:
            self._switch_off(add_on, COULD_NOT_LOAD, "a built-in game now has its ID")
        else:
            try:
                self._app.set_game(game_id, job.outcome.result())
            except BaseException as error:
                log.exception("The game %s could not be loaded", game_id)
                self._app.set_game(game_id, None)
                self._switch_off(add_on, COULD_NOT_LOAD, str(explain(error, modules.PREFIX)))
            else:
                self.loaded[game_id] = add_on
                self._arrive(self._app.games[game_id])
        self._loading = None
        self._look()
        self._follow_index()

    def _arrive(self, game: InstalledGame) -> None:
        with suppress(Exception, SystemExit):  # If its card kills the app, it is the only suspect.
            game.type.card(game.state, 0.0)
            game.type.diorama(game.state)
        if self._app.screen.name == "launcher" and game.id == self._was_open:
            self._was_open = None
            self._app.navigator.open(game.id)
        elif game.id == self._app.last_game:
            self._app.navigator.resume()

    def _suspects(self) -> list[str]:
        if self._loading:
            return [self._loading[1].folder]
        screen = self._app.screen
        names = [screen.name] if isinstance(screen, PlayScreen) else self.loaded
        return [self.loaded[name].folder for name in names if name in self.loaded]

    def _note_in_use(self, folders: list[str]) -> None:
        if folders != self._in_use:
            self._in_use = folders
            with suppress(OSError):
                self._shelf.keep_in_use(InUse(read_word(BOOT_ID), folders))

    def _on_hang(self, file: Path) -> None:
        """On the watch's thread, so it is on the card even if the game never lets go."""
        for add_on in self._index.games.values():
            if file.is_relative_to(self._shelf.folder / add_on.folder):
                self._faults.switched_off[add_on.folder] = f"it hung in {file.name}"
                self._keep_faults()
                self._hung.append(add_on.title)

    def _switch_off(self, add_on: AddOn, notice: str, cause: str) -> None:
        self._faults.switched_off[add_on.folder] = cause
        self._keep_faults()
        self._app.toasts.notify(notice.format(game=add_on.title))

    def _keep_faults(self) -> None:
        with suppress(OSError):  # The player has been told that nothing can be saved.
            self._shelf.keep_faults(self._faults)

    def _tell_of_card(self, outcome: Future[list[str]]) -> None:
        self._card_job = None
        if error := outcome.exception():
            log.error("The card's games could not be read", exc_info=error)
        for notice in [N_("The card's games could not be read.")] if error else outcome.result():
            self._app.toasts.notify(notice)
        self._look()


def _follow_card(games: Path, shelf: Shelf) -> list[str]:
    if not (shelf.index().from_card or any(file.suffix != ".txt" for file in games.iterdir())):
        return []
    from tapdeck.firmware.core.add_ons.installing import follow_card  # Few boots need it.

    return follow_card(games, shelf)
