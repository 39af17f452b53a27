"""A scene's shadow map, and how the sun sees the scene."""

from functools import lru_cache

import numpy as np
from pyglet import gl

from engine.gl.objects import Objects
from engine.scene import Light, Vec3
from engine.scene.transform import Floats, facing

TEXTURE_UNIT = 2
DEPTH_IN_REACHES = 3.0


class ShadowMap(Objects):
    def __init__(self, texels: int) -> None:
        super().__init__()
        gl.glActiveTexture(gl.GL_TEXTURE0 + TEXTURE_UNIT)
        self._texels = texels
        self._depths = self.texture(
            texels, gl.GL_DEPTH_COMPONENT16, gl.GL_DEPTH_COMPONENT, gl.GL_UNSIGNED_SHORT
        )
        gl.glTexParameteri(
            gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE
        )
        self._target = self.texture_target(self._depths, gl.GL_DEPTH_ATTACHMENT)
        gl.glDrawBuffers(1, gl.GLenum(gl.GL_NONE))
        gl.glReadBuffer(gl.GL_NONE)

    def start_drawing(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glViewport(0, 0, self._texels, self._texels)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

    def bind(self) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + TEXTURE_UNIT)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._depths)


@lru_cache(maxsize=16)
def sun_axes(direction: Vec3) -> Floats:
    return facing(direction)


@lru_cache(maxsize=16)
def sun_view(light: Light, target: Vec3) -> Floats:
    """World to the map's clip space. It moves by whole texels, so shadows hold still."""
    axes = sun_axes(light.direction)
    texel = 2 * light.shadow_reach / light.shadow_texels
    scale = np.array((1, 1, -1 / DEPTH_IN_REACHES)) / light.shadow_reach
    view = np.eye(4, dtype=np.float32)
    view[:3, :3] = axes * scale[:, None]
    view[:3, 3] = -np.round(axes @ target / texel) * texel * scale
    return view
