"""Wait for other threads and processes, and still hear Ctrl-C."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

STEP_SECONDS = 0.1


def finished(work: Future[T]) -> T:
    """Its result. On Windows before Python 3.14, nothing interrupts a wait without a timeout."""
    from concurrent.futures import wait

    while not work.done():
        wait([work], STEP_SECONDS)
    return work.result()
