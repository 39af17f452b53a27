"""Turning a frame into pixels."""

from functools import lru_cache

import numpy as np
from PIL import Image
from pyglet import gl

from tapdeck.engine.colour import to_rgba
from tapdeck.engine.gl.atlas import AtlasTexture
from tapdeck.engine.gl.objects import Corners, FrameCost, Objects, blit, integer, is_es
from tapdeck.engine.gl.programs import Programs
from tapdeck.engine.gl.quads import DEPTH_STEP, QuadPainter
from tapdeck.engine.gl.residents import KEEP_FRAMES
from tapdeck.engine.gl.scenes import Lens, ScenePainter
from tapdeck.engine.quality import FULL, LADDER
from tapdeck.engine.ui.frame import Frame, Placement, QuadPass, ScenePass
from tapdeck.engine.ui.layout import Viewport
from tapdeck.engine.ui.quads import QUAD_BYTES

SCREEN = 0
DEPTH_POINTS = 2000.0
"""How far in front of and behind a camera's target things are drawn."""
FARTHEST = 0.97
"""Of clip space's depth. The rest is room for the quads after the last scene."""

View = tuple[float, ...]


class Renderer:
    def __init__(self, msaa: int) -> None:
        self.cost = FrameCost()
        """Of the last frame drawn."""
        self.quality = FULL
        self._samples = min(msaa, integer(gl.GL_MAX_SAMPLES)) if msaa > 1 else 0
        self._programs = Programs()
        self._scenes = ScenePainter(self._programs, self.cost)
        self._quads = QuadPainter(self._programs, self.cost)
        self._atlas: AtlasTexture | None = None
        self._smooth = Objects()
        self._smooth_target, self._smooth_size = SCREEN, (0, 0)
        self.frames_drawn = 0

    def draw(self, frame: Frame, *, complete: bool = False) -> None:
        """`complete` finishes work that would be spread over frames: for a screenshot."""
        self.cost.draw_calls = self.cost.triangles = self.cost.uploaded_bytes = 0
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glEnable(gl.GL_DEPTH_TEST)
        atlas_height = self._update_atlas(frame, complete)
        scenes = [step.scene for step in frame.passes if isinstance(step, ScenePass)]
        # Shadows wait while icons are being drawn, so that such a frame is no larger than others.
        shadowing = LADDER[-1] if self.cost.triangles and not complete else self.quality
        for scene in scenes:
            self._scenes.draw_shadows(scene, shadowing.frames_per_shadow)

        panel, views = frame.viewport.panel, _quad_views(frame, len(scenes), atlas_height)
        smooth = scenes and self._samples and self.quality.msaa
        target = self._multisampled(panel) if smooth else SCREEN
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
        gl.glViewport(0, 0, *panel)
        gl.glClearColor(*to_rgba(frame.background))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self._draw_cores(frame, views, after=-1)
        drawn = 0
        for slot, step in enumerate(frame.passes):
            if isinstance(step, QuadPass):
                self._quads.draw(slot, step, views[slot])
                continue
            self._draw_scene(step, frame.viewport, drawn, len(scenes))
            drawn += 1
            # The UI smooths its own edges, so what follows the last scene skips multisampling.
            if drawn == len(scenes) and target != SCREEN:
                blit(target, (0, 0, *panel), SCREEN, (0, 0, *panel))
                gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
                self._draw_cores(frame, views, after=slot)

        self.frames_drawn += 1
        if self.frames_drawn % KEEP_FRAMES == 0:
            self._sweep()

    def rehearse(self) -> None:
        pass

    def read_screen(self, size: tuple[int, int]) -> Image.Image:
        """What was last drawn. It waits for the GPU, so it is never part of a frame."""
        width, height = size
        pixels = np.empty((height, width, 4), np.uint8)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return Image.fromarray(pixels[::-1, :, :3])

    def close(self) -> None:
        self._sweep()
        self._sweep()
        for owner in (self._programs, self._smooth, self._atlas):
            if owner:
                owner.delete()

    def _sweep(self) -> None:
        self._scenes.sweep()
        self._quads.sweep()

    def _update_atlas(self, frame: Frame, complete: bool) -> int:
        """Returns the height of its texture."""
        if self._atlas is None or self._atlas.quads is not frame.quads:
            if self._atlas:
                self._atlas.delete()
            self._atlas = AtlasTexture(frame.quads, self._scenes, self.cost)
        self._atlas.update(complete)
        return self._atlas.height

    def _draw_cores(self, frame: Frame, views: dict[int, View], after: int) -> None:
        for slot, view in reversed(views.items()):
            step = frame.passes[slot]
            if slot > after and isinstance(step, QuadPass) and step.has_large_boxes:
                self._quads.draw_cores(slot, step, view)

    def _draw_scene(self, step: ScenePass, viewport: Viewport, index: int, count: int) -> None:
        window, lens = _framing(viewport, step.placement, index, count)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*window)
        self._scenes.draw(step.scene, lens, self.quality.particle_step)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _multisampled(self, size: tuple[int, int]) -> int:
        if size != self._smooth_size:
            self._smooth.delete()
            self._smooth_size = size
            self._smooth_target = self._smooth.target(size, _screen_format(), self._samples)
        return self._smooth_target


