"""The tie-break, and the spare boards for a final."""

from itertools import chain
from random import Random

import pytest
from kitgen.generator.entanglement.tournament import Schedule, make_schedule
from kitgen.generator.entanglement.tournament.tie_break import finalists, spare_boards


def test_a_larger_table_gives_no_edge():
    """0 and 3 win twice, and each loses once. Only 0 sits at tables of three."""
    rounds = (((0, 1, 2), (3, 4)), ((0, 2, 1), (3, 4)), ((0, 1, 2), (3, 4)))
    assert finalists(Schedule(rounds), [0, 3, 0, 3, 2, 4]) == [3]
    rounds = (((0, 1, 2), (3, 4)), ((0, 1, 2), (3, 4)), ((0, 1, 2), (3, 4)))
    assert finalists(Schedule(rounds), [0, 3, 0, 3, 1, 4]) == [0, 3]


@pytest.mark.parametrize(("entrants", "players"), [(4, 2), (13, 2), (30, 2), (30, 4), (100, 2)])
def test_the_spare_boards_are_nearly_always_enough(entrants, players):
    schedule, rng = make_schedule(entrants, players, 3, 1), Random(7)
    games, boards = list(chain(*schedule.rounds)), spare_boards(schedule)
    finals = [finalists(schedule, map(rng.choice, games)) for _ in range(300)]
    assert sum(len(final) - 1 > boards for final in finals) <= 9


@pytest.mark.parametrize(("entrants", "boards"), [(2, 1), (8, 3), (200, 7)])
def test_all_winners_of_a_single_round_get_boards_up_to_a_limit(entrants, boards):
    assert spare_boards(make_schedule(entrants, 2, 1, 1)) == boards
