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
from kitgen.app.web.form.schema import offered_options, page_schema
from kitgen.app.web.jobs.reading import product_for
from kitgen.app.web.jobs.results import Order
from kitgen.app.products.product import PYTHON
order = Order("tally", {"rounds": "3", "paper": "A4"}, {}, "pdf", "en")
product_for(order, offered_options("tally"), PYTHON).save("page.pdf")
make("tally", rounds=3, paper="A4").save("python.pdf")
print(json.dumps(page_schema(str)))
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
    assert (tmp_path / "t.csv").read_text().count("\n") == 3
    (tmp_path / "kit.toml").write_text('formats = ["pdf", "csv"]\n[tally]\nrounds = 7\n')
    kitgen("kit kit.toml --rounds 3 -o k")
    for suffix in ("pdf", "csv"):
        assert (tmp_path / f"k/tally.{suffix}").read_bytes() == (
            tmp_path / f"t.{suffix}"
        ).read_bytes()


def test_the_browser_and_python_make_it_too(with_tally, tmp_path):
    command = [sys.executable, "-c", IN_THE_BROWSER]
    page = json.loads(subprocess.check_output(command, env=with_tally, cwd=tmp_path))
    assert "Score sheet" in [card["label"] for card in page["cards"]]
    on_its_form = {field["name"] for field in page["products"]["tally"]["fields"]}
    assert on_its_form == {"rounds", "lang", "paper", "margin", "title"}
    assert (tmp_path / "page.pdf").read_bytes() == (tmp_path / "python.pdf").read_bytes()
    assert "Round 3" in pdf_texts(tmp_path / "page.pdf")[0]
