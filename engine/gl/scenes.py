"""Drawing scenes: a shadow pass, then one instanced draw for each thing."""

from functools import partial

from pyglet import gl

from engine.gl import shadows
from engine.gl.objects import FrameCost
from engine.gl.programs import Program, Programs
from engine.gl.residents import InstancesCopy, MeshCopy, Residents
from engine.scene import Batch, Mesh, Particles, Scene, Surface
from engine.scene.instances import Instances
from engine.scene.transform import Floats

NORMAL_LIFT_TEXELS = 1.8


class ScenePainter:
    def __init__(self, programs: Programs, cost: FrameCost) -> None:
        self._programs = programs
        self._meshes: Residents[Mesh, MeshCopy] = Residents(partial(MeshCopy, cost=cost))
        self._things: Residents[Instances, InstancesCopy] = Residents(
            partial(InstancesCopy, cost=cost)
        )
        self._shadow_maps: Residents[tuple[Scene, int], shadows.ShadowMap] = Residents(
            lambda key: shadows.ShadowMap(key[1])
        )

    def sweep(self) -> None:
        for residents in (self._meshes, self._things, self._shadow_maps):
            residents.sweep()

    def draw_shadows(self, scene: Scene) -> None:
        """Call before the frame's own target is bound: a tiled GPU hates to come back to one."""
        if not scene.light.shadow_texels:
            return
        self._shadow_maps[scene, scene.light.shadow_texels].start_drawing()
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glPolygonOffset(1.5, 4.0)
        program = self._programs.use("mesh", "DEPTH")
        program.set_matrix("u_to_clip", shadows.sun_view(scene.light, scene.camera.target))
        gl.glUniform1f(program["u_time"], scene.clock.seconds)
        for thing in scene.things:
            if isinstance(thing, Batch) and thing.casts_shadow and thing.showing:
                self._draw(program, thing, thing.mesh.shadow_triangles)
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)

    def draw(self, scene: Scene, layout_to_clip: Floats) -> None:
        """Solid things first, then those that blend, each in the order they were added."""
        to_clip = layout_to_clip @ scene.camera.to_layout()
        if scene.light.shadow_texels:
            self._shadow_maps[scene, scene.light.shadow_texels].bind()
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_BLEND)
        in_use, program = None, None
        for thing in sorted((thing for thing in scene.things if thing.showing), key=_blends):
            if _blends(thing):
                gl.glEnable(gl.GL_BLEND)
                gl.glDepthMask(gl.GL_FALSE)
            features = _features(thing, shadowed=scene.light.shadow_texels > 0)
            if program is None or features != in_use:
                in_use, program = features, self._use(features, scene, to_clip)
            if isinstance(thing, Particles):
                gl.glUniform2f(program["u_forces"], thing.gravity, thing.drag)
            elif isinstance(thing, Batch) and thing.bevel:
                gl.glUniform1f(program["u_bevel"], thing.bevel)
            self._draw(program, thing, len(thing.mesh.triangles))
        gl.glDepthMask(gl.GL_TRUE)

    def _use(self, features: tuple[str, ...], scene: Scene, to_clip: Floats) -> Program:
        program, light = self._programs.use("mesh", *features), scene.light
        program.set_matrix("u_to_clip", to_clip)
        gl.glUniform1f(program["u_time"], scene.clock.seconds)
        gl.glUniform3f(program["u_sun"], *shadows.sun_axes(light.direction)[2].tolist())
        if "SHADOWED" in features:
            texel = 2 * light.shadow_reach / light.shadow_texels
            program.set_matrix("u_to_shadow", shadows.sun_view(light, scene.camera.target))
            gl.glUniform1i(program["u_shadow_map"], shadows.TEXTURE_UNIT)
            gl.glUniform1f(program["u_shadow_texel"], 1 / light.shadow_texels)
            gl.glUniform1f(program["u_shadow_lift"], NORMAL_LIFT_TEXELS * texel)
        return program

    def _draw(self, program: Program, thing: Instances, triangles: int) -> None:
        if triangles:
            program.set_matrix("u_frame", thing.frame)
            self._things[thing].draw(self._meshes[thing.mesh], triangles)


def _blends(thing: Instances) -> bool:
    return isinstance(thing, Batch) and thing.surface is not Surface.SOLID


def _features(thing: Instances, shadowed: bool) -> tuple[str, ...]:
    """The switches of mesh.vert and mesh.frag that a thing needs."""
    if not isinstance(thing, Batch):
        return ("PARTICLE",)
    shadow = ("SHADOWED",) if shadowed and thing.surface is not Surface.TRANSLUCENT else ()
    if thing.surface is Surface.SHADOW_ONLY:
        return ("SHADOW_ONLY", *shadow)
    return ("BEVEL", *shadow) if thing.bevel else shadow
