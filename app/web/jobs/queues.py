"""The server's queues. Each has its own workers, so printing or a hint holds up no move."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import Any

from ..security import limits
from .tasks import START_METHOD, TaskQueue
from .worker import PRELOADED

_preload = partial(import_module, PRELOADED)  # a forked worker has it already


def _load_solver() -> None:
    """The first call of compiled code loads or even compiles it, which no hint has time for."""
    from ....generator.entanglement import Game, solve
    from ...products.board import Boards

    boards: Any = Boards.ordered({"seed": 0, "crossings": 7, "lang": "en", "paper": "A4"})
    solve(Game.begin(boards.pieces[0]))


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
    prepare=_load_solver,
)


def warm_up_for_a_game() -> None:
    """Start the workers for moves and hints while the first player thinks."""
    MOVES.warm_up()
    HINTS.warm_up()
