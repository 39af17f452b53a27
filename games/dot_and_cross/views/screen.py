"""The whole picture, for each phase of the game."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial

from tapdeck import Host
from tapdeck.games.dot_and_cross.balance import Shape
from tapdeck.games.dot_and_cross.events import Event, Lost
from tapdeck.games.dot_and_cross.models.palette import STEADY, Mood, mood_for
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.records import daily_score
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules
from tapdeck.games.dot_and_cross.views import buttons, results
from tapdeck.games.dot_and_cross.views.bars import Bars
from tapdeck.games.dot_and_cross.views.hud import COACHED_POINTS, Hud, draw_lessons
from tapdeck.games.dot_and_cross.views.medallion import Medallion
from tapdeck.games.dot_and_cross.views.ranks import Ranks
from tapdeck.ui import Ui, ease_out

CARD_RISES_AFTER_SECONDS, CARD_RISE_SECONDS = 0.08, 0.3
CARD_RISE_POINTS = 440


class View:
    def __init__(self, rules: Rules, host: Host, start: Callable[[int | None], None]) -> None:
        """`start` takes a seed, or None for a new one."""
        self._rules = rules
        self._host = host
        self._start = start
        self.medallion = Medallion()
        self._bars = Bars()
        self._hud = Hud()
        self._ranks = Ranks(rules.state, host.local_time, host.world)
        self._over_seconds = 0.0

    def react(self, event: Event) -> None:
        self.medallion.react(event)
        self._hud.react(event)
        if isinstance(event, Lost):
            self._over_seconds = 0.0

    def advance(self, seconds: float) -> None:
        self.medallion.advance(seconds, self._rules)
        self._hud.advance(seconds)
        self._over_seconds += seconds

    def draw(self, ui: Ui, today: date | None) -> None:
        rules = self._rules
        revealed = rules.phase in (Phase.PLAYING, Phase.OVER)
        mood = mood_for(rules.run.shape if revealed else Shape.DOT, self._host.colour_blind)
        backdrop = STEADY if ui.calm else mood
        ui.background(backdrop.background)
        self.medallion.draw(ui, rules.phase, mood, backdrop)
        if rules.ending:
            self._draw_results(ui, rules.ending, backdrop, today)
        else:
            if rules.phase is not Phase.READY:
                self._bars.draw_tracks(ui, rules, backdrop)
                self._bars.draw_tubes(ui, rules)
            self._hud.draw(ui, rules, backdrop)
        if rules.phase is Phase.READY:
            self._draw_choices(ui, mood, backdrop, today)
        self._ranks.draw(ui, today)

    def _draw_choices(self, ui: Ui, mood: Mood, backdrop: Mood, today: date | None) -> None:
        state = self._rules.state
        if state.points_scored < COACHED_POINTS:
            draw_lessons(ui, mood)
            return
        if today:
            start = partial(self._start, daily.seed_for(today))
            buttons.wide_daily(ui, backdrop, daily_score(state, today), start)
        buttons.ranks(ui, backdrop, self._ranks.open, enabled=True)

    def _draw_results(self, ui: Ui, ending: Lost, mood: Mood, today: date | None) -> None:
        age_seconds, ready = math.inf if ui.calm else self._over_seconds, self._rules.may_restart
        risen = ease_out((age_seconds - CARD_RISES_AFTER_SECONDS) / CARD_RISE_SECONDS)
        jolt_x, jolt_y = self.medallion.scene.camera.jolt
        with ui.moved(jolt_x, jolt_y + (1 - risen) * (CARD_RISE_POINTS - ui.screen[1])):
            results.draw_card(ui, ending, self._rules.state.best_score, mood, age_seconds)
            buttons.restart(ui, partial(self._start, None), enabled=ready)
            buttons.ranks(ui, mood, self._ranks.open, enabled=ready)
        if today:
            buttons.small_daily(ui, partial(self._start, daily.seed_for(today)), enabled=ready)
