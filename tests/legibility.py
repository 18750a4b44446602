"""What a reader and a copier meet in a PDF: sizes of type, colours, collisions and blank edges."""

import math
import re
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2 as pdfium

MM_PER_POINT = 25.4 / 72
TOUCH_MM = 0.2  # boxes may share this much: an f hangs over the space that begins the next run
TOUCH_EMS = 0.07  # or this much in large type, as the accent of an í does
PIXELS_PER_MM = 4
COLOUR_OPERATOR = re.compile(rb"(?<!\S)((?:[0-9.]+ ){1,4})(g|G|rg|RG|k|K|scn?|SCN?)(?!\S)")
STRING = re.compile(rb"\((?:\\.|[^\\)])*\)", re.DOTALL)


class Run(NamedTuple):
    """Letters that were set in one go. The box is in mm: left, bottom, right and top."""

    text: str
    points: float
    box: tuple


def runs(path):
    """For each page, its runs of live text."""
    return [list(_runs_of(page)) for page in pdfium.PdfDocument(str(path))]


def _runs_of(page):
    letters = page.get_textpage()
    for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT], textpage=letters):
        a, b, c, d, _, _ = each.get_matrix().get()
        points = each.get_font_size() * math.sqrt(abs(a * d - b * c))
        if text := each.extract().strip():
            yield Run(text, points, tuple(MM_PER_POINT * edge for edge in each.get_bounds()))


def collisions(page_of_runs):
    """The pairs of texts that are printed over each other."""
    return [
        (one.text, other.text)
        for one, other in combinations(page_of_runs, 2)
        if all(
            min(one.box[axis + 2], other.box[axis + 2]) - max(one.box[axis], other.box[axis])
            > max(TOUCH_MM, TOUCH_EMS * MM_PER_POINT * min(one.points, other.points))
            for axis in (0, 1)
        )
    ]


def colours(path):
    """Each colour that is set, as its components: one for DeviceGray, and three for RGB."""
    with pikepdf.open(path) as pdf:
        streams = [STRING.sub(b"", page.Contents.read_bytes()) for page in pdf.pages]
    found = {parts for stream in streams for parts, _ in COLOUR_OPERATOR.findall(stream)}
    return {tuple(map(float, parts.split())) for parts in found}


def blank_edges(path):
    """The least blank paper on any page, in mm: at the top, right, bottom and left."""
    edges = []
    for page in pdfium.PdfDocument(str(path)):
        inked = page.render(PIXELS_PER_MM * MM_PER_POINT, grayscale=True).to_numpy() < 200
        rows, columns = inked.any(axis=1).ravel(), inked.any(axis=0).ravel()
        if rows.any():
            edges.append([way.argmax() for way in (rows, columns[::-1], rows[::-1], columns)])
    return np.min(edges, axis=0) / PIXELS_PER_MM
