"""What would keep a user of the page waiting."""

import io
import os
from operator import call
from threading import Event
from unittest.mock import Mock
from zipfile import ZipFile

import pytest
from kitgen.app import workers
from kitgen.app.web.jobs import making, queues, tasks, worker
from kitgen.app.web.jobs.results import Order
from kitgen.app.web.play import advice
from kitgen.app.web.play.position import Position
from kitgen.generator.entanglement import BoardSpec, Game, make_board, make_puzzle, solve
from kitgen.generator.entanglement.play import look_ahead_engine
from kitgen.generator.entanglement.solving import compiled_search, solver

SECONDS = 120  # so that a fault fails a test, and doesn't stall the run


@pytest.fixture
def without_compiler(monkeypatch):
    monkeypatch.setattr(solver, "_ENGINE", solver._Engine())
    monkeypatch.setattr(compiled_search, "mover_wins", Mock(side_effect=AssertionError))


@pytest.mark.parametrize("crossings", [14, 40])
def test_a_small_or_a_large_board_needs_no_compiler_for_a_hint(without_compiler, crossings):
    position = Position.opening(make_board(BoardSpec(2, crossings), 1))
    for code in advice.best_hint(position)["code"], advice.computer_step(position):
        assert position.after(code).steps


def test_first_puzzles_and_a_small_solution_need_no_compiler(without_compiler):
    solver.put_off_compiling()
    *_, puzzle = (make_puzzle("hard", seed) for seed in range(12))
    assert solve(puzzle.game).winning_moves == puzzle.line[:1]


def test_the_worker_for_hints_is_ready_before_the_solver_is(monkeypatch):
    may_end, has_ended = Event(), Event()
    monkeypatch.setattr(queues, "_preload", Mock())
    monkeypatch.setattr(solver, "load_solver", lambda: (may_end.wait(SECONDS), has_ended.set()))
    queues._prepare_for_hints()
    assert not has_ended.is_set()
    may_end.set()
    assert has_ended.wait(SECONDS)


def test_what_is_compiled_ahead_is_what_is_needed_later():
    queues._load_engines()
    engines = look_ahead_engine._play_games, look_ahead_engine._play_careful_games
    assert all(each.signatures for each in (*engines, compiled_search.mover_wins))
    board = make_board(BoardSpec(2, 20, starts="strict"), 1)
    solve(Game.begin(board))
    assert [len(each.signatures) for each in (*engines, compiled_search.mover_wins)] == [1, 1, 1]


def test_progress_counts_the_pages_of_entagon_as_dxf(monkeypatch):
    told = []
    monkeypatch.setattr(worker, "_server", Mock(**{"recv.return_value": None}))
    monkeypatch.setattr(worker, "tell", lambda progress: told.append(progress))
    monkeypatch.setattr("kitgen.app.products.entagon.cutting.to_dxf", lambda page: b"0\nEOF\n")
    made = making.make(Order("entagon", {"seed": "1", "paper": "A4"}, {}, "dxf", "en"))
    with ZipFile(io.BytesIO(made.download)) as archive:
        total = len(archive.namelist())
    counts = [(each["done"], each["total"]) for each in told if each.get("of_pages")]
    assert total > 1 and counts == [(done, total) for done in range(total + 1)]


@pytest.mark.skipif(workers.usable_cores() < 2, reason="There is no core to share.")
@pytest.mark.parametrize("others", [{}, {"another task": 0}])
def test_slow_pages_share_the_cores_unless_another_task_is_at_work(monkeypatch, others):
    monkeypatch.setattr(tasks, "_bytes_in_use", dict(others))
    code = """
from kitgen.app import workers
from kitgen.app.web.jobs.worker import each_page, tell
workers.WORTH_SPREADING_SECONDS = -1
tell(writers=list(each_page(call, [getpid] * 6, may_share=True)))
"""
    scope = {"call": call, "getpid": os.getpid}
    task = tasks.TaskQueue(1, 1, 1).submit(tasks.Task(exec, (code, scope), SECONDS))
    task.result()
    assert len(task.news["writers"]) == 6
    assert (len(set(task.news["writers"])) > 1) == (not others)
