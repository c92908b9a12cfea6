"""One texture on the graphics card that holds every image, and is only as big as they need."""

from collections.abc import Iterable
from math import ceil, isqrt
from mmap import mmap
from typing import NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from ohhell.kit.shapes import Source

_BORDER = 1
"""Each image's edge is repeated round it, or stretching it would blend in its neighbour."""
_LEAST_WIDTH = 2048
_WIDTH_STEP = 256
_ROWS_A_READ = 64
_SHELF_SLACK = 1.25
"""A shelf takes images that are this many times lower than it is, and no lower."""


class Region(NamedTuple):
    """In pixels of the atlas."""

    x: int
    y: int
    w: int
    h: int


class Shelves:
    """Finds room for rectangles, side by side in rows."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.height = 0
        self._free: list[Region] = []  # What is left at the end of each shelf.

    def place(self, w: int, h: int) -> Region:
        for index, free in enumerate(self._free):
            if w <= free.w and h <= free.h <= h * _SHELF_SLACK + 2:
                self._free[index] = free._replace(x=free.x + w, w=free.w - w)
                return Region(free.x, free.y, w, h)
        self._free.append(Region(w, self.height, self.width - w, h))
        self.height += h
        return Region(0, self.height - h, w, h)


class Atlas:
    """No copy of an image stays in main memory."""

    def __init__(self, ctx: Context, spare: int) -> None:
        """`spare` is how many pixels are left free for new images, at first and after each `repack`."""
        self._ctx = ctx
        self._spare = spare
        self._shelves = Shelves(_LEAST_WIDTH)
        self._bordered: dict[Source, Region] = {}
        self._waiting: dict[Source, NDArray[np.uint8]] = {}
        self.texture = ctx.texture((_LEAST_WIDTH, max(1, spare // _LEAST_WIDTH)))

    def __contains__(self, source: Source) -> bool:
        return source in self._bordered or source in self._waiting

    @property
    def overflowing(self) -> bool:
        """Whether an image has found no room. It has no region until the next `repack`."""
        return bool(self._waiting)

    def add(self, source: Source) -> None:
        pixels = np.pad(np.asarray(source.image()), ((_BORDER,), (_BORDER,), (0,)), mode="edge")
        region = self._shelves.place(pixels.shape[1], pixels.shape[0])
        if region.w <= self.texture.width and region.y + region.h <= self.texture.height:
            self._write(source, pixels, region)
        else:
            self._waiting[source] = pixels

    def region(self, source: Source) -> Region:
        x, y, w, h = self._bordered[source]
        return Region(x + _BORDER, y + _BORDER, w - 2 * _BORDER, h - 2 * _BORDER)

    def repack(self, keep: Iterable[Source]) -> None:
        """Moves these images up together, without drawing any again, and drops the rest."""
        held = self._copied_out() | self._waiting
        kept = sorted((source for source in set(keep) if source in held), key=lambda s: -len(held[s]))
        sizes = [(held[source].shape[1], held[source].shape[0]) for source in kept]
        square = isqrt(self._spare + sum(w * h for w, h in sizes))
        width = _WIDTH_STEP * ceil(max(_LEAST_WIDTH, square, *(w for w, _ in sizes)) / _WIDTH_STEP)
        self._shelves = Shelves(width)
        regions = [self._shelves.place(w, h) for w, h in sizes]
        used, spare = self._shelves.height, max(2, self._spare // width)
        # Each new texture leaves a hole in memory, so the old one stays if it is about the right size.
        if width != self.texture.width or not spare / 2 <= self.texture.height - used <= spare * 2:
            self.release()
            self.texture = self._ctx.texture((width, used + spare))
        self._bordered, self._waiting = {}, {}
        for source, region in zip(kept, regions, strict=True):
            self._write(source, held[source], region)

    def release(self) -> None:
        """Frees the texture now, so that it and the next are never both in memory."""
        self.texture.delete()  # type: ignore[no-untyped-call]

    def _copied_out(self) -> dict[Source, NDArray[np.uint8]]:
        """Into mapped memory, which goes back to the system afterwards. The heap would keep its peak size."""
        width, height = self.texture.size
        copy = np.frombuffer(mmap(-1, width * height * 4), np.uint8).reshape(height, width, 4)
        reader = self._ctx.framebuffer(color_attachments=[self.texture])
        for y in range(0, height, _ROWS_A_READ):
            rows = copy[y : y + _ROWS_A_READ]
            pixels = reader.read(viewport=(0, y, width, len(rows)), components=4)
            rows[:] = np.frombuffer(pixels, np.uint8).reshape(rows.shape)
        reader.delete()  # type: ignore[no-untyped-call]
        return {source: copy[y : y + h, x : x + w] for source, (x, y, w, h) in self._bordered.items()}

    def _write(self, source: Source, pixels: NDArray[np.uint8], region: Region) -> None:
        self.texture.write(pixels.tobytes(), viewport=region)
        self._bordered[source] = region
