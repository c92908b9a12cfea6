"""The shader that draws sprites. arcade's own trims half a pixel from each image, which blurs text."""

from arcade.gl import Context, Program

_VERTEX = """
#version 330
in vec4 in_pos;  // The centre, a depth, and the angle in degrees.
in vec2 in_size;
in float in_texture;
in vec4 in_color;
out Sprite { vec2 size; float angle; float slot; vec4 tint; } sprite;
void main() {
    gl_Position = vec4(in_pos.xyz, 1.0);
    sprite.size = in_size;
    sprite.angle = radians(in_pos.w);
    sprite.slot = in_texture;
    sprite.tint = in_color;
}
"""
_GEOMETRY = """
#version 330
layout (points) in;
layout (triangle_strip, max_vertices = 4) out;
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D corners;  // For each image, where its top corners lie in the atlas, then its bottom ones.
in Sprite { vec2 size; float angle; float slot; vec4 tint; } sprite[];
out vec2 place;
out vec4 tint;
void corner(vec2 side, vec2 in_atlas) {
    float c = cos(sprite[0].angle), s = sin(sprite[0].angle);
    vec2 at = mat2(c, -s, s, c) * (side * sprite[0].size / 2.0) + gl_in[0].gl_Position.xy;
    gl_Position = window.projection * window.view * vec4(at, 0.0, 1.0);
    place = in_atlas;
    tint = sprite[0].tint;
    EmitVertex();
}
void main() {
    int first = 2 * int(sprite[0].slot), across = textureSize(corners, 0).x;
    vec4 top = texelFetch(corners, ivec2(first % across, first / across), 0);
    vec4 bottom = texelFetch(corners, ivec2(first % across + 1, first / across), 0);
    corner(vec2(-1.0, 1.0), top.xy);
    corner(vec2(-1.0, -1.0), bottom.xy);
    corner(vec2(1.0, 1.0), top.zw);
    corner(vec2(1.0, -1.0), bottom.zw);
    EndPrimitive();
}
"""
_FRAGMENT = """
#version 330
uniform sampler2D atlas;
uniform vec4 spritelist_color;
in vec2 place;
in vec4 tint;
out vec4 color;
void main() {
    color = texture(atlas, place) * (tint * spritelist_color);
    if (color.a == 0.0) discard;
}
"""


def sprite_program(ctx: Context) -> Program:
    program = ctx.program(vertex_shader=_VERTEX, geometry_shader=_GEOMETRY, fragment_shader=_FRAGMENT)
    program["atlas"], program["corners"] = 0, 1
    return program
