"""The files for a 3D printer. A product that has these formats says what to print in `model`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...generator.entagon import Build
from ...generator.entagon.builds.plastic import BED_MM
from ...generator.entagon.builds.printed import RodsInRims
from ...print import Model, to_3mf, to_stl
from ..errors import refused
from .delivery import suffix_of
from .formats import File, Format


def _stl_files(product: Any) -> Iterator[File]:
    return (File(to_stl(mesh), mesh.name) for mesh in product.model.meshes)


THREE_MF = Format("3mf", lambda product: [File(to_3mf(product.model))])
STL = Format("stl", _stl_files)
MESH_FORMATS = (THREE_MF, STL)


def model_of(build: Build, ships: int, title: str, command: str) -> Model:
    """A gon, the ships and the fit test. Raises `InputError` unless `build` is 3D-printed."""
    plastic = build.method.plastic
    if not plastic:
        cause = "STL and 3MF files are for a 3D printer, and {@build:{given}} is made of card."
        way_out = "Use {@build:{printed}}, or write a PDF."
        raise refused("build", cause, way_out, given=build.name, printed=RodsInRims.name)
    from ...layouts.entagon.models import kit_meshes

    return Model(title, kit_meshes(plastic, ships), BED_MM, command, tuple(plastic.pauses))


def printing_advice(build: Build, written: Sequence[Path], on_pages: list[str]) -> list[str]:
    """The terminal's closing lines. `on_pages` are those for files that are no meshes."""
    plastic = build.method.plastic
    if not plastic:
        return on_pages
    mesh_suffixes = {each.suffix for each in MESH_FORMATS}
    suffixes = set(map(suffix_of, written))
    if suffixes.isdisjoint(mesh_suffixes):
        return ["For the 3D printer's files, add -o gons.3mf or -o gons.stl.", *on_pages]
    washers, rods = plastic.pauses
    pauses = f"Pause the 3D printer before the layers at {washers:g} and {rods:g} mm."
    if suffixes <= mesh_suffixes:
        return [pauses, "For the stickers and the build guide, add -o gons.pdf."]
    return [pauses, *on_pages]