def _screen_format() -> int:
    """ES resolves multisampling only between equal formats."""
    alpha_bits = gl.GLint()
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, SCREEN)
    gl.glGetFramebufferAttachmentParameteriv(
        gl.GL_FRAMEBUFFER,
        gl.GL_BACK if is_es() else gl.GL_BACK_LEFT,
        gl.GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
        alpha_bits,
    )
    return gl.GL_RGBA8 if alpha_bits.value else gl.GL_RGB8


def _quad_views(frame: Frame, scene_count: int, atlas_height: int) -> dict[int, View]:
    """By slot. Quads lie between the slices of depth of the scenes before and after them."""
    xx, xy, x, yx, yy, y = _pixels_to_clip(frame.viewport)
    views: dict[int, View] = {}
    depth, texel = FARTHEST, (1 / frame.quads.atlas.width, 1 / atlas_height)
    for slot, step in enumerate(frame.passes):
        if isinstance(step, QuadPass):
            views[slot] = xx, xy, x, depth, yx, yy, y, step.has_large_boxes, *texel, 0, 0
            depth -= DEPTH_STEP * (len(step.packed) // QUAD_BYTES)
        else:
            depth -= 2 * FARTHEST / scene_count
    return views


@lru_cache(maxsize=4)
def _pixels_to_clip(viewport: Viewport) -> tuple[float, ...]:
    """Two rows, from pixels off the layout's top left. They fold in the panel's rotation."""
    (left, top), (width, height) = viewport.origin, viewport.pixels
    right_x, right_y, down_x, down_y = viewport.axes
    upright = np.array(
        ((2 / width, 0, 2 * left / width - 1), (0, 2 / height, 2 * top / height - 1))
    )
    return tuple((((right_x, down_x), (-right_y, -down_y)) @ upright).ravel().tolist())


@lru_cache(maxsize=16)
def _framing(
    viewport: Viewport, placement: Placement, index: int, count: int
) -> tuple[Corners, Lens]:
    """Each scene gets a nearer slice of depth than the last, which spares a clear between them."""
    left, top, width, height = viewport.to_panel(placement.clip)
    _, cos, sin, x, y, _ = placement
    placed = np.array(((cos, -sin, x), (sin, cos, y), (0, 0, 1 / viewport.scale))) * viewport.scale
    flat = np.reshape(_pixels_to_clip(viewport), (2, 3)) @ placed
    slice_of_depth = FARTHEST / (DEPTH_POINTS * count), FARTHEST * (1 - (2 * index + 1) / count)
    window = left, viewport.panel[1] - top - height, width, height
    return window, Lens._make((*flat.ravel().tolist(), *slice_of_depth))
