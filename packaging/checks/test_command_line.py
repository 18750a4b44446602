"""The app takes the command line's arguments, and holds what it should."""

import re
import shlex
import subprocess
import sys

import pypdfium2
import pytest
from kitgen.app.version import VERSION
from unpacked import ROOT

FIXED = "--seed 1 --paper A4 --lang"


def text_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


@pytest.mark.parametrize(
    "line",
    [
        f"board --players 3 --crossings 30 --names 'Żaneta,Zoë,Ọ́là' {FIXED} en",
        f"board --crossings 12 --count 6 {FIXED} cs",  # a batch has workers
        f"entagon --gons 12 --only tiles {FIXED} fr",
    ],
)
def test_its_pdf_is_that_of_the_installed_kitgen(app, line, tmp_path, request):
    name = f"Żółw {request.node.callspec.indices['line']}.pdf"
    words = [*shlex.split(line), "-o", name]
    code, _, err = app.run(*words)
    assert code == 0, err
    subprocess.run([sys.executable, "-m", "kitgen.app", *words], cwd=tmp_path, check=True)
    ours, theirs = ((folder / name).read_bytes() for folder in (app.home, tmp_path))
    assert text_of(ours) == text_of(theirs)
    assert ours == theirs or app.is_under_wine  # there a last digit may differ from Linux's


def test_it_reads_its_own_pdf_a_font_and_an_old_class_list(app):
    font = next(app.folder.rglob("SourceSansPro-Light.ttf"))
    (app.home / "own.ttf").write_bytes(font.read_bytes())
    (app.home / "class.csv").write_bytes("Name\nJürgen Groß\nRené Müller\n".encode("cp1252"))
    for line in (
        "board --crossings 12 -o saved.pdf",
        "print saved.pdf --font own.ttf --title Hello -o again.pdf -o again.png -o again.svg",
        "tournament class.csv --rounds 1 --crossings 12 -o class.pdf",
    ):
        code, _, err = app.run(*line.split())
        assert code == 0, err
    assert "Hello" in text_of((app.home / "again.pdf").read_bytes())[0]
    assert "Jürgen" in "".join(text_of((app.home / "class.pdf").read_bytes()))


def test_the_solver_is_compiled_once_wherever_it_is_started(app):
    saved = app.home / "large.json"
    assert app.run("board", "--crossings=20", "--seed=1", "-o", saved.name)[0] == 0
    assert app.run("solve", saved.name)[0] == 0
    elsewhere = {"cwd": app.scratch, "variables": {"NUMBA_DEBUG_CACHE": "1"}}
    code, out, err = app.run("solve", saved.relative_to(app.scratch), **elsewhere)
    assert code == 0 and "data loaded" in out and "data saved" not in out, err


@pytest.mark.parametrize("program", ["kitgen.exe", "kitgen.com"])
def test_it_tells_its_version_and_refuses_in_one_message(app, program):
    assert VERSION in app.run("--version", program=program)[1]
    code, _, err = app.run("board", "--players", "99", program=program)
    assert code == 2 and err.startswith("Error: ")


def test_it_has_its_licences_and_no_tools(app):
    licences = (app.folder / "LICENSES.txt").read_text("utf-8")
    titles = set(re.findall(r"^(\S+) \S+: .*\n=+$", licences, re.MULTILINE))
    assert {"kitgen", "Python", "numpy", "llvmlite", "pypdfium2", "pyinstaller"} <= titles
    assert (ROOT / "LICENSE").read_text("utf-8") in licences and "OPEN FONT LICENSE" in licences
    assert not titles & {"pytest", "setuptools", "pip", "playwright", "matplotlib", "lxml"}
    unwanted = re.compile("readline|gdbm|darkgarden|^tests?$", re.IGNORECASE)
    assert not [path for path in app.folder.rglob("*") if unwanted.search(path.name)]
    assert VERSION in (app.folder / "README.txt").read_text("utf-8")
