"""The pool of worker processes, for the command line's batches and the page's jobs.

pebble runs the workers, times them out and cancels them. This adds that they leave Ctrl-C to their
parent and end with it, and that a pool which has lost a worker can be used again.
"""

from __future__ import annotations

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from typing import Any, Self, TypeVar
from weakref import WeakSet

import pebble

from ..generator.cores import finished
from .stopping import SIGNALS, signals_held

T = TypeVar("T")

_CTRL_C_LOCK = threading.Lock()  # on Windows, all threads share the one setting


class Pool:
    """`size` workers, which start when first needed. Each begins by calling `prepare`.

    They stop at the end of a `with` block, or else when the program exits.
    """

    def __init__(
        self,
        size: int,
        prepare: Callable[[], object] | None = None,
        start_method: str | None = None,
    ) -> None:
        self._size = size
        self._prepare = prepare
        self._context: Any = multiprocessing.get_context(start_method)
        self._pebble: pebble.ProcessPool | None = None
        self._futures = WeakSet[Future[Any]]()
        self._is_closed = False
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        # Stopping waits for two of pebble's polls, and its usual 0.1 s would show in a short batch.
        pebble.CONSTS.sleep_unit = 0.01
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def submit(
        self, work: Callable[..., T], arguments: tuple[Any, ...], seconds: float | None = None
    ) -> Future[T]:
        """`work(*arguments)` in the next idle worker, which is replaced if it must be stopped.

        The future can be cancelled even while it runs. After `seconds` it has a `TimeoutError`.
        """
        with self._lock:
            future = self._running().schedule(work, arguments, timeout=seconds)
            self._futures.add(future)
        return future

    @property
    def is_running(self) -> bool:
        """False once it has broken, when pebble leaves the queued futures unanswered."""
        workers = self._pebble
        return bool(workers and workers.active)

    def result(self, future: Future[T]) -> T:
        """Wait for it, and hear Ctrl-C meanwhile. If its worker dies, raise `BrokenExecutor`."""

        def check() -> None:
            if not self.is_running:
                raise BrokenExecutor

        try:
            return finished(future, check)
        except pebble.ProcessExpired as error:
            raise BrokenExecutor from error

    def close(self) -> None:
        """End the workers, whatever they are doing."""
        with self._lock:
            self._is_closed = True
            self._stop()

    def _running(self) -> pebble.ProcessPool:
        """pebble gives up for good if an idle worker is killed, so then it is started afresh."""
        if self._is_closed:
            raise BrokenExecutor
        if self._pebble and self.is_running:
            return self._pebble
        self._stop()
        atexit.register(self.close)
        # A forked worker inherits our handlers for all signals. Others need only hold Ctrl-C.
        is_forked = self._context.get_start_method() not in ("spawn", "forkserver")
        with signals_held() if is_forked else _ctrl_c_held_for_children():
            self._pebble = pebble.ProcessPool(
                self._size, initializer=_begin, initargs=[self._prepare], context=self._context
            )
            if not self._pebble.active:  # asking starts it
                raise BrokenExecutor
        return self._pebble

    def _stop(self) -> None:
        if self._pebble:
            self._pebble.stop()
            # Cancelled later, they would hold the error of a broken pipe and with it a half-sent
            # job, of which Python 3.13 complains when it frees it.
            for future in self._futures:
                future.cancel()
            self._pebble.join()
            self._pebble = None
            atexit.unregister(self.close)


def start_alone(work: Callable[[], object]) -> None:
    """`work` in a fresh process that nobody waits for. It ends with this one at the latest."""
    process = multiprocessing.get_context("spawn").Process(target=_begin, args=[work], daemon=True)
    with _ctrl_c_held_for_children():
        process.start()


def follow_parent() -> None:
    """Leave Ctrl-C and a closed terminal to the parent, and end with it even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)
    threading.Thread(target=watch, daemon=True).start()


def _begin(prepare: Callable[[], object] | None) -> None:
    follow_parent()
    if prepare:
        prepare()


@contextmanager
def _ctrl_c_held_for_children() -> Iterator[None]:
    """A process that this thread starts within it ignores Ctrl-C, even while it is loading.

    Windows drops a Ctrl-C that comes meanwhile, and other systems deliver it afterwards.
    """
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler
        with _CTRL_C_LOCK:
            try:
                ignore_ctrl_c(None, True)
                yield
            finally:
                ignore_ctrl_c(None, False)
    else:
        from multiprocessing import resource_tracker

        # Started with all signals held, it outlives a closed terminal and can tidy up.
        with signals_held():
            resource_tracker.ensure_running()
        with signals_held([signal.SIGINT]):
            yield
