"""The smallest game, which records what the firmware tells it."""

import msgspec

from tapdeck.engine.achievements import Trophy
from tapdeck.engine.game import Card, Diorama, Game
from tapdeck.engine.scene import CUBE, Camera, Light, Scene


class Count(msgspec.Struct):
    taps: int = 0
    played_seconds: float = 0.0
    away_seconds: float = 0.0


class Counter(Game[Count]):
    title = "Counter"
    state_type = Count
    trophies = (Trophy("taps", "Tapper", "Tap 50 times", 50, lambda state: state.taps),)

    def __init__(self, state, host):
        super().__init__(state, host)
        self.inputs = []

    @classmethod
    def card(cls, state, away_seconds):
        fill = ((0, "#FFFFFF"), (1, "#EEEEEE"))
        return Card(f"{state.taps} taps", f"{away_seconds:.0f} s away", fill, "#CCCCCC")

    @classmethod
    def diorama(cls, state):
        scene = Scene(Camera(50, 30, 30), Light())
        cube = scene.show(CUBE)
        return Diorama(scene, lambda seconds: cube.place(turn=(0, seconds, 0)))

    def advance(self, seconds):
        self.state.played_seconds += seconds

    def touch(self, touch):
        self.inputs.append(touch)
        if touch.phase == "down":
            self.state.taps += 1
            self.host.vibrate([50])

    def key(self, key):
        self.inputs.append(key)

    def catch_up(self, seconds):
        self.state.away_seconds += seconds

    def draw(self, ui):
        ui.background("#336699")
