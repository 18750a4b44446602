"""The two builds that `.ci/wine` installs, and how their files are compared."""

import io
import json
import os
import re
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pypdfium2
import shapely
from PIL import Image

EXAMPLES = Path(__file__).parents[2] / "examples"
DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
LINUX = ["kitgen"]
WINDOWS = ["wine", r"C:\tools\bin\kitgen.exe"]
WINDOWS_PYTHON = ["wine", r"C:\tools\kitgen\Scripts\python.exe"]
PATIENCE = 300  # seconds
TRIANGLE = re.compile(rb"<triangle [^>]*>")
NUMBER = re.compile(rb"-?[0-9]+(?:\.[0-9]+)?(?:e-?[0-9]+)?")


def start(command, folder, **more):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, **pipes | more)


def finish(process, code=0):
    """Its stdout and stderr. Windows writes to a pipe in its own code page."""
    try:
        streams = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    encoding = "cp1252" if process.args[0] == "wine" else "utf-8"
    out, err = (each.decode(encoding).replace("\r\n", "\n") for each in streams)
    assert process.returncode == code and "Traceback" not in err, err
    return out, err


def run(command, folder, code=0):
    return finish(start(command, folder), code)


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pdf_text(data):
    return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))


def assert_alike(name, ours, theirs):
    """The same bytes, or else the same content: compression and a last digit may differ."""
    if ours == theirs:
        return
    print(f"{name} differs in its bytes")
    if name.endswith(".pdf"):
        assert pdf_text(ours) == pdf_text(theirs), name
        for pages in zip(*map(pypdfium2.PdfDocument, (ours, theirs)), strict=True):
            _assert_look_alike(name, *(page.render(1).to_pil() for page in pages))
    elif name.endswith(".png"):
        _assert_look_alike(name, *(Image.open(io.BytesIO(data)) for data in (ours, theirs)))
    elif name.endswith((".3mf", ".zip")):
        one, other = (zipfile.ZipFile(io.BytesIO(data)) for data in (ours, theirs))
        assert one.namelist() == other.namelist(), name
        for member in one.namelist():
            assert_alike(member, one.read(member), other.read(member))
    elif name.endswith(".dxf"):  # a last digit can decide whether a line has one more point
        for (kind, line), (other_kind, other) in zip(*map(_lines_in, (ours, theirs)), strict=True):
            assert kind == other_kind and shapely.hausdorff_distance(line, other) < 0.02, name
    elif name.endswith(".model"):  # a flat face may be cut into other triangles
        assert_alike("the points", *(TRIANGLE.sub(b"", data) for data in (ours, theirs)))
        assert np.allclose(_volumes_and_areas(ours), _volumes_and_areas(theirs), rtol=1e-5), name
    else:
        has_same_words = NUMBER.sub(b"0", ours) == NUMBER.sub(b"0", theirs)
        assert has_same_words, name
        numbers = (list(map(float, NUMBER.findall(data))) for data in (ours, theirs))
        assert np.allclose(*numbers, rtol=0, atol=0.02), name


def _lines_in(dxf):
    lines = ezdxf.read(io.StringIO(dxf.decode(), newline=None)).modelspace()
    return [((it.dxf.layer, it.closed), shapely.LineString(it.get_points("xy"))) for it in lines]


def _volumes_and_areas(model):
    found = []
    for mesh in ElementTree.fromstring(model).iterfind(".//{*}mesh"):
        points, triangles = (
            np.array([[*each.attrib.values()][:3] for each in part], float) for part in mesh
        )
        a, b, c = points[triangles.astype(int).T]
        normals = np.cross(b - a, c - a)
        found.append(((a * normals).sum() / 6, np.linalg.norm(normals, axis=1).sum() / 2))
    assert found
    return found


def _assert_look_alike(name, one, other):
    difference = np.abs(np.asarray(one.convert("L"), int) - np.asarray(other.convert("L"), int))
    assert difference.max() < 64, name


def report_of(out):
    """What `--json` printed, with the paths that Linux would give."""
    report = json.loads(out)
    return report | {"files": [name.replace("\\", "/") for name in report["files"]]}
