"""The shape of the code: who imports whom, what gets installed, and what start-up loads."""

import ast
import graphlib
import importlib.util
import re
import subprocess
import sys
import tomllib
from functools import cache

import pytest
from ink import ROOT
from kitgen.generator.entagon.builds.build import METHODS
from kitgen.generator.entanglement.play.variants import VARIANTS

MAY_IMPORT = {
    "generator": {"generator"},
    "print": {"print"},
    "layouts": {"layouts", "generator", "print"},
    "app": {"app", "layouts", "generator", "print"},
}
SOURCES = [path.relative_to(ROOT) for room in MAY_IMPORT for path in (ROOT / room).rglob("*.py")]


@cache
def nodes(path):
    kinds = ast.Import | ast.ImportFrom | ast.Compare
    tree = ast.parse((ROOT / path).read_text("utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def imports(path):
    package = ".".join(("kitgen", *path.parent.parts))
    for node in nodes(path):
        if isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_rooms_import_only_downwards_and_games_not_each_other():
    ours = [(path, name) for path in SOURCES for name in imports(path) if name[0] == "kitgen"]
    assert len(ours) > 100
    for path, name in ours:
        assert name[1] in MAY_IMPORT[path.parts[0]], (path, name)
        if path.parts[0] != "app":
            assert not {"entagon", "entanglement"} <= {*path.parts, *name}, (path, name)


def test_within_app_each_layer_imports_only_from_those_below():
    layers = [
        {"cli", "launcher"},
        {"web"},
        {"front_door"},
        {"products"},
        {"options", "files"},
        {"i18n"},
    ]
    depth = {name: number for number, layer in enumerate(layers) for name in layer}
    for path in (path for path in SOURCES if path.parts[0] == "app" and path.stem[:2] != "__"):
        own = path.with_suffix("").parts[1]
        for other in {name[2] for name in imports(path) if name[:2] == ["kitgen", "app"]} - {own}:
            assert other not in depth or depth[other] > depth.get(own, len(layers)), (path, other)


def test_no_imports_run_in_a_circle():
    def module(path):
        return ("kitgen", *path.with_suffix("").parts[: -1 if path.stem == "__init__" else None])

    modules = set(map(module, SOURCES))

    def home(name):
        return tuple(name) if tuple(name) in modules else tuple(name[:-1])

    graph = {module(path): set(map(home, imports(path))) & modules for path in SOURCES}
    assert sum(map(len, graph.values())) > 1000
    graphlib.TopologicalSorter(graph).prepare()


def test_only_the_ways_in_know_click_and_flask():
    homes = {"click": "cli", "flask": "web", "werkzeug": "web", "waitress": "web"}
    for path in SOURCES:
        for name in imports(path):
            assert name[0] not in homes or path.parts[:2] == ("app", homes[name[0]]), (path, name)


def test_layouts_play_no_games():
    playing = r"\.play\(|\.take_turn\(|\b(make_board|new_game|play_out|playtest|solve)\("
    for path in (path for path in SOURCES if path.parts[0] == "layouts"):
        assert not re.search(playing, (ROOT / path).read_text("utf-8")), path


def test_nothing_compares_the_name_of_a_variant_or_a_build():
    names = {*VARIANTS, *METHODS}
    for path in SOURCES:
        for node in nodes(path):
            if isinstance(node, ast.Compare):
                words = {getattr(part, "value", None) for part in ast.walk(node)}
                assert not words & names, (path, node.lineno)


def test_every_package_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    assert set(listed) == {".".join(("kitgen", *path.parent.parts)) for path in SOURCES}


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("--help", "numpy reportlab kitgen.generator"),
        ("board --help", "numpy reportlab"),
        ("serve --help", "numpy flask"),
        (
            "board --variant fork --crossings 12",
            "numba flask ezdxf fontTools pypdfium2 uharfbuzz bidi kitgen.layouts.entagon.art.face "
            "babel pypdf scipy.interpolate numpy.f2py.rules unittest scipy.constants",
        ),
        ("puzzles --count 2 --level hard --seed 1", "numba"),
        ("entagon --only tokens", "numpy scipy shapely"),
    ],
)
def test_no_command_imports_what_it_does_not_use(line, unused, tmp_path):
    script = "import sys; from kitgen.app import main; main(); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, *line.split()], capture_output=True, text=True, cwd=tmp_path
    )
    loaded = set(done.stdout.split())
    assert "click" in loaded, done.stderr
    assert not loaded & set(unused.split())
