"""Ctrl-C, `kill` and a closed terminal all end the command in one way, so that it tidies up."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

# Windows sends SIGBREAK where others send SIGHUP.
NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
GRACE_SECONDS = 5.0  # for tidying up, before a further Ctrl-C counts

_stopped_at: float | None = None


def listen() -> None:
    """Turn the signals into `KeyboardInterrupt`, but for those ignored by `nohup` and its like."""
    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    sys.unraisablehook = _unraisable


def stop_listening() -> None:
    """All that is left is to exit, where an interruption would only print a traceback."""
    for number in SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def was_stopped() -> bool:
    """Whether a signal came. A library that is loading may turn it into an error of its own."""
    return _stopped_at is not None


@contextmanager
def signals_held(numbers: Iterable[int] = SIGNALS) -> Iterator[None]:
    """Ctrl-C and its like wait until this is over. Threads started within it never get them."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _stop(_number: int, _frame: object) -> None:
    global _stopped_at
    if _stopped_at is None or time.monotonic() - _stopped_at > GRACE_SECONDS:
        _stopped_at = time.monotonic()
        raise KeyboardInterrupt


def _unraisable(failure: Any) -> None:
    """Python prints and drops an interruption that lands in a finaliser. Send it again instead."""
    global _stopped_at
    if not isinstance(failure.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(failure)
        return
    import threading

    _stopped_at = None
    again = threading.Timer(0.05, signal.raise_signal, [signal.SIGTERM])
    again.daemon = True
    again.start()
