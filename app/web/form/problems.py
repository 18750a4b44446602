"""Problems as the page shows them: in its language, with no flag, and each at its field."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Mapping
from typing import Any

from ....generator.errors import Naming, Problem
from ....generator.i18n import N_, phrase
from ...errors import InFile, options_in
from ...i18n import ENGLISH
from ...i18n.catalogue import page_catalogue
from ...i18n.problems import translated_problem
from ...options.shared import MOST_PAGE_CROSSINGS
from .labels import fields_on_card, labelling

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
CHOOSE_ANOTHER = N_("Choose another file.")
# By a problem's code, or its option and code, where the command line's way out is a command.
OWN_WAYS_OUT: dict[object, str] = {
    "wrong-file": CHOOSE_ANOTHER,
    "carries-nothing": N_(
        "Choose a PDF of boards or of Entagon as kitgen wrote it, not a scan or a copy made by "
        "printing. Other sheets, such as puzzles, can't be opened again."
    ),
    ("grow", "missing"): N_("Open the starter kit's PDF first."),
    ("won", "missing"): "",  # the page shows which tables lack a winner
}


def for_the_page(
    problems: Iterable[Problem],
    lang: str,
    uploads: Mapping[str, str] | None = None,
    product: str = "",
    texts: Mapping[str, str] | None = None,
) -> list[dict[str, Any]]:
    """Each of `problems` once. `uploads` has the field for each file's name.

    With the `product` and the `texts` that were ordered, it speaks of that card's fields alone.
    """
    naming, fields = _in_quotes(lang, product), fields_on_card(product, texts or {})
    every = []
    for problem in problems:
        shown = _in_own_words(problem)
        if isinstance(shown, InFile) and shown.naming:  # it is to be mended in that file
            text = translated_problem(shown, page_catalogue(lang), shown.naming)
        else:
            at_field = _requoted(_within(fields, shown))
            text = translated_problem(at_field, page_catalogue(lang), naming)
        every.append(_as_json(shown, text, uploads or {}))
    return list({each["error"]: each for each in every}.values())


def about(option: str, sentence: str, **values: Any) -> Problem:
    """`sentence` after the option's label, so that it is one to translate whatever the field."""
    return Problem(option, N_("{@}:"), sentence, **values)


def _in_quotes(lang: str, product: str) -> Naming:
    """The other languages have their own quotes in their catalogues."""
    label = labelling(lang, product)
    marks = "“{}”" if lang == ENGLISH else "{}"
    return lambda name, value: marks.format(label(FIELD_FOR.get(name, name), value))


def _requoted(problem: Problem) -> Problem:
    """`problem` with the refused text in the language's quotation marks, as the labels are."""
    given = problem.values.get("given")
    if not (isinstance(given, str) and given.startswith(("'", '"')) and given[0] == given[-1]):
        return problem
    return problem.reworded(*problem.templates, given=phrase("“{text}”", text=given[1:-1]))


def _within(fields: set[str], problem: Problem) -> Problem:
    """`problem` with a way out that needs none but the `fields`."""
    cause, way_out = problem.templates
    needed = options_in(Problem("", way_out, **problem.values)) - {""}
    if needed <= fields:
        return problem
    if "paper" in fields and ("paper" in needed or problem.code == "no-room"):
        return problem.reworded(cause, N_("Use a larger {@paper}."))
    if needed & {"starts", "variant"} and "saved" in fields:  # it asks for another board
        return problem.reworded(cause, CHOOSE_ANOTHER)
    return problem.reworded(cause)


def _in_own_words(problem: Problem) -> Problem:
    option, values = problem.option or "", problem.values
    if option == "list" and problem.code.endswith("-letter"):  # it must be found among many
        name = "".join(filter(str.isprintable, values["text"]))
        sentence = N_("The sheets can't print the name {name}. Spell it in other letters.")
        return about(option, sentence, code=problem.code, name=name)
    if problem.code == "thin-shape" and values.get("ample", 0) > MOST_PAGE_CROSSINGS:
        sentence = N_("It is too thin for a line to fill. Choose a plumper one.")
        return about(option, sentence, code=problem.code)
    for kind in ((option, problem.code), problem.code):
        if kind in OWN_WAYS_OUT:
            return problem.reworded(problem.templates[0], OWN_WAYS_OUT[kind])
    if problem.code in OWN_WORDS:
        return about(option, OWN_WORDS[problem.code], code=problem.code, **values)
    return problem


def _as_json(problem: Problem, text: str, uploads: Mapping[str, str]) -> dict[str, Any]:
    place = problem.place if isinstance(problem, InFile) else ""
    file = place or str(problem.values.get("path"))
    shown = {
        "field": uploads.get(file) or FIELD_FOR.get(problem.option or "", problem.option),
        "error": f"{place}: {text}" if place else text,
        "code": problem.code,
    }
    if picture := problem.values.get("picture"):
        shown["picture"] = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return shown
