"""The ways in which work can fail though its input is good, and how a failure is logged."""

from __future__ import annotations

import logging
import traceback

from ....generator.errors import Problem
from ....generator.i18n import N_


class Unfinished(Exception):
    """Work that gave no result, though its input may be good. A route may let it pass."""

    problem = Problem(
        None, N_("Something went wrong inside kitgen. Try again, or change a choice.")
    )
    may_pass = True  # so it is worth trying again


class Busy(Unfinished):
    """The queue is full."""

    problem = Problem(None, N_("kitgen is busy with other people's sheets. Try again in a moment."))


class TooSlow(Unfinished):
    """The time limit has run out."""

    may_pass = False

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.problem = Problem(
            None,
            N_("This takes longer than the {seconds} seconds that the page allows."),
            N_("Ask for fewer or smaller ones."),
            seconds=int(seconds),
        )


class TooLarge(Unfinished):
    """It took more memory than there is to spare."""

    problem = Problem(
        None,
        N_("This is too large for the page."),
        N_("Ask for fewer or smaller ones."),
        code="too-large",
    )


class Dropped(Unfinished):
    """Nobody waits for it any more."""

    problem = Problem(None, N_("These sheets are no longer kept. Make them again."))


def traceback_of(error: BaseException) -> str:
    """Where it was raised and its kind, but not its message, which may quote somebody's name."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def log_failure(what: str, where: str) -> None:
    """Log that `what` failed. `where` comes from `traceback_of`."""
    logging.getLogger("kitgen").error("%s failed:\n%s", what, where)
