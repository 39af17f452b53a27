"""Erasing one game, and undoing that."""

from functools import partial

from tapdeck.engine.idle.numbers import duration
from tapdeck.engine.ui import Scroller, Ui, icons, theme, widgets
from tapdeck.firmware.core.installed_game import GameSlot
from tapdeck.firmware.shell.page import TOP, Page
from tapdeck.firmware.shell.preferences import STEP_STYLE

LIST = (0.0, TOP, 360.0, 640 - TOP)
PITCH = 136.0


class ErasePage(Page):
    name = "erase"
    title = "Erase a game"

    def enter(self) -> None:
        self._list = Scroller(bar_colour="#FFFFFF55")

    def draw_content(self, ui: Ui) -> None:
        slots = list(self.navigator.slots.values())
        with self._list.view(ui, LIST, PITCH * len(slots)):
            for row in self._list.rows(PITCH, len(slots)):
                self._draw_game(ui, slots[row], TOP + row * PITCH)

    def _draw_game(self, ui: Ui, slot: GameSlot, top: float) -> None:
        records = self.system.records
        record, can_undo = records.of(slot.id), records.can_undo(slot.id)
        ui.box((16, top, 328, PITCH - 12), theme.WHITE, 22)
        ui.text(slot.game.title, 30, top + 23, 19, fit=300)
        summary = f"Played for {duration(record.play_seconds)}. Trophies: {len(record.trophies)}"
        if slot.is_new:
            summary = "Erased. Undo brings it all back." if can_undo else "Nothing to erase"
        ui.text(summary, 30, top + 45, 13, theme.MUTED, fit=300)
        erase, rect = partial(self._erase, slot), (28, top + 62, 184, 52)
        name = f"erase.{slot.id}"
        widgets.hold_button(ui, name, rect, erase, "Erase", icons.BIN, enabled=not slot.is_new)
        if can_undo:
            undo, rect = partial(self._undo, slot), (220, top + 62, 112, 52)
            widgets.button(ui, f"undo.{slot.id}", rect, undo, "Undo", style=STEP_STYLE)

    def _erase(self, slot: GameSlot) -> None:
        self.system.records.erase(slot, self.system.device.clock.wall())

    def _undo(self, slot: GameSlot) -> None:
        records = self.system.records
        if records.can_undo(slot.id) and not records.undo_erase(
            slot, self.system.device.clock.wall()
        ):
            self.system.notify(f"The erased copy of {slot.game.title} is no longer on the card.")
