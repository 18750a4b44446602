"""The sizes that a 3D-printed gon takes, and what is said of the others."""

from itertools import product

import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Build


def followed(problem):
    """The first value that its way out gives for the option at fault."""
    values = []
    problem.worded(lambda option, value: values.append((option, value)) or option)
    return next(value for option, value in values if option == problem.option and value)


def problems_of(*sizes):
    with pytest.raises(GameError) as refusal:
        Build("printed", *sizes)
    return refusal.value.problems


def test_the_ways_out_of_any_refusal_give_a_gon_that_can_be_printed():
    refused = 0
    for side, diameter, length in product((-5, 40, 44, 55, 250), (0, 3.3, 6, 20), (2, 10.5, 99)):
        try:
            Build("printed", side, diameter, length)
        except GameError as error:
            refused += 1
            for problem in error.problems:
                if problem.option == "side":
                    side = float(followed(problem))
                else:
                    diameter, length = map(float, followed(problem).split("x"))
            Build("printed", side, diameter, length)
    assert refused > 50


@pytest.mark.parametrize(("side", "nearest", "beyond"), [(250, 180, 181), (40, 45, 44)])
def test_the_side_that_is_offered_is_the_nearest(side, nearest, beyond):
    (problem,) = problems_of(side)
    assert followed(problem) == str(nearest)
    assert problems_of(beyond)


def test_a_rod_too_large_for_its_gon_is_offered_a_smaller_rod_or_a_larger_gon():
    (problem,) = problems_of(60, 6, 20)
    assert problem.way_out == (
        "The nearest that works is magnet_size='5x19'; or keep the rod, and use side=67."
    )
    assert Build("printed", 67, 6, 20) and problems_of(66, 6, 20) and problems_of(60, 5, 20)


def test_only_a_gon_too_heavy_for_its_rods_is_warned_of():
    assert not Build("printed").doubts()
    assert [doubt.option for doubt in Build("printed", 120).doubts()] == ["magnet_size"]
    assert not Build("printed", 100, 6, 15).doubts()


@pytest.mark.parametrize(("sizes", "count"), [((70, 4, 10), 4), ((70, 3, 5), 3), ((180, 6, 20), 2)])
def test_the_fit_test_offers_only_sizes_that_can_be_asked_for(sizes, count):
    trials = Build("printed", *sizes).method.plastic.trials
    assert len(trials) == count
    for trial in trials:
        assert Build("printed", trial.side, trial.pocket.rod_diameter, trial.pocket.rod_length)
