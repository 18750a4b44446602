"""Where the computer thinks: in a worker, once there is one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import TypeVar

from ..quick import Unfinished, quickly

A = TypeVar("A")
T = TypeVar("T")

PATIENCE_SECONDS = 20
FIRST_WORKER_SECONDS = 1.5


@cache
def wake_worker() -> Thread:
    """Start the first worker, once. After an install it compiles the solver, which takes long."""

    def wake() -> None:
        with suppress(Unfinished):
            quickly(int)

    waking = Thread(target=wake, daemon=True)
    waking.start()
    return waking


def worked_out(work: Callable[[A], T], argument: A) -> T:
    """`work` in a worker. While the first is still starting, it is done here."""
    waking = wake_worker()
    waking.join(FIRST_WORKER_SECONDS)
    if waking.is_alive():
        return work(argument)
    return quickly(work, argument, seconds=PATIENCE_SECONDS)
