"""Inside a worker of the server: it runs a task, and tells how far it has come."""

from __future__ import annotations

import dataclasses
import hashlib
import io
import multiprocessing
import os
import pickle
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from typing import Any

from ...errors import BAD_INPUT
from ...workers import spread
from ..security import limits
from .failures import traceback_of

PRELOADED = f"{__package__}.preloaded"  # the module that warms a process up
WINDOWS_BELOW_NORMAL, WINDOWS_IDLE = 0x4000, 0x40  # priorities
IDLE_NICENESS = 19  # for work that only takes the time which nothing else wants
MOST_PAGE_WORKERS = 4  # their memory comes on top of the server's limits
# Unlike the server, a worker has no busy threads, so it may fork where the system allows that.
MAY_FORK = sys.platform == "linux"

_server: Any = None  # the pipe of the task that is running
_is_retiring = False


class Message(Enum):
    """What a worker says to the server. Each comes with one value."""

    NEWS = auto()  # for the task's `news`
    RECALL = auto()  # a key, which the server answers with what it remembers, or None
    REMEMBER = auto()  # a key and its bytes
    IS_ALONE = auto()  # None; the server answers whether no other task is at work
    DONE = auto()  # the task's value
    REFUSED = auto()  # the error for its bad input
    CRASHED = auto()  # a traceback


def begin(niceness: int, prepare: Callable[[], object] | None) -> None:
    """What a new worker does first, outside any task's time."""
    _fall_silent()
    _give_way(niceness)
    if prepare:
        prepare()


def run_task(server: Any) -> None:
    """Ask `server` for a task, and send back what came of it."""
    global _server
    with server as _server:
        server.send(os.getpid())
        function, arguments, seconds = server.recv()
        _end_after(2 * int(seconds) + 5)
        try:
            server.send((Message.DONE, function(*arguments)))
        except BAD_INPUT as error:
            server.send((Message.REFUSED, error))
        except Exception as error:
            server.send((Message.CRASHED, traceback_of(error)))
        finally:
            _end_after(0)
    if _is_retiring or private_bytes(os.getpid()) > limits.MOST_IDLE_WORKER_BYTES:
        os._exit(1)  # a process seldom gives memory back, so let the pool start a new one


def retire() -> None:
    """End this worker after its task, so that nothing of the task stays in memory."""
    global _is_retiring
    _is_retiring = True


def private_bytes(pid: int) -> int:
    """The memory that a process shares with no other. Only Linux tells; elsewhere it is 0."""
    try:
        account = Path(f"/proc/{pid}/smaps_rollup").read_text()
    except OSError:
        return 0
    own = re.search(r"Private_Dirty: *([0-9]+) kB", account)
    return 1024 * int(own[1]) if own else 0


def _fall_silent() -> None:
    """A library's warning may quote an upload, and the server's output is its log."""
    nowhere = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    for stream in (1, 2):
        os.dup2(nowhere.fileno(), stream)
    sys.stdout = sys.stderr = nowhere  # those of a Windows console can write to nothing else


def _give_way(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness > 0:
        import ctypes

        this_process = ctypes.c_void_p(-1)
        priority = WINDOWS_IDLE if niceness == IDLE_NICENESS else WINDOWS_BELOW_NORMAL
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)


def _end_after(seconds: int) -> None:
    """For compiled code that is too busy to notice that the server was killed."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def tell(**news: Any) -> None:
    """Add to the `news` of the task that is running."""
    _server.send((Message.NEWS, news))


def with_progress(
    work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], _what: str = ""
) -> Iterator[Any]:
    """A worker's `Runner`. The server remembers each result, so a new name needs no new board."""
    for done, job in enumerate(jobs):
        tell(progress={"done": done, "total": len(jobs)})
        key = _fingerprint((work, job))
        _server.send((Message.RECALL, key))
        if remembered := _server.recv():
            result = pickle.loads(remembered)
        else:
            result = work(*job)
            _server.send((Message.REMEMBER, (key, pickle.dumps(result))))
        if done + 1 == len(jobs):
            tell(progress={"done": len(jobs), "total": len(jobs)})
        yield result


def each_page(
    write: Callable[[Any], bytes], pages: Iterable[Any], may_share: bool
) -> Iterator[bytes]:
    """A worker's `Frontend.each_page`. Pages that `may_share` the cores do so if they are free.

    Pages that are made as they go have no total, and the count of their boards stands for them.
    """
    total = len(pages) if isinstance(pages, Sized) else 0

    def count(done: int) -> None:
        if total > 1:
            tell(progress={"done": done, "total": total, "of_pages": True})

    count(0)
    workers = 1
    if may_share and _is_alone():
        workers = MOST_PAGE_WORKERS
        # A daemon may start no processes, lest they outlive it. A pool's end with their parent.
        multiprocessing.current_process().daemon = False
    with closing(spread(write, pages, workers, "fork" if MAY_FORK else "spawn")) as files:
        for done, data in enumerate(files, 1):
            count(done)
            yield data


def _is_alone() -> bool:
    _server.send((Message.IS_ALONE, None))
    return _server.recv()


class _FieldsOnly(pickle.Pickler):
    """Leaves out what an object has cached, which differs from one worker to the next."""

    def reducer_override(self, obj: Any) -> Any:
        if isinstance(obj, type) or not dataclasses.is_dataclass(obj):
            return NotImplemented
        fields = (each for each in dataclasses.fields(obj) if each.compare)
        return type(obj), tuple(getattr(obj, each.name) for each in fields)


def _fingerprint(value: Any) -> bytes:
    file = io.BytesIO()
    pickler = _FieldsOnly(file)
    pickler.fast = True  # equal values are written alike, whether or not they are one object
    pickler.dump(value)
    return hashlib.sha256(file.getvalue()).digest()
