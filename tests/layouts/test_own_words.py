"""Names and titles are printed whole."""

import re
from pathlib import Path

import legibility
import pytest

TITLE = "The great championship of this year, in our whole school"
NAMES = (
    "María de los Ángeles Fernández de la Cruz Ortega",
    "María de los Ángeles Fernández de la Cruz Ortiz",
    "Anna-Katharina von Hohenlohe-Waldenburg",
    "Venkatanarasimharajuvaripeta Srinivasan",
)


def letters(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize(
    ("line", "pages"),
    [
        ("board --blank --variant splits --count 2", [0, 2]),
        ("board --blank --per-page 4 --variant splits", [0]),
        ("board --blank --paper A6", [0]),
        ("board --blank --booklet --count 1", [0]),
        ("tournament class.txt --blank --players 4 --rounds 1 --per-page 4", [0, 1, 3]),
    ],
)
def test_long_names_and_titles_are_whole_legible_and_clear_of_other_words(kitgen, line, pages):
    Path("class.txt").write_text("\n".join(NAMES), "utf-8")
    names = () if "class" in line else ("--names", ",".join(NAMES))
    kitgen(f"{line} -o a.pdf --title", TITLE, *names)
    every = legibility.runs("a.pdf")
    for page in (every[number] for number in pages):
        body = [run for run in page if "--" not in run.text]
        text = letters("".join(run.text for run in body))
        assert all(letters(words) in text for words in (TITLE, *NAMES))
        assert not legibility.collisions(page)
        assert min(run.points for run in page) >= (5 if "A6" in line else 6)


def test_rows_grow_on_small_paper_so_that_names_stay_legible(kitgen):
    Path("class.txt").write_text("\n".join(NAMES), "utf-8")
    kitgen("tournament class.txt --blank --rounds 1 --paper A6 -o a.pdf --title", TITLE)
    plan = legibility.runs("a.pdf")[0]
    assert min(run.points for run in plan) >= 6 and not legibility.collisions(plan)
