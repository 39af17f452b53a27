"""The city on its island, with the mine's head in front and the truck's road between them."""

import math
from functools import partial
from typing import NamedTuple

from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.balance import BUILDINGS, DISTRICTS, Upgrade
from tapdeck.games.pen_dig.events import Delivered, Event, Loaded
from tapdeck.games.pen_dig.models import island, pencil
from tapdeck.games.pen_dig.models.buildings import building_mesh
from tapdeck.games.pen_dig.models.parts import WHITE, ore_heap
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.rules.rates import city_growth, stage_of
from tapdeck.games.pen_dig.rules.shopping import on_sale, open_districts
from tapdeck.games.pen_dig.views.icons import ORE
from tapdeck.games.pen_dig.views.traffic import CITY_END, Traffic
from tapdeck.idle import short
from tapdeck.scene import CUBE, Burst, Camera, Light, Mesh, Model, Scene, mesh_of
from tapdeck.ui import Floaters, Stops, Ui, approach, clamp, icons, lerp, theme, wobble

SKY: Stops = ((0, "#4F9CF5"), (0.24, "#9DBAF7"), (0.48, "#E7B9DE"), (0.72, "#FFC08F"))
CLOUDS = (
    (14, 140, 0.9, "#F4F1FF"),
    (268, 128, 1.1, "#F4F1FF"),
    (-14, 440, 1.2, "#FFE6D2"),
    (296, 448, 1.1, "#FFE6D2"),
)
PAVED_AT_GROWTH = 0.08
GROWTH_PER_CAR = 0.12
RENT_EVERY_SECONDS = 4.0
POP_SECONDS = 0.55
FACING_CAMERA = (0, math.pi / 4, 0)
HEAP_AT = (1.85, 0.03, 4.3)
BUILDING_DUST = Burst(
    18, ("#FFF8EC", "#FFFFFF"), speed=(1, 2), size=(0.16, 0.3), spread=(1, 0.05, 1), radius=0.85
)
SPILL = Burst(
    12, ("#FFD23C", "#5FE8F5", "#B592FF"), speed=(0.5, 1.6), size=(0.1, 0.2), push=(0, 4, 0)
)


class Plan(NamedTuple):
    """All that the town's one mesh depends on."""

    stages: tuple[int, ...]
    marked: Upgrade | None
    paved: bool
    newest: Upgrade | None
    """Drawn by itself, so that it can bounce."""


