"""Draws a canvas as one batch of sprites, working out only the shapes that changed."""

from collections.abc import Iterable, Iterator

import arcade

from ohhell.gui.atlas import Atlas
from ohhell.gui.backdrop import BackdropPainter
from ohhell.gui.sprites import SpriteBatch, sprite
from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import DESIGN_HEIGHT, DESIGN_WIDTH
from ohhell.kit.raster import stamps
from ohhell.kit.shapes import Shape, Source, Stamp
from ohhell.screens.shared.canvas import CardShape

_SPARE_SCREENS = 1.5
"""The atlas's room for new images, in windowfuls. With less, it would be repacked more often."""


class Painter:
    _sprites: dict[Shape, bytes]
    _recent_cards: set[Source]
    _prepared: tuple[Shape, ...] | None

    def __init__(self, window: arcade.Window, scale: float) -> None:
        self._ctx = window.ctx
        self._backdrop = BackdropPainter(window)
        self._batch = SpriteBatch(self._ctx)
        self._start(scale)

    def draw(self, canvas: Canvas, scale: float, *, resizing: bool = False) -> None:
        """`scale` is pixels to a layout unit. While `resizing`, the old images are stretched instead."""
        if scale != self._scale and not resizing:
            self.atlas.release()
            self._start(scale)
        new = {shape: self._load(shape) for shape in canvas.shapes if shape not in self._sprites}
        self._make_room(canvas)
        known = self._sprites
        self._sprites = {
            shape: known.get(shape) or self._placed(new.get(shape) or stamps(shape, self._scale))
            for shape in canvas.shapes
        }
        self._backdrop.draw(canvas.backdrop, (canvas.width, canvas.height), scale)
        size = (canvas.width * self._scale, canvas.height * self._scale)
        self._batch.draw([self._sprites[shape] for shape in canvas.shapes], self.atlas.texture, size)

    def prepare(self, canvas: Canvas) -> bool:
        """Makes one of the card images that the canvas expects to need. Says whether there was one."""
        if (expected := canvas.expected) and expected is not self._prepared:
            for source in self._sources(expected):
                if source not in self.atlas:
                    self.atlas.add(source)
                    self._make_room(canvas)
                    return True
            self._prepared = expected
        return False

    def _start(self, scale: float) -> None:
        self._scale = scale
        self.atlas = Atlas(self._ctx, round(_SPARE_SCREENS * DESIGN_WIDTH * DESIGN_HEIGHT * scale**2))
        self._sprites, self._recent_cards, self._prepared = {}, set(), None

    def _load(self, shape: Shape) -> tuple[Stamp, ...]:
        """The shape's stamps, with their images now in the atlas."""
        parts = stamps(shape, self._scale)
        for stamp in parts:
            if stamp.source not in self.atlas:
                self.atlas.add(stamp.source)
            if isinstance(shape, CardShape):
                self._recent_cards.add(stamp.source)
        return parts

    def _make_room(self, canvas: Canvas) -> None:
        """A full atlas keeps what is on screen. Cards are slow to make, so recent and expected ones stay."""
        if self.atlas.overflowing:
            self.atlas.repack([*self._sources([*canvas.shapes, *canvas.expected]), *self._recent_cards])
            self._sprites, self._recent_cards, self._prepared = {}, set(), None

    def _placed(self, parts: tuple[Stamp, ...]) -> bytes:
        return b"".join(sprite(stamp, self.atlas.region(stamp.source)) for stamp in parts)

    def _sources(self, shapes: Iterable[Shape]) -> Iterator[Source]:
        return (stamp.source for shape in shapes for stamp in stamps(shape, self._scale))
