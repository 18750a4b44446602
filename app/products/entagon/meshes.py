"""An Entagon kit's files for a 3D printer."""

from __future__ import annotations

from collections.abc import Iterator

from ....generator.entagon import Build
from ....generator.entagon.builds.plastic import Plastic
from ....generator.entagon.builds.printed import RodsInRims
from ....generator.i18n import N_
from ....layouts.i18n import translated
from ....print import to_3mf, to_stl
from ...errors import conflict
from ..formats import File, Formats
from ..product import Product
from .options import EntagonOptions


def _3mf_files(product: Product[EntagonOptions]) -> Iterator[File]:
    """One for each plate, since few slicers agree on how one file holds several."""
    from ....layouts.entagon.models import kit_models

    deck, kit = product.options.deck, product.options.kit
    plastic, gons, ships = _plastic(kit.build), kit.gons_to_make(deck), kit.ships_to_make(deck)
    title, command = product.about.title, product.command_in_files
    with translated(product.catalogue):
        models = list(kit_models(plastic, gons, ships, title, command))
    return (File(to_3mf(model), name) for name, model in models)


def _stl_files(product: Product[EntagonOptions]) -> Iterator[File]:
    """One for each kind of part."""
    from ....layouts.entagon.models import kit_meshes

    deck, kit = product.options.deck, product.options.kit
    meshes = kit_meshes(_plastic(kit.build), kit.ships_to_make(deck))
    return (File(to_stl(mesh), mesh.name) for mesh in meshes)


MESH_FORMATS: Formats = {"3mf": _3mf_files, "stl": _stl_files}


def _plastic(build: Build) -> Plastic:
    if not build.method.plastic:
        cause = N_("STL and 3MF files are for a 3D printer, and {@build:{given}} is made of card.")
        way_out = N_("Use {@build:{printed}}, or write a PDF.")
        raise conflict("build", cause, way_out, given=build.name, printed=RodsInRims.name)
    return build.method.plastic
