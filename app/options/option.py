"""One option, with all that the flags, kit files, the browser's form and the footer need of it."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Generic, NamedTuple, TypeVar

from ...generator.checks import refusal
from ...generator.errors import Problem, in_python
from ...generator.i18n import N_, phrase
from ...print import Paper
from ...print.lengths import plain
from ..errors import InputError, refused
from . import parsing

T = TypeVar("T")
Values = dict[str, Any]  # options that were given and read, by name

LONGEST_VALUE = 500  # letters


class FormField(NamedTuple):
    """How the browser's form shows an option. Without one, it is no part of the form."""

    label: str
    hint: str | None = None  # in place of help that speaks of flags or the command line's limits
    folded: bool = True  # under "More options"
    empty: bool = False  # it doesn't show its default
    most: int | None = None  # a lower limit than the command line's, so that the page stays quick
    # Old addresses may name it, but the form shows another field in its place. Its values map to
    # that field's.
    superseded_by: tuple[str, Mapping[str, str]] | None = None


class Rival(NamedTuple):
    """Another option, which this one may contradict.

    Given together, they are refused if `conflict(own value, its value)` finds a problem. Where one
    overrides the other, as a flag does a kit file, the later displaces the earlier.
    """

    name: str
    conflict: Callable[[Any, Any], Problem | None]
    always: bool = False  # they conflict whatever their values


@dataclass(frozen=True)
class Option(Generic[T]):
    """`parse` turns text into its value, or raises `parsing.Expected`."""

    name: str
    parse: Callable[[Any], T]
    help: str
    metavar: str = ""  # empty for a switch; two words for two values
    default: Any = None
    # Works its default out from the options before it, and from those with a plain default.
    derive: Callable[[Any], T] | None = None
    is_derived_last: bool = False  # `derive` needs options that come after it
    always_derived: bool = False  # `derive` has the last word on a given value too
    choices: tuple[str, ...] = ()
    joint: str = ","  # between the items of a list
    join: Callable[[list[str]], str] | None = None  # for items that may hold the joint themselves
    rivals: tuple[Rival, ...] = ()
    form: FormField | None = None
    # Reads what Python code passes that no text could say, or gives None. No command can name it.
    from_python: Callable[[Any], T | None] | None = None

    # On the command line.
    repeats: bool = False
    is_argument: bool = False  # a file named without a flag; `parse` gets it unconverted
    is_required: bool = False
    takes_the_rest: bool = False  # further words belong to it
    when_bare: str | None = None  # the text that the flag stands for without a value

    # In files.
    is_path: bool = False  # a kit file has it beside itself, and a footer shows no folder
    path_suffixes: tuple[str, ...] = ()  # if only some of its values are files: those that end so
    is_kit_wide: bool = True  # the top of a kit file, and the flags of `kit`, set it for a part
    is_saved: bool = True
    shapes_pieces: bool = False  # a saved board or deck has settled it
    # Whether new flags void its saved value. It gets them, and all that was saved.
    outdated_by: Callable[[Values, Values], bool] | None = None

    def field(self, **changes: Any) -> T:
        """This option as a field of a product's `Options`, with `changes` for that product."""
        option = dataclasses.replace(self, **changes)
        return dataclasses.field(default=option.default, metadata={"option": option})

    @property
    def is_switch(self) -> bool:
        """Whether its flag takes no value."""
        return not self.metavar

    @property
    def attribute(self) -> str:
        """Its name in Python code."""
        return in_python(self.name)

    def names_file(self, value: Any) -> bool:
        """Whether `value` is the name of a file."""
        if not self.is_path or not value or self.is_object(value):
            return False
        return not self.path_suffixes or str(value).lower().endswith(self.path_suffixes)

    def is_object(self, value: Any) -> bool:
        """Whether `value` is one that only `from_python` reads."""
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
            problem = refusal(self.name, text, "{expected}", expected=expected.way_out)
            raise InputError.of(problem) from None

    def spell(self, value: Any) -> str:
        """The one normal way to write `value`, which `read` reads back."""
        if isinstance(value, Paper):
            return value.name
        if isinstance(value, tuple):
            return self._joined([self.spell(item) for item in value])
        if isinstance(value, bool):
            return str(value).lower()
        return plain(value) if isinstance(value, float) else str(value)

    def _as_text(self, given: Any) -> str:
        if not isinstance(given, list | tuple | range):
            return self._item_as_text(given)
        items = [self._item_as_text(item) for item in given[:LONGEST_VALUE]]
        return self._joined(items)

    def _joined(self, items: list[str]) -> str:
        return self.join(items) if self.join else self.joint.join(items)

    def _item_as_text(self, item: Any) -> str:
        if isinstance(item, Paper):
            if item.margin != Paper.margin:
                cause = "{@" + self.name + "} takes the size alone."
                raise refused(self.name, cause, N_("Give the margin as {@margin}."))
            return f"{plain(item.width)}x{plain(item.height)}mm"
        if isinstance(item, Integral) and int(item).bit_length() > 3 * LONGEST_VALUE:
            raise self._too_long()
        if isinstance(item, str | Real):
            return str(item)
        if isinstance(item, os.PathLike):
            return os.fsdecode(item)
        way_out = N_("Use a number or text in quotes, or a list of those.")
        raise InputError.of(refusal(self.name, item, way_out))

    def _too_long(self) -> InputError:
        cause = "{@" + self.name + "} is longer than {most} letters."
        return refused(self.name, cause, N_("Shorten it."), most=LONGEST_VALUE)


def choice(name: str, choices: Collection[str], help: str, **more: Any) -> Option[str]:
    """An option that is one of some words."""
    metavar = "|".join(choices)
    return Option(name, parsing.one_of(choices), help, metavar, choices=tuple(choices), **more)


def several(name: str, choices: Collection[str], help: str, **more: Any) -> Option[tuple[str, ...]]:
    """An option that is any number of some words."""
    return Option(name, parsing.some_of(choices), help, "|".join(choices), repeats=True, **more)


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
