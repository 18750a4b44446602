"""A visitor's photo becomes a plain line or an outline. This runs in a worker."""

from __future__ import annotations

import base64
import io
import json
import pickle
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ....generator.entanglement import Doodle, Outline
from ...files.drawings.reading import refusing
from ..form.problems import for_the_page
from .results import Upload

if TYPE_CHECKING:
    from PIL import Image

UNITS = 1000  # along a photo's longer side, in all that the page gets
COPY_PIXELS = 2400
OUTLINE_MARK = b'{"rings":'


def traced(photo: Upload, lang: str) -> tuple[dict[str, Any], bytes]:
    """What the page shows, and what `settled` needs. The second has no pixel of the photo."""
    from ...files.photo_reading import Photo

    read = Photo.of(photo.data, photo.name, "from")
    tracing = read.tracing()
    spots = [
        {
            "at": _points([spot.at])[0],
            "radius": float(UNITS * spot.radius),
            "kind": spot.kind,
            "crossings": [*map(_crossings, spot.readings)],
            "readings": [[*map(_points, reading)] for reading in spot.readings],
        }
        for spot in tracing.spots
    ]
    shown = {
        "picture": f"data:image/jpeg;base64,{base64.b64encode(_jpeg(read.image)).decode()}",
        "size": [UNITS * side / max(read.image.size) for side in read.image.size],
        "strokes": [*map(_points, tracing.strokes)],
        "spots": spots,
        "warnings": [each["error"] for each in for_the_page(read.doubts, lang)],
    }
    return shown, pickle.dumps((tracing, photo.name))


def settled(kept: bytes, choices: Sequence[int]) -> dict[str, Any]:
    """The line with that reading at each spot, as an SVG, and how often it crosses itself."""
    tracing, name = pickle.loads(kept)
    with refusing(name, "from"):
        line = _points(tracing.line(choices))
    points = " ".join(f"{x},{y}" for x, y in line)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {UNITS} {UNITS}">'
        f'<polygon fill="none" stroke="black" stroke-width="0.1" points="{points}"/></svg>'
    )
    return {"file": svg, "crossings": Doodle((tuple(complex(*at) for at in line),)).crossings}


def outlined(photo: Upload, lang: str) -> dict[str, Any]:
    """Its shape, as a file for `outline_from`."""
    from ...files.photo_reading import Photo

    read = Photo.of(photo.data, photo.name, "shape")
    outline = read.outline().fitted(UNITS, UNITS)
    rings = [[(point.real, point.imag) for point in ring] for ring in outline.rings]
    return {
        "file": json.dumps({"rings": rings, "width": outline.width, "height": outline.height}),
        "warnings": [each["error"] for each in for_the_page(read.doubts, lang)],
    }


def outline_from(data: bytes) -> Outline | None:
    """What `outlined` wrote. The visitor has no such file, so no command may name one."""
    try:
        return Outline(**json.loads(data)) if data.startswith(OUTLINE_MARK) else None
    except (ValueError, TypeError, RecursionError):  # it is refused as any other JSON is
        return None


def copied(photo: Upload) -> bytes:
    """A JPEG of a picture that the browser can't decode."""
    from ...files.photos import snapshot_in

    return _jpeg(snapshot_in(photo.data, Path(photo.name), COPY_PIXELS).image)


def _crossings(reading: Iterable[Iterable[complex]]) -> int:
    import shapely

    lines = [shapely.LineString([(at.real, at.imag) for at in line]) for line in reading]
    met = (one & other for one, other in combinations(lines, 2) if one.crosses(other))
    return int(sum(map(shapely.get_num_geometries, met)))


def _points(line: Iterable[complex]) -> list[tuple[float, float]]:
    return [(round(UNITS * float(at.real), 2), round(UNITS * float(at.imag), 2)) for at in line]


def _jpeg(image: Image.Image) -> bytes:
    from ...files.photos import on_white

    file = io.BytesIO()
    on_white(image).save(file, "JPEG", quality=85)
    return file.getvalue()
