"""What to look at when a part fails the check."""

from typing import NamedTuple

from tapdeck.device.wiring import pin_of, pins_of
from tapdeck.firmware.core.pin_plan import PinPlan
from tapdeck.firmware.storage.config import Config


class Advice(NamedTuple):
    text: str
    wires: tuple[tuple[str, int], ...] = ()
    """Each terminal, and its pin on the header."""

    @property
    def brief(self) -> str:
        pins = [str(pin) for pin in sorted(pin for _, pin in self.wires)]
        return f"Pin{'s' * (len(pins) > 1)} {', '.join(pins)}" if pins else "Not working"


def for_sound() -> Advice:
    wires = pins_of("amplifier")
    del wires["no wire"]
    return Advice("Look at the amplifier's wires, or choose another output.", tuple(wires.items()))


def for_motor(config: Config) -> Advice:
    plan = PinPlan(config)
    if plan.motor is None:
        return Advice(plan.refusals["motor"])
    wires = pins_of("motor") | {"signal": pin_of(plan.motor)}
    text = "The signal goes to the MOSFET's gate, and GND to its source."
    return Advice(text, tuple(wires.items()))


def for_button(config: Config) -> Advice:
    plan = PinPlan(config)
    if plan.button is None:
        return Advice(plan.refusals.get("button", "It is turned off in tapdeck.toml."))
    wires = pins_of("button") | {"one leg": pin_of(plan.button)}
    return Advice(
        "Look at the button's wires. If it has four legs, use opposite corners.",
        tuple(wires.items()),
    )


def for_battery(config: Config) -> Advice:
    if config.battery.port == "none":
        return Advice("No gauge reports, and the board's port is turned off in tapdeck.toml.")
    text = "Look at the battery board's wires. TX and RX are often swapped."
    return Advice(text, tuple((name, pins_of("battery board")[name]) for name in ("TX", "RX")))


SUPPLY = Advice("The voltage is too low. Use a shorter, thicker USB cable to the Pi.")
