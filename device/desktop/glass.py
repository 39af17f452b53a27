"""What a desktop has no hardware for, painted over the picture: the backlight and the motor."""

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

DARKEST = 0.65
BADGE_POINTS = (44, 14)

_VERTEX = """#version 330 core
out vec2 place;
void main() {
    place = vec2(gl_VertexID >> 1, gl_VertexID & 1) * 2.0 - 1.0;
    gl_Position = vec4(place.x, -place.y, 0.0, 1.0);
}"""
# The badge is a gold wave on a dark pill.
_FRAGMENT = """#version 330 core
in vec2 place;
uniform float dim;
out vec4 colour;
void main() {
    vec2 at = place * vec2(22.0, 7.0);
    float pill = clamp(7.0 - length(vec2(max(abs(at.x) - 15.0, 0.0), at.y)), 0.0, 1.0);
    float wave = clamp(2.2 - abs(at.y - 2.6 * sin(at.x * 0.8)), 0.0, 1.0) * step(abs(at.x), 15.7);
    vec4 badge = vec4(mix(vec3(0.17, 0.14, 0.31), vec3(1.0, 0.79, 0.24), wave), 1.0) * pill;
    colour = dim > 0.0 ? vec4(0.0, 0.0, 0.0, dim) : badge;
}"""


class Glass:
    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
        self._array = gl.GLuint()
        gl.glGenVertexArrays(1, self._array)

    def paint(self, size: tuple[int, int], brightness: float, buzzing: bool) -> None:
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_BLEND)
        gl.glBindVertexArray(self._array)
        if brightness < 1:
            self._fill((0, 0, *size), dim=DARKEST * (1 - brightness))
        if buzzing:
            width, height = (round(side * size[1] / 640) for side in BADGE_POINTS)
            self._fill(((size[0] - width) // 2, size[1] - height - 2, width, height), dim=0.0)

    def _fill(self, area: tuple[int, int, int, int], dim: float) -> None:
        self._program.use()
        self._program["dim"] = dim
        gl.glViewport(*area)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
