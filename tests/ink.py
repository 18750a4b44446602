"""Read written files back, knowing nothing of the code that wrote them. Lengths are millimetres."""

import io
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pypdfium2
import shapely
from PIL import Image, ImageChops, ImageFilter
from scipy.spatial import KDTree

MM = 25.4 / 72
ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "kitgen.app"]


def process(line, **options):
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, timeout=120, **options)


class Svg:
    def __init__(self, path):
        self.root = ElementTree.parse(path).getroot()
        self.size = tuple(
            float(self.root.get(side).removesuffix("mm")) for side in ("width", "height")
        )

    def by_id(self, name):
        return next((element for element in self.root.iter() if element.get("id") == name), None)

    def by_class(self, name):
        return [element for element in self.root.iter() if name in element.get("class", "").split()]

    def texts(self):
        return [
            element.get("aria-label") for element in self.root.iter() if element.get("aria-label")
        ]


def paths(element):
    return [child for child in element.iter() if child.get("d")]


def points(path):
    """Every point in a path's data, control points included."""
    data = path if isinstance(path, str) else path.get("d")
    return np.array(re.findall(r"-?[0-9.]+", data), float).view(complex)


def contours(element):
    return [points(part) for path in paths(element) for part in path.get("d").split("M")[1:]]


def middle(at):
    return complex(at.real.min() + at.real.max(), at.imag.min() + at.imag.max()) / 2


def as_cubics(at):
    return np.lib.stride_tricks.sliding_window_view(at, 4)[::3]


def xy(at):
    return np.column_stack([np.real(at), np.imag(at)])


class Outline(NamedTuple):
    """One stroke of the pen in a PDF, from the page's top left corner."""

    operators: str
    at: np.ndarray  # control points included
    is_stroked: bool
    is_filled: bool


def pdf_outlines(path, page=0):
    """Each part of every path that is painted on a page."""
    found, parts, saved = [], [], []
    with pikepdf.open(path) as pdf:
        matrix = pikepdf.Matrix(MM, 0, 0, -MM, 0, MM * float(pdf.pages[page].mediabox[3]))
        wanted = "q Q cm m l c v y h re S s f f* B B* b b* n"
        for step in pikepdf.parse_content_stream(pdf.pages[page], wanted):
            name = str(step.operator)
            if name in ("m", "re"):
                parts.append(([], []))
            if name in ("m", "l", "c", "v", "y", "h"):
                parts[-1][0].append(name)
                parts[-1][1].extend(map(float, step.operands))
            elif name == "re":
                x, y, width, height = map(float, step.operands)
                parts[-1][0].append("mlllh")
                parts[-1][1].extend((x, y, x + width, y, x + width, y + height, x, y + height))
            elif name == "q":
                saved.append(matrix)
            elif name == "Q":
                matrix = saved.pop()
            elif name == "cm":
                matrix = pikepdf.Matrix(*map(float, step.operands)) @ matrix
            else:
                across, up, origin = np.array(matrix.shorthand).view(complex)
                for names, numbers in parts * (name != "n"):
                    at = np.reshape(numbers, (-1, 2)) @ (across, up) + origin
                    found.append(Outline("".join(names), at, name[0] in "SsBb", name[0] in "fBb"))
                parts = []
    return found


def pdf_strokes(path, page=0):
    """The Béziers of every stroked path on a page, longest first."""
    strokes = [
        as_cubics(outline.at)
        for outline in pdf_outlines(path, page)
        if outline.is_stroked and re.fullmatch("mc+h?", outline.operators)
    ]
    return sorted(strokes, key=lambda cubics: -np.abs(np.diff(cubics)).sum())


def pdf_texts(path):
    pdf = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def pictures(path, dpi=100, only=None, is_grey=False):
    pdf = pypdfium2.PdfDocument(path)
    pages = (pdf[index] for index in only or range(len(pdf)))
    if is_grey:
        return [page.render(scale=dpi / 72, grayscale=True).to_pil().copy() for page in pages]
    return [
        page.render(scale=dpi / 72, rev_byteorder=True).to_pil().convert("RGB") for page in pages
    ]


def ink_margin(picture, dpi=100):
    inked = np.asarray(picture.convert("L")) < 200
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    if not len(rows):
        return np.inf
    return (
        min(
            rows.min(),
            columns.min(),
            picture.height - 1 - rows.max(),
            picture.width - 1 - columns.max(),
        )
        * 25.4
        / dpi
    )


