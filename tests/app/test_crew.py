"""Workers end at once, whatever is in their pipes."""

import multiprocessing
import os
from concurrent.futures import BrokenExecutor

import pytest
from kitgen.app.crew import Crew
from kitgen.generator import GameError
from kitgen.generator.entanglement import BoardSpec

LARGE = bytes(5_000_000)  # far more than a pipe holds


@pytest.mark.parametrize("awaited", range(4))
def test_leaving_amid_large_jobs_and_results_ends_every_worker(awaited):
    before = set(multiprocessing.active_children())
    with Crew(2) as crew:
        coming = [crew.submit(bytes, (LARGE,)) for _ in range(30)]
        assert all(each.result(60) == LARGE for each in coming[:awaited])
    assert all(each.done() for each in coming)
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_breaks_the_work_and_hangs_nothing():
    with Crew(2) as crew, pytest.raises(BrokenExecutor):
        dying = crew.submit(os._exit, (1,))
        for _ in range(10):
            crew.submit(bytes, (LARGE,))
        dying.result(60)


def test_a_refusal_comes_back_with_its_problems_and_the_worker_goes_on():
    with Crew(1) as crew:
        refusal = crew.submit(BoardSpec, (9,)).exception(60)
        assert isinstance(refusal, GameError) and refusal.problems[0].option == "players"
        assert crew.submit(max, (1, 2)).result(60) == 2
