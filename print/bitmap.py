"""A picture of pixels, as the writers embed it."""

from __future__ import annotations

import io
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

JPEG_QUALITY = 92
PALE_INK = 0.3  # the share of its ink that a pale picture keeps

# For a line drawing. Lengths are shares of the picture's width.
DRAWING_PIXELS = 1200  # wide
GRAIN = 0.0015  # finer detail is noise
SURROUNDINGS = 0.012
LEAST_CONTRAST = 10  # of 255


@dataclass(frozen=True)
class Bitmap:
    """An RGB JPEG or, if it `is_black`, a PNG of one bit. Make it with `of`."""

    data: bytes = field(repr=False)
    width: int
    height: int
    is_black: bool = False

    @classmethod
    def of(cls, image: Image) -> Bitmap:
        """The pixels of one of Pillow's images, and none of its metadata."""
        is_black = image.mode == "1"
        bare = image.convert("1" if is_black else "RGB")
        bare.info = {}
        file = io.BytesIO()
        if is_black:
            bare.save(file, "PNG")
        else:
            bare.save(file, "JPEG", quality=JPEG_QUALITY, subsampling=0)
        return cls(file.getvalue(), *bare.size, is_black)

    def image(self) -> Image:
        """Its pixels, for Pillow."""
        import PIL.Image

        return PIL.Image.open(io.BytesIO(self.data))

    @cached_property
    def key(self) -> str:
        """A name that depends on its content alone."""
        import hashlib

        return hashlib.sha256(self.data).hexdigest()[:16]

    @cached_property
    def pale(self) -> Bitmap:
        """The same in less ink."""
        if self.is_black:
            return self
        return Bitmap.of(self.image().point(lambda level: 255 - PALE_INK * (255 - level)))

    @cached_property
    def black(self) -> Bitmap:
        """A line drawing in pure black: whatever is darker than its surroundings."""
        from PIL.ImageChops import lighter, subtract
        from PIL.ImageFilter import GaussianBlur

        if self.is_black:
            return self
        size = DRAWING_PIXELS, max(1, round(DRAWING_PIXELS * self.height / self.width))
        image = self.image().resize(size)
        near, far = (image.filter(GaussianBlur(by * size[0])) for by in (GRAIN, SURROUNDINGS))
        darkening = reduce(lighter, subtract(far, near).split())  # in any colour, so yellow counts
        levels = [255] * LEAST_CONTRAST + [0] * (256 - LEAST_CONTRAST)
        return Bitmap.of(darkening.point(levels, "1"))
