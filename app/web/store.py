"""Things kept in memory for a while."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

LEAST_BYTES = 2000  # what an entry counts for at least, so that their number is bounded too


class _Entry(NamedTuple):
    value: object
    size: int
    used_at: float


class Store(Generic[T]):
    """Holds `most_bytes`. What was used longest ago goes first, and all after `seconds` unused."""

    def __init__(self, most_bytes: int, seconds: float) -> None:
        self._most_bytes = most_bytes
        self._seconds = seconds
        self._entries = OrderedDict[Hashable, _Entry]()
        self._bytes = 0
        self._lock = threading.RLock()
        self._sweeper: threading.Timer | None = None

    def put(self, key: Hashable, value: T, size: int) -> None:
        """Keep `value`, which takes `size` bytes."""
        with self._lock:
            self.discard(key)
            self._entries[key] = entry = _Entry(value, max(size, LEAST_BYTES), time.monotonic())
            self._bytes += entry.size
            self._trim()
            if not self._sweeper:
                self._sweep()

    def get(self, key: Hashable) -> T | None:
        """What is kept under `key`, if it still is."""
        with self._lock:
            self._trim()
            if not (entry := self._entries.pop(key, None)):
                return None
            self._entries[key] = entry._replace(used_at=time.monotonic())
            return entry.value  # pyright: ignore[reportReturnType]

    def discard(self, key: Hashable) -> None:
        """Forget it, if it is there."""
        with self._lock:
            if entry := self._entries.pop(key, None):
                self._bytes -= entry.size

    def discard_all(self, is_meant: Callable[[Any], bool]) -> None:
        """Forget everything whose key `is_meant`."""
        with self._lock:
            for key in [*filter(is_meant, self._entries)]:
                self.discard(key)

    def _trim(self) -> None:
        while self._entries:
            key, oldest = next(iter(self._entries.items()))
            is_fresh = time.monotonic() - oldest.used_at < self._seconds
            if is_fresh and self._bytes <= self._most_bytes:
                return
            self.discard(key)

    def _sweep(self) -> None:
        """Names must also go from a server that nobody visits any more."""
        with self._lock:
            self._trim()
            self._sweeper = None
            if self._entries:
                self._sweeper = threading.Timer(self._seconds / 10, self._sweep)
                self._sweeper.daemon = True
                self._sweeper.start()
