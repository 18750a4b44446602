"""What is wrong, as data. `generator/errors.py` is its twin: neither room imports the other."""

from __future__ import annotations

from collections.abc import Callable
from keyword import iskeyword
from string import Formatter
from typing import Any, Self

# How a frontend writes an option, alone or with a value: `gons=36`, `--gons 36` or `Gons: 36`.
Naming = Callable[[str, str], str]


def N_(message: str) -> str:
    """Marks words for Babel that the browser page may show."""
    return message


def in_python(option: str) -> str:
    """An option's name in Python code, where `from` is a word of the language."""
    return f"{option}_" if iskeyword(option) else option


def as_keyword(option: str, value: str = "") -> str:
    """An option as Python code writes it."""
    option = in_python(option)
    if not value:
        return option
    return f"{option}={value if value.isdecimal() else repr(value)}"


class OptionName(str):
    """A value of a `Problem` that is an option, which each frontend writes in its own way."""


class Problem:
    """The option at fault, the cause and the way out.

    Both sentences are templates, whose fields come from `values`. `{@gons}` stands for the option
    `gons`, `{@gons:36}` for it with a value, and `{@}` for the option at fault. The `code` names
    the kind of problem, for programs that treat some kinds in their own way.
    """

    def __init__(
        self,
        option: str | None,
        cause: str,
        way_out: str = "",
        /,
        *,
        code: str = "invalid",
        **values: Any,
    ) -> None:
        self.option = option
        self.code = code
        self.templates = cause, way_out
        self.values = values

    @property
    def cause(self) -> str:
        """What is wrong, with options named as Python names them."""
        return _Fields(as_keyword, self.option).vformat(self.templates[0], (), self.values)

    @property
    def way_out(self) -> str:
        """What to do about it, with options named as Python names them."""
        return _Fields(as_keyword, self.option).vformat(self.templates[1], (), self.values)

    def worded(self, naming: Naming = as_keyword) -> str:
        """The cause and the way out, with options named by `naming`."""
        template = " ".join(filter(None, self.templates))
        return _Fields(naming, self.option).vformat(template, (), self.values)

    def reworded(self, cause: str, way_out: str = "", /, **values: Any) -> Problem:
        """A copy with other templates, and with `values` in place of its own of those names."""
        return Problem(self.option, cause, way_out, code=self.code, **self.values | values)

    def __repr__(self) -> str:
        return f"Problem({self.option!r}, {self.cause!r}, {self.way_out!r})"


class _Fields(Formatter):
    def __init__(self, naming: Naming, option: str | None) -> None:
        self.naming = naming
        self.option = option

    def get_value(self, key: Any, args: Any, kwargs: Any) -> Any:
        return OptionName(key[1:] or self.option) if key.startswith("@") else kwargs[key]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, OptionName):
            return self.naming(str(value), format_spec)
        return format(value, format_spec)


class PrintError(ValueError):
    """Something that can't be put on paper. `problems` lists all that was found wrong."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
        self.problems: tuple[Any, ...] = (Problem(option, "{message}", message=message),)

    @classmethod
    def of(cls, *problems: Any) -> Self:
        """The error for one `Problem` or several. Its `option` is the first one's."""
        error = cls("\n".join(problem.worded() for problem in problems), problems[0].option)
        error.problems = problems
        return error