def open_image(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def unlike(first, second):
    """The share of pixels that differ by more than anti-aliasing explains."""
    blurred = (picture.filter(ImageFilter.GaussianBlur(2)) for picture in (first, second))
    return (np.maximum.reduce(ImageChops.difference(*blurred).split()) > 48).mean()


def polyline(cubics, steps=24):
    t = ((np.arange(steps) + 0.5) / steps)[None, :]
    a, b, c, d = (cubics[:, k, None] for k in range(4))
    return (
        a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3
    ).ravel()


class Doodle:
    """A closed curve's crossings and legibility, found by cutting its ink with itself."""

    def __init__(self, cubics, page):
        ring = shapely.LinearRing(xy(polyline(cubics)))
        rough = shapely.get_coordinates(ring).view(complex)[:, 0]
        self.step = ring.length / round(ring.length / 0.4)
        along = np.arange(round(ring.length / 0.4)) * self.step
        self.at = at = np.interp(along, np.append(0, np.abs(np.diff(rough)).cumsum()), rough)
        ahead = np.roll(at, -1)
        pieces = shapely.linestrings(np.stack([xy(at), xy(ahead)], axis=1))
        near = shapely.STRtree(pieces).query(pieces)
        near = near[:, near[0] + 1 < near[1]]  # neighbours share an end, and so cannot cross
        self.passes = first, second = tuple(near[:, shapely.crosses(*pieces[near])])
        self.nodes = shapely.get_coordinates(
            shapely.intersection(pieces[first], pieces[second])
        ).view(complex)[:, 0]
        turns = np.abs(np.angle((ahead - at)[first] / (ahead - at)[second], deg=True))
        faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.node(ring))))
        self.outline = shapely.union_all(faces).buffer(0.001).exterior
        rim = shapely.get_parts(shapely.envelope(ring).buffer(0.01) - shapely.Polygon(self.outline))
        widths = 2 * shapely.length(shapely.maximum_inscribed_circle(np.append(faces, rim), 0.05))
        chords = np.roll(at, -3) - at
        self.figures = {
            "angle": np.minimum(turns, 180 - turns).min(),
            "node_gap": KDTree(xy(self.nodes)).query(xy(self.nodes), 2)[0][:, 1].min(),
            "clearance": self._clearance(),
            "radius": 3 * self.step / np.abs(np.angle(np.roll(chords, -3) / chords)).max(),
            "face_width": widths[: len(faces)].min(),
        }
        self.void, self.page_share = widths.max(), shapely.envelope(ring).area / (page[0] * page[1])

    def _clearance(self):
        """The least gap between ink 5 mm or more from any node, and ink 10 mm further along."""
        count = len(self.at)
        clear = np.flatnonzero(KDTree(xy(self.nodes)).query(xy(self.at))[0] >= 5)
        i, j = clear[KDTree(xy(self.at[clear])).query_pairs(5, output_type="ndarray")].T
        distant = np.minimum(j - i, count - (j - i)) * self.step > 10
        return np.abs(self.at[i] - self.at[j])[distant].min(initial=5)

    def faults(self, crossings, sheets=1.0):
        """What misses the promised figures, on paper with the area of `sheets` A4 sheets."""
        faults = self.illegibilities(crossings, sheets) | self.necks()
        if self.page_share < 0.6:
            faults["page_share"] = self.page_share
        if crossings >= 25 and self.void > 60 * sheets**0.5:
            faults["void"] = self.void
        return faults

    def illegibilities(self, crossings, sheets):
        """Those faults that a curve can have whatever room it fills."""
        per_sheet = crossings / sheets
        floors = (
            (60, 17, 4.5, 6, 10)
            if per_sheet <= 40
            else (55, 12, 4, 4, 7)
            if per_sheet <= 80
            else (50, 9, 3.5, 3, 5)
        )
        faults = {
            name: value
            for (name, value), floor in zip(self.figures.items(), floors, strict=True)
            if value < floor
        }
        if len(self.nodes) != crossings:
            faults["crossings"] = len(self.nodes)
        return faults

    @property
    def walk(self):
        """The nodes in the order in which the curve passes them."""
        return (np.argsort(np.column_stack(self.passes).ravel()) // 2).tolist()

    def necks(self):
        """A node whose loop has crossings, and none with the rest of the curve."""
        walk = self.walk
        for node in set(walk):
            start = walk.index(node)
            loop = walk[start + 1 : walk.index(node, start + 1)]
            if 0 < len(loop) < len(walk) - 2 and len(loop) == 2 * len(set(loop)):
                return {"cut node": node}
        return {}


def svg_doodle(path):
    svg = Svg(path)
    return Doodle(as_cubics(points(svg.by_id("curve"))), svg.size)
