"""The felt, drawn by a shader so that it is sharp at any size and takes no memory."""

import arcade
from arcade.gl import geometry

from ohhell.kit.shapes import Backdrop
from ohhell_art.colors import Color

_VERTEX = """
#version 330
in vec2 in_vert;
out vec2 place;  // From -1 to 1, with y running down.
void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    place = vec2(in_vert.x, -in_vert.y);
}
"""
_FRAGMENT = """
#version 330
uniform vec3 centre, edge, thread;
uniform vec4 oval;  // Its centre and half its size, in layout units.
uniform vec2 size;
uniform float scale;
in vec2 place;
out vec4 color;
void main() {
    float glow = smoothstep(0.0, 1.35, length(place - vec2(0.0, 0.02)));
    vec2 at = abs((place + 1.0) * 0.5 * size - oval.xy) - vec2(oval.z - oval.w, 0.0);
    float away = length(vec2(max(at.x, 0.0), at.y)) - oval.w;
    float seam = 0.09 * clamp((1.0 - abs(away)) * scale + 0.5, 0.0, 1.0)
        + 0.05 * clamp((0.5 - abs(away + 9.0)) * scale + 0.5, 0.0, 1.0);
    vec3 mixed = fract(gl_FragCoord.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    float grain = fract((mixed.x + mixed.y) * mixed.z) - 0.5;
    color = vec4(mix(mix(centre, edge, glow), thread, seam) + grain * 0.012, 1.0);
}
"""
_NO_OVAL = (-1000.0, -1000.0, 1.0, 1.0)


class BackdropPainter:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._quad = geometry.quad_2d_fs()
        self._program = window.ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)

    def draw(self, backdrop: Backdrop, size: tuple[float, float], scale: float) -> None:
        if backdrop.centre == backdrop.edge and not backdrop.oval:
            self._window.clear(backdrop.edge)
            return
        program, oval = self._program, backdrop.oval
        program["centre"], program["edge"] = _unit(backdrop.centre), _unit(backdrop.edge)
        program["thread"] = _unit(backdrop.oval_color)
        program["oval"] = (oval.cx, oval.cy, oval.w / 2, oval.h / 2) if oval else _NO_OVAL
        program["size"], program["scale"] = size, scale
        with self._window.ctx.enabled_only():
            self._quad.render(program)


def _unit(color: Color) -> tuple[float, ...]:
    return tuple(part / 255 for part in color[:3])
