"""One option, with all that the flags, kit files, the browser's form and the footer need of it."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from numbers import Integral, Real
from typing import Any, Generic, NamedTuple, TypeVar

from ...generator.checks import refusal
from ...generator.errors import Problem, in_python
from ...generator.i18n import N_, phrase
from ...print import Paper
from ...print.lengths import plain
from ..errors import InputError, bad_value, too_large
from . import parsing

T = TypeVar("T")
Values = dict[str, Any]  # options that were given and read, by name

LONGEST_VALUE = 500  # letters
ANY_FILE = ("",)  # as `files`: every value is the name of a file


class Group(Enum):
    """Its heading in --help, and among the further options of the browser's form."""

    MAIN = "Main options"
    GAME = "The game"
    PRINTING = "Printing"
    MACHINES = "Cutters and two-sided printing"


class Flag(Enum):
    """How the command line takes it."""

    ONCE = auto()
    REPEATED = auto()
    WITH_THE_REST = auto()  # repeated, and further words belong to it
    OPTIONAL_VALUE = auto()  # without a value, it means "true"
    ARGUMENT = auto()  # a file that must be named, without a flag
    OPTIONAL_ARGUMENT = auto()


class Scope(Enum):
    """What it is about, which decides whether it is saved, and where a kit takes it."""

    PIECES = auto()  # a saved board or deck has settled it
    SHEETS = auto()  # it is saved, and can be changed for a reprint
    RUN = auto()  # it isn't saved
    PART = auto()  # it isn't saved, and a kit takes it only in a part's own table


class FormField(NamedTuple):
    """How the browser's form shows an option. Mark its texts with `N_`, to be translated."""

    label: str
    hint: str = ""
    # A label, or a label and a hint, for each value that the form offers, in their order.
    choices: Mapping[str, str | tuple[str, str]] | None = None
    kind: str = ""  # "several" to tick, "combo" with free text, "pictures"; else as it looks
    accept: str = ""  # the suffixes of a file to upload
    empty: bool = False  # it doesn't show its default
    most: int | None = None  # a lower limit than the command line's, so that the page stays quick


class Conflict(NamedTuple):
    """The option `other` contradicts this one if `check(own value, its value)` finds a problem.

    Given together, they are refused. Where one overrides the other, as a flag does a kit file,
    the later displaces the earlier.
    """

    other: str
    check: Callable[[Any, Any], Problem | None]


