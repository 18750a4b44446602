"""The server's end of a worker process, and the ways in which its work can fail."""

from __future__ import annotations

import logging
import mmap
import multiprocessing
import pickle
import threading
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ...generator.errors import Problem
from . import limits, messages, worker
from .store import Store

LOOK_EVERY = 0.05  # seconds

_remembered = Store[bytes](limits.MOST_REMEMBERED_BYTES, limits.KEPT_SECONDS)
_sizes: dict[Worker, int] = {}  # of all living workers, as last measured
_starting = threading.Lock()


class Unfinished(Exception):
    """Work that gave no result, though its input may be good. A route may let it pass."""

    problem = Problem(None, messages.BROKEN)
    may_pass = True  # so it is worth trying again


class Busy(Unfinished):
    """The queue is full."""

    problem = Problem(None, messages.BUSY)


class TooSlow(Unfinished):
    """The time limit has run out."""

    may_pass = False

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.problem = Problem(None, messages.TOO_SLOW, messages.ASK_FOR_LESS, seconds=int(seconds))


class TooLarge(Unfinished):
    """It took more memory than there is to spare."""

    problem = Problem(None, messages.TOO_LARGE, messages.ASK_FOR_LESS)


class Dropped(Unfinished):
    """Nobody waits for it any more."""

    problem = Problem(None, messages.GONE)


@cache
def _context() -> Any:
    """Never a plain fork, which would copy the server's threads' locks and other people's names."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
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
            with theirs:
                self._process.start()

    def run(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        seconds: float,
        check: Callable[[float], None] = lambda _seconds: None,
        on_progress: Callable[[int, int], None] = lambda _done, _total: None,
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
                self._hear(kind, value, on_progress)
            if (now := time.monotonic()) - looked >= LOOK_EVERY:
                looked = now
                if now - began > seconds:
                    raise TooSlow(seconds)
                self._check_memory()
                check(now - began)

    def _hear(self, kind: int, value: Any, on_progress: Callable[[int, int], None]) -> None:
        if kind == worker.PROGRESS:
            on_progress(*value)
        elif kind == worker.RECALL:
            self._pipe.send_bytes(_remembered.get(value) or b"")
        elif kind == worker.REMEMBER:
            key, data = value
            _remembered.put(key, data, len(data))
        elif kind == worker.REFUSED:
            raise value
        else:
            logging.getLogger("kitgen").error("A worker failed:\n%s", value)
            raise Unfinished

    def _check_memory(self) -> None:
        own, sizes = self.size(), list(_sizes.values())
        if sum(sizes) > limits.MOST_BYTES_IN_WORKERS and own >= max(sizes):
            raise TooLarge

    def size(self) -> int:
        """The bytes that it holds, but for libraries. It is 0 where the system doesn't tell."""
        try:
            _, resident, shared, *_ = Path(f"/proc/{self._process.pid}/statm").read_text().split()
        except OSError:
            resident = shared = 0
        _sizes[self] = size = (int(resident) - int(shared)) * mmap.PAGESIZE
        return size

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
