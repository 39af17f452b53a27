"""The texture behind the UI: glyphs and icons in one half, pictures of models in the other."""

from pyglet import gl

from engine.gl.objects import FrameCost, Objects, blit
from engine.gl.programs import SAMPLER_UNITS
from engine.gl.scenes import Lens, ScenePainter
from engine.scene import Portrait
from engine.ui.atlas import Cell
from engine.ui.quads import Quads

UNIT = SAMPLER_UNITS["u_atlas"]
SUPERSAMPLING = 2
# Each picture is a draw, so a page of new ones is spread over a few frames.
DRAWS_PER_FRAME, TRIANGLES_PER_FRAME = 4, 4000


class AtlasTextures(Objects):
    def __init__(self, quads: Quads, painter: ScenePainter, cost: FrameCost) -> None:
        super().__init__()
        self.quads = quads
        self._painter = painter
        self._cost = cost
        self._is_first_frame = True
        size = quads.glyphs.width, quads.glyphs.height + quads.portraits.height
        gl.glActiveTexture(gl.GL_TEXTURE0 + UNIT)
        self._texture = self.texture(size, gl.GL_RGBA8, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        self._picture_target = self.texture_target(self._texture, gl.GL_COLOR_ATTACHMENT0)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def update(self, everything: bool) -> None:
        """Fill the cells that have been handed out, and bind the texture."""
        portraits = self.quads.portraits.pending
        while portraits and (everything or self._has_time()):
            self._draw_portrait(*portraits.pop(0))
        self._is_first_frame = False
        gl.glActiveTexture(gl.GL_TEXTURE0 + UNIT)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        while self.quads.glyphs.pending:
            cell, bitmap = self.quads.glyphs.pending.pop()
            white = bitmap.repeat(4).tobytes()
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *cell, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, white)
            self._cost.uploaded_bytes += len(white)

    def _has_time(self) -> bool:
        cost = self._cost
        is_light = cost.draw_calls < DRAWS_PER_FRAME and cost.triangles < TRIANGLES_PER_FRAME
        return is_light and not self._is_first_frame

    def _draw_portrait(self, cell: Cell, portrait: Portrait) -> None:
        x, y, width, height = cell
        scene = portrait.scene(width, height)
        large = (width * SUPERSAMPLING, height * SUPERSAMPLING)
        scratch = Objects()
        target = scratch.target(large, gl.GL_RGBA8)
        gl.glViewport(0, 0, *large)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self._painter.draw(scene, Lens(2 / width, 0, -1, 0, -2 / height, 1, 1 / (8 * width), 0))
        # The atlas runs top down, so the copy turns the picture over.
        blit(target, (0, 0, *large), self._picture_target, (x, y + height, x + width, y))
        scratch.delete()