@dataclass(frozen=True)
class Option(Generic[T]):
    """`parse` turns text into its value, or raises `parsing.Expected`.

    Most options need only the first seven fields, and `choice`, `number` and `switch` fill in some.
    """

    name: str
    parse: Callable[[Any], T]
    help: str
    metavar: str = ""  # empty for a switch; two words for two values
    default: Any = None
    form: FormField | None = None  # without one, the browser doesn't offer it
    group: Group = Group.GAME

    # Its values.
    choices: tuple[str, ...] = ()
    join: Callable[[list[str]], str] = ",".join  # the items of a list
    files: tuple[str, ...] = ()  # values with these endings name files
    from_python: Callable[[Any], T | None] | None = None  # reads objects that no text could say

    # Its place among the other options.
    derive: Callable[[Any], T] | None = None  # its default, from the others
    adjust: Callable[[T, Any], T] | None = None  # has the last word on its value, given the others
    conflicts: tuple[Conflict, ...] = ()
    scope: Scope = Scope.SHEETS
    flag: Flag = Flag.ONCE

    def field(self, **changes: Any) -> T:
        """This option as a field of a product's `Options`, with `changes` for that product."""
        option = dataclasses.replace(self, **changes)
        return dataclasses.field(default=option.default, metadata={"option": option})

    @property
    def is_switch(self) -> bool:
        """Whether its flag takes no value."""
        return not self.metavar

    @property
    def is_argument(self) -> bool:
        """Whether it is a file that is named without a flag. `parse` gets that unconverted."""
        return self.flag in (Flag.ARGUMENT, Flag.OPTIONAL_ARGUMENT)

    @property
    def attribute(self) -> str:
        """Its name in Python code."""
        return in_python(self.name)

    def names_file(self, value: Any) -> bool:
        """Whether `value` is the name of a file."""
        if not self.files or not value or self.is_object(value):
            return False
        return str(value).lower().endswith(self.files)

    def is_object(self, value: Any) -> bool:
        """Whether `value` is one that only `from_python` reads. No command can name it."""
        return bool(self.from_python) and not isinstance(value, str | Real | os.PathLike | None)

    def read(self, given: Any) -> T:
        """The value of text as people type it, or of what a kit file or Python code holds."""
        if self.is_argument:
            return self.parse(given)
        if self.from_python and self.is_object(given) and (value := self.from_python(given)):
            return value
        text = self._as_text(given)
        if len(text) > LONGEST_VALUE:
            raise self._too_long()
        try:
            return self.parse(text)
        except parsing.Expected as expected:
            problem = refusal(self.name, text, expected.way_out, **expected.values)
            raise InputError.of(problem) from None

    def spell(self, value: Any) -> str:
        """The one normal way to write `value`, which `read` reads back."""
        if isinstance(value, Paper):
            return value.name
        if isinstance(value, tuple):
            return self.join([self.spell(item) for item in value])
        if isinstance(value, bool):
            return str(value).lower()
        return plain(value) if isinstance(value, float) else str(value)

    def _as_text(self, given: Any) -> str:
        if not isinstance(given, list | tuple | range):
            return self._item_as_text(given)
        return self.join([self._item_as_text(item) for item in given[:LONGEST_VALUE]])

    def _item_as_text(self, item: Any) -> str:
        if isinstance(item, Paper):
            if item.margin != Paper.margin:
                cause = "{@} takes the size alone."
                raise bad_value(self.name, cause, "Give the margin as {@margin}.")
            return f"{plain(item.width)}x{plain(item.height)}mm"
        if isinstance(item, Integral) and int(item).bit_length() > 3 * LONGEST_VALUE:
            raise self._too_long()
        if isinstance(item, str | Real):
            return str(item)
        if isinstance(item, os.PathLike):
            return os.fsdecode(item)
        way_out = "Use a number or text in quotes, or a list of those."
        raise InputError.of(refusal(self.name, item, way_out))

    def _too_long(self) -> InputError:
        cause = N_("{@} is longer than {most} letters.")
        return too_large(self.name, cause, N_("Shorten it."), most=LONGEST_VALUE)


def choice(name: str, choices: Collection[str], help: str, **more: Any) -> Option[str]:
    """An option that is one of some words."""
    metavar = "|".join(choices)
    return Option(name, parsing.one_of(choices), help, metavar, choices=tuple(choices), **more)


def several(name: str, choices: Collection[str], help: str, **more: Any) -> Option[tuple[str, ...]]:
    """An option that is any number of some words."""
    metavar = "|".join(choices)
    return Option(name, parsing.some_of(choices), help, metavar, flag=Flag.REPEATED, **more)


def number(name: str, low: int, high: int, help: str, **more: Any) -> Option[int]:
    """An option that is a whole number from `low` to `high`."""
    return Option(name, parsing.whole(low, high), help, "N", **more)


def length(name: str, help: str, **more: Any) -> Option[float]:
    """An option that is a length, in millimetres unless it names another unit."""
    return Option(name, parsing.length, help, "LENGTH", **more)


def switch(name: str, help: str, **more: Any) -> Option[bool]:
    """An option that is off unless it is given."""
    return Option(name, parsing.yes_or_no, help, default=False, **more)


def span(limits: tuple[float, float]) -> str:
    """Limits as help gives them."""
    return phrase("{low:g} to {high:g}", low=limits[0], high=limits[1])
