"""A 3D picture as plain data. `engine.gl` draws it."""

from engine.scene.batch import Batch, Drop, Surface
from engine.scene.camera import Camera
from engine.scene.mesh import CUBE, Mesh
from engine.scene.model import PAINT, Colour, Model, Unlit
from engine.scene.particles import Burst, Particles
from engine.scene.portrait import Portrait
from engine.scene.stage import Light, Scene
from engine.scene.transform import Vec3

__all__ = [
    "CUBE",
    "PAINT",
    "Batch",
    "Burst",
    "Camera",
    "Colour",
    "Drop",
    "Light",
    "Mesh",
    "Model",
    "Particles",
    "Portrait",
    "Scene",
    "Surface",
    "Unlit",
    "Vec3",
]
