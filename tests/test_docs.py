"""The manual runs, and the examples are what the code makes."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from ink import ROOT, pdf_texts
from kitgen.app import make

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

FIVE_MINUTES = 1000  # words, as `wc -w` counts them


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_every_command_and_example_runs(kitgen, page):
    shutil.copytree(ROOT / "examples", "examples")
    names = {}
    for language, code in blocks(page):
        if re.match(r"# \S+\.py", code):
            continue  # part of the source: tests/app/products/test_new_product.py runs it
        if language in ("pyi", "py"):
            continue  # signatures, or a fragment
        if language == "python":
            exec(code, names)
        elif language == "toml":
            Path("example.toml").write_text(code, "utf-8")
            kitgen("kit example.toml")
        else:
            for program, *arguments in (
                shlex.split(line, comments=True) for line in re.split("\n|&&", code.strip())
            ):
                assert program in ("kitgen", "pip", "pytest")  # .ci/run runs the other two
                if program == "kitgen":
                    one_gon = ["--pick=1", "--seed=1"] if arguments[0] == "entagon" else []
                    kitgen("", *arguments, *one_gon)  # a whole deck is slow


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/*.toml")), ids=lambda file: file.name)
def test_the_example_kit_files_are_made(kitgen, file):
    make("kit", file=file)  # checks it at its full size
    smaller = "--crossings=8 --starts=free --count=3 --rounds=1 --only=tokens --level=easy"
    assert kitgen(f"kit {smaller} --formats=pdf --json", file).json["files"]


def test_every_flag_in_the_text_is_in_the_help(kitgen):
    commands = ["kit", "print", "puzzles", "tournament", "next-round", "serve", "solve"]
    commands.append("playtest entagon")
    helps = " ".join(kitgen(f"{command} --help").out for command in commands)
    known = {*re.findall(r"--[a-z-]+", helps), "--python", "--no-compile"}  # uv's and pip's
    for page in PAGES:
        if page.name != "code.md":  # which makes up flags of its own
            typed = " ".join(re.findall(r"`(?:kitgen |(?=--))([^`]*)`", page.read_text("utf-8")))
            assert set(re.findall(r"--[a-z-]+", typed)) <= known, page.name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_takes_over_five_minutes_to_read(page):
    written = page.read_text("utf-8").partition("\n## Signatures\n")[0]  # the rest is generated
    assert len(written.split()) <= FIVE_MINUTES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(
                "^#+ (.*)", (page.parent / target).read_text("utf-8"), re.MULTILINE
            )
            assert anchor in [
                heading.lower().replace(" ", "-").replace("`", "") for heading in headings
            ]


def test_the_api_page_has_the_signature_of_every_public_name():
    """If not, run docs/signatures.py."""
    page = runpy.run_path(str(ROOT / "docs/signatures.py"))["page"]()
    assert (ROOT / "docs/api.md").read_text("utf-8") == page
    assert "\nmake_board(spec: BoardSpec, seed: int | None) -> Board\n" in page


def test_the_sample_board_is_current(kitgen):
    command = runpy.run_path(str(ROOT / "examples/remake.py"))["BOARD"]
    kitgen(f"{command} --paper A4 -o board.pdf")
    assert pdf_texts("board.pdf") == pdf_texts(ROOT / "examples/entanglement.pdf")
