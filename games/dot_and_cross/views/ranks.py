"""The Ranks screen: this device's best and latest runs, and the world's."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from tapdeck import World
from tapdeck.games.dot_and_cross.models.palette import medal_for
from tapdeck.games.dot_and_cross.rules import daily
from tapdeck.games.dot_and_cross.rules.runs import level_for
from tapdeck.games.dot_and_cross.state import Record, State
from tapdeck.games.dot_and_cross.views.world_ranks import WorldTab
from tapdeck.ui import Scroller, Sheet, Tab, Ui, icons, theme

SCOPES = (Tab("device", "This device", icons.HOME), Tab("world", "World", icons.GLOBE))
TABS = (Tab("best", "Best", icons.TROPHY), Tab("recent", "Recent", icons.CLOCK))
ROW_PITCH = 62.0


class Ranks:
    def __init__(
        self, state: State, local_time: Callable[[float], datetime], world: World | None
    ) -> None:
        self._local_time = local_time
        self._state = state
        self._sheet = Sheet("ranks", top=68)
        self._list = Scroller()
        self._tab = "best"
        self._scope = "device"
        self._world = WorldTab(world) if world else None

    def open(self) -> None:
        self._list.jump()
        self._sheet.open()

    def draw(self, ui: Ui, today: date | None) -> None:
        self._sheet.draw(ui, partial(self._draw_content, today=today))

    def _select(self, tab: str) -> None:
        self._tab = tab
        self._list.jump()

    def _select_scope(self, scope: str) -> None:
        self._scope = scope

    def _draw_content(self, ui: Ui, today: date | None) -> None:
        ui.text("Ranks", 22, 110, 30)
        ui.button("close", (298, 88, 46, 46), self._sheet.close, icon=icons.CROSS)
        if self._world:
            ui.tabs((16, 144, 328, 44), SCOPES, self._scope, self._select_scope)
        if self._world and self._scope == "world":
            self._world.draw(ui, today)
        else:
            self._draw_records(ui, 194 if self._world else 144)

    def _draw_records(self, ui: Ui, top: float) -> None:
        ui.tabs((16, top, 328, 44), TABS, self._tab, self._select)
        records = self._state.best if self._tab == "best" else self._state.recent
        if not records:
            ui.icon(icons.PODIUM, 180, 360, 72, theme.SAND_LIP)
            ui.text("Score a point to get on the board", 180, 420, 16, theme.MUTED, align="centre")
        rect = (0, top + 52, 360, 640 - top - 52)
        with self._list.view(ui, rect, ROW_PITCH * len(records) + 10):
            for row in self._list.rows(ROW_PITCH, len(records)):
                self._draw_row(ui, records[row], rect[1] + 2 + row * ROW_PITCH)

    def _draw_row(self, ui: Ui, record: Record, top: float) -> None:
        is_latest = record.number == self._state.runs_finished
        ui.box((16, top, 328, 56), theme.PALE_LILAC if is_latest else theme.WHITE, 18)
        place = next((i for i, best in enumerate(self._state.best, 1) if best == record), None)
        ui.circle(45, top + 28, 18, medal_for(place))
        if place is None:
            ui.circle(45, top + 28, 5, theme.SAND_LIP)
        else:
            ui.text(str(place), 45, top + 28, 17, align="centre")
        kind = " · Daily" if daily.day_of(record.seed) else ""
        ui.text(f"Level {level_for(record.score)}{kind}", 74, top + 19, 16, fit=165)
        pace = f"{record.mean_reaction_ms} ms" if record.mean_reaction_ms else ""
        details = " · ".join(filter(None, (pace, self._date(record.finished_at))))
        ui.text(details, 74, top + 39, 12, theme.MUTED, fit=165)
        ui.text(str(record.score), 330, top + 28, 28, align="right", fit=86)

    def _date(self, unix_time: float | None) -> str:
        if unix_time is None:
            return ""
        when = self._local_time(unix_time)
        return f"{when.day} {when:%b}, {when.hour}:{when:%M}"
