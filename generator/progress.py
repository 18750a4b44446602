"""How far slow work has come, for whoever listens. The library itself prints nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Step(NamedTuple):
    """So many of `what` are `done`. A search doesn't know its `total`.

    With neither number, `what` only says what is going on.
    """

    what: str
    done: int
    total: int | None = None


Listener = Callable[[Step], object]

_listener = ContextVar[Listener | None]("listener", default=None)


@contextmanager
def watching(listener: Listener) -> Iterator[None]:
    """Within this, `listener` is called with each step of the work."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(what: str, done: int = 0, total: int | None = None) -> None:
    """Tell the listener, if there is one."""
    if listener := _listener.get():
        listener(Step(what, done, total))


def counted(items: Iterable[T], what: str) -> Iterator[T]:
    """`items`, each reported as it passes."""
    report(what)
    for done, item in enumerate(items, 1):
        report(what, done)
        yield item
