"""The 3D stage: the medallion, its twists, its confetti and the shake."""

import math

from msgspec.structs import replace

from tapdeck.games.dot_and_cross.balance import Shape, Twist
from tapdeck.games.dot_and_cross.events import Event, LevelReached, Lost, Scored, Shown
from tapdeck.games.dot_and_cross.models import medallion as models
from tapdeck.games.dot_and_cross.models.palette import GREEN, YELLOW, Mood
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules, twists
from tapdeck.scene import CUBE, Burst, Camera, Light, Scene, Surface, mesh_of
from tapdeck.ui import Ui, approach, ease_out, fade, lerp, overshoot, theme, wobble

ZOOM, CENTRE = 41.0, (180.0, 338.0)
LIGHT = Light((-0.3, 0.42, 1.0), shadow_reach=3.8, shadow_texels=512)
PLAYING_TILT, OVER_TILT = -0.33, -0.24
OVER_SIZE, OVER_RISE = 0.66, (338 - 118) / ZOOM
POP_SECONDS, PRESS_SECONDS, RIPPLE_SECONDS, RETREAT_SECONDS = 0.16, 0.3, 0.4, 0.35
SPIN_RADIANS_PER_SECOND = 2.6
SHAKE_POINTS, SHAKE_SECONDS = 22.0, 0.55

BEADS = Burst(12, theme.CONFETTI, (2, 8), (0.16, 0.28), (0.55, 0.9), spread=(1, 1, 0.05), radius=3)
SCRAPS = replace(BEADS, count=30, size=(0.24, 0.36), stretch=(1, 0.6, 0.25))
SHOWER = replace(SCRAPS, count=70, speed=(5, 20), life_seconds=(0.9, 1.5), push=(0, 3, 0))


class Medallion:
    def __init__(self) -> None:
        self.scene = scene = Scene(Camera(ZOOM, anchor=CENTRE), LIGHT)
        self._dial = scene.add(mesh_of(models.dial, GREEN))
        self._dial.is_backdrop = True
        self._shape = scene.add(mesh_of(models.shape, GREEN))
        self._scraps = scene.add_particles(CUBE, 320, gravity=7, drag=4)
        self._beads = scene.add_particles(mesh_of(models.bead), 100, gravity=7, drag=4)
        self._halo = scene.add(mesh_of(models.halo), 2, surface=Surface.TRANSLUCENT)
        self._shadow = scene.add(mesh_of(models.shadow_catcher), surface=Surface.SHADOW_ONLY)
        self._time = 0.0
        self._shown_at = self._pressed_at = self._scored_at = -math.inf
        self._over = 0.0
        self._twisted = dict.fromkeys(Twist, 0.0)
        self._spin = 0.0
        self._place = (0.0, 0.0)

    def react(self, event: Event) -> None:
        x, y = self._place
        match event:
            case Shown():
                self._shown_at = self._time
            case Scored(shape):
                self._scored_at = self._time
                if shape is Shape.DOT:
                    self._pressed_at = self._time
                    self._scraps.burst((x, y, 1.5), SCRAPS)
                    self._beads.burst((x, y, 1.5), BEADS)
            case LevelReached():
                self._scraps.burst((x, y, 1.5), SHOWER)
            case Lost(new_best=new_best):
                self.scene.camera.shake(SHAKE_POINTS, SHAKE_SECONDS)
                if new_best:
                    self._scraps.burst((0, OVER_RISE, 3), SHOWER)

    def advance(self, seconds: float, rules: Rules) -> None:
        self._time += seconds
        self.scene.advance(seconds)
        self._over = approach(self._over, rules.phase is Phase.OVER, seconds, RETREAT_SECONDS)
        active = twists(rules.run.level) if rules.phase is Phase.PLAYING else ()
        for twist, amount in self._twisted.items():
            self._twisted[twist] = approach(amount, twist in active, seconds, 0.7)
        if Twist.SPIN in active:
            self._spin += seconds * SPIN_RADIANS_PER_SECOND * self._twisted[Twist.SPIN]
        else:
            self._spin = approach(self._spin, round(self._spin / math.tau) * math.tau, seconds, 0.8)

    def draw(self, ui: Ui, phase: Phase, mood: Mood, backdrop: Mood) -> None:
        if ui.calm:
            self._hold_still(phase)
        time, over = self._time, self._over
        drift, shrink = self._twisted[Twist.DRIFT], self._twisted[Twist.SHRINK]
        press = wobble((time - self._pressed_at) / PRESS_SECONDS, swings=1)
        size = lerp(1, OVER_SIZE, over) * (1 - 0.06 * press - 0.12 * drift)
        size *= 1 - shrink * (0.42 + 0.08 * math.sin(time * 3))
        x = 1.5 * drift * math.sin(time * 1.9)
        y = 0.9 * drift * math.sin(time * 2.7) + OVER_RISE * over
        self._place = x, y
        self._look_at(x, y)
        sway = 0.05 * math.sin(time * 1.3) + 0.25 * self._twisted[Twist.SPIN] * math.sin(self._spin)
        turn = (lerp(PLAYING_TILT, OVER_TILT, over), sway, -0.1 * over)
        self._dial.mesh, self._shape.mesh = mesh_of(models.dial, mood), mesh_of(models.shape, mood)
        self._dial.place((x, y, 0), size=size, turn=turn)
        self._shape.frame = self._dial.frame
        self._dial.put(0, turn=(0, 0, -self._spin))
        self._pose_shape(phase, mood)
        self._shadow.put(0, (x, y, -1.7 * size), size=size, colour=backdrop.shadow)
        self._pose_halo(phase, backdrop, size)
        ui.scene(self.scene)

    def _hold_still(self, phase: Phase) -> None:
        """The pop stays, since nothing else shows a shape repeating."""
        self._twisted, self._spin = dict.fromkeys(Twist, 0.0), 0.0
        self._over, self._scored_at = float(phase is Phase.OVER), -math.inf

    def _look_at(self, x: float, y: float) -> None:
        """The shadow map is small, so it follows the medallion. The picture does not move."""
        camera = self.scene.camera
        camera.target, camera.anchor = (x, y, 0), (CENTRE[0] + x * ZOOM, CENTRE[1] - y * ZOOM)

    def _pose_shape(self, phase: Phase, mood: Mood) -> None:
        self._shape.visible = phase is not Phase.COUNTDOWN
        size = 0.55 + 0.45 * overshoot((self._time - self._shown_at) / POP_SECONDS)
        if phase is Phase.READY:
            size = 0.97 + 0.04 * math.sin(self._time * 4)
        # A spinning sphere would carry its glints away from the light.
        spin = -self._spin if mood is YELLOW else 0.0
        self._shape.put(0, size=size, turn=(0, 0, spin))

    def _pose_halo(self, phase: Phase, mood: Mood, size: float) -> None:
        at = (*self._place, -1.9)
        if phase is Phase.OVER:
            self._halo.mesh, self._halo.count = mesh_of(models.rays), 0
            throb = 1 + 0.025 * math.sin(self._time * 5)
            self._halo.put(0, at, size=size * throb, colour=fade("#FFFFFF", 0.7 * self._over**4))
            return
        ripple = ease_out((self._time - self._scored_at) / RIPPLE_SECONDS)
        self._halo.mesh = mesh_of(models.halo)
        self._halo.put(0, at, size=size, colour=fade(mood.light, 0.6))
        spread = size * lerp(0.9, 1.35, ripple)
        self._halo.put(1, at, size=spread, colour=fade("#FFFFFF", 0.7 * (1 - ripple)))
        self._halo.count = 1 if ripple == 1 else 2
