"""The page's own words, and refusals, in the visitor's language."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ...generator.errors import Naming, Problem
from ...generator.i18n import Phrase
from ..errors import InFile
from ..i18n import ENGLISH, LANGUAGES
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


def sentences(text: str) -> list[str]:
    """Messages are put together from whole sentences, and are translated by them."""
    return re.split(r"(?<=[.?]) (?=[A-Z{])", text)


def saying(lang: str) -> Callable[[str], str]:
    """Puts an English text into that language, as far as its catalogue has it."""
    words = words_in(lang)
    return lambda text: words.get(text) or " ".join(words.get(s, s) for s in sentences(text))


def labelling(lang: str) -> Naming:
    """Names an option by its label."""
    say = saying(lang)

    def naming(option: str, value: str = "") -> str:
        field = wording.FIELDS.get(option)
        label = say(field.label) if field else option.replace("_", " ").capitalize()
        chosen = wording.CHOICES.get(option, {}).get(value)
        setting = f"{label}: {say(chosen[0]) if chosen else value}"
        # The other languages have their quotes in their catalogues.
        return (f"“{setting}”" if lang == ENGLISH else setting) if value else label

    return naming


def as_told(problem: Problem, lang: str) -> dict[str, Any]:
    """`problem` for the page: its field, its words with fields named by labels, any picture."""
    say = saying(lang)

    def said(template: str) -> str:
        """One that suits every option is listed with `{@}` for it."""
        own = f"{{@{problem.option}}}"
        general = say(template.replace(own, "{@}")).replace("{@}", own)
        return general if say(template) == template else say(template)

    def value_of(value: Any, is_a_sentence: bool = False) -> Any:
        if isinstance(value, Phrase):
            return say(value.template).format(**{k: value_of(v) for k, v in value.values.items()})
        return say(value) if is_a_sentence else value

    values = {name: value_of(value, name == "expected") for name, value in problem.values.items()}
    text = Problem(problem.option, *map(said, problem.templates), **values).worded(labelling(lang))
    place = f"{problem.place}: " if isinstance(problem, InFile) else ""
    told = {"field": problem.option, "error": place + text}
    if picture := problem.values.get("picture"):
        told["picture"] = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return told
