"""3D: build a `Model` from parts, show its mesh in a `Scene`, and draw it with `ui.scene`.

Y is up and Z is toward the viewer. A `turn` is radians about X, Y and Z, applied Z first.
"""

from tapdeck.engine import props
from tapdeck.engine.colour import palette
from tapdeck.engine.scene import (
    CUBE,
    PAINT,
    Batch,
    Burst,
    Camera,
    Colour,
    Drop,
    Light,
    Mesh,
    Model,
    Particles,
    Portrait,
    Scene,
    Surface,
    Unlit,
    Vec3,
    mesh_of,
)

__all__ = [
    "CUBE", "PAINT", "Batch", "Burst", "Camera", "Colour", "Drop", "Light", "Mesh", "Model",
    "Particles", "Portrait", "Scene", "Surface", "Unlit", "Vec3", "mesh_of", "palette", "props",
]  # fmt: skip
