"""Who plays whom in each round of a tournament, and in what order."""

from .schedule import ENTRANTS, ROUNDS, Schedule, make_schedule, table_sizes

__all__ = ["ENTRANTS", "ROUNDS", "Schedule", "make_schedule", "table_sizes"]
