"""Drawing the UI's quads."""

from pyglet import gl

from engine.gl.atlases import GLYPH_UNIT, PICTURE_UNIT
from engine.gl.objects import Attribute, FrameCost, Objects, point_attributes
from engine.gl.programs import Programs
from engine.scene.transform import Floats
from engine.ui.frame import QuadPass
from engine.ui.quads import QUAD_BYTES

QUAD = (
    *(Attribute(4, offset) for offset in (0, 16, 32)),
    *(Attribute(4, offset, gl.GL_UNSIGNED_BYTE) for offset in (48, 52)),
    *(Attribute(4, 56), Attribute(4, 72), Attribute(1, 88)),
)


class _QuadBuffer(Objects):
    """Holds one pass, and is uploaded again only when that pass changes."""

    def __init__(self) -> None:
        super().__init__()
        self.array = self.vertex_array()
        gl.glBindVertexArray(self.array)
        self.store = self.buffer(gl.GL_ARRAY_BUFFER, 0)
        point_attributes(0, QUAD, QUAD_BYTES, 0, divisor=1)
        self.contents = b""


class QuadPainter:
    def __init__(self, programs: Programs, cost: FrameCost) -> None:
        self._programs = programs
        self._cost = cost
        self._buffers: dict[int, _QuadBuffer] = {}

    def draw(self, slot: int, quads: QuadPass, to_clip: Floats, atlas_size: int) -> None:
        if slot not in self._buffers:
            self._buffers[slot] = _QuadBuffer()
        buffer, contents = self._buffers[slot], quads.packed
        if contents != buffer.contents:
            buffer.contents = contents
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.store)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(contents), contents, gl.GL_STREAM_DRAW)
            self._cost.uploaded_bytes += len(contents)
        if quads.plain:
            program = self._programs.use("quad", "PLAIN")
        else:
            program = self._programs.use("quad")
            gl.glUniform1i(program["u_glyphs"], GLYPH_UNIT)
            gl.glUniform1i(program["u_pictures"], PICTURE_UNIT)
            gl.glUniform1f(program["u_texel"], 1 / atlas_size)
        program.set_matrix("u_to_clip", to_clip)
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_BLEND)
        gl.glBindVertexArray(buffer.array)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(contents) // QUAD_BYTES)
        self._cost.draw_calls += 1
        self._cost.triangles += 2 * len(contents) // QUAD_BYTES

    def delete(self) -> None:
        while self._buffers:
            self._buffers.popitem()[1].delete()
