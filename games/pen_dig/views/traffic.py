"""What moves in the city: the truck on its road, and cars on the other."""

import math

from tapdeck.games.pen_dig.models import vehicles
from tapdeck.games.pen_dig.models.island import ROAD_TOP
from tapdeck.games.pen_dig.state import Truck
from tapdeck.scene import Burst, Particles, Scene, Vec3, mesh_of
from tapdeck.ui import approach, clamp, ease_in_out, lerp

MINE_END, CITY_END = 4.2, -4.0
LANE = 0.3
TRUCK_SIZE = 1.15
CAR_COLOURS = ("#4FD0E8", "#FF9DB0", "#FFD84D", "#A995F0")
CAR_SPEED = 1.5
CAR_REACH = 4.9
EXHAUST = Burst(
    1, ("#FFF8EC",), speed=(0.1, 0.3), size=(0.1, 0.17), life_seconds=(0.4, 0.6), push=(0, 0.8, 0)
)
EXHAUST_EVERY_SECONDS = 0.09


class Traffic:
    def __init__(self, scene: Scene, smoke: Particles) -> None:
        self._truck = scene.show(mesh_of(vehicles.truck))
        self._cargo = scene.show(mesh_of(vehicles.cargo), casts_shadow=False)
        self._cars = scene.add(mesh_of(vehicles.car), len(CAR_COLOURS))
        self._smoke = smoke
        self._car_travel = [2.45 * index for index in range(len(CAR_COLOURS))]
        self._position: float | None = None
        self._turned = 0.0
        """0 when it faces the city, and 1 when it faces the mine."""
        self._seconds = self._puffed_at = 0.0
        self.truck_at: Vec3 = (0, 0, 0)

    def pose(self, truck: Truck, cars: int, seconds: float) -> None:
        self._seconds += seconds
        moving = self._position not in (None, truck.position)
        self._position = truck.position
        self._turned = approach(self._turned, float(truck.position >= 1), seconds, 0.35)
        along = 1 - abs(1 - truck.position)
        z = lerp(MINE_END, CITY_END, lerp(along, ease_in_out(along), 0.6))
        bounce = 0.025 * abs(math.sin(22 * self._seconds)) * moving
        self.truck_at = (LANE * math.cos(math.pi * self._turned), ROAD_TOP + bounce, z)
        heading = math.pi * (0.5 + self._turned)
        self._truck.place(self.truck_at, size=TRUCK_SIZE, turn=(0, heading, 0))
        self._cargo.frame, self._cargo.visible = self._truck.frame, truck.cargo > 0
        if moving and self._seconds - self._puffed_at > EXHAUST_EVERY_SECONDS:
            self._puffed_at = self._seconds
            self._smoke.burst((self.truck_at[0], 0.25, z + math.sin(heading)), EXHAUST)
        self._drive_cars(cars, seconds, give_way=moving and abs(z) < 3)

    def _drive_cars(self, count: int, seconds: float, give_way: bool) -> None:
        self._cars.count = 0
        for index, colour in enumerate(CAR_COLOURS[:count]):
            x = self._car_travel[index] - CAR_REACH
            if not (give_way and x < -1.4):
                self._car_travel[index] = (x + CAR_REACH + CAR_SPEED * seconds) % (2 * CAR_REACH)
            way = 1 if index % 2 else -1
            size = clamp(3 * (CAR_REACH - abs(x)))
            turn = (0, math.pi * (way < 0), 0)
            self._cars.put(
                index, (x * way, ROAD_TOP, LANE * way), size=size, turn=turn, colour=colour
            )
