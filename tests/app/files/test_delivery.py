"""A write that fails at any step leaves the folder as it was."""

import os
from itertools import count
from pathlib import Path

import pytest
from kitgen.app import InputError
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


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_a_replaced_file_keeps_its_permissions_and_a_link_its_place(folder):
    (folder / "first.pdf").chmod(0o440)
    (folder / "other.txt").chmod(0o664)
    (folder / "fresh.pdf").symlink_to("other.txt")
    deliver(folder)
    assert os.readlink(folder / "fresh.pdf") == "other.txt"
    assert contents(folder) == dict.fromkeys([*BEFORE, *NEW], b"new") | {"inner": False}
    modes = [(folder / name).stat().st_mode & 0o777 for name in ("first.pdf", "other.txt")]
    assert modes == [0o440, 0o664]


@pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")
def test_a_link_to_what_is_no_file_is_refused(folder):
    os.mkfifo(folder / "pipe")
    (folder / "fresh.pdf").symlink_to("pipe")
    with pytest.raises(InputError, match="no ordinary file"):
        deliver(folder)
    assert contents(folder) == BEFORE | {"pipe": False, "fresh.pdf": False}


def test_an_interruption_while_tidying_leaves_no_hidden_file(folder, monkeypatch):
    def interrupted(_path):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "unlink", interrupted)
    with pytest.raises(KeyboardInterrupt):
        deliver(folder)
    assert contents(folder) == BEFORE | dict.fromkeys(NEW, b"new") | {"inner": False}
