"""However the command ends, it says what is true and leaves nothing hidden."""

import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import click
import pytest
from ink import pdf_texts
from kitgen.app.products.product import Product
from kitgen.generator.entagon.play import advice

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")

# The real `main`, around a stand-in for the work that is quick to load.
SCRIPT = """
import signal, time
from pathlib import Path
from signal import SIGHUP, SIGINT, raise_signal
from kitgen.app import cli, main
from kitgen.app.files.delivery import Delivery

class Finalised:
    def __del__(self):
        raise_signal(SIGINT)

def twice():
    try:
        raise_signal(SIGINT)
    finally:
        raise_signal(SIGINT)
        print("tidied")

def disguised():
    try:
        raise_signal(SIGINT)
    except KeyboardInterrupt:
        raise ImportError("a library was loading") from None

def work(*_, **__):
    with Delivery() as delivery:
        delivery.add([(Path("x.svg"), b"new")])
        {during}

cli.kitgen.main = work
signal.signal(SIGINT, signal.default_int_handler)
signal.signal(SIGHUP, signal.SIG_DFL)
{before}
try:
    main()
finally:
    raise_signal(SIGINT)
"""


def ended(folder, during, before=""):
    command = [sys.executable, "-c", SCRIPT.format(during=during, before=before)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout.strip(), done.stderr.strip(), os.listdir(folder)


@posix
@pytest.mark.parametrize(
    ("during", "before", "out"),
    [
        ("raise_signal(SIGHUP)", "", ""),
        ("twice()", "", "tidied"),
        ("disguised()", "", ""),
        ("Finalised(); [time.sleep(0.01) for _ in range(3000)]", "", ""),
        ("pass", "cli.run = lambda: raise_signal(SIGINT)", ""),
    ],
)
def test_a_signal_at_any_time_stops_it_cleanly(tmp_path, during, before, out):
    assert ended(tmp_path, during, before) == (1, out, "Stopped.", [])


@posix
def test_under_nohup_it_outlives_the_terminal(tmp_path):
    nohup = "signal.signal(SIGHUP, signal.SIG_IGN)"
    assert ended(tmp_path, "raise_signal(SIGHUP)", nohup) == (0, "", "", ["x.svg"])


def test_stopping_the_trial_of_a_deck_says_that_its_files_are_there(kitgen, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(advice, "objections", stop)
    assert kitgen("entagon -o d.json", code=1).err.strip() == "Stopped. All files were written."
    assert Path("d.json").exists()


def test_a_full_stdout_does_not_deny_the_files(kitgen, monkeypatch):
    def echo(message, err=False, real=click.echo):
        if not err:
            raise OSError(28, "No space left on device")
        real(message, err=True)

    Path("c.pdf").write_text("old")
    monkeypatch.setattr(click, "echo", echo)
    message = kitgen("calibrate -o c.pdf", code=1).err
    assert message.endswith("No space left on device. All files were written.\n")
    assert "kitgen calibrate" in pdf_texts("c.pdf")[0]


@pytest.mark.parametrize(
    "error",
    [
        MemoryError(),
        MemoryError("std::bad_alloc"),
        ImportError("lib.so: failed to map segment from shared object"),
        BrokenExecutor(),
    ],
)
def test_lack_of_memory_is_called_so(kitgen, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(Product, "files", fail)
    assert "of memory. No file was changed. Close other" in kitgen("calibrate", code=1).err
    assert os.listdir() == []


def test_a_file_that_ends_too_soon_is_not_taken_for_ctrl_c(kitgen, monkeypatch):
    def cut_short(*_):
        raise EOFError("Ran out of input")

    monkeypatch.setattr(Product, "save", cut_short)
    said = kitgen("rules -o r.pdf", code=1).err
    assert "ended too soon" in said and "Stopped" not in said
