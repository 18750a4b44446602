"""The line on stderr that shows that slow work goes on, and how far it has come."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Self, TextIO, TypeVar

from ...generator.progress import Step
from ..stopping import signals_held

T = TypeVar("T")

TICK_SECONDS = 0.2
SHOW_AFTER_SECONDS = 1.2  # most commands are over by then
# A log can't take a line back. Its first counts the processor's time, which a busy computer doesn't
# stretch, so a quick command leaves none.
LOG_AFTER_SECONDS = 2.0
LOG_EVERY_SECONDS = 5.0
ESTIMATE_AFTER_SECONDS = 3.0
BAR_CELLS = 15
USUAL_COLUMNS = 80


class Status:
    """It is drawn by a thread of its own, since compiled code reports nothing while it runs."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._is_terminal = bool(stream and stream.isatty())
        self._began = time.monotonic()
        self._began_working = time.process_time()
        self._step: Step | None = None
        # When the first were done, and how many. They include loading, so they set no pace.
        self._paced_from: tuple[float, int] | None = None
        self._in_batch = False
        self._logged: float | None = None
        self._drawn = 0  # letters on the terminal's line
        self._is_over = threading.Event()
        self._thread = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> Self:
        with signals_held():  # for good in the new thread, or holding them would never work
            self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._is_over.set()
        self._thread.join(1)
        if self._drawn:
            self._write("\r" + " " * self._drawn + "\r")

    def hear(self, step: Step) -> None:
        """The latest step of the work. A batch's own count says more than its jobs' steps do."""
        if not self._in_batch:
            self._advance(step)

    def counting(self, results: Iterable[T], what: str, total: int) -> Iterator[T]:
        """The `results` of a batch of `total` jobs, counted as they pass."""
        doing = f"Making {what}"
        if not self._is_terminal:
            self._log(doing)
        self._in_batch = True
        self._advance(Step(doing, 0, total))
        for done, result in enumerate(results, 1):
            self._advance(Step(doing, done, total))
            self._in_batch = done < total
            yield result

    def _advance(self, step: Step) -> None:
        if not self._step or step.what != self._step.what:
            self._paced_from = None
        if step.done and not self._paced_from:
            self._paced_from = time.monotonic(), step.done
        self._step = step

    def _tick(self) -> None:
        while not self._is_over.wait(TICK_SECONDS):
            if self._is_terminal:
                if time.monotonic() - self._began > SHOW_AFTER_SECONDS:
                    self._draw(self._text())
            elif self._logged is None:
                if time.process_time() - self._began_working > LOG_AFTER_SECONDS:
                    self._log(self._text())
            elif time.monotonic() - self._logged > LOG_EVERY_SECONDS:
                self._log(self._text())

    def _text(self) -> str:
        now, step = time.monotonic(), self._step
        times = _duration(now - self._began)
        if not step:
            return f"Working ({times})"
        text = step.what[0].upper() + step.what[1:]
        if step.done or step.total:
            text += f": {step.done:,}"
        if step.total:
            text += f" of {step.total:,}"
            if self._is_terminal:
                text += f" [{'#' * (BAR_CELLS * step.done // step.total):-<{BAR_CELLS}}]"
            since, done_then = self._paced_from or (now, 0)
            if done_then < step.done < step.total and now - since > ESTIMATE_AFTER_SECONDS:
                left = (now - since) * (step.total - step.done) / (step.done - done_then)
                times += f", about {_duration(left)} more"
        return f"{text} ({times})"

    def _draw(self, text: str) -> None:
        """A line that wrapped could not be drawn over."""
        room = self._columns() - 1
        self._write("\r" + text.ljust(self._drawn)[:room])
        self._drawn = min(len(text), room)

    def _log(self, text: str) -> None:
        self._logged = time.monotonic()
        self._write(f"{text}\n")

    def _columns(self) -> int:
        assert self._stream
        with suppress(OSError, ValueError):
            return os.get_terminal_size(self._stream.fileno()).columns or USUAL_COLUMNS
        return USUAL_COLUMNS

    def _write(self, text: str) -> None:
        if self._stream:
            with suppress(OSError, ValueError):  # the work is still worth finishing
                self._stream.write(text)
                self._stream.flush()


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"
