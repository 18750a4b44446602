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

SMALLER_EVENT = [  # for speed
    *("--crossings=8", "--starts=free", "--count=3", "--rounds=1"),
    *("--only=tokens", "--level=easy"),
]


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
        if language == "pyi":
            continue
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
                    is_event = arguments[0] == "kit" and arguments[1].endswith(".toml")
                    if is_event:
                        make("kit", file=arguments[1])  # checks it at its full size
                    is_deck = arguments[0] == "entagon"
                    kitgen(
                        "",
                        *arguments,
                        *SMALLER_EVENT * is_event,
                        *["--pick=1", "--seed=1"] * is_deck,
                    )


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
