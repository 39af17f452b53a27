"""Every key, its default and its allowed values. A key, once released, is kept for ever."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs


class Display(Struct, frozen=True):
    rotation: Literal[0, 90, 180, 270] = 0
    msaa: Literal[0, 1, 2, 4, 8] = 4

    def __post_init__(self) -> None:
        if self.msaa == 1:  # One sample a pixel is no multisampling.
            structs.force_setattr(self, "msaa", 0)


class Motor(Struct, frozen=True):
    pin: Annotated[int, Meta(ge=0, le=27, description="a BCM pin number")] = 13
    min_pulse_ms: Annotated[int, Meta(ge=0, le=500, description="whole milliseconds")] = 30


class Config(Struct, frozen=True):
    display: Display = Display()
    motor: Motor = Motor()
