"""Inside a worker process: it runs what the server sends, and tells how far it has come."""

from __future__ import annotations

import dataclasses
import hashlib
import io
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..errors import BAD_INPUT
from ..stopping import serve_parent

# What a worker says to the server, each with one value. Only RECALL gets an answer.
NEWS, RECALL, REMEMBER, DONE, REFUSED, CRASHED = range(6)
WINDOWS_BELOW_NORMAL = 0x4000  # a priority

_server: Any = None  # the connection, in a worker


def work_for(server: Any, niceness: int) -> None:
    """Run one function after the other, until the server ends."""
    global _server
    _server = server
    serve_parent()
    _fall_silent()
    _give_way(niceness)
    try:
        while True:
            server.send_bytes(_outcome(server.recv_bytes()))
    except (EOFError, OSError):
        os._exit(0)


def preload() -> None:
    """Warm up a worker that wasn't forked from a warm process."""
    from . import preloaded  # noqa: F401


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
        ctypes.windll.kernel32.SetPriorityClass(this_process, WINDOWS_BELOW_NORMAL)


def _outcome(request: bytes) -> bytes:
    try:
        function, arguments, seconds = pickle.loads(request)
        _end_after(2 * int(seconds) + 5)
        try:
            return pickle.dumps((DONE, function(*arguments)))
        except BAD_INPUT as error:
            return pickle.dumps((REFUSED, error))
    except Exception as error:
        return pickle.dumps((CRASHED, without_words(error)))
    finally:
        _end_after(0)


def _end_after(seconds: int) -> None:
    """For compiled code that is too busy to notice that the server was killed."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def without_words(error: BaseException) -> str:
    """Its kind and its traceback, for the log. Its message may quote somebody's name."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def tell(**news: Any) -> None:
    """Add to the `news` of the task that is running."""
    _server.send((NEWS, news))


def with_progress(
    work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], _what: str = ""
) -> Iterator[Any]:
    """A worker's `Runner`. The server remembers each result, so a new name needs no new board."""
    for done, job in enumerate(jobs):
        tell(progress={"done": done, "total": len(jobs)})
        key = _fingerprint((work, job))
        _server.send((RECALL, key))
        if remembered := _server.recv_bytes():
            result = pickle.loads(remembered)
        else:
            result = work(*job)
            _server.send((REMEMBER, (key, pickle.dumps(result))))
        if done + 1 == len(jobs):
            tell(progress={"done": len(jobs), "total": len(jobs)})
        yield result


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
