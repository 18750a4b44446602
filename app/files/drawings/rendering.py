"""An SVG document as pixels, drawn by resvg.

resvg gets a copy that links to no file. It runs in a process of its own, since a few bytes of
filter, pattern or marker can ask for any amount of time and memory. multiprocessing can't start
that process: it would run the script that called kitgen again, or refuse within the script's pool.
"""

from __future__ import annotations

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import psutil
from PIL import Image

from ... import resvg_child
from .coordinates import Box
from .document import Document, Element
from .limits import too_intricate
from .styles import is_valid

PIXELS = 1000  # along the longer side: a quarter of a millimetre each on A4
MOST_MEMORY = 500_000_000  # bytes
MOST_SECONDS = 3  # of a processor's time, so that a busy computer refuses nothing more
WATCH_SECONDS = 0.02

PICTURE_TAGS = ("image", "feImage")  # resvg takes any other link in these for a file's name
EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")


class View(NamedTuple):
    """What is looked at. The document's page lies at the origin."""

    box: Box
    page_size: complex
    is_cut_to_page: bool


def rendered(document: Document, view: View, left_out: Collection[Element]) -> np.ndarray:
    """Rows of pixels, each red, green, blue and alpha from 0 to 255."""
    box = view.box
    width, height = (max(1, round(PIXELS * side / box.size)) for side in (box.width, box.height))
    page = {"x": 0, "y": 0, "width": view.page_size.real, "height": view.page_size.imag}
    page["overflow"] = "hidden" if view.is_cut_to_page else "visible"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{box.left} {box.top} {box.width} {box.height}" preserveAspectRatio="none">'
        f"<style>{escape(document.css)}</style>"
        f"{''.join(_markup(document.root, left_out, page))}</svg>"
    )
    return np.asarray(Image.open(io.BytesIO(_png_of(svg))).convert("RGBA"))


def _markup(element: Element, left_out: Collection[Element], changes: dict) -> Iterator[str]:
    if ":" in element.tag or element.tag == "style" or element in left_out:
        return
    yield f"<{element.tag}"
    for key, value in (_attributes(element) | changes).items():
        yield f" {key}={quoteattr(str(value))}"
    yield ">"
    for child in element.children:
        yield from _markup(child, left_out, {})
    yield f"</{element.tag}>"


def _attributes(element: Element) -> dict[str, str]:
    """Those of SVG itself, with no link that leaves the file."""
    kept = {}
    for key, value in element.attributes.items():
        if key.rpartition(":")[2] == "href":
            link = value.strip()
            is_picture = element.tag in PICTURE_TAGS
            if EMBEDDED_PICTURE.match(link) if is_picture else link.startswith("#"):
                kept["href"] = link
        elif ":" not in key and key != "xmlns" and is_valid(key, value.strip()):
            kept[key] = value
    return kept


def _png_of(svg: str) -> bytes:
    with tempfile.TemporaryFile() as source:
        source.write(svg.encode())
        source.seek(0)
        pipes = {"stdin": source, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with psutil.Popen(resvg_child.command(), **pipes) as resvg:
            try:
                png = _watched(resvg)
            finally:
                with suppress(psutil.Error):
                    resvg.kill()
    if not png:
        raise too_intricate()
    return png


def _watched(resvg: psutil.Popen) -> bytes | None:
    """Its output, or None if it fails or passes a limit."""
    first_readings: dict[int, float] = {}  # Wine gives our own time for any process
    while True:
        with suppress(subprocess.TimeoutExpired):
            png, _ = resvg.communicate(timeout=WATCH_SECONDS)
            return png if resvg.returncode == 0 else None
        with suppress(psutil.Error):  # it has just ended
            # In a virtual environment on Windows, Python is the child of a launcher.
            for process in (resvg, *(resvg.children() if sys.platform == "win32" else ())):
                reading = sum(process.cpu_times()[:2])
                seconds = reading - first_readings.setdefault(process.pid, reading)
                if process.memory_info().rss > MOST_MEMORY or seconds > MOST_SECONDS:
                    return None
