import gc
import inspect
import json
import math
import os
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command has it; must precede numpy
os.environ["LC_ALL"] = "C.UTF-8"  # English sheets on A4, wherever the tests run

import pytest
import remembered
from hypothesis import settings
from kitgen.app import workers
from kitgen.app.cli import run, status
from kitgen.generator.entagon.play import advice

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # as the command has it
remembered.install()
status.LOG_AFTER_SECONDS = status.LOG_EVERY_SECONDS = math.inf  # or stderr would go by the clock


def pytest_collection_finish():
    gc.freeze()  # the libraries stay to the end, so no collection need walk through them


def pytest_sessionfinish():
    gc.unfreeze()  # or compiled libraries report their frozen objects as leaks


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def kitgen(tmp_path, monkeypatch, capsys, request):
    """Runs the command line in an empty folder. Only its first argument is split at spaces.

    Tests that give the same --seed share slow work, unless they take `monkeypatch`.
    """
    if "monkeypatch" not in inspect.signature(request.function).parameters:
        monkeypatch.setattr(remembered, "asked", set())
    # Few tests are about a deck's trial or the workers. Those set these back.
    monkeypatch.setattr(advice, "GLANCE", 120)
    monkeypatch.setattr(advice, "TRIAL", 600)
    monkeypatch.setattr(workers, "SHORT_BATCH", 0)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def call(line, *more, code=0):
        try:
            run([*line.split(), *map(str, more)])
            exit_code = 0
        except SystemExit as leaving:
            exit_code = leaving.code
        result = Result(exit_code, *capsys.readouterr())
        assert result.code == code, result.err
        return result

    return call


@pytest.fixture
def refused(kitgen, tmp_path):
    """Runs a command that must fail with one message and change no file. Gives the message."""

    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def call(line, *more):
        before = snapshot()
        result = kitgen(line, *more, code=2)
        assert result.out == ""
        assert result.err.startswith("Error: ") and result.err.count("\n") == 1
        assert snapshot() == before
        return result.err

    return call
