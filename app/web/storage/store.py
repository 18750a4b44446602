"""Things kept in memory for a while."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import Any, Generic, TypeVar

from cachetools import TTLCache

T = TypeVar("T")

LEAST_BYTES = 2000  # what an entry counts for at least, so that their number is bounded too


class Store(Generic[T]):
    """Holds `most_bytes`. What was used longest ago goes first, and all after `seconds` unused."""

    def __init__(self, most_bytes: int, seconds: float) -> None:
        self._entries: TTLCache = TTLCache(most_bytes, seconds, getsizeof=itemgetter(1))
        self._lock = threading.Lock()
        self._sweep()

    def put(self, key: Hashable, value: T, size: int) -> None:
        """Keep `value`, which takes `size` bytes, unless that is more than the whole store."""
        with self._lock:
            if size <= self._entries.maxsize:
                self._entries[key] = value, max(size, LEAST_BYTES)

    def get(self, key: Hashable) -> T | None:
        """What is kept under `key`, if it still is."""
        with self._lock:
            if entry := self._entries.get(key):
                self._entries[key] = entry  # its time begins again
                return entry[0]
        return None

    def discard(self, is_meant: Callable[[Any], bool]) -> None:
        """Forget everything whose key `is_meant`."""
        with self._lock:
            for key in [*filter(is_meant, self._entries)]:
                self._entries.pop(key, None)

    def _sweep(self) -> None:
        """The cache expires entries only when used, but names must also leave an idle server."""
        with self._lock:
            self._entries.expire()
        timer = threading.Timer(self._entries.ttl / 10, self._sweep)
        timer.daemon = True
        timer.start()
