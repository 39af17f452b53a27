"""The words around the medallion: the score, and what to do."""

import math

from tapdeck.games.dot_and_cross.balance import Shape
from tapdeck.games.dot_and_cross.events import Counted, Event, LevelReached, Scored
from tapdeck.games.dot_and_cross.models.palette import YELLOW, Mood
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.runs import Run
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules, twists
from tapdeck.ui import Floaters, Ui, clamp, icons, overshoot, theme, wobble

MIDDLE = 180
BANNER_SECONDS = 1.6
COACHED_POINTS = 15
"""Until the player has scored this many in all, each shape comes with its instruction."""


class Hud:
    def __init__(self) -> None:
        self._points = Floaters(21, pill=theme.CREAM, rise_points=26, life_seconds=0.55, most=2)
        self._time = 0.0
        self._scored_at = self._levelled_at = self._counted_at = -math.inf
        self._side = 1

    def react(self, event: Event) -> None:
        match event:
            case Scored():
                self._scored_at = self._time
                self._points.add("+1", MIDDLE + 111 * self._side, 210, turn=0.17 * self._side)
                self._side = -self._side
            case LevelReached():
                self._levelled_at = self._time
            case Counted():
                self._counted_at = self._time

    def advance(self, seconds: float) -> None:
        self._time += seconds
        self._points.advance(seconds)

    def draw(self, ui: Ui, rules: Rules, mood: Mood) -> None:
        best = max(rules.state.best_score, rules.run.score)
        if best:
            ui.pill((264, 16, 84, 36), mood.light, str(best), 17, icon=icons.TROPHY, radius=18)
        if rules.phase is Phase.READY:
            self._draw_invitation(ui)
            return
        bump = 0.12 * wobble((self._time - self._scored_at) / 0.3, swings=1)
        with ui.moved(scale=1 + bump, about=(MIDDLE, 80)):
            ui.text(str(rules.run.score), MIDDLE, 80, 84, align="centre", fit=160)
        self._draw_level(ui, rules.run)
        self._points.draw(ui)
        if rules.phase is Phase.COUNTDOWN:
            pop = 0.5 + 0.5 * overshoot((self._time - self._counted_at) / 0.2)
            with ui.moved(scale=pop, about=(MIDDLE, 335)):
                ui.text(str(rules.beats_left), MIDDLE, 335, 110, align="centre")
            _caption(ui, "Get ready")
        elif rules.state.points_scored + rules.run.score < COACHED_POINTS:
            _caption(ui, "Tap!" if rules.shape is Shape.DOT else "Don't tap!")

    def _draw_level(self, ui: Ui, run: Run) -> None:
        level, age = run.level, self._time - self._levelled_at
        if age > BANNER_SECONDS:
            kind = "Daily run · " if daily.day_of(run.seed) else ""
            ui.text(f"{kind}Level {level}", MIDDLE, 132, 18, align="centre")
            return
        news = " + ".join(twist.value for twist in twists(level) if not ui.calm) or "Faster"
        text = f"Level {level}: {news}!"
        width = min(336, ui.measure(text, 18) + 32)
        size = overshoot(age / 0.25) * (0.6 + 0.4 * clamp((BANNER_SECONDS - age) / 0.1))
        with ui.moved(scale=size, about=(MIDDLE, 138)):
            ui.pill((MIDDLE - width / 2, 121, width, 34), theme.INK, text, 18, theme.CREAM)

    def _draw_invitation(self, ui: Ui) -> None:
        if not ui.has_toast:
            ui.text("Dot and Cross", MIDDLE, 104, 36, align="centre")
        below_toast = ui.ease("invitation", 24 * ui.has_toast)
        with ui.moved(
            dy=below_toast, scale=1 + 0.03 * math.sin(self._time * 4), about=(MIDDLE, 150)
        ):
            invitation = (70, 132, 220, 36)
            ui.pill(invitation, theme.INK, "Tap anywhere to start", 17, theme.CREAM, radius=18)


def draw_lessons(ui: Ui, dot: Mood) -> None:
    _lesson(ui, 20, dot, "Dot", "Tap in time")
    _lesson(ui, 185, YELLOW, "Cross", "Don't tap")


def _caption(ui: Ui, text: str) -> None:
    ui.text(text, MIDDLE, 520, 22, align="centre")


def _lesson(ui: Ui, x: float, mood: Mood, name: str, advice: str) -> None:
    ui.slab((x, 540, 155, 74), theme.CREAM, theme.SHADOW, 22, 4)
    ui.circle(x + 34, 575, 23, mood.well)
    if mood is YELLOW:
        ui.icon(icons.CROSS, x + 34, 575, 32, mood.shape)
    else:
        ui.circle(x + 34, 575, 15, mood.shape)
    ui.text(name, x + 65, 565, 19)
    ui.text(advice, x + 65, 587, 14, theme.MUTED)
