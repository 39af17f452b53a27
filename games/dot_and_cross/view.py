"""The whole picture, for each phase of the game."""

from collections.abc import Callable

from engine.easing import ease_out
from engine.ui import Ui
from games.dot_and_cross import results
from games.dot_and_cross.bars import Bars
from games.dot_and_cross.hud import Hud
from games.dot_and_cross.medallion import Medallion
from games.dot_and_cross.palette import Mood, mood_for
from games.dot_and_cross.ranks import Ranks
from games.dot_and_cross.rules import Event, Lost, Phase, Rules
from games.dot_and_cross.runs import Shape

CARD_RISES_AFTER_SECONDS, CARD_RISE_SECONDS = 0.08, 0.3
CARD_RISE_POINTS = 440


class View:
    def __init__(self, rules: Rules, restart: Callable[[], None]) -> None:
        self._rules = rules
        self._restart = restart
        self._medallion = Medallion()
        self._bars = Bars()
        self._hud = Hud()
        self._ranks = Ranks(rules.state)
        self._over_seconds = 0.0

    def react(self, event: Event) -> None:
        self._medallion.react(event)
        self._hud.react(event)
        if isinstance(event, Lost):
            self._over_seconds = 0.0

    def advance(self, seconds: float) -> None:
        self._medallion.advance(seconds, self._rules)
        self._hud.advance(seconds)
        self._over_seconds += seconds

    def draw(self, ui: Ui, colour_blind: bool) -> None:
        rules = self._rules
        revealed = rules.phase in (Phase.PLAYING, Phase.OVER)
        mood = mood_for(rules.run.shape if revealed else Shape.DOT, colour_blind)
        ui.background(mood.background)
        self._medallion.draw(ui, rules.phase, mood)
        if rules.ending:
            self._draw_results(ui, rules.ending, mood)
        else:
            if rules.phase is not Phase.READY:
                self._bars.draw_tracks(ui, rules, mood)
                self._bars.draw_tubes(ui, rules)
            self._hud.draw(ui, rules, mood)
        self._ranks.draw(ui)

    def _draw_results(self, ui: Ui, ending: Lost, mood: Mood) -> None:
        risen = ease_out((self._over_seconds - CARD_RISES_AFTER_SECONDS) / CARD_RISE_SECONDS)
        jolt_x, jolt_y = self._medallion.scene.camera.jolt
        with ui.moved(jolt_x, jolt_y + (1 - risen) * (CARD_RISE_POINTS - ui.screen[1])):
            results.draw_card(ui, ending, self._rules.state.best_score, mood, self._over_seconds)
            ready = self._rules.may_restart
            results.draw_buttons(ui, mood, ready, self._restart, self._ranks.open)
