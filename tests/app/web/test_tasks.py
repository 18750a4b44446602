import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import cachetools
import pytest
from kitgen.app.errors import InputError
from kitgen.app.files.text import only_files, read_bytes
from kitgen.app.web.jobs import queues
from kitgen.app.web.jobs import routes as jobs
from kitgen.app.web.jobs.failures import Busy, Dropped, TooLarge, TooSlow, Unfinished
from kitgen.app.web.jobs.results import Order
from kitgen.app.web.jobs.tasks import Task, TaskQueue
from kitgen.app.web.jobs.worker import with_progress
from kitgen.app.web.security import limits
from kitgen.app.web.security.hosts import allowed_name
from kitgen.app.web.storage import store

FOR_EVER = 1000


def run(queue, function, *arguments, seconds=FOR_EVER):
    return queue.submit(Task(function, arguments, seconds)).result()


def until(condition):
    deadline = time.monotonic() + 120  # so that a fault fails the test, and doesn't stall the run
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, 0)
        return False
    return True


def test_a_worker_is_replaced_whatever_befalls_it(caplog, monkeypatch):
    queue = TaskQueue(1, 5, niceness=1)
    first = run(queue, os.getpid)
    assert run(queue, os.nice, 0) == min(19, os.nice(0) + 1)
    with pytest.raises(InputError, match="no name or address"):
        run(queue, allowed_name, "*")
    assert run(queue, os.getpid) == first != os.getpid()

    with pytest.raises(TooSlow):
        run(queue, time.sleep, FOR_EVER, seconds=0.01)
    until(lambda: is_gone(first))
    with pytest.raises(Unfinished):
        run(queue, os._exit, 1)
    with pytest.raises(Unfinished):
        run(queue, int, "Ada Lovelace")
    assert "ValueError" in caplog.text and "Lovelace" not in caplog.text

    idle = run(queue, os.getpid)
    until(lambda: all(future.done() for future in queue._pool._futures))  # pebble hears it later
    os.kill(idle, signal.SIGKILL)
    until(lambda: not queue._pool.is_running)
    assert run(queue, abs, -1) == 1
    if sys.platform == "linux":
        grown = run(queue, os.getpid)
        run(queue, exec, "import os; os.held = b'x' * 160_000_000")
        assert run(queue, os.getpid) != grown
        monkeypatch.setattr(limits, "MOST_BYTES_IN_WORKERS", 0)
        with pytest.raises(TooLarge):
            run(queue, exec, "import time; held = b'x' * 150_000_000; time.sleep(1000)")


def test_long_tasks_give_way_and_unwanted_ones_are_dropped():
    queue, wanted = TaskQueue(2, 4, niceness=1, short_seconds=0), [True]

    def endless(is_long):
        return queue.submit(Task(time.sleep, (FOR_EVER,), FOR_EVER, lambda: bool(wanted), is_long))

    tasks = [endless(False), endless(False)]
    until(lambda: all(task.is_long for task in tasks))
    assert run(queue, abs, -1) == 1
    tasks.append(endless(True))
    assert ([task.is_running for task in tasks].count(True), queue.ahead_of(tasks[-1])) == (1, 1)
    with pytest.raises(Busy):
        endless(True)
    wanted.clear()
    for task in tasks:
        assert task.ended.wait(60) and isinstance(task.error, Dropped)


def test_a_job_is_dropped_when_nobody_asks_and_says_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(limits, "JOB_SECONDS", 0.01)
    job = jobs.Job(Order("board", {"count": "150"}, {}, "pdf", "en"))
    job.asked_at -= limits.UNASKED_SECONDS
    TaskQueue(2, 4, niceness=1).submit(job.task)
    assert isinstance(job.task.error, Dropped)

    monkeypatch.setattr(limits, "UNASKED_SECONDS", FOR_EVER)
    job = jobs.Job(Order("board", {"count": "150"}, {}, "pdf", "en"))
    TaskQueue(2, 4, niceness=1).submit(job.task).ended.wait()
    status = job.status()
    assert (status["state"], status.get("retry")) == ("failed", None)
    assert "longer than the 0 seconds" in status["problems"][0]["error"]


def test_only_the_worker_for_hints_holds_the_solver():
    has_solver = "'numba' in __import__('sys').modules"
    until(lambda: run(queues.HINTS, eval, has_solver))
    assert not run(queues.MOVES, eval, has_solver)


def test_what_one_worker_made_is_remembered_for_another():
    code = "list(run(work, [()])), work()"
    scope = {"run": with_progress, "work": os.getpid}
    (made, maker), (recalled, other) = (
        run(TaskQueue(1, 1, 1), eval, code, scope) for _ in range(2)
    )
    assert made == recalled == [maker] != [other]


def test_a_store_is_bounded_in_bytes_and_in_age():
    kept = store.Store(25_000, seconds=FOR_EVER)
    kept.put("a", 1, 10_000)
    kept.put("b", 2, 10_000)
    kept.get("a")
    kept.put("c", 3, 10_000)
    assert [kept.get(key) for key in "abc"] == [1, None, 3]
    brief = store.Store(25_000, seconds=0.2)
    brief.put("a", 1, 1)
    until(lambda: not cachetools.Cache.__len__(brief._entries))  # with no further call


def test_beside_uploads_the_disk_is_out_of_sight(tmp_path):
    (tmp_path / "a").write_bytes(b"disk")
    with only_files({"a": b"upload"}), pytest.raises(InputError, match="No such file"):
        read_bytes(tmp_path / "a", 10)
    assert read_bytes(tmp_path / "a", 10) == b"disk"


KILLED_AT_WORK = """
import os, time
from kitgen.app.web.jobs.routes import PRINTING, Task
from kitgen.app.web.wsgi import application
BUSY = "from kitgen.app.web.jobs.worker import tell; tell(began=True)\\nwhile True: pass"
for host in ("a.example", "b.example:8080", "c.example"):
    print(application.test_client().get("/", headers={"Host": host}).status_code, flush=True)
task = PRINTING.submit(Task(exec, (BUSY,), 1000))
while not task.news:
    time.sleep(0.01)
os.kill(os.getpid(), 9)
"""


def test_the_wsgi_entry_takes_its_hosts_and_its_workers_end_with_it():
    """The output ends only when the process that forks workers has outlived them all."""
    hosts = os.environ | {"KITGEN_ALLOWED_HOSTS": "a.example, b.example"}
    command = [sys.executable, "-c", KILLED_AT_WORK]
    done = subprocess.run(command, env=hosts, capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["200", "200", "400"]
    # Python's resource tracker says that it has removed the killed pool's semaphores.
    assert all("resource_tracker" in line for line in done.stderr.splitlines())
