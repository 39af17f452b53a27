"""The running handheld: one frame at a time, from touch to picture."""

import logging
from collections.abc import Callable
from functools import partial

from tapdeck.device.parts import ButtonEvent, TouchEvent
from tapdeck.engine.colour import fade
from tapdeck.engine.easing import ease_out
from tapdeck.engine.input import Key
from tapdeck.engine.ui import Ui, Viewport
from tapdeck.engine.ui.frame import Frame
from tapdeck.engine.ui_sounds import CLICK
from tapdeck.firmware.core.battery_watch import BatteryWatch
from tapdeck.firmware.core.bookmark import Bookmark
from tapdeck.firmware.core.catalogue import Catalogue
from tapdeck.firmware.core.installed_game import GameSlot
from tapdeck.firmware.core.sleep import Sleeper
from tapdeck.firmware.core.system import System
from tapdeck.firmware.runtime.fingers import Fingers
from tapdeck.firmware.runtime.pace import Pace
from tapdeck.firmware.shell.launcher import Launcher
from tapdeck.firmware.shell.play import PlayScreen
from tapdeck.firmware.shell.power import PowerSheet
from tapdeck.firmware.shell.screen import Screen

log = logging.getLogger(__name__)

LONGEST_ANIMATION_STEP_SECONDS = 0.1
ABSENCE_SECONDS = 10.0
"""A longer wait between frames, as when a laptop is shut, is time away."""
CROSSING_SECONDS = 0.2
DARK = "#000000"


