"""Read each file that is no PDF back, with a reader that isn't kitgen's. A bad one raises."""

import json
import tomllib
import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import polib
from ink import Svg
from PIL import Image

Size = tuple[float, float] | None  # of its page, if it has one
STL_TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def _svg(path: Path) -> Size:
    svg = Svg(path)
    assert len(svg.root), "empty"
    return svg.size


def _png(path: Path) -> Size:
    with Image.open(path) as picture:
        assert picture.reduce(4).convert("L").getextrema()[0] < 255, "blank"
        dots_per_mm = picture.info["dpi"][0] / 25.4
        return picture.width / dots_per_mm, picture.height / dots_per_mm


def _dxf(path: Path) -> None:
    import ezdxf

    assert len(ezdxf.readfile(path).modelspace()), "empty"


def _json(path: Path) -> None:
    saved = json.loads(path.read_text("utf-8"))
    assert saved["segments" if saved["format"] == "kitgen board" else "deck"], "empty"


def _assert_closed(triangles: np.ndarray) -> None:
    """Each edge must be run along as often one way as the other."""
    edges = np.stack([triangles, np.roll(triangles, 1, axis=1)], axis=-1).reshape(-1, 2)
    assert len(edges) and sorted(edges.tolist()) == sorted(edges[:, ::-1].tolist()), "not closed"


def _stl(path: Path) -> None:
    data = path.read_bytes()
    corners = np.frombuffer(data, STL_TRIANGLE, offset=84)["corners"]
    assert len(corners) == int.from_bytes(data[80:84], "little"), "miscounted"
    _, numbers = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
    _assert_closed(numbers.reshape(-1, 3))


def _3mf(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        meshes = ElementTree.fromstring(archive.read("3D/3dmodel.model")).findall(".//{*}triangles")
    assert meshes, "empty"
    for mesh in meshes:
        _assert_closed(np.array([[each.get(f"v{k}") for k in "123"] for each in mesh], int))


def _po(path: Path) -> None:
    assert polib.pofile(str(path)), "empty"


def _toml(path: Path) -> None:
    assert tomllib.loads(path.read_text("utf-8")), "empty"


READERS: dict[str, Callable[[Path], Size]] = {
    ".svg": _svg,
    ".png": _png,
    ".dxf": _dxf,
    ".json": _json,
    ".stl": _stl,
    ".3mf": _3mf,
    ".po": _po,
    ".toml": _toml,
}
