"""A write that fails at any step leaves the folder as it was."""

from itertools import count
from pathlib import Path

import pytest
from kitgen.app.files.delivery import Delivery

BEFORE = {"first.pdf": b"mine", "last.pdf": b"mine too", "other.txt": b"untouched"}
NEW = ("first.pdf", "fresh.pdf", "last.pdf", "inner/fresh.pdf")
STEPS = len(NEW) + len(NEW) + 2  # each is written and renamed, and two are first set aside


def contents(folder):
    paths = folder.rglob("*")
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths
    }


def deliver(folder):
    with Delivery() as delivery:
        delivery.make_folder(folder / "inner")
        delivery.add((folder / name, b"new") for name in NEW)


@pytest.fixture
def folder(tmp_path):
    for name, data in BEFORE.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def test_a_delivery_replaces_its_files_and_leaves_nothing_else(folder):
    deliver(folder)
    assert contents(folder) == BEFORE | dict.fromkeys(NEW, b"new") | {"inner": False}


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt])
@pytest.mark.parametrize("step_is_done", [False, True])
@pytest.mark.parametrize("failing_step", range(STEPS))
def test_a_failure_just_before_or_after_any_step_is_rolled_back(
    folder, monkeypatch, failing_step, step_is_done, failure
):
    steps = count()

    def failing(real):
        def step(*arguments):
            if next(steps) != failing_step:
                return real(*arguments)
            if step_is_done:
                real(*arguments)
            raise failure

        return step

    for name in ("write_bytes", "replace"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    with pytest.raises(failure):
        deliver(folder)
    assert contents(folder) == BEFORE
