"""Share work among the cores, and leave nothing running when it is interrupted."""

from __future__ import annotations

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from ..generator.waiting import finished
from .stopping import SIGNALS

T = TypeVar("T")

# Runs a function on each of some argument tuples, and gives the results in order.
# The text says what they are, for a progress bar.
Runner = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]], str], Iterable[Any]]


class Batch(Generic[T]):
    """Results that are made when first asked for, and then kept.

    The first ones can be written while the workers are still making the rest.
    """

    def __init__(
        self, run: Runner, work: Callable[..., T], jobs: Sequence[tuple[Any, ...]], what: str
    ) -> None:
        self._start = lambda first: run(work, jobs[first:], what)
        self._count = len(jobs)
        self._made: dict[int, T] = {}

    def __iter__(self) -> Iterator[T]:
        ready = len(self._made)
        yield from (self._made[index] for index in range(ready))
        if ready < self._count:
            for index, result in enumerate(self._start(ready), ready):
                self._made[index] = result
                yield result


def in_turn(
    work: Callable[..., T], jobs: Sequence[tuple[Any, ...]], _what: str = ""
) -> Iterator[T]:
    """The `Runner` that does one job after the other, in this process."""
    return (work(*job) for job in jobs)


def on_all_cores(
    work: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
) -> Generator[T, None, None]:
    """The results of `work` on each of `jobs`, in order. Closing the generator ends the workers."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    cores = min(cores, len(jobs) - 1, 60)  # Windows allows no more
    if cores < 2:
        yield from in_turn(work, jobs)
        return
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    yield work(*jobs[0])  # loads the libraries once, for forked workers to inherit
    pool = ProcessPoolExecutor(cores, initializer=serve_parent)
    running = deque[Future[T]]()
    try:
        for job in jobs[1:]:
            # A submission may start a worker, and an interruption halfway would break both.
            with signals_held():
                running.append(pool.submit(work, *job))
            if len(running) > 16 * cores:
                yield finished(running.popleft())
        while running:
            yield finished(running.popleft())
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown()


@contextmanager
def signals_held() -> Iterator[None]:
    """Ctrl-C and its like wait until this is over. Threads started within it never get them."""
    _hold_signals(True)
    try:
        yield
    finally:
        _hold_signals(False)


def _hold_signals(hold: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, SIGNALS)


def serve_parent() -> None:
    """Leave Ctrl-C and a closed terminal to the parent, and end with it even if it is killed."""
    import multiprocessing

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    _hold_signals(False)
    threading.Thread(target=watch, daemon=True).start()


def interruptibly(work: Callable[[], T]) -> T:
    """Compiled code doesn't hear Ctrl-C, so it runs in a thread while this one listens."""
    from concurrent.futures import Future

    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return finished(outcome)
