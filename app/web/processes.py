"""The server's end of a worker process, and the ways in which its work can fail."""

from __future__ import annotations

import logging
import multiprocessing
import pickle
import re
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ...generator.errors import Problem
from ...generator.i18n import N_
from ..stopping import shielding_new_processes
from . import limits, worker
from .store import Store

LOOK_EVERY = 0.1  # seconds
# The system libraries of macOS, which numpy uses, may crash in a forked process.
CAN_FORK = sys.platform not in ("win32", "darwin")

_remembered = Store[bytes](limits.MOST_REMEMBERED_BYTES, limits.KEPT_SECONDS)
_sizes: dict[Worker, int] = {}  # of all living workers, as last measured
_starting = threading.Lock()
_log = logging.getLogger("kitgen")


class Unfinished(Exception):
    """Work that gave no result, though its input may be good. A route may let it pass."""

    problem = Problem(
        None, N_("Something went wrong inside kitgen. Try again, or change a choice.")
    )
    may_pass = True  # so it is worth trying again


class Busy(Unfinished):
    """The queue is full."""

    problem = Problem(None, N_("kitgen is busy with other people's sheets. Try again in a moment."))


class TooSlow(Unfinished):
    """The time limit has run out."""

    may_pass = False

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.problem = Problem(
            None,
            N_("This takes longer than the {seconds} seconds that the page allows."),
            N_("Ask for fewer or smaller ones."),
            seconds=int(seconds),
        )


class TooLarge(Unfinished):
    """It took more memory than there is to spare."""

    problem = Problem(
        None, N_("This is too large for the page."), N_("Ask for fewer or smaller ones.")
    )


class Dropped(Unfinished):
    """Nobody waits for it any more."""

    problem = Problem(None, N_("These sheets are no longer kept. Make them again."))


def log_failure(what: str, error: BaseException) -> None:
    """Log where `error` was raised, and nothing that a visitor typed."""
    _log.error("%s:\n%s", what, worker.without_words(error))


@cache
def _context() -> Any:
    """Never a plain fork, which would copy the server's threads' locks and other people's names."""
    if not CAN_FORK:
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([f"{__package__}.preloaded"])
    return context


class Worker:
    """A process that runs one function at a time."""

    def __init__(self, niceness: int) -> None:
        with _starting:
            self._pipe, theirs = _context().Pipe()
            self._process = _context().Process(
                target=worker.work_for, args=(theirs, niceness), daemon=True
            )
            with theirs, shielding_new_processes():
                self._process.start()

    def run(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        seconds: float,
        check: Callable[[float], None] = lambda _seconds: None,
        on_news: Callable[[dict[str, Any]], None] = lambda _news: None,
    ) -> Any:
        """The function's result, or its refusal. After any other exception, `end` the worker.

        `check` often gets the seconds so far, and raises an exception to give up.
        """
        began = looked = time.monotonic()
        self._pipe.send((function, arguments, seconds))
        while True:
            if self._pipe.poll(LOOK_EVERY):
                kind, value = pickle.loads(self._pipe.recv_bytes())
                if kind == worker.DONE:
                    return value
                self._hear(kind, value, on_news)
            if (now := time.monotonic()) - looked >= LOOK_EVERY:
                looked = now
                if now - began > seconds:
                    raise TooSlow(seconds)
                self._check_memory()
                check(now - began)

    def _hear(self, kind: int, value: Any, on_news: Callable[[dict[str, Any]], None]) -> None:
        if kind == worker.NEWS:
            on_news(value)
        elif kind == worker.RECALL:
            self._pipe.send_bytes(_remembered.get(value) or b"")
        elif kind == worker.REMEMBER:
            key, data = value
            _remembered.put(key, data, len(data))
        elif kind == worker.REFUSED:
            raise value
        else:
            _log.error("A worker failed:\n%s", value)
            raise Unfinished

    def _check_memory(self) -> None:
        own, sizes = self._size(), list(_sizes.values())
        if sum(sizes) > limits.MOST_BYTES_IN_WORKERS and own >= max(sizes):
            raise TooLarge

    def _size(self) -> int:
        """The bytes that it shares with no other. It is 0 where the system doesn't tell."""
        try:
            account = Path(f"/proc/{self._process.pid}/smaps_rollup").read_text()
        except OSError:
            account = ""
        own = re.search(r"Private_Dirty: *([0-9]+) kB", account)
        _sizes[self] = size = 1024 * int(own[1]) if own else 0
        return size

    @property
    def is_small(self) -> bool:
        """Whether it may stay while idle. A process seldom gives memory back."""
        is_lean = self._size() < limits.MOST_IDLE_WORKER_BYTES
        return is_lean and sum(list(_sizes.values())) < limits.MOST_BYTES_IN_WORKERS * 2 / 3

    @property
    def is_alive(self) -> bool:
        """False if something else has ended it."""
        with _starting:  # a start also collects the exit codes of all workers
            return self._process.is_alive()

    def end(self) -> None:
        """Kill it, whatever it is doing."""
        _sizes.pop(self, None)
        if self.is_alive:
            self._process.kill()
        self._pipe.close()
