"""The page's own words, and refusals, in the visitor's language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ...generator.errors import Problem
from ..errors import InFile
from ..languages import ENGLISH, LANGUAGES
from . import wording

FOLDER = Path(__file__).parent / "words"


@cache
def words_in(lang: str) -> dict[str, str]:
    """The translation of each English text of the page. It is empty for a language that we lack."""
    path = FOLDER / f"{lang}.po"
    if lang == ENGLISH or lang not in LANGUAGES or not path.is_file():
        return {}
    import polib

    return {entry.msgid: entry.msgstr for entry in polib.pofile(str(path)).translated_entries()}


def saying(lang: str) -> Callable[[str], str]:
    """Puts an English text into that language, if its catalogue has it."""
    words = words_in(lang)
    return lambda text: words.get(text, text)


def as_told(problem: Problem, lang: str) -> dict[str, Any]:
    """`problem` for the page: its field, and its words with fields named by their labels."""
    say = saying(lang)

    def naming(option: str, value: str = "") -> str:
        field = wording.FIELDS.get(option)
        label = say(field.label) if field else option.replace("_", " ").capitalize()
        chosen = wording.CHOICES.get(option, {}).get(value)
        return f"{label}: {say(chosen[0]) if chosen else value}" if value else label

    values = {
        name: say(value) if name == "expected" else value for name, value in problem.values.items()
    }
    text = Problem(problem.option, *map(say, problem.templates), **values).worded(naming)
    place = f"{problem.place}: " if isinstance(problem, InFile) else ""
    return {"field": problem.option, "error": place + text}
