"""Share a batch among the cores. The pool is imported only if there is enough to share."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from ..generator.cores import Runner, in_turn, usable_cores
from .unused_imports import put_off_unused_imports

T = TypeVar("T")

MOST_WORKERS = 60  # more would only wait for the one process that lays out the pages
SHORT_BATCH = 2  # jobs for each core
JOBS_AHEAD = 16  # one slow board then holds up no worker
PAGES_AHEAD = 2  # they are alike in time, and large
WORTH_SPREADING_SECONDS = 0.6  # about what it takes to start workers on Windows or a Mac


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


def on_all_cores(
    work: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
) -> Generator[T, None, None]:
    """The results of `work` on each of `jobs`, in order. Closing the generator ends the workers."""
    put_off_unused_imports()
    # A first job here loads the libraries once, for forked workers to inherit. In a short batch
    # the other cores would then be idle for much of the time.
    here = 0 if len(jobs) <= SHORT_BATCH * usable_cores() else 1
    yield from in_turn(work, jobs[:here])
    yield from _in_workers(work, jobs[here:], JOBS_AHEAD)


def spread(
    work: Callable[[Any], T],
    items: Iterable[Any],
    most_workers: int = MOST_WORKERS,
    start_method: str | None = None,
) -> Generator[T, None, None]:
    """Like `map`, but on all cores once the work has proved slow enough to be worth it."""
    coming = iter(items)
    spent = 0.0
    for item in coming:
        began = time.process_time()
        result = work(item)
        spent += time.process_time() - began
        yield result
        if spent > WORTH_SPREADING_SECONDS:
            break
    yield from _in_workers(work, zip(coming), PAGES_AHEAD, most_workers, start_method)


def _in_workers(
    work: Callable[..., T],
    jobs: Iterable[tuple[Any, ...]],
    ahead: int,
    most_workers: int = MOST_WORKERS,
    start_method: str | None = None,
) -> Iterator[T]:
    """Each worker has up to `ahead` jobs waiting."""
    coming = iter(jobs)
    first = list(islice(coming, min(usable_cores(), most_workers)))
    jobs = chain(first, coming)
    if len(first) < 2:
        yield from in_turn(work, jobs)
        return
    from concurrent.futures import Future

    from .pool import Pool

    running = deque[Future[T]]()
    with Pool(len(first), start_method=start_method) as pool:
        for job in jobs:
            running.append(pool.submit(work, job))
            if len(running) > ahead * len(first):
                yield pool.result(running.popleft())
        while running:
            yield pool.result(running.popleft())
