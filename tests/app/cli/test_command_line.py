import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from ink import (
    COMMAND,
    ROOT,
    Svg,
    ink_margin,
    pdf_texts,
    pictures,
    process,
)
from kitgen.app.cli import TOOLS
from kitgen.app.products import PRODUCTS
from kitgen.print import svg


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("board --players 5", "from 2 to 4"),
        ("board --crossings 0", "from 6 to 500"),
        ("board --crossings abc", "'abc'"),
        ("board --crossings 300", "(at most 120). Use --paper A2"),
        ("board --crossings 30 --length long", "Leave one of them out"),
        ("board --players 3 --names A,B", "Make them agree"),
        ("board --names A", "2 to 4"),
        ("board --paper B7", "Letter"),
        ("board --paper 11x17", "name the unit"),
        ("board --paper 150x1400", "narrow"),
        ("board --margin 80", "0 to 30"),
        ("board --tile A3", "no smaller"),
        ("board --count 2000 --crossings 100", "at most 1200"),
        ("board --seed -1", "from 0"),
        ("board --starts strict --crossings 200 --paper A2", "--starts fair"),
        ("board -o b.docx", ".pdf, .svg"),
        ("board -o b.pdf -o missing/b.pdf", "no folder missing"),
        ("board -o .", "is a folder"),
        (f"board -o {'x' * 300}.pdf", "too long"),
        ("board --title a\x07b", "U+0007"),
        (f"board --title {'x' * 61}", "Shorten it to 60"),
        ("board --font none.ttf", "no such file"),
        (f"board --font {ROOT / 'LICENSE'}", "TrueType"),
        ("board --colour red", "--help"),
        ("entagon --gons 35", "--gons 36"),
        ("entagon --ratio 0:1:1:1", "without a warp gate"),
        ("entagon --ratio 1:2:3", "four numbers"),
        ("entagon --ratio 0:0:0:0", "four numbers"),
        ("entagon --side 240", "The nearest that works is --side 2"),
        ("entagon --magnet-size 30x2", "--magnet-size 10x2"),
        ("entagon --offset 1 1", "--backs duplex"),
        ("entagon --scale 90 100", "fit to page"),
        ("entagon --pick 43 --seed 1", "1 to 42"),
        ("entagon --kerf 3", "0 to 1"),
        ("puzzles -o p.json", ".pdf"),
        ("print none.json", "Can't read none.json"),
        ("kit --gons 35 -o k", "--gons 36"),
        ("kit -o a/b/c", "no folder"),
        ("playtest entagon --games 0", "from 1"),
        ("playtest entanglement --starts free", "--starts fair"),
    ],
)
def test_bad_input_gets_one_message_with_the_way_out_and_leaves_no_file(refused, line, words):
    assert words in refused(line)


def test_several_bad_values_are_reported_together(kitgen):
    message = kitgen("entagon --gons 35 --ink red --kerf 3 --names A -o k.doc", code=2).err
    head, *problems = message.splitlines()
    assert head == "Error: 5 things need mending."
    for words in ("--gons 36", "--ink can't", "--kerf can't", "--names has 1", "'k.doc'"):
        assert sum(words in problem for problem in problems) == 1


def test_a_folder_that_cannot_be_written_is_refused(refused, monkeypatch):
    def forbid(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(
        Path, "touch", forbid
    )  # file modes don't stop root, who may run these tests
    assert "Can't write in the folder" in refused("board")


@pytest.mark.parametrize("command", [*PRODUCTS, *TOOLS, "playtest"])
def test_every_command_has_help(kitgen, command):
    assert kitgen(f"{command} --help").out.startswith(f"Usage: kitgen {command}")


def test_version_and_completion(kitgen):
    assert kitgen("--version").out == "kitgen 2.0.0\n"
    assert "_KITGEN_COMPLETE" in kitgen("completion zsh").out
    asked = {
        "_KITGEN_COMPLETE": "bash_complete",
        "COMP_WORDS": "kitgen board --variant s",
        "COMP_CWORD": "3",
    }
    assert process("", env=os.environ | asked).stdout.split() == [b"plain,splits"]


def test_the_main_command_writes_a_pdf_and_mentions_the_gons(kitgen):
    out = kitgen("board --players 3 --crossings 30").out
    (path,) = Path().iterdir()
    assert "kitgen entagon" in out and re.search("seed ([0-9]+)", out)[0] in pdf_texts(path)[0]


def test_a_default_name_never_replaces_a_different_file(kitgen):
    line = "board --crossings 8 --seed 1 --json"
    (name,) = kitgen(line).json["files"]
    assert kitgen(line).json["files"] == [name]
    Path(name).write_text("mine")
    assert kitgen(line).json["files"] == [name.replace(".pdf", "-2.pdf")]
    assert Path(name).read_text() == "mine"


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("pl_PL.UTF-8", "A4")]
)
def test_the_paper_follows_the_locale(kitgen, monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert kitgen("calibrate --json").json["command"].endswith(f"--paper {paper}")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux, to take cores away")
def test_the_same_seed_gives_the_same_bytes_whatever_the_cores_and_hash_order(tmp_path):
    def files(folder, hash_seed, **options):
        line = "kit --count 3 --crossings 12 --gons 24 --only tiles --backs none --ink low --seed 7"
        line += f" --formats pdf,svg,dxf,json -o {tmp_path / folder}"
        done = process(line, env=os.environ | {"PYTHONHASHSEED": hash_seed}, **options)
        assert done.returncode == 0, done.stderr
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}

    one_core = {min(os.sched_getaffinity(0))}
    first, second = (
        files("a", "1"),
        files("b", "2", preexec_fn=lambda: os.sched_setaffinity(0, one_core)),
    )
    assert len(first) == 16 and [name for name in first if first[name] != second[name]] == []


