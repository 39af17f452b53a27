"""The real app on mock hardware, driven as a player would. Journey tests get one as `handheld`."""

from types import SimpleNamespace

from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.firmware.runtime.setup import Setup
from tests.rigs.driving import open_on
from tests.rigs.layout import layout_faults


class Handheld:
    """Every script command is a method: `handheld.tap(0.5, 0.5)`. One that fails raises."""

    def __init__(self, display, setup: Setup):
        self.script = ScriptedHandheld(display, setup)
        self.data = setup.data
        self.clock = self.script.clock

    def __getattr__(self, command):
        def run(*words):
            reply = self.script.run(" ".join(map(str, (command, *words))))
            assert reply["ok"], reply["error"]
            return SimpleNamespace(**reply)

        return run

    @property
    def app(self):
        return self.script.running.app

    @property
    def hardware(self):
        return self.script.hardware

    @property
    def screen(self):
        return self.app.screen.name

    @property
    def overlay(self):
        return self.app.ui.overlay

    @property
    def game(self):
        """The `game` of `state`, without using up its sounds and vibrations."""
        return SimpleNamespace(**self.app.screen.report())

    @property
    def buttons(self):
        """Whether each visible button is enabled."""
        return {area.id: area.enabled for area in self.app.ui.buttons()}

    @property
    def texts(self):
        return [text for text, _ in self.app.ui.texts()]

    def centre_of(self, button):
        x, y, width, height = next(a.rect for a in self.app.ui.buttons() if a.id == button)
        return self.app.ui.viewport.to_fractions(x + width / 2, y + height / 2)

    def hold(self, button, seconds):
        self.down(9, *self.centre_of(button))
        self.wait(seconds)
        if not self.script.is_off:
            self.up(9)
            self.wait(1 / 60)

    def swipe(self, x, start_y, end_y, frames=6):
        self.down(9, x, start_y)
        for frame in range(1, frames + 1):
            self.move(9, x, start_y + (end_y - start_y) * frame / frames)
            self.wait(1 / 60)
        self.up(9)
        self.wait(1 / 60)

    def start_from(self, game_id, state):
        """Open a game on a made-up save."""
        open_on(self.script, game_id, state)

    def picture(self):
        return self.script.running.screenshot()

    def frame_cost(self):
        """Rasterise the current frame: draw_calls, triangles and uploaded_bytes."""
        self.script.running.draw()
        return self.script.running.renderer.cost

    def layout_faults(self):
        return layout_faults(self.app.ui)
