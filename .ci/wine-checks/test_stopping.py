"""Ctrl-C ends a command and its workers. Wine gives a program SIGINT as that key."""

import os
import signal
import time

from builds import WINDOWS, files_in, finish, start


def interrupted(process, code):
    """Its stderr, which ends only when its workers have gone too."""
    os.killpg(process.pid, signal.SIGINT)
    began = time.monotonic()
    _, err = finish(process, code)
    assert time.monotonic() - began < 30
    return err


def test_a_batch_stops_and_leaves_no_file(tmp_path):
    line = "board --count 100 --crossings 100 -o b.pdf"
    batch = start([*WINDOWS, *line.split()], tmp_path, start_new_session=True)
    assert any(b"Making" in line for line in iter(batch.stderr.readline, b""))
    time.sleep(20)  # until its workers are starting, or at work
    said = interrupted(batch, code=1).splitlines()
    assert [line for line in said if line and "Making" not in line] == ["Stopped."]
    assert files_in(tmp_path) == {}


def test_the_server_stops_in_silence(tmp_path):
    line = "serve --port 0 --no-browser"
    server = start([*WINDOWS, *line.split()], tmp_path, start_new_session=True)
    assert b"Ctrl-C" in server.stdout.readline()
    time.sleep(2)  # its first worker is still loading
    assert interrupted(server, code=0) == ""
