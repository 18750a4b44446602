"""Each main command makes on Windows what it makes on Linux, and fails in one message."""

import json
import re
import shlex
import shutil
import subprocess

import openpyxl
import pytest
from builds import (
    DRIVE_C,
    EXAMPLES,
    LINUX,
    WINDOWS,
    WINDOWS_PYTHON,
    assert_alike,
    files_in,
    finish,
    pdf_text,
    report_of,
    run,
    start,
)

PROGRESS = re.compile(r".* \(\d+ s\)")
FIXED = "--seed 1 --paper A4"
SMALL = f"board --crossings 12 {FIXED}"
CASES = {
    "board": [
        f"board --players 3 {FIXED} --title 'Win $$ %OS% ~ *' --names 'Żaneta,*,O’Neil & Zoë' "
        "-o 'Żółw 1.pdf' -o b.svg -o b.png -o b.dxf"
    ],
    "batch": [f"{SMALL} --count 6 -o b.pdf"],
    "shape": [f"board --shape cat {FIXED} -o b.pdf"],
    "doodle": [f"board --from doodle.svg {FIXED} -o b.pdf"],
    "german": [f"{SMALL} --lang de -o b.pdf", "translation --lang de -o de.po"],
    "other script": [f"{SMALL} --names 'שרה,مريم' --font sans.ttf -o b.pdf"],
    "entagon": [f"entagon --gons 12 {FIXED} -o e.pdf -o e.dxf -o e.json"],
    "3mf": [f"entagon --gons 12 --build printed {FIXED} -o e.3mf"],
    "tournament": [f"tournament class-of-30.csv --rounds 1 --crossings 12 {FIXED} -o t.pdf"],
    "kit": [
        f"kit --count 2 --crossings 12 --gons 12 {FIXED} --save-kit -o k",
        "kit k/kit.toml -o again",
    ],
    "print": [f"{SMALL} -o b.json", "print b.json --paper A5 -o b.pdf"],
    "solve": [f"{SMALL} -o b.json", "solve b.json"],
    "puzzles": [f"puzzles --count 3 --level easy {FIXED} -o p.pdf"],
    "playtest": [
        "playtest entanglement --crossings 20 --games 20 --seed 1",
        "playtest entagon --games 20 --seed 1",
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_windows_makes_what_linux_makes(case, tmp_path):
    here, there = tmp_path / "linux", tmp_path / "Zoë’s Żółwie & co"
    font = run(["fc-match", "--format=%{file}", "DejaVu Sans"], tmp_path)[0]
    for folder in (here, there):
        folder.mkdir()
        shutil.copy(font, folder / "sans.ttf")
        for name in ("doodle.svg", "class-of-30.csv"):
            shutil.copy(EXAMPLES / name, folder)
    for line in CASES[case]:
        words = [*shlex.split(line), "--json"]
        both = start([*LINUX, *words], here), start([*WINDOWS, *words], there)
        reports = (json.dumps(report_of(finish(each)[0]), indent=1).encode() for each in both)
        assert_alike("the report", *reports)
    ours, theirs = files_in(here), files_in(there)
    assert list(ours) == list(theirs)
    for name in ours:
        assert_alike(name, ours[name], theirs[name])


def test_a_batch_runs_as_a_module_too_and_tells_of_letters_beyond_the_code_page(tmp_path):
    words = shlex.split(f"-m kitgen.app {SMALL} --count 4 -o Żółw.pdf")
    assert "Wrote \\u017bó\\u0142w.pdf" in run([*WINDOWS_PYTHON, *words], tmp_path)[0]


def test_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for name in ("Name", "Ada", "Żaneta"):
        book.active.append([name])
    book.save(tmp_path / "class.xlsx")
    words = shlex.split(f"tournament class.xlsx --rounds 1 --crossings 12 {FIXED} --json")
    assert json.loads(run([*WINDOWS, *words], tmp_path)[0])["entrants"] == ["Ada", "Żaneta"]


def test_letters_are_borrowed_from_the_fonts_of_windows(tmp_path):
    font = run(["fc-match", "--format=%{file}", "DejaVu Sans"], tmp_path)[0]
    shutil.copy(font, DRIVE_C / "windows/Fonts")
    _, err = run([*WINDOWS, *SMALL.split(), "--names", "שרה,Ben"], tmp_path)
    assert "DejaVu Sans" in err


def test_paper_and_language_come_from_the_settings_of_windows(tmp_path):
    line = "set LC_ALL=& set LANG=& kitgen calibrate --json"  # Wine's are those of the USA
    command = json.loads(run(["wine", "cmd", "/c", line], tmp_path)[0])["command"]
    assert "--lang en" in command and "--paper Letter" in command


def test_files_are_named_with_a_tilde_and_wildcards(tmp_path):
    run([*WINDOWS, *SMALL.split(), "-o", r"~\saved.json"], tmp_path)
    run([*WINDOWS, "print", r"~\sav*.json", "-o", "b.pdf"], tmp_path)
    assert "--seed 1" in pdf_text((tmp_path / "b.pdf").read_bytes())


@pytest.mark.parametrize("name", ["con.pdf", "class 3:b.pdf", "who?.pdf"])
def test_a_name_that_windows_forbids_is_refused(name, tmp_path):
    _, err = run([*WINDOWS, "rules", "-o", name], tmp_path, code=2)
    assert err.startswith("Error: Windows") and files_in(tmp_path) == {}


def test_a_pdf_that_a_viewer_holds_open_is_kept(tmp_path):
    (tmp_path / "b.pdf").write_bytes(b"old")
    hold = "file = open('b.pdf'); print(flush=True); input()"
    viewer = start([*WINDOWS_PYTHON, "-c", hold], tmp_path, stdin=subprocess.PIPE)
    viewer.stdout.readline()
    try:
        _, err = run([*WINDOWS, "rules", "-o", "a.pdf", "-o", "b.pdf"], tmp_path, code=1)
    finally:
        viewer.communicate(b"\n")
    (message,) = [line for line in err.splitlines() if not PROGRESS.fullmatch(line)]
    assert "b.pdf: it is open in another program" in message
    assert files_in(tmp_path) == {"b.pdf": b"old"}
