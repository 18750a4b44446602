"""What a visitor asks for, checked for its form alone. A worker reads the options."""

from __future__ import annotations

import base64
import re
from typing import Any

from flask import abort

from ...products import PRODUCTS
from ..security import limits
from .results import Order, Upload

MOST_FIELDS = 100
MOST_ENTRIES = 500
LONGEST_FILE_NAME = 60
MOST_QUICK_CROSSINGS = 400  # in all boards: about a second's work
USUAL_CROSSINGS = 30


def read_order(body: Any, lang: str) -> Order:
    """The order in a request's JSON. What the page would never send is refused."""
    body = _table(body)
    product, suffix = body.get("product"), body.get("format") or "pdf"
    if not (isinstance(product, str) and product in PRODUCTS and isinstance(suffix, str)):
        abort(400)
    texts = {name: _text(value) for name, value in _table(body.get("options")).items()}
    uploads = {name: _upload(each) for name, each in _table(body.get("uploads")).items() if each}
    if sum(len(each.data) for each in uploads.values()) > limits.MOST_UPLOAD_MB * limits.MB:
        abort(413)
    return Order(product, texts, uploads, suffix, lang)


def read_entries(body: Any) -> dict[str, Any]:
    """What a teacher has entered in a tournament, by the fields of `Entries`."""
    entered = _table(_table(body).get("entries"))
    names = {key: [*map(_text, _list(entered.get(key)))] for key in ("won", "absent", "join")}
    return names | {
        "correct": [*map(_correction, _list(entered.get("correct")))],
        "rename": [*map(_renaming, _list(entered.get("rename")))],
    }


def _renaming(value: Any) -> tuple[str, str]:
    match value:
        case [old, new]:
            return _text(old), _text(new)
    abort(400)


def _correction(value: Any) -> tuple[int, str]:
    match value:
        case [int(number), name]:
            return number, _text(name)
    abort(400)


def _list(value: Any) -> list[Any]:
    if value is not None and not (isinstance(value, list) and len(value) <= MOST_ENTRIES):
        abort(400)
    return value or []


def looks_long(texts: dict[str, str]) -> bool:
    """A guess from the options as they were typed. The queue corrects it by the clock."""

    def number(name: str, usual: int) -> int:
        return int(text) if re.fullmatch("[0-9]{1,3}", text := texts.get(name, "")) else usual

    return number("count", 1) * number("crossings", USUAL_CROSSINGS) > MOST_QUICK_CROSSINGS


def _table(value: Any) -> dict[str, Any]:
    if value is not None and not (isinstance(value, dict) and len(value) <= MOST_FIELDS):
        abort(400)
    return value or {}


def _text(value: Any) -> str:
    if not isinstance(value, str | int | float | None):
        abort(400)
    # JSON can carry half of a letter, which nothing could write again.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _upload(record: Any) -> Upload:
    record = _table(record)
    try:
        data = base64.b64decode(record.get("data", ""), validate=True)
    except (TypeError, ValueError):
        abort(400)
    return Upload(file_name(_text(record.get("name"))), data)


def file_name(given: str) -> str:
    """A short and harmless name for an upload, without a folder."""
    last_part = re.split(r"[/\\:]", given)[-1]
    name = " ".join(re.sub(r"[^\w.()+-]", " ", last_part).split())[-LONGEST_FILE_NAME:]
    return name.lstrip(".- ") or "file"
