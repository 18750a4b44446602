"""The 3D-printed parts, read back from the files that are written."""

import io
import struct
import zipfile
from functools import cache
from xml.etree import ElementTree

import lib3mf
import numpy as np
from kitgen.generator.entagon.builds.plastic import Plastic
from kitgen.generator.entagon.builds.rod_pocket import RodPocket
from kitgen.layouts.entagon.models import kit_meshes
from kitgen.print import to_stl
from manifold3d import Error, Manifold, Mesh64

FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
USUAL = Plastic(70, RodPocket(4, 10))


def facets_of(stl):
    (count,) = struct.unpack_from("<I", stl, 80)
    facets = np.frombuffer(stl, FACET, offset=84)
    assert len(facets) == count
    return facets


def solid_from(points, triangles):
    solid = Manifold(Mesh64(np.array(points, float), np.array(triangles, np.uint64)))
    assert solid.status() == Error.NoError
    return solid


class Part:
    """One STL file. Its corners are joined only where they are exactly equal, as in a slicer."""

    def __init__(self, stl):
        self.facets = facets_of(stl)
        corners = self.facets["corners"].astype(float).reshape(-1, 3)
        self.points, indices = np.unique(corners, axis=0, return_inverse=True)
        self.triangles = indices.reshape(-1, 3)
        self.solid = solid_from(self.points, self.triangles)

    def shells(self):
        """The solid inside each closed surface, the outermost first and then the hollows."""
        group = list(range(len(self.points)))

        def root(point):
            while group[point] != point:
                group[point] = group[group[point]]
                point = group[point]
            return point

        for a, b, c in self.triangles.tolist():
            group[root(b)] = group[root(c)] = root(a)
        roots = np.array([root(a) for a in self.triangles[:, 0]])
        shells = []
        for one in np.unique(roots):
            triangles = self.triangles[roots == one]
            volume = np.linalg.det(self.points[triangles]).sum() / 6
            facing_out = triangles if volume > 0 else triangles[:, ::-1]
            shells.append((volume, solid_from(self.points, facing_out)))
        shells.sort(key=lambda shell: -shell[0])
        assert [volume > 0 for volume, _ in shells] == [True] + [False] * (len(shells) - 1)
        return [solid for _, solid in shells]


def read_strictly(data):
    """A 3MF, by the 3MF Consortium's own library."""
    model = lib3mf.get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(True)
    reader.ReadFromBuffer(data)
    assert reader.GetWarningCount() == 0
    return model


def placed_parts(model):
    """The name of each part of a 3MF, and its points as it lies on the bed."""
    items, points = model.GetBuildItems(), {}
    while items.MoveNext():
        item = items.GetCurrent()
        number = item.GetObjectResourceID()
        mesh = model.GetMeshObjectByID(number)
        if number not in points:
            assert mesh.IsManifoldAndOriented()
            points[number] = np.array([vertex.Coordinates[:] for vertex in mesh.GetVertices()])
        *turn, move = (row[:] for row in item.GetObjectTransform().Fields)
        assert np.linalg.det(turn) == 1  # a mirrored gon would have its poles the other way round
        yield mesh.GetName(), points[number] @ turn + move


def pauses_in(data):
    """The height and the text of each pause in a 3MF."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        codes = archive.read("Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml")
    pauses = ElementTree.fromstring(codes).findall("code[@type='1']")
    return [(float(pause.get("print_z")), pause.get("extra")) for pause in pauses]


@cache
def parts_of(plastic):
    return {mesh.name: Part(to_stl(mesh)) for mesh in kit_meshes(plastic, 4)}


def rod(diameter, length):
    """Along x, about the origin."""
    return Manifold.cylinder(length, diameter / 2, diameter / 2, 48, True).rotate((0, 90, 0))


def overlap(first, second):
    return (first ^ second).volume()
