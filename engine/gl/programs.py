"""Shader programs, compiled on first use.

pyglet's own class injects `mediump`, which is 16 bits on a Pi, and can't list a shadow sampler.
"""

import ctypes

from pyglet import gl

from assets import SHADERS
from engine.gl.objects import is_es
from engine.scene.transform import Floats

ES_HEADER = "#version 310 es\nprecision highp float;\n"
DESKTOP_HEADER = "#version 330 core\n"
_Matrix = gl.GLfloat * 16


class ShaderError(Exception):
    """The driver refused a shader."""


class Program(dict[str, int]):
    """Maps its uniforms' names to their locations."""

    def __init__(self, name: str, features: tuple[str, ...]) -> None:
        header = ES_HEADER if is_es() else DESKTOP_HEADER
        header += "".join(f"#define {feature}\n" for feature in features)
        self.id = gl.glCreateProgram()
        for stage, suffix in ((gl.GL_VERTEX_SHADER, "vert"), (gl.GL_FRAGMENT_SHADER, "frag")):
            self._attach(stage, header + (SHADERS / f"{name}.{suffix}").read_text())
        gl.glLinkProgram(self.id)
        linked, log = gl.GLint(), ctypes.create_string_buffer(2048)
        gl.glGetProgramiv(self.id, gl.GL_LINK_STATUS, linked)
        if not linked.value:
            gl.glGetProgramInfoLog(self.id, len(log), None, log)
            raise ShaderError(f"{name} {features}: {log.value.decode(errors='replace')}")

    def __missing__(self, uniform: str) -> int:
        self[uniform] = gl.glGetUniformLocation(self.id, uniform.encode())
        return self[uniform]

    def set_matrix(self, uniform: str, matrix: Floats) -> None:
        gl.glUniformMatrix4fv(self[uniform], 1, gl.GL_TRUE, _Matrix.from_buffer_copy(matrix.data))

    def _attach(self, stage: int, source: str) -> None:
        shader = gl.glCreateShader(stage)
        text = ctypes.cast(ctypes.c_char_p(source.encode()), ctypes.POINTER(ctypes.c_char))
        gl.glShaderSource(shader, 1, ctypes.byref(text), None)
        gl.glCompileShader(shader)
        log = ctypes.create_string_buffer(2048)
        compiled = gl.GLint()
        gl.glGetShaderiv(shader, gl.GL_COMPILE_STATUS, compiled)
        if not compiled.value:
            gl.glGetShaderInfoLog(shader, len(log), None, log)
            raise ShaderError(log.value.decode(errors="replace"))
        gl.glAttachShader(self.id, shader)
        gl.glDeleteShader(shader)


class Programs:
    def __init__(self) -> None:
        self._compiled: dict[tuple[str, ...], Program] = {}

    def use(self, name: str, *features: str) -> Program:
        key = (name, *features)
        if key not in self._compiled:
            self._compiled[key] = Program(name, features)
        program = self._compiled[key]
        gl.glUseProgram(program.id)
        return program

    def delete(self) -> None:
        while self._compiled:
            gl.glDeleteProgram(self._compiled.popitem()[1].id)
