"""Workers end at once, whatever is in their pipes."""

import multiprocessing
import os
import signal
import time
from concurrent.futures import BrokenExecutor

import pytest
from kitgen.app.pool import Pool
from kitgen.generator import GameError
from kitgen.generator.entanglement import BoardSpec

LARGE = bytes(5_000_000)  # far more than a pipe holds


@pytest.mark.parametrize("awaited", range(4))
def test_leaving_amid_large_jobs_and_results_ends_every_worker(awaited):
    before = set(multiprocessing.active_children())
    with Pool(2) as pool:
        coming = [pool.submit(bytes, (LARGE,)) for _ in range(30)]
        assert all(pool.result(each) == LARGE for each in coming[:awaited])
    assert set(multiprocessing.active_children()) <= before


def test_leaving_cancels_the_jobs_that_are_running_or_half_sent():
    with Pool(1) as pool:
        coming = [pool.submit(time.sleep, (1000,)), pool.submit(len, (LARGE,))]
        while not coming[0].running():
            time.sleep(0.01)
    assert all(each.cancelled() for each in coming)


def test_a_worker_that_dies_breaks_the_work_and_hangs_nothing():
    with Pool(2) as pool, pytest.raises(BrokenExecutor):
        dying = pool.submit(os._exit, (1,))
        for _ in range(10):
            pool.submit(bytes, (LARGE,))
        pool.result(dying)


def test_a_refusal_comes_back_with_its_problems_and_the_worker_goes_on():
    with Pool(1) as pool:
        refusal = pool.submit(BoardSpec, (9,)).exception(60)
        assert isinstance(refusal, GameError) and refusal.problems[0].option == "players"
        assert pool.submit(max, (1, 2)).result(60) == 2


def test_a_pool_whose_idle_worker_was_killed_starts_again():
    with Pool(1, start_method="spawn") as pool:
        first = pool.result(pool.submit(os.getpid, ()))
        os.kill(first, signal.SIGTERM)
        while pool.is_running:
            time.sleep(0.01)
        assert pool.result(pool.submit(os.getpid, ())) != first
