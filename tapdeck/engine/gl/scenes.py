"""Drawing scenes: a shadow pass, then one instanced draw for each thing."""

import math
from functools import partial
from typing import NamedTuple

from pyglet import gl

from tapdeck.engine.gl import shadows
from tapdeck.engine.gl.objects import FrameCost
from tapdeck.engine.gl.programs import Program, Programs
from tapdeck.engine.gl.residents import InstancesCopy, MeshCopy, Residents
from tapdeck.engine.scene import CUBE, Batch, Mesh, Particles, Scene, Surface
from tapdeck.engine.scene.instances import Instances
from tapdeck.engine.scene.mesh import HALF_CUBE
from tapdeck.engine.scene.transform import IDENTITY, Affine

NORMAL_LIFT_TEXELS = 1.8
STALE_AFTER_UNITS = 2.0
"""A camera that has moved further gets a new shadow map, however few are being drawn."""
DEPTH_SHADER = ("mesh", "DEPTH")


class Lens(NamedTuple):
    """From layout points to clip space: two rows in the plane, and a scale and shift in depth."""

    xx: float
    xy: float
    x: float
    yx: float
    yy: float
    y: float
    zz: float
    z: float

    def after(self, to_layout: Affine) -> Affine:
        xx, xy, x, yx, yy, y, zz, z = self
        a, b, c, d, e, f, g, h, i, j, k, m = to_layout
        return (
            xx * a + xy * e, xx * b + xy * f, xx * c + xy * g, xx * d + xy * h + x,
            yx * a + yy * e, yx * b + yy * f, yx * c + yy * g, yx * d + yy * h + y,
            zz * i, zz * j, zz * k, zz * m + z,
        )  # fmt: skip


class _Thing(InstancesCopy):
    """With the switches and numbers of mesh.vert and mesh.frag that it needs."""

    def __init__(self, source: Instances, cost: FrameCost) -> None:
        super().__init__(source, cost)
        self.shaders = _shader(source, shadowed=False), _shader(source, shadowed=True)
        self.is_particles = isinstance(source, Particles)
        bevel = source.bevel if isinstance(source, Batch) else 0
        forces = (source.gravity, source.drag) if isinstance(source, Particles) else (0, 0)
        self.can_halve = self.is_particles or bevel > 0
        self.numbers = (bevel, *forces, 0), (bevel, *forces, 1)


class ScenePainter:
    def __init__(self, programs: Programs, cost: FrameCost) -> None:
        self._programs = programs
        self._meshes: Residents[Mesh, MeshCopy] = Residents(partial(MeshCopy, cost=cost))
        self._things: Residents[Instances, _Thing] = Residents(partial(_Thing, cost=cost))
        self._shadow_maps: Residents[tuple[Scene, int], shadows.ShadowMap] = Residents(
            lambda key: shadows.ShadowMap(key[1])
        )

    def sweep(self) -> None:
        for residents in (self._meshes, self._things, self._shadow_maps):
            residents.sweep()

    def draw_shadows(self, scene: Scene, every_frames: int) -> None:
        """Call before the frame's own target is bound: a tiled GPU hates to come back to one."""
        light, target = scene.light, scene.camera.target
        if not light.shadow_texels:
            return
        shadow_map = self._shadow_maps[scene, light.shadow_texels]
        shadow_map.age_frames += 1
        is_young = shadow_map.age_frames < every_frames
        if is_young and math.dist(target, shadow_map.middle) < STALE_AFTER_UNITS:
            return
        shadow_map.start_drawing(light, target)
        gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glPolygonOffset(1.5, 4.0)
        program = self._programs.use(DEPTH_SHADER)
        program.set("u_scene", (*shadow_map.view, *IDENTITY, 0, 0, 0, scene.clock.seconds))
        for thing in scene.things:
            if thing.casts_shadow and thing.showing and thing.mesh.shadow_triangles:
                mesh = HALF_CUBE if thing.mesh is CUBE else thing.mesh
                self._draw(program, thing, self._things[thing], mesh, mesh.shadow_triangles, 1)
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)

    def draw(self, scene: Scene, lens: Lens, particle_step: int = 1) -> None:
        """Solid things, then backdrops, then those that blend, each in the order added."""
        shared = self._shared_numbers(scene, lens)
        solid: list[Instances] = []
        backdrops: list[Instances] = []
        blending: list[Instances] = []
        for thing in scene.things:
            if thing.showing:
                group = blending if thing.blends else backdrops if thing.is_backdrop else solid
                group.append(thing)
        gl.glDisable(gl.GL_BLEND)
        self._draw_all(solid + backdrops, scene, shared, particle_step)
        if blending:
            gl.glEnable(gl.GL_BLEND)
            gl.glDepthMask(gl.GL_FALSE)
            self._draw_all(blending, scene, shared, particle_step)
            gl.glDepthMask(gl.GL_TRUE)

    def _shared_numbers(self, scene: Scene, lens: Lens) -> tuple[float, ...]:
        """`u_scene` of mesh.vert. It also binds the shadow map."""
        light, to_shadow, texel = scene.light, IDENTITY, 0.0
        if light.shadow_texels:
            shadow_map = self._shadow_maps[scene, light.shadow_texels]
            shadow_map.bind()
            to_shadow, texel = shadow_map.view, 1 / light.shadow_texels
        lift = NORMAL_LIFT_TEXELS * 2 * light.shadow_reach * texel
        sun = shadows.sun_axes(light.direction)[2]
        to_clip = lens.after(scene.camera.to_layout())
        return (*to_clip, *to_shadow, *sun, scene.clock.seconds, texel, lift, 0, 0)

    def _draw_all(
        self, things: list[Instances], scene: Scene, shared: tuple[float, ...], particle_step: int
    ) -> None:
        in_use, shadowed = None, scene.light.shadow_texels > 0
        for thing in things:
            copy, mesh = self._things[thing], thing.mesh
            if (shader := copy.shaders[shadowed and (mesh.is_lit or thing.blends)]) != in_use:
                in_use, program = shader, self._programs.use(shader)
                program.set("u_scene", shared)
            if mesh is CUBE and copy.can_halve:
                mesh = HALF_CUBE
            if triangles := len(mesh.triangles):
                step = particle_step if copy.is_particles else 1
                self._draw(program, thing, copy, mesh, triangles, step)

    def _draw(
        self,
        program: Program,
        thing: Instances,
        copy: _Thing,
        mesh: Mesh,
        triangles: int,
        step: int,
    ) -> None:
        program.set("u_thing", thing.frame + copy.numbers[mesh is HALF_CUBE])
        copy.draw(self._meshes[mesh], triangles, step)


def _shader(thing: Instances, shadowed: bool) -> tuple[str, ...]:
    if not isinstance(thing, Batch):
        return ("mesh", "PARTICLE")
    shadow = ("SHADOWED",) if shadowed and thing.surface is not Surface.TRANSLUCENT else ()
    if thing.surface is Surface.SHADOW_ONLY:
        return ("mesh", "SHADOW_ONLY", *shadow)
    return ("mesh", "BEVEL", *shadow) if thing.bevel else ("mesh", *shadow)
