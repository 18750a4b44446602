"""Run work on other cores, and wait for it in a way that Ctrl-C can still interrupt."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import copy_context
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

STEP_SECONDS = 0.1

# Runs a function on each of some argument tuples, and gives the results in order.
# The text says what they are, for a progress bar.
Runner = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]], str], Iterable[Any]]


def in_turn(
    work: Callable[..., T], jobs: Iterable[tuple[Any, ...]], _what: str = ""
) -> Iterator[T]:
    """The `Runner` that does one job after the other, in this process."""
    return (work(*job) for job in jobs)


def usable_cores() -> int:
    """How many processor cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` in a daemon thread.

    Ctrl-C can't interrupt compiled code, so an ordinary thread would keep the program from exiting.
    """
    from concurrent.futures import Future

    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return outcome


def finished(work: Future[T], meanwhile: Callable[[], object] = lambda: None) -> T:
    """Wait for `work` and return its result, calling `meanwhile` now and then.

    It waits in short steps: on Windows before Python 3.14, Ctrl-C can't interrupt a wait that has
    no timeout.
    """
    from concurrent.futures import wait

    while not work.done():
        meanwhile()
        wait([work], STEP_SECONDS)
    return work.result()
