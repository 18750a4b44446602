"""Meshes and their writers, read back by the 3MF Consortium's own library."""

import io
import time
import zipfile
from itertools import combinations

import lib3mf
import numpy as np
import pytest
from kitgen.print import Mesh, Model, PrintError, to_3mf, to_stl
from kitgen.print.mesh import Place
from printed_parts import Part, pauses_in, placed_parts, read_strictly

SIDES = ((0, 2, 1), (0, 1, 3), (1, 2, 3), (0, 3, 2))


def pyramid(name="pyramid", size=30.0):
    return Mesh(name, ((0, 0, 0), (size, 0, 0), (0, size, 0), (0, 0, size)), SIDES)


def test_an_stl_holds_the_solid_in_millimetres_with_normals_that_point_out():
    part = Part(to_stl(pyramid()))
    assert part.solid.volume() == pytest.approx(30**3 / 6)
    assert part.facets["normal"][0].tolist() == [0, 0, -1]
    assert part.facets["normal"][2] == pytest.approx([3**-0.5] * 3)


def test_a_3mf_has_named_parts_in_millimetres_that_lie_apart_on_the_bed():
    names = ["a & <b>", "ü", *"cdefg"]
    model = read_strictly(to_3mf(Model("Kit", tuple(pyramid(name, 50) for name in names), 180)))
    assert model.GetUnit() == lib3mf.ModelUnit.MilliMeter
    parts = dict(placed_parts(model))
    assert list(parts) == names
    for points in parts.values():
        assert points[:, 2].min() == 0
        assert points[:, :2].min() > 0 and points.max() < 180
    for first, second in combinations(parts.values(), 2):
        dx, dy, _ = first[0] - second[0]
        assert max(abs(dx), abs(dy), abs(dx + dy)) > 50


def test_a_3mf_carries_its_command_and_its_pauses():
    data = to_3mf(Model("Kit", (pyramid(),), 180, "kitgen x --seed 1", (2.4, 5.4)))
    model = read_strictly(data)
    facts = model.GetMetaDataGroup()
    each = [facts.GetMetaData(index) for index in range(facts.GetMetaDataCount())]
    assert {fact.GetName(): fact.GetValue() for fact in each}["Description"] == "kitgen x --seed 1"
    assert pauses_in(data) == [(2.4, ""), (5.4, "")]


def test_the_text_of_a_pause_never_becomes_a_line_of_g_code():
    data = to_3mf(Model("", (pyramid(),), 180, "", (2.4,), ("Wait\nG28",)))
    assert pauses_in(data) == [(2.4, "WaitG28")]


def test_a_3mf_with_pauses_is_a_project_for_prusaslicer_that_changes_no_setting():
    archive = zipfile.ZipFile(io.BytesIO(to_3mf(Model("", (pyramid(),), 180, "", (2.4,)))))
    assert b"=" not in archive.read("Metadata/Slic3r_PE.config")


def test_copies_of_a_part_share_one_mesh_and_lie_where_they_were_put():
    places = (Place(10 + 20j), Place(100 + 90j, is_turned=True))
    model = read_strictly(to_3mf(Model("", (pyramid(), pyramid()), 180, places=places)))
    assert model.GetMeshObjects().Count() == 1
    corners = [points[:2, :2].tolist() for _, points in placed_parts(model)]
    assert corners == [[[10, 20], [40, 20]], [[100, 90], [70, 90]]]


def test_the_same_solid_gives_the_same_bytes_in_any_order_and_on_any_day(monkeypatch):
    mesh = pyramid()

    def files(points, triangles):
        normal = Mesh.in_normal_form("pyramid", points, triangles)
        return to_stl(normal), to_3mf(Model("", (normal,), 180))

    first = files(mesh.points, mesh.triangles)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    backwards = [(3 - b, 3 - c, 3 - a) for a, b, c in reversed(SIDES)]
    assert files(np.array(mesh.points[::-1]) - 1e-9, backwards) == first


@pytest.mark.parametrize(
    ("make", "option"),
    [
        (lambda: Mesh("open", pyramid().points, SIDES[1:]), "triangles"),
        (lambda: Mesh("twisted", pyramid().points, ((0, 1, 2), *SIDES[1:])), "triangles"),
        (lambda: Mesh("short", pyramid().points[:3], SIDES), "triangles"),
        (lambda: Mesh("empty", (), ()), "triangles"),
        (lambda: pyramid(size=float("nan")), "points"),
        (lambda: pyramid(name=""), "name"),
        (lambda: Model("", (), 180), "meshes"),
        (lambda: Model("", (pyramid(),), 180, "", (1, 2), ("one",)), "pause_texts"),
        (lambda: Model("", (pyramid(),), 180, places=(1j,)), "places"),
        (lambda: to_stl(None), "mesh"),
        (lambda: to_3mf(Model("", (pyramid(size=179),), 180)), "bed"),
    ],
)
def test_what_could_not_be_printed_is_refused(make, option):
    with pytest.raises(PrintError) as refusal:
        make()
    assert refusal.value.option == option
