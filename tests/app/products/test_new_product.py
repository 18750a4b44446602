"""The recipe "Add a product", followed to the letter in a copy of the code."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from ink import ROOT, pdf_texts, process

RECIPE = (ROOT / "docs/code.md").read_text("utf-8")
IN_THE_BROWSER = """
import json
from kitgen.app import make
from kitgen.app.web.server import create_app
site = create_app().test_client()
open("page.pdf", "wb").write(site.get("/api/tally.pdf?rounds=3&paper=A4").data)
make("tally", rounds=3, paper="A4").save("python.pdf")
print(json.dumps([site.get("/api/form").json, site.get("/api/tally?rounds=99").json]))
"""


@pytest.fixture(scope="module")
def with_tally(tmp_path_factory):
    """The environment in which that copy is the installed kitgen."""
    copy = tmp_path_factory.mktemp("code") / "kitgen"
    for room in ("app", "generator", "layouts", "print"):
        shutil.copytree(ROOT / room, copy / room)
    blocks = dict(re.findall(r"```python\n# (\S+\.py).*?\n(.*?)```", RECIPE, re.DOTALL))
    line = blocks.pop("app/products/__init__.py")
    assert len(blocks) == 2 and line.count("\n") == 1
    for name, code in blocks.items():
        (copy / name).write_text(code, "utf-8")
    listing = copy / "app/products/__init__.py"
    listing.write_text(listing.read_text().replace("PRODUCTS = {\n", "PRODUCTS = {\n" + line))
    return os.environ | {"PYTHONPATH": str(copy.parent), "LC_ALL": "C.UTF-8"}


def test_it_has_flags_help_a_footer_a_format_of_its_own_and_a_place_in_kits(with_tally, tmp_path):
    def kitgen(line):
        done = process(line, env=with_tally, cwd=tmp_path, text=True)
        return done.stdout + done.stderr

    assert "keeping score" in kitgen("--help")
    assert "Default: 10" in kitgen("tally --help")
    assert "--rounds can't be '99'" in kitgen("tally --rounds 99")
    kitgen("tally --rounds 3 -o t.pdf -o t.csv")
    (text,) = pdf_texts(tmp_path / "t.pdf")
    assert "Round 3" in text and "Round 4" not in text
    assert "kitgen tally --rounds 3 --lang en --paper A4" in text
    assert (tmp_path / "t.csv").read_text().count("\n") == 4
    (tmp_path / "kit.toml").write_text('formats = ["pdf", "csv"]\n[tally]\nrounds = 7\n')
    kitgen("kit kit.toml --rounds 3 -o k")
    for suffix in ("pdf", "csv"):
        assert (tmp_path / f"k/tally.{suffix}").read_bytes() == (
            tmp_path / f"t.{suffix}"
        ).read_bytes()


def test_the_browser_and_python_make_it_too(with_tally, tmp_path):
    command = [sys.executable, "-c", IN_THE_BROWSER]
    form, refusal = json.loads(subprocess.check_output(command, env=with_tally, cwd=tmp_path))
    assert "Score sheet" in [game["label"] for game in form["games"]]
    on_its_form = {field["name"] for field in form["fields"] if "tally" in field["games"]}
    assert on_its_form == {"rounds", "paper", "title"}
    assert refusal["error"].startswith("Rounds can't be '99'")
    assert (tmp_path / "page.pdf").read_bytes() == (tmp_path / "python.pdf").read_bytes()
    assert "Round 3" in pdf_texts(tmp_path / "page.pdf")[0]
