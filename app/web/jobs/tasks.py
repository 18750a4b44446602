"""A task is a function that the server runs in a worker. It waits its turn in a bounded queue."""

from __future__ import annotations

import math
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ...errors import BAD_INPUT
from ...pool import Pool
from ..security import limits
from ..storage.store import Store
from . import worker
from .failures import Busy, Dropped, TooLarge, TooSlow, Unfinished, log_failure, traceback_of
from .worker import Message

CHECK_SECONDS = 0.1

# Never a plain fork, which would copy the locks of the server's threads, and other people's names.
# The system libraries of macOS, which numpy uses, may crash after any fork.
START_METHOD = "spawn" if sys.platform in ("win32", "darwin") else "forkserver"
if START_METHOD == "forkserver":
    multiprocessing.set_forkserver_preload([worker.PRELOADED])

_remembered = Store[bytes](limits.MOST_REMEMBERED_BYTES, limits.KEPT_SECONDS)
_bytes_in_use: dict[Task, int] = {}  # by the running tasks of all queues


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
        while not self.ended.wait(CHECK_SECONDS):
            if not self.is_wanted():
                raise Dropped
        if self.error:
            raise self.error
        return self.value

    def end(self, value: Any = None, error: Exception | None = None) -> None:
        """Take the outcome, and let go of the visitor's input."""
        self.value, self.error, self.arguments = value, error, ()
        self.on_end()
        self.ended.set()
        # These refer back to the task's owner. Without that cycle it is freed at once.
        self.on_end = lambda: None
        self.is_wanted = lambda: True


class _Postponed(Exception):
    """The task goes back into the queue."""


class TaskQueue:
    """Tasks for one pool. Long ones leave a worker and half of the queue to the short ones.

    A task is long once it has run for `short_seconds`. One that is no longer wanted may still run
    for `grace_seconds`, where that is cheaper than to `prepare` a new worker.
    """

    def __init__(
        self,
        workers: int,
        most_waiting: int,
        niceness: int,
        short_seconds: float = math.inf,
        grace_seconds: float = 0,
        prepare: Callable[[], object] | None = None,
    ) -> None:
        self._pool = Pool(workers, partial(worker.begin, niceness, prepare), START_METHOD)
        self._workers = workers
        self._most_waiting = most_waiting
        self._short_seconds = short_seconds
        self._grace_seconds = grace_seconds
        self._lock = threading.RLock()
        self._waiting: list[Task] = []
        self._running: list[Task] = []
        self._first: Task | None = None

    def submit(self, task: Task) -> Task:
        """Queue `task`, or raise `Busy` at once."""
        with self._lock:
            self._dispatch()
            is_full = len(self._waiting) >= self._most_waiting
            if is_full or (task.is_long and 2 * _long(self._waiting) >= self._most_waiting):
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
        """Start the workers before the first task needs them."""
        with self._lock:
            self._first = self._first or self.submit(Task(int, (), limits.JOB_SECONDS))

    def _dispatch(self) -> None:
        """Start the tasks whose turn it is. Called under the lock, whenever anything changes."""
        for task in list(self._waiting):
            may_start = not task.is_long or _long(self._running) < self._workers - 1
            if not task.is_wanted():
                self._waiting.remove(task)
                task.end(error=Dropped())
            elif may_start and len(self._running) < self._workers:
                self._waiting.remove(task)
                self._running.append(task)
                task.is_running = True
                threading.Thread(target=self._run, args=(task,), daemon=True).start()

    def _run(self, task: Task) -> None:
        value = error = None
        try:
            value = _in_worker(self._pool, task, partial(self._check, task))
        except (*BAD_INPUT, Unfinished, _Postponed) as raised:
            error = raised.with_traceback(None)
        except Exception as raised:
            if threading.main_thread().is_alive():  # or else the server is just ending
                log_failure("A task", traceback_of(raised))
            error = Unfinished()
        with self._lock:
            self._running.remove(task)
            if isinstance(error, _Postponed):
                task.is_running = False
                self._waiting.insert(0, task)
            else:
                task.end(value, error)
            self._dispatch()

    def _check(self, task: Task, seconds: float) -> None:
        """Raise the reason, if there is one, to stop a task that has run for `seconds`."""
        if seconds > self._grace_seconds and not task.is_wanted():
            raise Dropped
        with self._lock:
            task.is_long |= seconds > self._short_seconds
            # The newest gives way. It loses little, since its finished boards are remembered.
            is_in_the_way = _long(self._running) == self._workers and task is self._running[-1]
            if is_in_the_way and any(not it.is_long and it.is_wanted() for it in self._waiting):
                raise _Postponed


def _long(tasks: list[Task]) -> int:
    return sum(task.is_long for task in tasks)


def _in_worker(pool: Pool, task: Task, check: Callable[[float], None]) -> Any:
    """The task's value. `check` often gets the seconds so far, and raises to cancel it.

    A task has a pipe of its own, since pebble carries no messages while a function runs.
    """
    pipe, theirs = multiprocessing.Pipe()
    with pipe, theirs:
        future = pool.submit(worker.run_task, (theirs,), task.seconds)
        try:
            while not pipe.poll(CHECK_SECONDS):
                if future.done() or not pool.is_running:
                    raise Unfinished
            pid = pipe.recv()
            theirs.close()  # from now on, the pipe ends when the worker does
            pipe.send((task.function, task.arguments, task.seconds))
            return _listen(pipe, pid, task, check)
        except (Dropped, TooLarge, _Postponed):
            future.cancel()
            raise
        except (EOFError, OSError):  # the worker has ended, and pebble is about to say why
            is_late = isinstance(future.exception(), TimeoutError)
            raise (TooSlow(task.seconds) if is_late else Unfinished()) from None
        finally:
            _bytes_in_use.pop(task, None)


def _listen(pipe: Any, pid: int, task: Task, check: Callable[[float], None]) -> Any:
    """Serve the worker's messages until it has the task's value."""
    began = checked = time.monotonic()
    while True:
        match pipe.recv() if pipe.poll(CHECK_SECONDS) else None:
            case Message.DONE, value:
                return value
            case Message.REFUSED, error:
                raise error
            case Message.CRASHED, where:
                log_failure("A worker", where)
                raise Unfinished
            case Message.NEWS, news:
                task.news.update(news)
            case Message.RECALL, key:
                pipe.send(_remembered.get(key))
            case Message.REMEMBER, (key, data):
                _remembered.put(key, data, len(data))
            case Message.IS_ALONE, _:
                pipe.send(_bytes_in_use.keys() <= {task})
        if time.monotonic() - checked >= CHECK_SECONDS:
            checked = time.monotonic()
            _check_memory(task, pid)
            check(checked - began)


def _check_memory(task: Task, pid: int) -> None:
    """If all tasks together take too much, the largest is ended."""
    _bytes_in_use[task] = own = worker.private_bytes(pid)
    sizes = list(_bytes_in_use.values())
    if sum(sizes) > limits.MOST_BYTES_IN_WORKERS and own >= max(sizes):
        raise TooLarge
