"""A photo or a scan, read as a drawn line or as a shape. Only that geometry is kept of it."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...generator.entanglement.doodle.places import place_in
from ...generator.entanglement.outline import Outline
from ...generator.errors import Problem
from ...generator.i18n import N_
from ..errors import InputError
from .drawings.reading import Strokes, refusing
from .photo_lines import WORKING_PIXELS, Spot, Tracing, trace
from .photos import on_white, snapshot_in

# What is at each kind of spot, and how to mend it on paper. The page asks for a tap instead.
SPOTS = {
    "touch": (
        "In {name}, lines may cross or only touch in ring {number}, {place}.",
        "Cover the spot with white paper, and draw them clearly across or clearly apart.",
    ),
    "three": (
        "In {name}, three or more lines meet in ring {number}, {place}.",
        "Cover the spot with white paper, and lead one of them round the others' crossing.",
    ),
    "gap": (
        "In {name}, the line has a gap or a loose end in ring {number}, {place}.",
        "Join the ends with the same pen, or cover what is no part of the line.",
    ),
}
RINGED_PIXELS = 1200
SMALLEST_RING = 0.02  # its radius, in shares of the longer side
RING_COLOUR = "#d81e1e"
NUMBER_REACH = 20  # pixels from a ring to the middle of its number


class Photo(NamedTuple):
    """An upright picture without metadata, from the file `name`, and any warnings about it."""

    image: Image.Image
    name: str
    option: str
    doubts: tuple[Problem, ...]

    @classmethod
    def of(cls, data: bytes, name: str, option: str) -> Photo:
        """Decode `data`. Refusals are about `option`."""
        try:
            image, pages = snapshot_in(data, Path(name), WORKING_PIXELS)
        except InputError as error:
            for problem in error.problems:
                problem.option = option
            raise InputError.of(*error.problems) from None
        cause = N_("{name} has several pages, and only the first was read.")
        doubts = (Problem(option, cause, name=name),) if pages > 1 else ()
        return cls(image, name, option, doubts)

    def tracing(self) -> Tracing:
        """Its line, with the spots that are in doubt."""
        with self._refusing():
            return trace(on_white(self.image))

    def strokes(self) -> Strokes:
        """Its one closed line. Each spot in doubt is refused, and ringed on a picture."""
        tracing = self.tracing()
        with self._refusing():
            if tracing.spots:
                raise InputError.of(*self._problems_at(tracing.spots))
            return Strokes((tracing.line(),), self.doubts)

    def outline(self) -> Outline:
        """The silhouette that a person sees in it."""
        from .photo_shapes import outline_in

        with self._refusing():
            return outline_in(self.image)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            with refusing(self.name, self.option):
                yield
        except InputError as error:  # the drawing may be on another page
            raise InputError.of(*error.problems, *self.doubts) from None

    def _problems_at(self, spots: Sequence[Spot]) -> Iterator[Problem]:
        picture = _ringed(on_white(self.image), spots)
        corners = np.array([0, complex(*self.image.size) / max(self.image.size)])
        for number, spot in enumerate(spots, 1):
            values = {"name": self.name, "number": number, "place": place_in(spot.at, corners)}
            yield Problem(self.option, *SPOTS[spot.kind], code="unclear", picture=picture, **values)


def _ringed(image: Image.Image, spots: Sequence[Spot]) -> bytes:
    """A PNG with a numbered ring round each of the `spots`."""
    scale = RINGED_PIXELS / max(image.size)
    picture = image.resize((round(image.width * scale) or 1, round(image.height * scale) or 1))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(30)
    rings = [
        (spot.at * RINGED_PIXELS, max(spot.radius, SMALLEST_RING) * RINGED_PIXELS + 8)
        for spot in spots
    ]
    for middle, radius in rings:
        x, y = middle.real, middle.imag
        for colour, reach, width in (("white", radius + 2, 8), (RING_COLOUR, radius, 4)):
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), outline=colour, width=width)
    for number, place in enumerate(number_places(rings, picture.size), 1):
        label = (place.real, place.imag), str(number), RING_COLOUR, font, "mm"
        pen.text(*label, stroke_width=4, stroke_fill="white")
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()


def number_places(rings: Sequence[tuple[complex, float]], size: tuple[int, int]) -> list[complex]:
    """Beside each ring (middle, radius), the place furthest from other rings and numbers."""
    directions = np.exp(2j * np.pi * np.arange(72) / 72)
    chosen: list[complex] = []
    for index, (middle, radius) in enumerate(rings):
        places = middle + (radius + NUMBER_REACH) * directions
        others = [*rings[:index], *rings[index + 1 :], *((at, NUMBER_REACH) for at in chosen)]
        to_edges = [places.real, places.imag, size[0] - places.real, size[1] - places.imag]
        to_others = [abs(places - at) - reach for at, reach in others]
        chosen.append(complex(places[np.min(to_edges + to_others, axis=0).argmax()]))
    return chosen
