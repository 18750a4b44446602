"""A few worker processes behind a bounded queue."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..errors import BAD_INPUT
from .processes import Busy, Dropped, Unfinished, Worker, log_failure

PREPARING_SECONDS = 300
GRACE_SECONDS = 1


@dataclass(eq=False)
class Task:
    """A picklable function to run for at most `seconds`, for as long as it `is_wanted`."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float
    is_wanted: Callable[[], bool] = lambda: True
    is_long: bool = False  # a guess at first; running long makes it so
    on_end: Callable[[], None] = lambda: None

    is_running: bool = False
    news: dict[str, Any] = field(default_factory=dict)  # what the function has told so far
    value: Any = None
    error: Exception | None = None  # bad input, or `Unfinished`
    ended: threading.Event = field(default_factory=threading.Event)

    def result(self) -> Any:
        """Wait for its value, or raise its error."""
        while not self.ended.wait(0.2):
            if not self.is_wanted():
                raise Dropped
        if self.error:
            raise self.error
        return self.value

    def _end(self, value: Any = None, error: Exception | None = None) -> None:
        self.value, self.error, self.arguments = value, error, ()
        self.on_end()
        self.ended.set()
        self.on_end = lambda: None  # without a cycle, the value is freed with its last holder
        self.is_wanted = lambda: True


class _Postponed(Exception):
    """The task goes back into the queue."""


class Pool:
    """Long tasks never hold all workers while a short one waits, nor more than half the queue.

    Workers start when first needed, and each first runs `prepare`, outside any task's time.
    """

    def __init__(
        self,
        workers: int,
        most_waiting: int,
        niceness: int,
        short_seconds: float = math.inf,
        prepare: Callable[[], None] | None = None,
    ) -> None:
        self._workers = workers
        self._most_waiting = most_waiting
        self._niceness = niceness
        self._short_seconds = short_seconds
        self._prepare = prepare
        self._lock = threading.Lock()
        self._waiting: list[Task] = []
        self._running: list[Task] = []
        self._idle: list[Worker] = []
        self._starting = 0  # workers

    def submit(self, task: Task) -> Task:
        """Queue `task`, or raise `Busy` at once."""
        with self._lock:
            self._dispatch()
            long_ones = sum(each.is_long for each in self._waiting)
            is_full = len(self._waiting) >= self._most_waiting
            if is_full or (task.is_long and 2 * long_ones >= self._most_waiting):
                raise Busy
            self._waiting.append(task)
            self._dispatch()
        return task

    def ahead_of(self, task: Task) -> int:
        """How many tasks that began waiting earlier will be served before it."""
        with self._lock:
            earlier = self._waiting[: self._waiting.index(task)] if task in self._waiting else []
            return sum(each.is_wanted() and (task.is_long or not each.is_long) for each in earlier)

    def warm_up(self) -> None:
        """Start a worker, if there is none."""
        with self._lock:
            if not (self._idle or self._running or self._starting):
                self._add_worker()

    def _dispatch(self) -> None:
        """Called under the lock, whenever anything has changed."""
        long_ones = sum(each.is_long for each in self._running)
        unserved = 0
        for task in list(self._waiting):
            if not task.is_wanted():
                self._waiting.remove(task)
                task._end(error=Dropped())
            elif not task.is_long or long_ones < self._workers - 1:
                long_ones += task.is_long
                if self._idle:
                    self._begin(task, self._idle.pop())
                else:
                    unserved += 1
        while self._starting < min(unserved, self._workers - len(self._running)):
            self._add_worker()

    def _begin(self, task: Task, worker: Worker) -> None:
        self._waiting.remove(task)
        self._running.append(task)
        task.is_running = True
        threading.Thread(target=self._see_through, args=(task, worker), daemon=True).start()

    def _add_worker(self) -> None:
        self._starting += 1
        threading.Thread(target=self._start_worker, daemon=True).start()

    def _start_worker(self) -> None:
        """No task is tied to it meanwhile, since another worker may be free sooner."""
        worker = None
        try:
            worker = Worker(self._niceness)
            if self._prepare:
                worker.run(self._prepare, (), PREPARING_SECONDS)
        except Exception as error:
            if threading.main_thread().is_alive():  # or else the server is ending
                log_failure("A worker didn't start", error)
            worker = worker and worker.end()
        with self._lock:
            self._starting -= 1
            if worker:
                self._idle.append(worker)
            elif self._waiting:  # or it would be tried for ever
                self._waiting.pop(0)._end(error=Unfinished())
            self._dispatch()

    def _see_through(self, task: Task, worker: Worker) -> None:
        value = error = None
        try:
            value = self._run(task, worker)
        except (*BAD_INPUT, Unfinished, _Postponed) as raised:
            error = raised.with_traceback(None)
        except (EOFError, OSError):  # the worker was ended from outside
            error = Unfinished()
        except Exception as raised:
            log_failure("A task failed", raised)
            error = Unfinished()
        is_kept = (error is None or isinstance(error, BAD_INPUT)) and worker.is_small
        if not is_kept:
            worker.end()
        with self._lock:
            self._running.remove(task)
            if is_kept:
                self._idle.append(worker)
            if isinstance(error, _Postponed):
                task.is_running = False
                self._waiting.insert(0, task)
            else:
                task._end(value, error)
            self._dispatch()

    def _run(self, task: Task, worker: Worker) -> Any:
        if not worker.is_alive:
            raise _Postponed
        # Letting a moment's work finish is cheaper than preparing a new worker.
        grace = GRACE_SECONDS if self._prepare else 0

        def check(seconds: float) -> None:
            if seconds > grace and not task.is_wanted():
                raise Dropped
            if task.is_long or seconds > self._short_seconds:
                self._count_as_long(task)

        return worker.run(task.function, task.arguments, task.seconds, check, task.news.update)

    def _count_as_long(self, task: Task) -> None:
        """Little is lost by giving way, since the server remembers the boards made so far."""
        with self._lock:
            task.is_long = True
            is_blocked = sum(each.is_long for each in self._running) >= self._workers
            has_short = any(not each.is_long and each.is_wanted() for each in self._waiting)
            if is_blocked and has_short and task is self._running[-1]:
                raise _Postponed
