"""Draws a canvas as one batch of sprites, touching only those that changed."""

from itertools import count

import arcade
import numpy as np
from arcade.hitbox import algo_bounding_box
from PIL.Image import Image
from pyglet.math import Mat4

from ohhell.gui.backdrop import BackdropPainter
from ohhell.gui.sprite_shader import sprite_program
from ohhell.kit.canvas import Canvas
from ohhell.kit.raster import stamps, turned_density
from ohhell.kit.shapes import Shape, Source, Stamp

_ATLAS_SIDE = 1800
"""In layout units: room for the whole deck and a screenful of text."""
_ATLAS_SHARE = 0.75
"""Textures out of use are let go once they would fill more than this of the atlas as it began.

arcade packs loosely and may double the atlas sooner; a limit that grew with it would double it again.
"""
_MOST_TEXTURES = 2500


class _Atlas(arcade.DefaultTextureAtlas):
    def write_image(self, image: Image, x: int, y: int) -> None:
        """arcade leaves the border's corners empty, which shows when a small image is stretched."""
        bordered = np.pad(np.asarray(image), ((1, 1), (1, 1), (0, 0)), mode="edge")
        self.texture.write(bordered.tobytes(), viewport=(x, y, image.width + 2, image.height + 2))


class Painter:
    def __init__(self, window: arcade.Window, scale: float) -> None:
        self._ctx = window.ctx
        self._backdrop = BackdropPainter(window)
        self._names = count()
        self._program = sprite_program(self._ctx)
        self._stamps: dict[Shape, tuple[Stamp, ...]] = {}
        self._prepared: tuple[Shape, ...] | None = None
        self._start(scale)

    def draw(self, canvas: Canvas, scale: float, *, resizing: bool = False) -> None:
        """`scale` is pixels to a layout unit. While `resizing`, the old textures are stretched instead."""
        if scale != self._scale and not resizing:
            self._start(scale)
        known = self._stamps
        self._stamps = {shape: known.get(shape) or stamps(shape, self._scale) for shape in canvas.shapes}
        self._place([stamp for shape in canvas.shapes for stamp in self._stamps[shape]])
        self._backdrop.draw(canvas.backdrop, (canvas.width, canvas.height), scale)
        width, height = canvas.width * self._scale, canvas.height * self._scale
        self._ctx.projection_matrix = Mat4.orthogonal_projection(0, width, -height, 0, -1, 1)
        self._sprites.draw()
        self._forget()

    def prepare(self, canvas: Canvas) -> bool:
        """Makes one of the card images that the canvas expects to need. Says whether there was one."""
        if (expected := canvas.expected) and expected is not self._prepared:
            for shape in expected:
                source = stamps(shape, self._scale)[0].source
                if source not in self._textures:
                    self._atlas.add(self._texture(source))
                    return True
            self._prepared = expected
        return False

    def _start(self, scale: float) -> None:
        self._scale = scale
        side = min(max(2048, round(_ATLAS_SIDE * turned_density(scale))), self._ctx.info.MAX_TEXTURE_SIZE)
        self._room = _ATLAS_SHARE * side * side
        self._atlas = _Atlas((side, side), border=1, ctx=self._ctx)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=self._atlas, capacity=1024)
        self._sprites.data.program = self._program  # type: ignore[attr-defined]
        self._placed: list[Stamp] = []
        self._stamps = {}
        self._textures: dict[Source, arcade.Texture] = {}
        self._pixels = 0
        self._prepared = None

    def _place(self, wanted: list[Stamp]) -> None:
        sprites, placed = self._sprites, self._placed
        while len(sprites) > len(wanted):
            sprites.pop()
        for index, stamp in enumerate(wanted):
            old = placed[index] if index < len(placed) else None
            if old == stamp:
                continue
            if old is None:
                sprites.append(arcade.Sprite(self._texture(stamp.source)))
            sprite = sprites[index]
            if old and old.source != stamp.source:
                sprite.texture = self._texture(stamp.source)
            sprite.position, sprite.size, sprite.angle = (stamp.x, -stamp.y), (stamp.w, stamp.h), stamp.angle
            sprite.color = stamp.color if len(stamp.color) == 4 else (*stamp.color, 255)
        self._placed = wanted

    def _texture(self, source: Source) -> arcade.Texture:
        if (texture := self._textures.get(source)) is None:
            name = f"stamp-{next(self._names)}"
            texture = arcade.Texture(source.image(), hash=name, hit_box_algorithm=algo_bounding_box)
            self._textures[source] = texture
            self._pixels += texture.width * texture.height
        return texture

    def _forget(self) -> None:
        """Lets the oldest half of the unused textures go; the atlas takes their room back."""
        if self._pixels > self._room or len(self._textures) > _MOST_TEXTURES:
            used = {stamp.source for stamp in self._placed}
            unused = [source for source in self._textures if source not in used]
            for source in unused[: len(unused) // 2]:
                texture = self._textures.pop(source)
                self._pixels -= texture.width * texture.height
