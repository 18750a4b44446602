"""Processes that try the cases. One that dies or hangs is replaced, and its case is a fault."""

from __future__ import annotations

import gc
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait

from kitgen.app.pool import follow_parent

from .cases import case_for
from .trial import Outcome

HANG_SECONDS = 240


def usable_cores() -> list[int]:
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def _serve(line: Connection, core: int, trial: Callable[[int], Outcome]) -> None:
    follow_parent()
    if hasattr(os, "sched_setaffinity"):  # with one core, kitgen starts no workers of its own
        os.sched_setaffinity(0, {core})
    gc.set_threshold(50_000)  # or the collector keeps walking all that earlier cases have cached
    while True:
        line.send(trial(line.recv()))


class Worker:
    def __init__(self, core: int, trial: Callable[[int], Outcome]) -> None:
        self.core, self.trial = core, trial
        self.seed: int | None = None
        self.began = 0.0
        self._start()

    def _start(self) -> None:
        self.line, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(far_end, self.core, self.trial))
        self.process.start()
        far_end.close()

    def begin(self, seed: int) -> None:
        self.seed, self.began = seed, time.monotonic()
        self.line.send(seed)

    def outcome(self, patience: float) -> Outcome | None:
        """None while it is still at work."""
        seed, seconds = self.seed, time.monotonic() - self.began
        if seed is None or (not self.line.poll() and seconds < patience):
            return None
        self.seed = None
        try:
            if self.line.poll():
                return self.line.recv()
            self.stop()
            fault = f"hang: no end after {patience:g} s"
        except (EOFError, OSError):
            self.stop()
            fault = f"crash: the worker died with exit code {self.process.exitcode}"
        self._start()
        case = case_for(seed)
        return Outcome(seed, case.product, case.command, [fault], seconds=seconds)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.line.close()


def outcomes(
    trial: Callable[[int], Outcome],
    seeds: Iterator[int],
    wanted: int,
    cores: list[int],
    patience: float = HANG_SECONDS,
) -> Iterator[Outcome]:
    """As they come, until `wanted` cases were not refused. Closing it ends the workers."""
    workers = [Worker(core, trial) for core in cores]
    try:
        while True:
            for worker in workers:
                if worker.seed is None and wanted:
                    worker.begin(next(seeds))
                    wanted -= 1
            if not (busy := [worker for worker in workers if worker.seed is not None]):
                return
            wait([worker.line for worker in busy], timeout=min(1, patience))
            for worker in busy:
                if outcome := worker.outcome(patience):
                    wanted += bool(outcome.refusal)
                    yield outcome
    finally:
        for worker in workers:
            worker.stop()
