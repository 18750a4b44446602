"""Worker processes that can be ended at any moment.

`ProcessPoolExecutor` hangs if a worker ends while a large job or result is on its way, since all
of them share two pipes. Here each has its own, which closes with it.
"""

from __future__ import annotations

import multiprocessing
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from .stopping import serve_parent, shielding_new_processes, signals_held

T = TypeVar("T")


class Crew:
    """`size` workers for the length of a `with` block. A thread waits on each."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: list[multiprocessing.Process] = []
        self._idle = SimpleQueue[Any]()  # the connections
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self) -> Self:
        try:
            for _ in range(self._size):
                self._start_worker()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.join()
        while not self._idle.empty():
            self._idle.get().close()

    def submit(self, work: Callable[..., T], job: tuple[Any, ...]) -> Future[T]:
        """`work(*job)` in the next idle worker. If that dies, the result is a `BrokenExecutor`."""
        with signals_held():  # it may start a thread
            return self._threads.submit(self._outcome, work, job)

    def _start_worker(self) -> None:
        """An interruption halfway would lose track of it."""
        loads_anew = multiprocessing.get_start_method() in ("spawn", "forkserver")
        ours, theirs = multiprocessing.Pipe()
        worker = multiprocessing.Process(target=_work, args=(theirs,))
        with shielding_new_processes() if loads_anew else signals_held():
            worker.start()
            self._workers.append(worker)
            theirs.close()
        self._idle.put(ours)

    def _outcome(self, work: Callable[..., T], job: tuple[Any, ...]) -> T:
        connection = self._idle.get()
        try:
            connection.send((work, job))
            result, error = connection.recv()
        except (EOFError, OSError):
            raise BrokenExecutor("A worker process has ended.") from None
        finally:
            self._idle.put(connection)
        if error:
            raise error
        return result


def _work(parent: Any) -> None:
    serve_parent()
    while True:
        try:
            work, job = parent.recv()
            parent.send(_attempt(work, job))
        except (EOFError, OSError):  # the parent is gone
            return


def _attempt(work: Callable[..., Any], job: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return work(*job), None
    except Exception as error:
        error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return None, error
