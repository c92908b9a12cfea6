"""Draws stamps in one batch. arcade's own sprites trim half a pixel from each image, which blurs text."""

import struct
from collections.abc import Sequence

from arcade.gl import BufferDescription, Context, Texture2D

from ohhell.gui.atlas import Region
from ohhell.kit.shapes import Stamp

_SPRITE = struct.Struct("4f f 4f 4B")
_VERTEX = """
#version 330
in vec4 in_box;  // The centre and the size, in pixels from the top left.
in float in_angle;  // Clockwise, in degrees.
in vec4 in_region;
in vec4 in_tint;
uniform vec2 window_size, atlas_size;
out vec2 place;
out vec4 tint;
void main() {
    vec2 corner = vec2(gl_VertexID / 2, gl_VertexID % 2);
    float c = cos(radians(in_angle)), s = sin(radians(in_angle));
    vec2 at = in_box.xy + mat2(c, s, -s, c) * ((corner - 0.5) * in_box.zw);
    gl_Position = vec4((at / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    place = (in_region.xy + corner * in_region.zw) / atlas_size;
    tint = in_tint;
}
"""
_FRAGMENT = """
#version 330
uniform sampler2D atlas;
in vec2 place;
in vec4 tint;
out vec4 color;
void main() {
    color = texture(atlas, place) * tint;
}
"""


def sprite(stamp: Stamp, region: Region) -> bytes:
    """A stamp as the shader reads it."""
    tint = (*stamp.color, 255)[:4]
    return _SPRITE.pack(stamp.x, stamp.y, stamp.w, stamp.h, stamp.angle, *region, *tint)


class SpriteBatch:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._buffer = ctx.buffer(reserve=_SPRITE.size, usage="stream")
        names = ["in_box", "in_angle", "in_region", "in_tint"]
        layout = BufferDescription(self._buffer, "4f 1f 4f 4f1", names, instanced=True)
        self._geometry = ctx.geometry([layout], mode=ctx.TRIANGLE_STRIP)

    def draw(self, sprites: Sequence[bytes], atlas: Texture2D, size: tuple[float, float]) -> None:
        """`size` is what fills the window, in the stamps' pixels."""
        if not (data := b"".join(sprites)):
            return
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._program["window_size"], self._program["atlas_size"] = size, atlas.size
        atlas.use(0)
        self._ctx.blend_func = self._ctx.BLEND_DEFAULT
        with self._ctx.enabled_only(self._ctx.BLEND):
            self._geometry.render(self._program, vertices=4, instances=len(data) // _SPRITE.size)
