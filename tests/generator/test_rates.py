import math
from collections import Counter
from random import Random

import pytest
from kitgen.generator.rates import mean_with_margin


def test_a_few_games_claim_no_certainty(kitgen):
    assert mean_with_margin({20: 1}) == (20, math.inf)
    assert mean_with_margin({20: 2})[1] > 5
    facts = kitgen("playtest entanglement --crossings 8 --games 1 --seed 1 --json").json
    assert facts["turns_margin"] is None and min(facts["win_margins"]) > 0.75


@pytest.mark.parametrize("games", [2, 3, 10])
def test_the_interval_holds_the_true_mean_about_19_times_in_20(games):
    rng = Random(games)
    tallies = (Counter(round(rng.gauss(40, 6)) for _ in range(games)) for _ in range(1000))
    hits = sum(abs(mean - 40) <= margin for mean, margin in map(mean_with_margin, tallies))
    assert 930 <= hits <= (999 if games == 2 else 975)  # two equal games are given a margin
