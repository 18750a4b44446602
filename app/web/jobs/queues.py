"""The server's queues. Each has its own workers, so printing or a hint holds up no move."""

from __future__ import annotations

from functools import cache, partial
from importlib import import_module

from ....generator.cores import in_background
from ...pool import start_alone
from ..security import limits
from .tasks import START_METHOD, TaskQueue
from .worker import IDLE_NICENESS, PRELOADED, begin

_preload = partial(import_module, PRELOADED)  # a forked worker has it already


def _load_solver() -> None:
    from ....generator.entanglement.solving.solver import load_solver

    load_solver()


def _load_engines() -> None:
    """What has to be compiled stays in numba's cache. A user is likely to need the solver first."""
    _load_solver()
    from ....generator.entanglement.play import look_ahead_engine

    look_ahead_engine.load()


def _prepare_for_hints() -> None:
    """The solver loads in a thread, since hints for a small or a very large position need none."""
    _preload()
    in_background(_load_solver)


PRINTING = TaskQueue(
    limits.JOB_WORKERS,
    limits.MOST_WAITING_JOBS,
    niceness=5,
    short_seconds=limits.SHORT_JOB_SECONDS,
    grace_seconds=1 if START_METHOD == "spawn" else 0,
    prepare=_preload,
)
PICTURES = TaskQueue(limits.PICTURE_WORKERS, limits.MOST_WAITING_PICTURES, niceness=3)
MOVES = TaskQueue(
    limits.MOVE_WORKERS, limits.MOST_WAITING_MOVES, niceness=1, grace_seconds=1, prepare=_preload
)
HINTS = TaskQueue(
    limits.HINT_WORKERS,
    limits.MOST_WAITING_HINTS,
    niceness=2,
    grace_seconds=1,
    prepare=_prepare_for_hints,
)


@cache
def warm_up_at_start() -> None:
    """Start the workers for the first preview, and fill numba's cache in the time left over."""
    PRINTING.warm_up()
    start_alone(partial(begin, IDLE_NICENESS, _load_engines))


def warm_up_for_a_game() -> None:
    """Start the workers for moves and hints while the first player thinks."""
    MOVES.warm_up()
    HINTS.warm_up()