class App:
    """Also the screens' `Navigator`."""

    def __init__(self, system: System, games: Catalogue, rotation: int) -> None:
        self.system = system
        self.wants_power_off = False
        self._device = device = system.device
        self.slots = {
            game_id: GameSlot(game_id, game, system.store, device.clock)
            for game_id, game in games.items()
        }
        self.ui = Ui(Viewport(device.display.size, rotation), partial(system.play, CLICK))
        self._fingers = Fingers(self.ui)
        self._frame_at = device.clock.monotonic()
        self._pace = Pace()
        self._boot_date: float | None = None
        self._veil, self._veil_seconds = self.ui.background_colour, 0.0
        self.sleeper = Sleeper(system, self._put_down, self._wake_up, self._offer_power_off)
        self._battery = BatteryWatch(system)
        self._power_sheet = PowerSheet(self)
        self._bookmark = Bookmark(system)
        self.screen: Screen = Launcher(system, self)
        if game_id := self._bookmark.game_to_resume(self.slots):
            self.open(game_id)
        else:
            self.screen.enter()

    @property
    def crossing(self) -> bool:
        """Whether the last screen's colour is still fading from this one."""
        return self._veil_seconds > 0

    def open(self, game_id: str) -> None:
        self._go(lambda: PlayScreen(self.slots[game_id], self.system, self))

    def home(self) -> None:
        self._go(lambda: Launcher(self.system, self))

    def show(self, screen: Screen) -> None:
        self._go(lambda: screen)

    def power_off(self) -> None:
        self.wants_power_off = True

    def frame(self) -> Frame:
        """Read the input, move time on to now, and say what the screen should show."""
        events: list[TouchEvent | ButtonEvent] = [*self._device.touchscreen.read()]
        events += self._device.buttons.read()
        before, self._frame_at = self._frame_at, self._device.clock.monotonic()
        seconds = min(self._frame_at - before, LONGEST_ANIMATION_STEP_SECONDS)
        was_asleep = self.sleeper.asleep
        if self._frame_at - before > ABSENCE_SECONDS and not was_asleep:
            self._guarded(partial(self.screen.interrupt, self._frame_at - before))
            self.sleeper.wake()
        events = self.sleeper.admit(sorted(events, key=lambda event: event.at))
        if not self.sleeper.asleep:
            self._guarded(partial(self._play, self._frame_at if was_asleep else before, events))
        self.sleeper.tend(touching=bool(self._fingers))
        self.wants_power_off |= self._battery.must_shut_down(asleep=self.sleeper.asleep)
        if self.sleeper.asleep:
            return self._dark()
        self._bookmark.advance(seconds)
        self._follow_the_date()
        if self.system.world and not self.screen.urgent:
            self.system.world.link.tend()
        self.system.tend_saves()
        acted = bool(events or self._fingers)
        if not self._guarded(lambda: self._draw(seconds, acted)):
            self._draw(seconds, acted)
        return self.ui.finish()

    def close(self) -> None:
        """Save everything. Games that are not open keep the time that they are owed."""
        self._guarded(self.screen.leave)
        for slot in self.slots.values():
            slot.save_time_away()
        self._bookmark.started_well()

    def crashed(self, error: Exception) -> None:
        """Leave a screen that raised, for the launcher. If that raised, there is nowhere to go."""
        if isinstance(self.screen, Launcher):
            raise error
        log.error("%s raised an error", self.screen.name, exc_info=error)
        self._device.motor.stop()
        if isinstance(self.screen, PlayScreen):
            slot = self.screen.slot
            slot.reload()
            self.system.notify(
                f"{slot.game.title} had a problem and closed. Your last save is safe."
            )
        else:
            self.system.notify("That page had a problem and closed.")
        self._show(Launcher(self.system, self))

    def _play(self, before: float, events: list[TouchEvent | ButtonEvent]) -> None:
        """Each input takes effect at its own timestamp, so play is the same at any frame rate."""
        stalled = self._pace.is_stall(self._frame_at - before)
        reached = before
        for event in events:
            at = min(max(event.at, reached), self._frame_at)
            self.screen.advance(at - reached, stalled=stalled)
            reached = self.ui.controls.now = at
            if isinstance(event, TouchEvent):
                self._fingers.deliver(event, self.screen.touch)
            elif not self._power_sheet.is_open:
                self.screen.key(Key(event.name, event.down), covered=self.ui.overlay is not None)
        self.screen.advance(self._frame_at - reached, stalled=stalled)
        self.ui.controls.advance(self._frame_at, len(self._fingers))

    def _follow_the_date(self) -> None:
        """Ledgers note a new date at once, or a power cut would pay the jump as time away."""
        clock = self._device.clock
        boot_date = clock.wall() - clock.monotonic() if clock.trusted() else 0.0
        if self._boot_date is not None and abs(boot_date - self._boot_date) > ABSENCE_SECONDS:
            for slot in self.slots.values():
                if slot.id != self.screen.name:
                    slot.save_time_away()
        self._boot_date = boot_date

    def _draw(self, seconds: float, acted: bool) -> None:
        ui = self._begin(seconds)
        self.screen.draw(ui)
        self.screen.settle(acted=acted)
        if self.system.world:
            self.system.world.draw(ui)
        self._power_sheet.draw(ui, self._power_sheet.draw_content)
        self._veil_seconds -= seconds
        if self.crossing:
            ui.wash(fade(self._veil, 1 - ease_out(1 - self._veil_seconds / CROSSING_SECONDS)))
        if sound := self.system.toasts.draw(ui, held=self.screen.urgent):
            self.system.play(sound)
        if self.system.settings.frame_times:
            self.system.frame_times.draw(ui)

    def _dark(self) -> Frame:
        self._begin(0.0).background(DARK)
        return self.ui.finish()

    def _begin(self, seconds: float) -> Ui:
        ui, viewport = self.ui, self.ui.viewport
        if viewport.panel != self._device.display.size:
            viewport = Viewport(self._device.display.size, viewport.rotation)
        ui.calm = self.system.settings.reduced_motion
        ui.begin(viewport, seconds)
        return ui

    def _put_down(self) -> None:
        """Let go of the screen, for sleep or for another."""
        self._fingers.disown()
        self._power_sheet.close()
        self._guarded(self.screen.leave)

    def _wake_up(self) -> None:
        self._veil, self._veil_seconds = DARK, CROSSING_SECONDS
        self._guarded(self.screen.wake)

    def _offer_power_off(self) -> None:
        self._guarded(self.screen.interrupt)
        self._power_sheet.open()

    def _go(self, make_screen: Callable[[], Screen]) -> None:
        self.sleeper.wake()
        self._put_down()
        self._guarded(lambda: self._show(make_screen()))

    def _show(self, screen: Screen) -> None:
        self._fingers.disown()
        if self.system.world:
            self.system.world.close_sheets()
        self._veil, self._veil_seconds = self.ui.background_colour, CROSSING_SECONDS
        self.screen = screen
        self._bookmark.mark(screen.name if isinstance(screen, PlayScreen) else None)
        screen.enter()

    def _guarded(self, action: Callable[[], None]) -> bool:
        """Return whether the action finished."""
        try:
            action()
        except Exception as error:
            self.crashed(error)
            return False
        return True
