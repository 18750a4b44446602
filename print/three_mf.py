"""3MF: a zip archive with named parts in millimetres, each at its place on the bed."""

from __future__ import annotations

import io
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

from .bed import arranged
from .mesh import DECIMALS, Mesh, Model

CORE = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
MODEL_RELATION = "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"
CONTENT_TYPES = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "model": "application/vnd.ms-package.3dmanufacturing-3dmodel+xml",
    "xml": "application/xml",
}
MODEL_PATH = "3D/3dmodel.model"
PAUSES_PATH = "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml"  # others ignore it
PAUSE_TYPE = "1"  # PrusaSlicer's number for a pause, beside changes of colour and the like
UNIX = 3  # the system that an archive says it was made on, fixed so that its bytes are


def three_mf_bytes(model: Model) -> bytes:
    """The file of all parts."""
    members = {
        "[Content_Types].xml": _content_types(),
        "_rels/.rels": _relationships(),
        MODEL_PATH: _model(model),
    }
    if model.pauses:
        members[PAUSES_PATH] = _pauses(model)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, root in members.items():
            member = zipfile.ZipInfo(path)  # dated 1980, not today
            member.create_system = UNIX
            text = tostring(root, "UTF-8", xml_declaration=True)
            archive.writestr(member, text, zipfile.ZIP_DEFLATED)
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
    root = Element("model", unit="millimeter", xmlns=CORE)
    facts = {"Title": model.title, "Description": model.command, "Application": "kitgen"}
    for name, text in facts.items():
        if text:
            SubElement(root, "metadata", name=name).text = "".join(filter(str.isprintable, text))
    resources = SubElement(root, "resources")
    build = SubElement(root, "build")
    for number, (mesh, move) in enumerate(zip(model.meshes, arranged(model), strict=True), 1):
        part = SubElement(resources, "object", id=str(number), name=mesh.name, type="model")
        part.append(_mesh(mesh))
        transform = f"1 0 0 0 1 0 0 0 1 {_number(move.real)} {_number(move.imag)} 0"
        SubElement(build, "item", objectid=str(number), transform=transform)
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
    for height in model.pauses:
        unused = {"extruder": "1", "color": "", "extra": "", "gcode": ""}
        SubElement(root, "code", unused, print_z=_number(height), type=PAUSE_TYPE)
    SubElement(root, "mode", value="SingleExtruder")
    return root


def _number(value: float) -> str:
    return f"{value:.{DECIMALS}f}"
