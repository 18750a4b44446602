"""Who plays whom in each round of a tournament, and in what order.

A `Schedule` has all rounds in advance. A `Swiss` tournament draws up each from the results so far.
"""

from .history import Match, Round
from .schedule import ENTRANTS, ROUNDS, Schedule, make_schedule, table_sizes
from .swiss import Swiss

__all__ = [
    "ENTRANTS",
    "ROUNDS",
    "Match",
    "Round",
    "Schedule",
    "Swiss",
    "make_schedule",
    "table_sizes",
]
