"""3MF: a zip archive with named parts in millimetres, each at its place on the bed."""

from __future__ import annotations

import io
import zipfile
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement, tostring

from .bed import arranged
from .mesh import DECIMALS, Mesh, Model

CORE = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
MODEL_RELATION = "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"
PRUSA = "http://schemas.slic3r.org/3mf/2017/06"
# Without this, PrusaSlicer makes an object of each copy of a part, and then offers to merge them.
KEEP_COPIES = {"slic3rpe:Version3mf": "1"}
CONTENT_TYPES = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "model": "application/vnd.ms-package.3dmanufacturing-3dmodel+xml",
    "xml": "application/xml",
    "config": "text/plain",
}
MODEL_PATH = "3D/3dmodel.model"
PAUSES_PATH = "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml"  # others ignore it
PAUSE_TYPE = "1"  # PrusaSlicer's number for a pause, beside changes of colour and the like
# PrusaSlicer reads the pauses of a dropped file only if it has settings. Ours are empty, since any
# setting would replace the user's whole profile, the printer's start code included.
SETTINGS_PATH = "Metadata/Slic3r_PE.config"
NO_SETTINGS = b"; No settings: the slicer keeps its own.\n"
MARK = b"kitgen"  # the archive's comment, which tells our files from those that a slicer has saved
UNIX = 3  # the system that an archive says it was made on, fixed so that its bytes are


def three_mf_bytes(model: Model) -> bytes:
    """The file of all parts."""
    members = {
        "[Content_Types].xml": _xml(_content_types()),
        "_rels/.rels": _xml(_relationships()),
        MODEL_PATH: _xml(_model(model)),
    }
    if model.pauses:
        members[PAUSES_PATH] = _xml(_pauses(model))
        members[SETTINGS_PATH] = NO_SETTINGS
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = MARK
        for path, content in members.items():
            member = zipfile.ZipInfo(path)  # dated 1980, not today
            member.create_system = UNIX
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _content_types() -> Element:
    root = Element("Types", xmlns=f"{PACKAGE}/content-types")
    for extension, content_type in CONTENT_TYPES.items():
        SubElement(root, "Default", Extension=extension, ContentType=content_type)
    return root


def _relationships() -> Element:
    root = Element("Relationships", xmlns=f"{PACKAGE}/relationships")
    SubElement(root, "Relationship", Id="model", Target=f"/{MODEL_PATH}", Type=MODEL_RELATION)
    return root


def _model(model: Model) -> Element:
    root = Element("model", {"xmlns:slic3rpe": PRUSA}, unit="millimeter", xmlns=CORE)
    facts = {"Title": model.title, "Description": model.command, "Application": "kitgen"}
    for name, text in (facts | KEEP_COPIES).items():
        if text:
            SubElement(root, "metadata", name=name).text = _one_line(text)
    resources = SubElement(root, "resources")
    ids = {mesh: str(number) for number, mesh in enumerate(dict.fromkeys(model.meshes), 1)}
    for mesh, number in ids.items():
        part = SubElement(resources, "object", id=number, name=mesh.name, type="model")
        part.append(_mesh(mesh))
    build = SubElement(root, "build")
    for mesh, (at, is_turned) in zip(model.meshes, model.places or arranged(model), strict=True):
        way = -1 if is_turned else 1
        transform = f"{way} 0 0 0 {way} 0 0 0 1 {_number(at.real)} {_number(at.imag)} 0"
        SubElement(build, "item", objectid=ids[mesh], transform=transform)
    return root


def _mesh(mesh: Mesh) -> Element:
    root = Element("mesh")
    vertices = SubElement(root, "vertices")
    for x, y, z in mesh.points:
        SubElement(vertices, "vertex", x=_number(x), y=_number(y), z=_number(z))
    triangles = SubElement(root, "triangles")
    for a, b, c in mesh.triangles:
        SubElement(triangles, "triangle", v1=str(a), v2=str(b), v3=str(c))
    return root


def _pauses(model: Model) -> Element:
    root = Element("custom_gcodes_per_print_z")
    unused = {"extruder": "1", "color": "", "gcode": ""}
    for height, text in zip_longest(model.pauses, model.pause_texts):
        message = _one_line(text or "")  # a second line would be run as G-code
        SubElement(root, "code", unused, print_z=_number(height), type=PAUSE_TYPE, extra=message)
    SubElement(root, "mode", value="SingleExtruder")
    return root


def _xml(root: Element) -> bytes:
    return tostring(root, "UTF-8", xml_declaration=True)


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _number(value: float) -> str:
    return f"{value:.{DECIMALS}f}"
