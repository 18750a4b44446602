from collections import Counter
from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kitgen.generator.entanglement.tournament import make_schedule, table_sizes
from kitgen.generator.errors import GameError


def meetings(schedule):
    tables = chain(*schedule.rounds)
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@settings(max_examples=15)
@given(st.integers(2, 120), st.integers(2, 4), st.integers(1, 10), st.integers(0, 10**12))
def test_everybody_plays_in_every_round_and_goes_first_as_often(entrants, players, rounds, seed):
    schedule = make_schedule(entrants, players, rounds, seed)
    assert len(schedule.rounds) == rounds
    for tables in schedule.rounds:
        assert sorted(chain(*tables)) == list(range(entrants))
        assert list(map(len, tables)) == table_sizes(entrants, players)
    firsts = Counter(table[0] for table in chain(*schedule.rounds))
    counts = [firsts[entrant] for entrant in range(entrants)]
    assert max(counts) - min(counts) <= 1
    odd = Counter(
        chain(*(t for t in chain(*schedule.rounds) if len(t) != len(schedule.rounds[0][0])))
    )
    turns = [odd[entrant] for entrant in range(entrants)]
    assert max(turns) - min(turns) <= 1
    assert schedule.rematches == {pair: n for pair, n in meetings(schedule).items() if n > 1}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_tables_seat_two_to_four_and_differ_by_one_at_most(players):
    for entrants in range(2, 501):
        sizes = table_sizes(entrants, players)
        assert sum(sizes) == entrants
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(players, 3))
        assert entrants % players or set(sizes) == {players}


@pytest.mark.parametrize(
    ("entrants", "players", "rounds"),
    [
        *((entrants, 2, min(10, entrants - 1)) for entrants in (2, 4, 6, 10, 12, 28, 500)),
        *((9, 2, 6), (11, 2, 7), (13, 2, 9), (15, 2, 10), (499, 2, 10)),
        *((9, 3, 4), (30, 3, 10), (16, 4, 5), (28, 4, 5), (500, 4, 10)),
    ],
)
def test_nobody_meets_twice_while_there_are_rivals_enough(entrants, players, rounds):
    assert max(meetings(make_schedule(entrants, players, rounds, 1)).values()) == 1


def test_rematches_that_must_be_are_spread_evenly():
    assert set(meetings(make_schedule(4, 2, 7, 1)).values()) == {2, 3}
    assert set(meetings(make_schedule(9, 3, 8, 1)).values()) == {2}


@pytest.mark.parametrize("seed", range(5))
def test_five_entrants_in_five_rounds_each_sit_at_the_table_of_three_three_times(seed):
    threes = (tables[-1] for tables in make_schedule(5, 2, 5, seed).rounds)
    assert Counter(chain(*threes)) == dict.fromkeys(range(5), 3)


def test_entrants_take_turns_at_the_table_of_three():
    schedule = make_schedule(29, 2, 5, 1)
    assert len({entrant for tables in schedule.rounds for entrant in tables[-1]}) == 15


@pytest.mark.parametrize("players", [2, 3])
def test_the_seed_decides_the_schedule(players):
    first, again, other = (make_schedule(24, players, 3, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("values", [(1, 2, 3, 0), (501, 2, 3, 0), (8, 5, 3, 0), (8, 2, 11, 0)])
def test_values_beyond_the_limits_are_refused(values):
    with pytest.raises(GameError):
        make_schedule(*values)
