"""Slow work says how far it has come, and leaves a clean terminal."""

import io
import math
import os
import time

import pytest
from kitgen.app import make, pool, workers
from kitgen.app.cli import status
from kitgen.generator.progress import Step, watching


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(status, "TICK_SECONDS", 0.001)
    for name in ("SHOW_AFTER", "LOG_AFTER", "LOG_EVERY", "ESTIMATE_AFTER"):
        monkeypatch.setattr(status, f"{name}_SECONDS", -1)


def until(stream, text):
    deadline = time.monotonic() + 30
    while text not in stream.getvalue():
        assert time.monotonic() < deadline, stream.getvalue()[-200:]
        time.sleep(0.001)


def on_screen(output):
    line = ""
    for text in output.split("\r"):
        line = text + line[len(text) :]
    return line


def test_a_terminal_gets_one_line_that_is_drawn_over_and_wiped():
    terminal = Terminal()
    with status.Status(terminal) as line:
        until(terminal, "Working (")  # work that reports nothing
        line.hear(Step("searching", 0))
        until(terminal, "Searching (")
        line.hear(Step("look-ahead games", 10, 3000))
        line.hear(Step("look-ahead games", 1000, 3000))
        until(terminal, "Look-ahead games: 1,000 of 3,000 [#####----------] (")
        until(terminal, " more)")
        line.hear(Step("pages", 3))
        until(terminal, "Pages: 3")
        assert "games" not in on_screen(terminal.getvalue())
        line.hear(Step("x" * 200, 3))
        until(terminal, "xxx")
    assert "\n" not in terminal.getvalue()
    assert on_screen(terminal.getvalue()) == " " * 79


def test_a_log_gets_whole_lines_and_a_batch_outranks_its_jobs():
    log = io.StringIO()
    with status.Status(log) as line:
        results = line.counting("ab", "boards", 2)
        assert next(results) == "a"
        line.hear(Step("curves tried", 7))
        until(log, "Making boards: 1 of 2 (")
        assert next(results) == "b"
        line.hear(Step("pages", 2))
        until(log, "Pages: 2")
    assert "Making boards\n" in log.getvalue()
    assert "\r" not in log.getvalue() and "Curves" not in log.getvalue()


def test_the_command_shows_its_progress_on_stderr_alone(kitgen):
    result = kitgen("playtest entanglement --crossings 20 --games 300 --seed 1 --json")
    assert result.json["games"] == 300 and "games: " in result.err


def test_the_slow_parts_of_a_product_report_to_a_listener(tmp_path):
    steps = []
    with watching(steps.append):
        make("board", crossings=20, seed=1).save(tmp_path / "b.pdf", tmp_path / "b.svg")
    heard = {step.what for step in steps}
    assert heard >= {"curves tried", "games to prove the starts fair", "pages", "SVG files"}


def test_pages_written_on_all_cores_are_the_same_files(kitgen, monkeypatch, tmp_path):
    line = "board --count 4 --crossings 8 --starts free --seed 1 --names Ada,Ọ́là --paper A6"
    monkeypatch.setattr(workers, "WORTH_SPREADING_SECONDS", math.inf)
    kitgen(f"{line} -o a.svg -o a.png")
    pools, real = [], pool.Pool
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "WORTH_SPREADING_SECONDS", -1)
    monkeypatch.setattr(pool, "Pool", lambda size, **how: pools.append(size) or real(size, **how))
    kitgen(f"{line} -o b.svg -o b.png")
    assert len(pools) == 3  # for the boards, and for each format
    alone, shared = ([path.read_bytes() for path in sorted(tmp_path.glob(f"{x}-*"))] for x in "ab")
    assert len(alone) == 8 and shared == alone


def test_even_two_jobs_are_shared_among_the_cores(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    assert os.getpid() not in workers.on_all_cores(os.getpid, [(), ()])
    assert list(workers.on_all_cores(os.getpid, [()])) == [os.getpid()]


def test_the_trial_of_an_unusual_deck_is_counted_and_a_glance_is_not(kitgen, monkeypatch):
    assert "Making games" in kitgen("entagon --ratio 1:2:3:3 --seed 1 -o a.json").err
    assert "Making games" not in kitgen("entagon --gons 12 --seed 1 -o b.json").err