def test_a_console_without_the_letters_does_not_crash(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert process("calibrate -o Żółw.pdf", env=environment, cwd=tmp_path).returncode == 0
    assert process("board --title 漢\u0378", env=environment, cwd=tmp_path).returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_batch_leaves_no_file_and_no_worker(tmp_path, stop, request):
    run = subprocess.Popen(
        [*COMMAND, "kit", "--count", "2000", "-o", "k"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    request.addfinalizer(run.kill)
    assert b"Making boards\n" in iter(run.stderr.readline, b"")  # a slow start is reported first
    children, deadline = Path(f"/proc/{run.pid}/task/{run.pid}/children"), time.time() + 30
    while len(os.sched_getaffinity(0)) > 1 and not children.read_text() and time.time() < deadline:
        time.sleep(0.001)  # so that the signal often lands while the workers are starting
    os.killpg(run.pid, stop) if stop == signal.SIGINT else run.terminate()
    said = run.communicate(timeout=30)[1].splitlines()
    assert [line for line in said if line and b"Making" not in line] == [b"Stopped."]
    assert run.returncode == 1
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)


def test_if_a_part_fails_the_folder_is_left_as_it_was(kitgen, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    kitgen("kit --count 1 --only tokens -o k")
    before = {path: path.read_bytes() for path in Path("k").iterdir()}
    monkeypatch.setattr(svg, "svg_bytes", full)
    assert "No space left" in kitgen("kit --count 1 --formats pdf,svg -o k", code=1).err
    assert {path: path.read_bytes() for path in Path("k").iterdir()} == before


def test_solve_names_the_winner_by_the_printed_numbers_and_draws_the_line(kitgen, refused):
    kitgen("board --crossings 14 --seed 3 --labels -o b.json -o b.svg")
    answer = kitgen("solve b.json --json -o line.pdf").json
    assert set(map(str, answer["line"])) <= set(Svg("b.svg").texts())
    assert f"Seat {answer['winner']} wins" in pdf_texts("line.pdf")[0]
    for count in (1, 2, len(answer["line"])):
        assert (
            kitgen("solve b.json --json --moves", *answer["line"][:count]).json["winner"]
            == answer["winner"]
        )
    assert "Move 2 of --moves" in refused(
        f"solve b.json --moves {answer['line'][0]},{answer['line'][0]}"
    )
    assert kitgen("solve b.json --budget 5 --json").json["winner"] is None
    assert kitgen("solve b.json --budget 5").out.startswith("Undecided")


def test_playtests_report_figures_and_draw_them(kitgen):
    kitgen("board --players 3 --crossings 12 --seed 1 -o b.json")
    board = kitgen("playtest entanglement b.json --games 300 --json -o b.pdf").json
    assert board["by_player"].keys() == {"random", "careful", "look-ahead"} and sum(
        board["win_rates"]
    ) == pytest.approx(1, abs=1e-3)
    assert f"{board['win_rates'][0]:.1%}" in pdf_texts("b.pdf")[0]
    deck = kitgen("playtest entagon --players 3 --games 120 --seed 1 --json -o d.pdf").json
    (text,) = pdf_texts("d.pdf")
    assert (
        deck["games"] == deck["finished"] == 120
        and f"median {deck['median_turns']}," in text
        and "as it grew" in text
    )
    assert ink_margin(pictures("d.pdf")[0]) >= 6.7
