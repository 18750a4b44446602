"""Problems as the page tells them: with no flag, command or code point, and each at its field."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...generator.errors import Naming, Problem
from .speech import as_told


def labelling(lang: str) -> Naming:
    """Names an option by its label."""

    def naming(option: str, value: str = "") -> str:
        return as_told(Problem(None, "{@" + option + ":{value}}", value=value), lang)["error"]

    return naming


def told(
    problems: Iterable[Problem], lang: str, uploads: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """Each of `problems` once. `uploads` has the field for each file's name."""
    every = [as_told(problem, lang) for problem in problems]
    return list({each["error"]: each for each in every}.values())
