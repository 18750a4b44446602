"""Bad input, wherever it is noticed, and the names that each frontend has for an option."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..generator.errors import GameError, Naming, Problem, as_keyword
from ..print.errors import PrintError

BAD_INPUT = (GameError, PrintError)


class InputError(GameError, PrintError):
    """Bad options or files. `problems` lists them all, whichever room found them."""


def refused(option: str | None, cause: str, way_out: str = "", /, **values: Any) -> InputError:
    """The error for one `Problem`, from the same arguments."""
    return InputError.of(Problem(option, cause, way_out, **values))


# The usual kinds of refusal. Each takes the arguments of `refused`, and sets the code.
bad_value = partial(refused, code="bad-value")  # a value that its option can't have
conflict = partial(refused, code="conflict")  # options that don't go together
missing = partial(refused, code="missing")  # something that is needed wasn't given
unknown_option = partial(
    refused, code="unknown-option"
)  # an option or a key that doesn't exist there
too_large = partial(refused, code="too-large")  # past a stated limit
unreadable = partial(refused, code="unreadable")  # a file that isn't there, or is of another kind
damaged = partial(refused, code="damaged")  # a file of the right kind, with a mistake in it
unwritable = partial(refused, code="unwritable")  # a name or a folder that can't be written to
would_replace = partial(refused, code="would-replace")  # writing would lose a file


def as_flag(option: str, value: str = "") -> str:
    """An option as the command line writes it."""
    return f"--{option.replace('_', '-')} {value}".rstrip()


def as_key(option: str, value: str = "") -> str:
    """An option as a kit file writes it."""
    if not value:
        return option
    return f"{option} = {value}" if value.isdecimal() else f'{option} = "{value}"'


class InFile(Problem):
    """A problem at some `place` in a file. With `naming`, options go by that file's own names."""

    def __init__(self, problem: Problem, place: str, naming: Naming | None = as_key) -> None:
        super().__init__(problem.option, *problem.templates, code=problem.code, **problem.values)
        self.place = place
        self.naming = naming

    def worded(self, naming: Naming = as_keyword) -> str:
        """The place, then the cause and the way out."""
        return f"{self.place}: {super().worded(self.naming or naming)}"


class Quoted(str):
    """One problem's cause as a value of another, which remembers it to be translated."""

    problem: Problem


def quoted(problem: Problem) -> Quoted:
    """Its cause, as a value for another problem."""
    text = Quoted(problem.cause)
    text.problem = problem.reworded(problem.templates[0])
    return text


def options_in(problem: Problem) -> set[str]:
    """The option at fault, and every other that `problem` speaks of."""
    named = {problem.option or ""}

    def noted(option: str, _value: str) -> str:
        named.add(option)
        return option

    problem.worded(noted)
    return named


class Findings:
    """Collects problems, so that all of them are reported together."""

    def __init__(self) -> None:
        self._by_wording: dict[str, Problem] = {}

    @property
    def problems(self) -> list[Problem]:
        """Those found so far, each once."""
        return list(self._by_wording.values())

    def add(self, problems: Iterable[Problem | None]) -> None:
        """Keep each of `problems` that isn't None."""
        for problem in filter(None, problems):
            self._by_wording.setdefault(problem.worded(), problem)

    @contextmanager
    def noting(self, located: Callable[[Problem], Problem] = lambda same: same) -> Iterator[None]:
        """Bad input ends the `with` block, and is kept for later. `located` adds where it was."""
        try:
            yield
        except BAD_INPUT as error:
            self.add(map(located, error.problems))

    def raise_any(self) -> None:
        """Raise one `InputError`, if anything was found."""
        if self.problems:
            raise InputError.of(*self.problems)
