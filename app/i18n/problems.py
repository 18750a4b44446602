"""A refusal or a warning in another language."""

from __future__ import annotations

from typing import Any

from ...generator.errors import Naming, Problem
from ...generator.i18n import Phrase, Plural
from ..errors import Quoted
from .catalogue import Catalogue


def translated_problem(problem: Problem, catalogue: Catalogue, naming: Naming) -> str:
    """Its cause and its way out, with options named by `naming`."""

    def template(english: str) -> str:
        if isinstance(english, Plural):
            return catalogue.ngettext(*english.forms, english.number)
        return catalogue.gettext(english)

    def value(english: Any) -> Any:
        if isinstance(english, Quoted):
            return translated_problem(english.problem, catalogue, naming)
        if isinstance(english, Phrase):
            fields = {name: value(each) for name, each in english.values.items()}
            return template(english.template).format(**fields)
        return _Number(english, catalogue.tag) if type(english) in (int, float) else english

    values = {name: value(each) for name, each in problem.values.items()}
    return problem.reworded(*map(template, problem.templates), **values).worded(naming)


class _Number:
    """Formats as a number does, but with the language's marks for decimals and thousands."""

    def __init__(self, number: float, tag: str) -> None:
        self.number = number
        self.locale = tag.replace("-", "_")

    def __format__(self, spec: str) -> str:
        from babel.numbers import get_decimal_symbol, get_group_symbol

        marks = {".": get_decimal_symbol(self.locale), ",": get_group_symbol(self.locale)}
        return format(self.number, spec).translate(str.maketrans(marks))

    def __repr__(self) -> str:
        return format(self, "")
