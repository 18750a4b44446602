"""A class list as the page shows it: its table, its entrants, and what is still to be asked."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ....generator.entanglement.tournament import ENTRANTS
from ....generator.errors import Problem
from ....generator.i18n import N_
from ...files.class_list import Reading, look_at
from ...names import tidied
from .worker import tell

MOST_ROWS_SHOWN = 40
MOST_COLUMNS_SHOWN = 100
MOST_DOUBTS_NAMED = 8
LONGEST_CELL = 40  # letters


def entrants_in(
    file: str, column: str, corrected: str | None
) -> tuple[str | tuple[str, ...], Problem | None]:
    """The value for the option `list`, and any question. Call it in a worker, within `only_files`.

    `corrected` has one name on each line, and settles every doubt.
    """
    reading = look_at(Path(file), column)
    doubtful = reading.question.values.get("doubtful", ()) if reading.question else ()
    tell(list=_view(reading, doubtful))
    if corrected is None:
        return file, _question(reading, doubtful)
    names = tuple(filter(tidied, corrected.splitlines()))
    return names, None if ENTRANTS[0] <= len(names) <= ENTRANTS[1] else _wrong_count()


def _view(reading: Reading, doubtful: tuple[int, ...]) -> dict[str, Any]:
    rows = [
        {
            "cells": [cell[:LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS_SHOWN]],
            "in_doubt": row.number in doubtful,
        }
        for row in reading.table[:MOST_ROWS_SHOWN]
    ]
    return {"rows": rows, "columns": reading.columns, "names": reading.names}


def _question(reading: Reading, doubtful: tuple[int, ...]) -> Problem | None:
    question = reading.question
    if not question:
        return None
    if question.code == "which-columns" and any(len(row.cells) > 1 for row in reading.table):
        cause = N_("Which columns hold the names? Tick the first names, and then the last names.")
        return Problem("column", cause, code=question.code)
    if question.code == "which-rows":
        sentence = N_("Is each of these lines one player? {lines}.")
        texts = [
            " ".join(filter(None, map(row.cell, reading.columns))) or row.filled[0]
            for row in reading.table
            if row.number in doubtful
        ]
    elif question.code == "lost-letters":
        sentence = N_("A letter may have been lost where there is a question mark: {lines}.")
        texts = question.values["texts"]
    else:
        return _wrong_count()
    shown = [text[:LONGEST_CELL] for text in texts[:MOST_DOUBTS_NAMED]]
    lines = " · ".join(shown + ["…"] * (len(texts) > len(shown)))
    way_out = N_("Correct the list, or confirm it.")
    return Problem("entrants", sentence, way_out, code=question.code, lines=lines)


def _wrong_count() -> Problem:
    cause = N_("A tournament needs {fewest} to {most} names, one on each line.")
    return Problem("entrants", cause, code="bad-value", fewest=ENTRANTS[0], most=ENTRANTS[1])
