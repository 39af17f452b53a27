"""Turning a frame into pixels."""

from functools import lru_cache

import numpy as np
from PIL import Image
from pyglet import gl

from engine.colour import to_rgba
from engine.gl.atlases import AtlasTextures
from engine.gl.objects import FrameCost, Objects, blit, integer, is_es
from engine.gl.programs import Programs
from engine.gl.quads import QuadPainter
from engine.gl.residents import KEEP_FRAMES
from engine.gl.scenes import ScenePainter
from engine.quality import FULL
from engine.scene.transform import Floats
from engine.ui.frame import Frame, Placement, QuadPass, ScenePass
from engine.ui.layout import Viewport

SCREEN = 0
DEPTH_POINTS = 2000.0
"""How far in front of and behind a camera's target things are drawn."""


class Renderer:
    def __init__(self, msaa: int) -> None:
        self.cost = FrameCost()
        """Of the last frame drawn."""
        self.quality = FULL
        self._samples = min(msaa, integer(gl.GL_MAX_SAMPLES)) if msaa > 1 else 0
        self._programs = Programs()
        self._scenes = ScenePainter(self._programs, self.cost)
        self._quads = QuadPainter(self._programs, self.cost)
        self._atlases: AtlasTextures | None = None
        self._smooth = Objects()
        self._smooth_target, self._smooth_size = SCREEN, (0, 0)
        self.frames_drawn = 0

    def draw(self, frame: Frame, *, complete: bool = False) -> None:
        """`complete` finishes work that would be spread over frames: for a screenshot."""
        self.cost.draw_calls = self.cost.triangles = self.cost.uploaded_bytes = 0
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._update_atlases(frame, complete)
        scene_slots = []
        for slot, step in enumerate(frame.passes):
            if isinstance(step, ScenePass):
                self._scenes.draw_shadows(step.scene)
                scene_slots.append(slot)

        panel = frame.viewport.panel
        target = self._multisampled(panel) if scene_slots and self._samples else SCREEN
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
        gl.glViewport(0, 0, *panel)
        gl.glClearColor(*to_rgba(frame.background))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        for slot, step in enumerate(frame.passes):
            if isinstance(step, QuadPass):
                to_clip = _pixels_to_clip(frame.viewport)
                self._quads.draw(slot, step, to_clip, frame.quads.glyphs.size)
                continue
            self._draw_scene(step, frame.viewport, scene_slots.index(slot), len(scene_slots))
            # The UI smooths its own edges, so what follows the last scene skips multisampling.
            if slot == scene_slots[-1] and target != SCREEN:
                blit(target, (0, 0, *panel), SCREEN, (0, 0, *panel))

        self.frames_drawn += 1
        if self.frames_drawn % KEEP_FRAMES == 0:
            self._scenes.sweep()

    def read_screen(self, size: tuple[int, int]) -> Image.Image:
        """What was last drawn. It waits for the GPU, so it is never part of a frame."""
        width, height = size
        pixels = np.empty((height, width, 4), np.uint8)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return Image.fromarray(pixels[::-1, :, :3])

    def close(self) -> None:
        self._scenes.sweep()
        self._scenes.sweep()
        for owner in (self._quads, self._programs, self._smooth, self._atlases):
            if owner:
                owner.delete()

    def _update_atlases(self, frame: Frame, complete: bool) -> None:
        if self._atlases is None or self._atlases.quads is not frame.quads:
            if self._atlases:
                self._atlases.delete()
            self._atlases = AtlasTextures(frame.quads, self._scenes, self.cost)
        self._atlases.update(complete)

    def _draw_scene(self, step: ScenePass, viewport: Viewport, index: int, count: int) -> None:
        x, y, width, height = viewport.to_panel(step.placement.clip)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(x, viewport.panel[1] - y - height, width, height)
        self._scenes.draw(step.scene, _layout_to_clip(viewport, step.placement, index, count))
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


@lru_cache(maxsize=4)
def _pixels_to_clip(viewport: Viewport) -> Floats:
    """From pixels off the layout's top left. The panel's rotation is folded in, so it is free."""
    (left, top), (width, height) = viewport.origin, viewport.pixels
    right_x, right_y, down_x, down_y = viewport.axes
    upright = np.diag((2 / width, 2 / height, 1, 1))
    upright[:2, 3] = 2 * left / width - 1, 2 * top / height - 1
    turn = np.eye(4)
    turn[:2, :2] = (right_x, down_x), (-right_y, -down_y)
    return (turn @ upright).astype(np.float32)


@lru_cache(maxsize=16)
def _layout_to_clip(viewport: Viewport, placement: Placement, index: int, count: int) -> Floats:
    """Each scene gets a nearer slice of depth than the last, which spares a clear between them."""
    _, cos, sin, x, y, _ = placement
    placed = np.diag((1, 1, 1 / (DEPTH_POINTS * count), 1))
    placed[:2] = np.array(((cos, -sin, 0, x), (sin, cos, 0, y))) * viewport.scale
    placed[2, 3] = 1 - (2 * index + 1) / count
    return (_pixels_to_clip(viewport) @ placed).astype(np.float32)
