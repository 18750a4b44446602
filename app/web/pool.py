"""A few worker processes behind a bounded queue."""

from __future__ import annotations

import logging
import math
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..errors import BAD_INPUT
from . import limits
from .processes import Busy, Dropped, Unfinished, Worker
from .worker import without_words

PREPARING_SECONDS = 300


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
    progress: tuple[int, int] | None = None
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


class _GivesWay(Exception):
    """A task has proved long, and a short one needs its worker."""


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
            return sum(task.is_long or not each.is_long for each in earlier)

    def close(self) -> None:
        """End the idle workers. The next task starts new ones."""
        with self._lock:
            while self._idle:
                self._idle.pop().end()

    def _dispatch(self) -> None:
        for task in list(self._waiting):
            if not task.is_wanted():
                self._waiting.remove(task)
                task._end(error=Dropped())
            elif self._has_room_for(task):
                self._waiting.remove(task)
                self._running.append(task)
                task.is_running = True
                worker = self._idle.pop() if self._idle else None
                threading.Thread(target=self._see_through, args=(task, worker), daemon=True).start()

    def _has_room_for(self, task: Task) -> bool:
        long_ones = sum(each.is_long for each in self._running)
        is_free = len(self._running) < self._workers
        return is_free and not (task.is_long and long_ones >= self._workers - 1)

    def _see_through(self, task: Task, worker: Worker | None) -> None:
        value = error = None
        try:
            if worker and not worker.is_alive:
                worker.end()
                worker = None
            if not worker:
                worker = Worker(self._niceness)
                if self._prepare:
                    worker.run(self._prepare, (), PREPARING_SECONDS)
            value = self._run(task, worker)
        except (*BAD_INPUT, Unfinished, _GivesWay) as raised:
            error = raised.with_traceback(None)
        except (EOFError, OSError):  # the worker was ended from outside
            error = Unfinished()
        except Exception as raised:
            logging.getLogger("kitgen").error("A task failed:\n%s", without_words(raised))
            error = Unfinished()
        is_sound = error is None or isinstance(error, BAD_INPUT)
        if worker and not (is_sound and worker.size() < limits.MOST_IDLE_WORKER_BYTES):
            worker.end()
            worker = None
        with self._lock:
            self._running.remove(task)
            if worker:
                self._idle.append(worker)
            if isinstance(error, _GivesWay):
                task.is_running = False
                self._waiting.append(task)
            else:
                task._end(value, error)
            self._dispatch()

    def _run(self, task: Task, worker: Worker) -> Any:
        was_long = task.is_long

        def check(seconds: float) -> None:
            if not task.is_wanted():
                raise Dropped
            if not was_long and seconds > self._short_seconds:
                self._count_as_long(task)

        def on_progress(done: int, total: int) -> None:
            task.progress = done, total

        return worker.run(task.function, task.arguments, task.seconds, check, on_progress)

    def _count_as_long(self, task: Task) -> None:
        """Little is lost by giving way, since the server remembers the boards made so far."""
        with self._lock:
            task.is_long = True
            is_blocked = sum(each.is_long for each in self._running) >= self._workers
            is_newest = task is self._running[-1]
            if is_blocked and is_newest and any(not each.is_long for each in self._waiting):
                raise _GivesWay
