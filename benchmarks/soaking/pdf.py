"""A PDF's pages through pdfium's bare calls, which are quick. Lengths are millimetres."""

from __future__ import annotations

import ctypes
import math
from functools import cached_property
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from legibility import MM_PER_POINT
from pypdfium2 import raw

PIXELS_PER_MM = 8


class Page:
    """Places are complex numbers, from the bottom left corner."""

    def __init__(self, document: pdfium.PdfDocument, index: int) -> None:
        self.page = page = document[index]
        self.number = index + 1
        self.width, self.height = (MM_PER_POINT * side for side in page.get_size())
        self.texts: list[Any] = []
        self.paths: list[tuple[Any, int]] = []  # each with its number of points
        for place in range(raw.FPDFPage_CountObjects(page.raw)):
            each = raw.FPDFPage_GetObject(page.raw, place)
            if (count := raw.FPDFPath_CountSegments(each)) >= 0:
                self.paths.append((each, count))
            elif raw.FPDFPageObj_GetType(each) == raw.FPDF_PAGEOBJ_TEXT:
                self.texts.append(each)

    def shades(self, left: float, top: float, width: float, height: float) -> np.ndarray:
        """The whole pixels of a window, which is measured from the top left. Paper is 255."""
        x, y = (math.ceil(PIXELS_PER_MM * edge) for edge in (left, top))
        across = int(PIXELS_PER_MM * (left + width)) - x
        down = int(PIXELS_PER_MM * (top + height)) - y
        if min(across, down) < 1:
            return np.full((0, 0), 255)
        bitmap = pdfium.PdfBitmap.new_native(across, down, raw.FPDFBitmap_Gray)
        shades = bitmap.to_numpy().reshape(down, across)
        shades[:] = 255
        scale = PIXELS_PER_MM * MM_PER_POINT
        matrix, clip = raw.FS_MATRIX(scale, 0, 0, scale, -x, -y), raw.FS_RECTF(0, 0, across, down)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap.raw, self.page.raw, matrix, clip, 0)
        return shades

    @cached_property
    def _letters(self) -> pdfium.PdfTextPage:
        return self.page.get_textpage()

    def words(self, text: Any) -> str:
        buffer = (ctypes.c_ushort * 1000)()
        length = raw.FPDFTextObj_GetText(text, self._letters.raw, buffer, ctypes.sizeof(buffer))
        return bytes(buffer)[:length].decode("utf-16-le", "replace").strip("\0 ")


def trim(document: pdfium.PdfDocument) -> None:
    """Cut off any bleed, as a print shop would."""
    for page in document:
        if box := page.get_trimbox(fallback_ok=False):
            left, bottom, right, top = box
            raw.FPDFPage_TransFormWithClip(
                page.raw, raw.FS_MATRIX(1, 0, 0, 1, -left, -bottom), None
            )
            page.set_mediabox(0, 0, right - left, top - bottom)


def matrix_of(each: Any) -> tuple[complex, complex, complex]:
    """Where its own axes point on the page, and its origin."""
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(each, matrix)
    a, b, c, d, e, f = (MM_PER_POINT * getattr(matrix, name) for name in "abcdef")
    return complex(a, b), complex(c, d), complex(e, f)


def box_of(each: Any) -> list[float]:
    """Left, bottom, right and top."""
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(each, *edges)
    return [MM_PER_POINT * edge.value for edge in edges]


def corners_of(text: Any) -> np.ndarray:
    """Of its box, which is turned as the text is."""
    quad = raw.FS_QUADPOINTSF()
    raw.FPDFPageObj_GetRotatedBounds(text, quad)
    return MM_PER_POINT * np.frombuffer(quad, np.float32).astype(float).view(complex)


def type_points(text: Any) -> float:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(text, size)
    across, up, _ = matrix_of(text)
    return size.value * abs((across.conjugate() * up).imag) ** 0.5 / MM_PER_POINT


def steps_of(path: Any, count: int) -> str:
    """How each of its first points is reached: by a move, a line or a cubic."""
    segments = (raw.FPDFPath_GetPathSegment(path, index) for index in range(count))
    return "".join("lcm"[raw.FPDFPathSegment_GetType(segment)] for segment in segments)


def own_points(path: Any, count: int) -> np.ndarray:
    """Its first points as the file spells them."""
    x, y, found = ctypes.c_float(), ctypes.c_float(), []
    for index in range(count):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        found.append(complex(x.value, y.value))
    return np.array(found)


def points_of(path: Any, count: int) -> np.ndarray:
    across, up, origin = matrix_of(path)
    own = own_points(path, count)
    return origin + across * own.real + up * own.imag


def is_filled(path: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value)


def pen_mm(path: Any) -> float:
    width = ctypes.c_float()
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    return width.value * abs(matrix_of(path)[0])
