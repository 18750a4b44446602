"""A product's options as one frozen dataclass, whose fields declare them."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeVar

from ...generator.errors import Problem
from ..errors import BAD_INPUT, Findings, InputError, missing, options_in, unknown_option
from .option import Flag, Option, Values

T = TypeVar("T")
Declared = Mapping[str, Option[Any]]

LIKENESS_OF_A_SLIP = 0.6  # by difflib's measure


class checked(cached_property[T]):
    """Something that follows from the options, and refuses them if it can't.

    It is worked out as soon as they are, so that nothing fails after the slow work has begun.
    """


@dataclass(frozen=True, kw_only=True)
class Options:
    """Complete and checked. The fields' order is that of the command printed on a sheet."""

    def __post_init__(self) -> None:
        findings = Findings()
        for owner in reversed(type(self).__mro__):
            for name, member in vars(owner).items():
                if isinstance(member, checked):
                    with findings.noting():
                        getattr(self, name)
        findings.raise_any()

    @classmethod
    def declared(cls) -> Declared:
        """Every option, by name."""
        fields = dataclasses.fields(cls)
        options = (field.metadata["option"] for field in fields if field.metadata)
        return {option.name: option for option in options}

    @classmethod
    def read(cls, given: Mapping[str, Any], **undeclared: Any) -> Self:
        """From values as they were typed or passed. Everything wrong is in one `InputError`."""
        findings = Findings()
        values = read_values(cls.declared(), given, findings)
        unread = {name for name in given.keys() - values.keys() if given[name] is not None}
        try:
            options = cls.of(values, **undeclared)
        except BAD_INPUT as error:
            # A default stood in for each unread value, so what hangs on one may be no fault.
            findings.add(each for each in error.problems if not options_in(each) & unread)
            findings.raise_any()
            raise
        findings.raise_any()
        return options

    @classmethod
    def of(cls, values: Values, **undeclared: Any) -> Self:
        """From values that have been read, with defaults for the rest."""
        declared = cls.declared()
        for option in declared.values():
            if option.flag is Flag.ARGUMENT and option.name not in values:
                raise missing(option.name, "{@} is missing.", option.help)
        findings = Findings()
        findings.add(problem for _, _, problem in conflicts(declared, values))
        try:
            options = cls._built(values, **undeclared)
        except BAD_INPUT as error:
            findings.add(error.problems)
            raise InputError.of(*findings.problems) from None
        findings.raise_any()
        return options

    @classmethod
    def _built(cls, values: Values, **undeclared: Any) -> Self:
        return cls(**_completed(cls.declared(), values), **undeclared)

    def values(self) -> Values:
        """The value of every option, by name."""
        return {name: getattr(self, each.attribute) for name, each in self.declared().items()}

    def texts(self, **changes: Any) -> dict[str, str]:
        """The normal form of each option that a command must name to make the same again."""
        declared = self.declared()
        values = self.values() | changes
        displaced = {other for _, other, _ in conflicts(declared, values)}
        return {
            name: option.spell(values[name])
            for name, option in declared.items()
            if values[name] not in (None, option.default) and name not in displaced
            if not option.is_object(values[name])
        }

    def files(self) -> Values:
        """The values that are names of files, or were read from one."""
        declared = self.declared()
        return {name: v for name, v in self.values().items() if declared[name].names_file(v)}

    def objects(self) -> Values:
        """The values that Python code passed, and that no command could name."""
        declared = self.declared()
        return {name: v for name, v in self.values().items() if declared[name].is_object(v)}

    def files_read(self) -> list[str]:
        """The names of the files that making it reads."""
        names = (getattr(value, "path", value) for value in self.files().values())
        return [str(name) for name in names if name]


@dataclass(frozen=True, kw_only=True)
class ForwardingOptions(Options):
    """For a product that is made of others, and hands their options on just as they were given."""

    forwarded: Values = dataclasses.field(default_factory=dict)

    @classmethod
    def borrowed(cls) -> Declared:
        """The other products' options that this one takes."""
        raise NotImplementedError

    @classmethod
    def declared(cls) -> Declared:
        """The borrowed options, and then its own."""
        return {**cls.borrowed(), **super().declared()}

    @classmethod
    def _built(cls, values: Values, **undeclared: Any) -> Self:
        forwarded = {name: values[name] for name in cls.borrowed() if name in values}
        return cls(**_completed(super().declared(), values), forwarded=forwarded, **undeclared)


def read_values(declared: Declared, given: Mapping[str, Any], findings: Findings) -> Values:
    """Those of `given` that can be read, but for None. The others go to `findings`."""
    values = {}
    for name, value in given.items():
        with findings.noting():
            if name not in declared:
                raise _unknown(name, declared)
            if value is not None:
                values[name] = declared[name].read(value)
    return values


def nearest(name: str, known: Iterable[str], least_likeness: float = 0) -> str:
    """The one of `known` that `name` is likeliest a slip for, or "" if none is like enough."""
    import difflib

    return "".join(difflib.get_close_matches(name[:60], list(known), n=1, cutoff=least_likeness))


def _unknown(name: str, declared: Declared) -> InputError:
    if slip_for := nearest(name, declared, LIKENESS_OF_A_SLIP):
        way_out = "Did you mean {@" + slip_for + "}?"
    else:
        way_out = "Use one of: " + ", ".join("{@" + known + "}" for known in declared) + "."
    return unknown_option(name, "There is no option {name!r} here.", way_out, name=name[:60])


def conflicts(declared: Declared, values: Values) -> Iterator[tuple[str, str, Problem]]:
    """Each two options that contradict each other in `values`, with the problem."""
    for name, option in declared.items():
        for other, check in option.conflicts:
            if (
                values.get(name) is not None
                and values.get(other) is not None
                and (problem := check(values[name], values[other]))
            ):
                yield name, other, problem


def layered(declared: Declared, *layers: Values) -> Values:
    """The values of all `layers`. A later one displaces the earlier values that it contradicts."""
    values: Values = {}
    for offered in layers:
        layer = {name: value for name, value in offered.items() if name in declared}
        values |= layer
        for name, other, _ in list(conflicts(declared, values)):
            if (name in layer) != (other in layer):
                values.pop(other if name in layer else name, None)
    return values


def merged(declarations: Iterable[Iterable[Option[Any]]]) -> Declared:
    """The options of several products, each once and near its neighbours in its own product."""
    names: list[str] = []
    options: dict[str, Option[Any]] = {}
    for declaration in declarations:
        place = len(names)
        for option in reversed(list(declaration)):
            if option.name in options:
                place = names.index(option.name)
            else:
                options[option.name] = option
                names.insert(place, option.name)
    return {name: options[name] for name in names}


class _Completion:
    """The options' values as attributes. Each is worked out when it is first asked for."""

    def __init__(self, declared: Declared, given: Values) -> None:
        self._options = {option.attribute: option for option in declared.values()}
        self._given = given

    def __getattr__(self, attribute: str) -> Any:
        if attribute not in self._options:
            raise AttributeError(attribute)
        option = self._options[attribute]
        if option.name in self._given:
            value = self._given[option.name]
        else:
            value = option.derive(self) if option.derive else option.default
        setattr(self, attribute, option.adjust(value, self) if option.adjust else value)
        return getattr(self, attribute)


def _completed(declared: Declared, values: Values) -> Values:
    completion = _Completion(declared, values)
    return {each.attribute: getattr(completion, each.attribute) for each in declared.values()}
