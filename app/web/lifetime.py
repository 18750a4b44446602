"""When the app ends: on Quit, or some minutes after its last tab has closed.

A tab in view reports every few seconds, so silence means that its browser has gone. A tab out of
view may be frozen or unloaded at any time, so it counts as open until it says that it is closing.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

IDLE_SECONDS = 3 * 60
HIDDEN_SECONDS = 24 * 3600  # a browser that crashes never says that its tabs are closing
QUIT_SECONDS = 0.3  # for the answer to reach the page
LONGEST_STEP_SECONDS = 5  # the server looks every second, so the computer slept through the rest


class Lifetime:
    """The open tabs of the app with this `key`. Only time in which the computer is awake counts."""

    def __init__(self, key: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.key = key
        self.first_tab = threading.Event()
        self.is_quitting = False
        self._clock = clock
        self._looked_at = clock()
        self._awake = 0.0
        self._ends_at: float = IDLE_SECONDS  # unless a tab is open
        self._open_until: dict[str, float] = {}
        self._closed: set[str] = set()
        self._lock = threading.RLock()

    def use(self) -> None:
        """Somebody has asked for something."""
        with self._lock:
            if not self.is_quitting:
                self._ends_at = self._now() + IDLE_SECONDS

    def report(self, tab: str, is_hidden: bool, replaces: str = "") -> None:
        """`tab` is open. If the browser has loaded it anew, it `replaces` what it was before."""
        self.first_tab.set()
        with self._lock:
            self._open_until.pop(replaces, None)
            if tab not in self._closed:  # a closing tab's last two reports may cross
                seconds = HIDDEN_SECONDS if is_hidden else IDLE_SECONDS
                self._open_until[tab] = self._now() + seconds

    def close(self, tab: str) -> None:
        """`tab` is closing, or reloading."""
        with self._lock:
            self._closed.add(tab)
            self._open_until.pop(tab, None)
            self.use()

    def quit(self) -> None:
        """End, whatever is open."""
        with self._lock:
            if not self.is_quitting:
                self.is_quitting = True
                self._ends_at = self._now() + QUIT_SECONDS

    def has_tabs(self) -> bool:
        """Whether any is open."""
        with self._lock:
            return max(self._open_until.values(), default=0) > self._now()

    def is_over(self) -> bool:
        """Ask at least every few seconds."""
        with self._lock:
            return self._now() >= self._ends_at and (self.is_quitting or not self.has_tabs())

    def _now(self) -> float:
        before, self._looked_at = self._looked_at, self._clock()
        self._awake += min(self._looked_at - before, LONGEST_STEP_SECONDS)
        return self._awake
