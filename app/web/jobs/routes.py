"""`/api/jobs`: the page orders something, asks how it is going, and fetches what was made.

A job's id is its only key, so it can't be guessed. Several PDFs, such as a kit's parts, come as one
zip, and its pages are those of each PDF in turn. A kit that is a booklet is one PDF.
"""

from __future__ import annotations

import io
import json
import secrets
import time
import zlib
from typing import Any

from flask import Blueprint, Response, abort, g, jsonify, request, send_file

from ..form.problems import for_the_page
from ..http import visitor
from ..http.content_types import content_type
from ..security import limits
from ..storage.store import Store
from .failures import Dropped, Unfinished
from .making import make
from .opening import opened
from .order import looks_long, read_entries, read_order
from .photo_routes import sent_file
from .pictures import page_picture
from .queues import PICTURES, PRINTING, warm_up_for_a_game
from .results import NEXT_ROUND, Made, Order, Refusal
from .tasks import Task
from .tournament import step

NEWS_SECONDS = 1.0
NEWS_EVERY = 0.25  # seconds: progress is told no oftener
USUAL_WIDTH = 900

routes = Blueprint("jobs", __name__, url_prefix="/api/jobs")


class Job:
    """An order on its way, or what came of it."""

    def __init__(self, order: Order) -> None:
        self.id = secrets.token_urlsafe(18)
        self.lang = order.lang
        self.asked_at = time.monotonic()
        self.is_deleted = False
        self.is_fetched_once = order.product == NEXT_ROUND
        is_long = looks_long(order.texts)
        self.task = Task(make, (order,), limits.JOB_SECONDS, self._is_wanted, is_long, self._keep)

    def _is_wanted(self) -> bool:
        return not self.is_deleted and time.monotonic() - self.asked_at < limits.UNASKED_SECONDS

    def _keep(self) -> None:
        value = self.task.value
        if not self.is_deleted and not isinstance(self.task.error, Dropped):
            size = value.size if isinstance(value, Made) else len(repr(value))
            _ended.put(self.id, self, size + len(repr(self.task.news)))
        _under_way.pop(self.id, None)

    def status(self) -> dict[str, Any]:
        """What the page is told."""
        task = self.task
        status = {"ahead": 0, "progress": None} | task.news
        if not task.ended.is_set():
            state = "working" if task.is_running else "queued"
            return status | {"state": state, "ahead": PRINTING.ahead_of(task)}
        if isinstance(task.value, Made):
            return status | {"state": "done", "result": json.loads(task.value.result)}
        if isinstance(task.value, Refusal):
            return status | {"state": "failed", "problems": task.value.problems}
        error = task.error if isinstance(task.error, Unfinished) else Unfinished()
        status |= {"state": "failed", "problems": for_the_page([error.problem], self.lang)}
        return status | {"retry": True} if error.may_pass else status


_under_way: dict[str, Job] = {}
_ended = Store[Job](limits.MOST_KEPT_BYTES, limits.KEPT_SECONDS)


def is_making() -> bool:
    """Whether any order is on its way."""
    return bool(_under_way)


@routes.post("")
def _order() -> tuple[Response, int]:
    job = Job(_requested())
    _under_way[job.id] = job
    try:
        PRINTING.submit(job.task)
    except Unfinished:
        del _under_way[job.id]
        job.task.arguments = ()  # the uploads go at once, and not with the next collection
        raise
    return jsonify(id=job.id), 202


@routes.post("/open")
def _open() -> Response:
    """What the file that is the request's body holds. Nothing of it is kept."""
    expected = request.args.get("as", "")
    if expected not in ("", "saved", "kit"):
        abort(400)
    task = Task(opened, (sent_file(), expected), limits.LOOKING_SECONDS, visitor.is_waiting())
    return jsonify(PRINTING.submit(task).result())


@routes.post("/tournament")
def _tournament() -> Response:
    """The order's saved tournament after its `entries`. Nothing of it is kept."""
    arguments = _requested(), read_entries(request.get_json())
    task = Task(step, arguments, limits.LOOKING_SECONDS, visitor.is_waiting())
    return jsonify(PRINTING.submit(task).result())


def _requested() -> Order:
    try:
        body = request.get_json()
    except RecursionError:
        abort(400)
    if isinstance(body, dict) and isinstance(body.get("lang"), str):
        g.lang = body["lang"]
    return read_order(body, visitor.language())


@routes.get("/<key>")
def _status(key: str) -> Response:
    job = _job(key)
    job.asked_at = began = time.monotonic()
    if not job.task.ended.is_set():
        before = job.status()
        while not job.task.ended.wait(NEWS_EVERY):
            if job.status() != before or time.monotonic() - began >= NEWS_SECONDS:
                break
        job.asked_at = time.monotonic()
    return jsonify(_job(key).status())


@routes.delete("/<key>")
def _drop(key: str) -> Response:
    if job := _under_way.pop(key, None):
        job.is_deleted = True
    _ended.discard(lambda kept: kept == key)
    return jsonify({})


@routes.get("/<key>/file")
def _file(key: str) -> Response:
    made = _made(key)
    if _job(key).is_fetched_once:
        _drop(key)
    return as_download(made.download, made.filename)


@routes.get("/<key>/pages/<int(min=1):number>.png")
def _page(key: str, number: int) -> Response:
    made = _made(key)
    if number > len(made.pages):
        abort(404)
    width = min(max(request.args.get("width", USUAL_WIDTH, int), 16), limits.WIDEST_PICTURE)
    arguments = made.download, *made.pages[number - 1], width
    task = Task(page_picture, arguments, limits.PICTURE_SECONDS, visitor.is_waiting())
    return Response(PICTURES.submit(task).result(), mimetype="image/png")


@routes.get("/<key>/boards/<int:index>")
def _board(key: str, index: int) -> Response:
    boards = _made(key).boards
    if index >= len(boards):
        abort(404)
    warm_up_for_a_game()
    return Response(zlib.decompress(boards[index]), mimetype="application/json")


def as_download(data: bytes, name: str) -> Response:
    """`data` as a file to save."""
    return send_file(io.BytesIO(data), content_type(name), as_attachment=True, download_name=name)


def _job(key: str) -> Job:
    job = _under_way.get(key) or _ended.get(key) or abort(404, Dropped.problem)
    g.lang = job.lang
    return job


def _made(key: str) -> Made:
    made = _job(key).task.value
    return made if isinstance(made, Made) else abort(404)
