"""Problems as the page tells them: with no flag, command or code point, and each at its field."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from ...generator.errors import Problem
from ..errors import InFile
from . import messages
from .speech import as_told
from .wording import MOST_CROSSINGS

# The generator's names for what the form calls otherwise.
FIELD_FOR = {"drawing": "from", "strokes": "from", "outline": "shape", "formats": "format"}
NO_SVG = "an SVG drawing."  # ends each refusal of another kind of file


def told(
    problems: Iterable[Problem], lang: str, uploads: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """Each of `problems` once. `uploads` has the field for each file's name."""
    every = [as_told(_for_the_page(problem, uploads or {}), lang) for problem in problems]
    return list({each["error"]: each for each in every}.values())


def about(option: str, sentence: str, **values: Any) -> Problem:
    """`sentence` after the option's label, so that it is one to translate whatever the field."""
    return Problem(option, "{@" + option + "}:", sentence, **values)


def _for_the_page(problem: Problem, uploads: Mapping[str, str]) -> Problem:
    option, values = problem.option or "", problem.values
    if {"letter", "text"} <= values.keys():  # a font's refusal
        if values.get("source"):  # the visitor must find it among many
            name = "".join(filter(str.isprintable, values["text"]))
            return about(option, messages.UNPRINTABLE_NAME, name=name)
        if "name" in values:  # its code point
            return about(option, messages.INVISIBLE_LETTER)
        return about(option, messages.NO_SUCH_LETTER, letter=values["letter"])
    if "sheets" in values and option == "list":
        return Problem(option, messages.SEVERAL_SHEETS)
    if problem.templates[0].endswith(NO_SVG):
        return about(option, messages.NO_DRAWING)
    if values.get("ample", 0) > MOST_CROSSINGS and "{ample}" in problem.templates[1]:
        return about(option, messages.THIN_SHAPE)
    file = problem.place if isinstance(problem, InFile) else str(values.get("path"))
    problem = copy(problem)
    problem.option = uploads.get(file) or FIELD_FOR.get(option, problem.option)
    return problem
