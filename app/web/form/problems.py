"""Problems as the page shows them: in its language, with no flag, and each at its field."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Mapping
from typing import Any

from ....generator.errors import Problem
from ....generator.i18n import N_
from ...errors import InFile
from ...i18n.catalogue import page_catalogue
from ...i18n.problems import translated_problem
from ...options.shared import MOST_PAGE_CROSSINGS
from .schema import labelling

# The generator's names for what the form calls otherwise.
FIELD_FOR = {"drawing": "from", "strokes": "from", "outline": "shape", "formats": "format"}
# By a problem's code, where the way out that the command line offers isn't open to a visitor.
OWN_WORDS = {
    "which-sheet": N_(
        "This file has several sheets. Hide all but one, or copy the names and paste them."
    ),
    "invisible-letter": N_("There is an invisible character in it. Type it again."),
    "missing-letter": N_("The sheets can't print {letter}. Leave it out, and write it in by hand."),
}


def for_the_page(
    problems: Iterable[Problem], lang: str, uploads: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """Each of `problems` once. `uploads` has the field for each file's name."""
    every = [_as_json(_in_own_words(problem), lang, uploads or {}) for problem in problems]
    return list({each["error"]: each for each in every}.values())


def about(option: str, sentence: str, **values: Any) -> Problem:
    """`sentence` after the option's label, so that it is one to translate whatever the field."""
    return Problem(option, "{@}:", sentence, **values)


def _in_own_words(problem: Problem) -> Problem:
    option, values = problem.option or "", problem.values
    if option == "list" and problem.code.endswith("-letter"):  # it must be found among many
        name = "".join(filter(str.isprintable, values["text"]))
        sentence = N_("The sheets can't print the name {name}. Spell it in other letters.")
        return about(option, sentence, code=problem.code, name=name)
    if problem.code == "thin-shape" and values.get("ample", 0) > MOST_PAGE_CROSSINGS:
        sentence = N_("It is too thin for a line to fill. Choose a plumper one.")
        return about(option, sentence, code=problem.code)
    if problem.code == "wrong-file":  # this and the next have a command as their way out
        return problem.reworded(problem.templates[0], N_("Choose another file."))
    if problem.code == "over" or (option, problem.code) == ("won", "missing"):
        return problem.reworded(problem.templates[0])
    if problem.code in OWN_WORDS:
        return about(option, OWN_WORDS[problem.code], code=problem.code, **values)
    return problem


def _as_json(problem: Problem, lang: str, uploads: Mapping[str, str]) -> dict[str, Any]:
    place = problem.place if isinstance(problem, InFile) else ""
    file = place or str(problem.values.get("path"))
    text = translated_problem(problem, page_catalogue(lang), labelling(lang))
    shown = {
        "field": uploads.get(file) or FIELD_FOR.get(problem.option or "", problem.option),
        "error": f"{place}: {text}" if place else text,
        "code": problem.code,
    }
    if picture := problem.values.get("picture"):
        shown["picture"] = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return shown
