"""The files for a 3D printer, of a product whose options have a `deck` and a `kit`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...generator.entagon import Build
from ...generator.entagon.builds.plastic import Plastic
from ...generator.entagon.builds.printed import RodsInRims
from ...generator.i18n import N_
from ...layouts.i18n import translated
from ...print import to_3mf, to_stl
from ..errors import refused
from ..files.delivery import suffix_of
from .formats import File, Formats


def _3mf_files(product: Any) -> Iterator[File]:
    """One for each plate, since few slicers agree on how one file holds several."""
    from ...layouts.entagon.models import kit_models

    deck, kit = product.options.deck, product.options.kit
    counts = kit.gons_to_make(deck), kit.ships_to_make(deck)
    with translated(product.catalogue):
        models = list(
            kit_models(_plastic(kit.build), *counts, product.about.title, product.command)
        )
    return (File(to_3mf(model), name) for name, model in models)


def _stl_files(product: Any) -> Iterator[File]:
    """One for each kind of part."""
    from ...layouts.entagon.models import kit_meshes

    deck, kit = product.options.deck, product.options.kit
    meshes = kit_meshes(_plastic(kit.build), kit.ships_to_make(deck))
    return (File(to_stl(mesh), mesh.name) for mesh in meshes)


MESH_FORMATS: Formats = {"3mf": _3mf_files, "stl": _stl_files}


def _plastic(build: Build) -> Plastic:
    if not build.method.plastic:
        cause = N_("STL and 3MF files are for a 3D printer, and {@build:{given}} is made of card.")
        way_out = N_("Use {@build:{printed}}, or write a PDF.")
        raise refused("build", cause, way_out, given=build.name, printed=RodsInRims.name)
    return build.method.plastic


def printing_advice(build: Build, written: Sequence[Path], on_pages: list[str]) -> list[str]:
    """The terminal's closing lines. `on_pages` are those for files that are no meshes."""
    plastic = build.method.plastic
    if not plastic:
        return on_pages
    mesh_suffixes = set(MESH_FORMATS)
    suffixes = set(map(suffix_of, written))
    if suffixes.isdisjoint(mesh_suffixes):
        return ["For the 3D printer's files, add -o gons.3mf or -o gons.stl.", *on_pages]
    lines = _slicing_advice(plastic, written)
    if suffixes <= mesh_suffixes:
        return [*lines, "For the stickers and the build guide, add -o gons.pdf."]
    return [*lines, *on_pages]


def _slicing_advice(plastic: Plastic, written: Sequence[Path]) -> list[str]:
    washers, rods = plastic.pauses
    pauses = f"pauses before the layers at {washers:g} mm (washers) and {rods:g} mm (magnets)"
    plates = [path for path in written if suffix_of(path) == "3mf"]
    if not plates:
        return [
            "Print the fit test first. The gon's STL holds one gon: print as many as the kit has.",
            f"Add {pauses}.",
        ]
    return [
        f"Each 3MF is one plate. Print {plates[0]} first, then each of the others once.",
        f"In PrusaSlicer 2, open each as a project. In any other slicer, add {pauses}.",
    ]
