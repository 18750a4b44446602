"""The parts of a 3D-printed kit as meshes."""

from __future__ import annotations

from manifold3d import Manifold

from ...generator.entagon.builds.plastic import Plastic
from ...generator.entagon.builds.solids import fit_test_solid, gon_solid, ship_solid
from ...print.mesh import Mesh
from .art.ships import SHIPS
from .printed_ships import ship_outline


def kit_meshes(plastic: Plastic, ships: int) -> tuple[Mesh, ...]:
    """The parts `gon`, `ship-1` and so on up to `ships`, and `fit-test`."""
    pocket = plastic.pocket
    solids = {"gon": gon_solid(plastic)}
    for seat, ship in enumerate(SHIPS[:ships], 1):
        solids[f"ship-{seat}"] = ship_solid(ship_outline(ship.plate, pocket), pocket)
    solids["fit-test"] = fit_test_solid([trial.pocket for trial in plastic.trials])
    return tuple(_mesh(name, solid) for name, solid in solids.items())


def _mesh(name: str, solid: Manifold) -> Mesh:
    surface = solid.to_mesh64()
    return Mesh.in_normal_form(name, surface.vert_properties.tolist(), surface.tri_verts.tolist())
