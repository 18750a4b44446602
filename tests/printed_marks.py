"""What a builder finds on the sheets of one gon, read from the SVG files.

Points are complex millimetres from the gon's centre, with y up and side 0 at the bottom.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from ink import Svg, contours, middle, paths, points, xy

READ = {}


class Disc(NamedTuple):
    at: complex
    diameter: float
    is_north_up: bool


class Jig(NamedTuple):
    """From the strip's sticky end."""

    length: float
    width: float
    end: float  # where the folded end lands
    fold: float
    disc: float | None  # its centre
    diameter: float | None


class Sheets:
    """The SVG pages of a kit with one gon."""

    def __init__(self, kitgen, flags):
        line = f"entagon --pick 1 --only tiles,tokens,guide --ink low --seed 1 {flags} -o p.svg"
        self.pages = [Svg(file) for file in kitgen(f"{line} --json").json["files"]]
        self.words = " ".join(text for page in self.pages for text in page.texts())

    def _first(self, kind):
        """The first page with such a piece, and the map into that piece's frame."""
        page = next(page for page in self.pages if page.by_class(kind))
        corners = points(paths(page.by_class(kind)[0])[0])
        centre = corners.mean()
        upwards = (corners[0] - centre) / abs(corners[0] - centre)
        return page, lambda at: ((at - centre) / upwards * -1j).conj()

    @property
    def corners(self):
        page, local = self._first("gon")
        return local(points(paths(page.by_class("gon")[0])[0]))

    @property
    def inradius(self):
        return abs(self.corners[0]) / 2

    def _marks(self):
        page, local = self._first("back")
        return [(path.get("d"), local(points(path))) for path in paths(page.by_id("magnets"))]

    @property
    def letters(self):
        """The place of each N or S, and whether it is an N, which has no curve."""
        return [
            (middle(at), "C" not in data)
            for data, at in self._marks()
            if len(at) in (4, 19) and not self._is_box(at)
        ]

    def _is_box(self, at):
        return abs(abs((at[0] + at[-1]) / 2) - self.inradius) < 0.01

    def is_north_at(self, at):
        return min(self.letters, key=lambda letter: abs(letter[0] - at))[1]

    @property
    def discs(self):
        circles = [at[:-1:3] for data, at in self._marks() if data.endswith("Z")]
        return [
            Disc(at.mean(), round(abs(at[0] - at[2]), 2), self.is_north_at(at.mean()))
            for at in circles
        ]

    @property
    def box(self):
        """The width and depth of the place for side 0's tape."""
        at = next(at for _, at in self._marks() if len(at) == 4 and self._is_box(at))
        return np.ptp(at.real), np.ptp(at.imag)

    @property
    def dot_signs(self):
        """The places of side 0's solid spot and its ring."""
        page, local = self._first("back")
        found = {}
        for path in paths(page.by_class("back")[0]):
            at = local(points(path))
            if path.get("stroke") and np.ptp(at.real) < 3 and at.imag.max() < 3 - self.inradius:
                found[path.get("fill") != "#ffffff"] = middle(at)
        return found[True], found[False]

    @property
    def jig(self):
        page = next(page for page in self.pages if page.by_id("jig") is not None)
        strip, end = map(points, paths(page.by_id("jig"))[:2])
        left = strip.real.min()
        fold = points(paths(page.by_id("fold"))[0])[0].real - left
        disc = diameter = None
        if page.by_id("magnets") is not None:
            circle = points(paths(page.by_id("magnets"))[0])
            disc, diameter = middle(circle).real - left, np.ptp(circle.real)
        return Jig(np.ptp(strip.real), np.ptp(strip.imag), end[0].real - left, fold, disc, diameter)

    def _lines(self, layer):
        page, local = self._first("gon")
        return [
            shapely.LineString(xy(np.array(pair)))
            for part in contours(page.by_id(layer))
            for pair in pairwise(local(part))
        ]

    @property
    def piece(self):
        """What is left round the gon once every line is cut, as a shapely polygon."""
        inked = shapely.union_all(self._lines("cut")).buffer(0.005, cap_style="square")
        pieces = (shapely.Polygon(ring) for ring in shapely.get_parts(inked)[0].interiors)
        return next(piece for piece in pieces if piece.contains(shapely.Point(0, 0)))

    @property
    def folds(self):
        return self._lines("fold")

    @property
    def ship_plates(self):
        """The outline of each ship that has a cut of its own."""
        pages = (page for page in self.pages if page.by_class("ship"))
        closed = [
            path for page in pages for path in paths(page.by_id("cut")) if "Z" in path.get("d")
        ]
        return [
            shapely.Point(*xy(middle(points(path)))[0]).buffer(np.ptp(points(path).real) / 2)
            if "C" in path.get("d")
            else shapely.Polygon(xy(points(path)))
            for path in closed
        ]


def shared_sheets(kitgen, flags):
    """The same `Sheets` for every test that asks with these flags."""
    if flags not in READ:
        READ[flags] = Sheets(kitgen, flags)
    return READ[flags]
