"""Counting an open game's play time, and awarding its trophies."""

from tapdeck.engine.ui import icons, theme
from tapdeck.engine.ui_sounds import TROPHY
from tapdeck.firmware.core.installed_game import GameSlot
from tapdeck.firmware.core.system import System
from tapdeck.firmware.shell.toasts import Toast

JUDGE_EVERY_SECONDS = 1.0
SAVE_EVERY_SECONDS = 60.0
TOAST_SECONDS = 2.6
TOAST_COLOURS = (theme.INK, theme.GOLD, theme.CREAM)


class Referee:
    def __init__(self, slot: GameSlot, system: System) -> None:
        self._slot = slot
        self._system = system
        self._record = system.records.of(slot.id)
        self._judged_at = self._saved_at = self._record.play_seconds

    def advance(self, seconds: float, state: object) -> None:
        self._record.play_seconds += seconds
        played = self._record.play_seconds
        if played - self._judged_at >= JUDGE_EVERY_SECONDS:
            self._judged_at = played
            if self._award(state) or played - self._saved_at >= SAVE_EVERY_SECONDS:
                self._save()

    def stop(self, state: object) -> None:
        self._award(state)
        self._save()

    def _award(self, state: object) -> bool:
        won = [
            trophy
            for trophy in self._slot.game.trophies
            if trophy.id not in self._record.trophies and trophy.progress(state) >= trophy.target
        ]
        if won:
            self._record.trophies += [trophy.id for trophy in won]
            text = f"Trophy: {won[0].title}" if len(won) == 1 else f"{len(won)} new trophies!"
            self._system.toasts.add(Toast(text, icons.TROPHY, TOAST_COLOURS, TROPHY, TOAST_SECONDS))
        return bool(won)

    def _save(self) -> None:
        self._saved_at = self._record.play_seconds
        self._system.records.save()
