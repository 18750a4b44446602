"""The parts of a 3D-printed kit as meshes, and the plates that they are printed on."""

from __future__ import annotations

from collections.abc import Iterator

from manifold3d import Manifold

from ...generator.entagon.builds.plastic import BED_MM, Plastic
from ...generator.entagon.builds.solids import fit_test_solid, gon_solid, ship_solid
from ...print.mesh import Mesh, Model, Place
from ..i18n import dotted, tr
from .art.ships import SHIPS
from .plates import FIT_TEST, SHIPS_PLATE, gon_places, gon_plates
from .printed_ships import ship_outline


def kit_meshes(plastic: Plastic, ships: int) -> tuple[Mesh, ...]:
    """The parts `gon`, `ship-1` and so on up to `ships`, and `fit-test`."""
    pocket = plastic.pocket
    solids = {"gon": gon_solid(plastic)}
    for seat, ship in enumerate(SHIPS[:ships], 1):
        solids[f"ship-{seat}"] = ship_solid(ship_outline(ship.plate, pocket), pocket)
    solids[FIT_TEST] = fit_test_solid([trial.pocket for trial in plastic.trials])
    return tuple(_mesh(name, solid) for name, solid in solids.items())


def kit_models(
    plastic: Plastic, gons: int, ships: int, title: str, command: str
) -> Iterator[tuple[str, Model]]:
    """Every plate with its name: the fit test, all the gons, and the ships if there are any."""
    gon, *ship_meshes, fit_test = kit_meshes(plastic, ships)
    for_washers, for_rods = plastic.pauses_for_any_layers
    # Translators: on a 3D printer's display. At most 20 letters, and none with an accent.
    washers = tr("Put in the washers")
    # Translators: on a 3D printer's display. At most 20 letters, and none with an accent.
    rods = tr("Put in the magnets")
    # Translators: on a 3D printer's display. At most 20 letters, and none with an accent.
    nothing = tr("Test: put nothing in")

    def plate(
        name: str, meshes: list[Mesh], pauses: dict[float, str], places: tuple[Place, ...] = ()
    ) -> tuple[str, Model]:
        heights, texts = tuple(pauses), tuple(pauses.values())
        heading = dotted(title, name)
        return name, Model(heading, tuple(meshes), BED_MM, command, heights, texts, places)

    # It needs no pause. It has both, to show that they work before any gon depends on them.
    yield plate(FIT_TEST, [fit_test], {for_washers: nothing, for_rods: nothing})
    for name, count in gon_plates(plastic, gons):
        pauses = {for_washers: washers, for_rods: rods}
        yield plate(name, [gon] * count, pauses, gon_places(plastic, count))
    if ship_meshes:
        yield plate(SHIPS_PLATE, ship_meshes, {for_rods: rods})


def _mesh(name: str, solid: Manifold) -> Mesh:
    surface = solid.to_mesh64()
    return Mesh.in_normal_form(name, surface.vert_properties.tolist(), surface.tri_verts.tolist())