class CityView:
    def __init__(self, mine: Mine) -> None:
        self._mine = mine
        self._camera = Camera(26.0, yaw_degrees=45, pitch_degrees=36)
        self._scene = scene = Scene(self._camera, Light((0.05, 1, 0.9)))
        self._newest, self._town = scene.show(CUBE), scene.show(CUBE)
        self._wheel = scene.show(mesh_of(island.winding_wheel), casts_shadow=False)
        self._mascot = scene.show(mesh_of(pencil.whole_pencil), casts_shadow=False)
        self._heap = scene.show(mesh_of(ore_heap))
        self._smoke = scene.add_particles(mesh_of(_pebble), 80, drag=2)
        self._ore = scene.add_particles(mesh_of(_pebble), 40, gravity=12)
        self._traffic = Traffic(scene, self._smoke)
        bubbles = partial(Floaters, 14, pill=theme.CREAM, rise_points=20, life_seconds=1.3, most=2)
        self._ore_texts, self._coin_texts = bubbles(icon=ORE), bubbles(icon=icons.COIN)
        self._rent_shown_at = 0.0
        self._seconds, self._built_at, self._heap_size = 0.0, -math.inf, 0.0
        self.survey()

    def survey(self, newest: Upgrade | None = None) -> None:
        """Bring the town up to date after a purchase."""
        state = self._mine.state
        self._growth = city_growth(state)
        self._locked = DISTRICTS[len(open_districts(state)) :]
        last = on_sale(state)[-1]
        marked = last if last in BUILDINGS and not state.level(last) else None
        stages = tuple(stage_of(state, building) for building in BUILDINGS)
        self._town.mesh = _town_mesh(Plan(stages, marked, self._growth >= PAVED_AT_GROWTH, newest))
        self._newest.visible, self._newest_lot = newest is not None, (0.0, 0.0, 0.0)
        if newest:
            x, z = island.LOTS[newest.id]
            self._newest.mesh = building_mesh(newest.id, stage_of(state, newest))
            self._newest_lot, self._built_at = (x, 0.05, z), self._seconds
            self._smoke.burst((x, 0.2, z), BUILDING_DUST)

    def react(self, event: Event) -> None:
        if isinstance(event, Loaded):
            self._ore.burst((0.3, 0.8, 4.4), SPILL)
        elif isinstance(event, Delivered):
            self._ore.burst((0, 0.8, CITY_END), SPILL)
            x, y = self._camera.project((0.9, 1.6, CITY_END - 0.9))
            self._ore_texts.add(f"+{short(event.ore)}", x, y)
            if event.coins:
                self._coin_texts.add(f"+{short(event.coins)}", x, y - 25)

    def draw(self, ui: Ui) -> None:
        self._animate(ui.frame_seconds)
        self._show_rent()
        ui.background(SKY)
        for index, (left, top, size, colour) in enumerate(CLOUDS):
            ui.cloud(left + 8 * math.sin(0.15 * ui.time + 2 * index), top, size, colour)
        ui.scene(self._scene)
        for district in self._locked:
            x, y = self._camera.project(island.DISTRICT_CENTRES[DISTRICTS.index(district)])
            text = f"{district.opens_at_growth:.0%}"
            rect = (x - 32, y - 13, 64, 26)
            ui.pill(rect, theme.INK, text, 14, theme.CREAM, icon=icons.LOCK, radius=13)
        for texts in self._ore_texts, self._coin_texts:
            texts.advance(ui.frame_seconds)
            texts.draw(ui)

    def _show_rent(self) -> None:
        rent = self._mine.rates.rent_per_second * RENT_EVERY_SECONDS
        if rent and self._seconds - self._rent_shown_at >= RENT_EVERY_SECONDS:
            self._rent_shown_at = self._seconds
            x, z = island.LOTS[balance.HOMES.id]
            self._coin_texts.add(f"+{short(rent)}", *self._camera.project((x, 2.2, z)))

    def _animate(self, seconds: float) -> None:
        state, rates = self._mine.state, self._mine.rates
        self._seconds += seconds
        # The island sinks to make room for the towers.
        self._camera.anchor = (180, lerp(272, 308, clamp(2 * self._growth)))
        self._scene.advance(seconds)
        paved = self._growth >= PAVED_AT_GROWTH
        self._traffic.pose(state.truck, paved * math.ceil(self._growth / GROWTH_PER_CAR), seconds)
        squash = 0.45 * wobble((self._seconds - self._built_at) / POP_SECONDS)
        self._newest.place(self._newest_lot, size=(1 + squash / 2, 1 - squash, 1 + squash / 2))
        loads = min(1.0, state.ore_at_mine / (3 * rates.truck_load))
        self._heap_size = approach(self._heap_size, 1.6 * loads ** (1 / 3), seconds, 0.4)
        self._heap.place(HEAP_AT, size=self._heap_size)
        work = self._seconds * bool(state.level(balance.SPEED))
        x, y, z = island.SHAFT
        self._wheel.place((x + 0.1, 2.35, z + 0.1), turn=(0, math.pi / 4, -2 * work % math.tau))
        hop = 0.16 * abs(math.sin(5 * work))
        self._mascot.place((x + 0.12, y - 0.3 + hop, z + 0.12), size=0.36, turn=FACING_CAMERA)


def _pebble(model: Model) -> None:
    model.rock((0, 0, 0), 1, WHITE)


def _town_mesh(plan: Plan) -> Mesh:
    stages = dict(zip(BUILDINGS, plan.stages, strict=True))
    green = [bool(stages[district.buildings[0]]) for district in DISTRICTS]
    model = Model()
    model.add(island.land_mesh(sum(green), plan.paved))
    for district, is_green in zip(DISTRICTS, green, strict=True):
        for building in district.buildings:
            x, z = island.LOTS[building.id]
            lot = model.group((x, 0, z))
            if building is plan.marked:
                island.marked_lot(lot)
            elif not stages[building]:
                lot.add(island.wild_lot_mesh(BUILDINGS.index(building), is_green))
            else:
                island.garden(lot)
                if building is not plan.newest:
                    lot.add(building_mesh(building.id, stages[building]), (0, 0.05, 0))
    return model.mesh()
