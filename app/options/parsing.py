"""Values as people type them. Each parser takes text, and gives its value or raises `Expected`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ...generator.i18n import N_
from ...layouts.poster import FEWEST_PIECES, MOST_PIECES, Sheets
from ...print import Paper, PrintError
from ...print.lengths import parse_length, parse_size, split_quantity, tidy
from ..names import has_doubtful_comma, split_names, told_apart

YES = ("true", "yes", "on", "1")
NO = ("false", "no", "off", "0")
# 1,000 and 1 000 are a thousand, and 30.0 is thirty. 1.000 could be either.
WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,15}|[1-9][0-9]{0,2}(?:[, _'’][0-9]{3}){1,4})(?:[.,]00?)?")
COUNT_OR_GRID = re.compile(r"([0-9]{1,4})(?:\s*(?:[x×*,]|by)\s*([0-9]{1,4}))?")


class Expected(Exception):
    """The text is no value of this kind. The template `way_out` says what would be."""

    def __init__(self, way_out: str, /, **values: object) -> None:
        super().__init__(way_out)
        self.way_out = way_out
        self.values = values


@contextmanager
def _as_expected() -> Iterator[None]:
    """A length doesn't know which option it is, so only its way out is taken."""
    try:
        yield
    except PrintError as error:
        problem = error.problems[0]
        values = {name: value for name, value in problem.values.items() if name != "given"}
        raise Expected(problem.templates[1], **values) from None


def _none_of(choices: Collection[object], item: str | None = None) -> Expected:
    listed = ", ".join(map(str, choices))
    if item is None:
        return Expected(N_("Use one of: {choices}."), choices=listed)
    return Expected(N_("For {item!r}, use one of: {choices}."), item=item, choices=listed)


def whole(low: int, high: int) -> Callable[[str], int]:
    """A parser for whole numbers from `low` to `high`."""

    def parse(text: str) -> int:
        value = _whole_number(text)
        if value is None or not low <= value <= high:
            raise Expected(N_("Use a whole number from {low} to {high:,}."), low=low, high=high)
        return value

    return parse


def whole_of(choices: Collection[int]) -> Callable[[str], int]:
    """A parser for one of some whole numbers."""

    def parse(text: str) -> int:
        value = _whole_number(text)
        if value is None or value not in choices:
            raise _none_of(choices)
        return value

    return parse


def any_whole(text: str) -> int:
    """For a value whose own room knows its range, and the nearest that works."""
    value = _whole_number(text)
    if value is None:
        raise Expected(N_("Use a whole number, such as 42."))
    return value


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    """A parser for one of `choices`, in any case."""

    def parse(text: str) -> str:
        if tidy(text) not in choices:
            raise _none_of(choices)
        return tidy(text)

    return parse


def some_of(choices: Collection[str]) -> Callable[[str], tuple[str, ...]]:
    """A parser for one or more of `choices`, which gives them in their own order."""

    def parse(text: str) -> tuple[str, ...]:
        named = [item.lstrip(".") for item in _items(text)]
        unknown = [item for item in named if item not in choices]
        if unknown and len(named) > 1:
            raise _none_of(choices, unknown[0])
        if unknown or not named:
            raise _none_of(choices)
        return tuple(choice for choice in choices if choice in named)

    return parse


def yes_or_no(text: str) -> bool:
    """A switch, as a kit file or the page may spell it."""
    if tidy(text) not in YES + NO:
        raise Expected(N_("Use true or false."))
    return tidy(text) in YES


def words(text: str) -> str:
    """Free text, with single spaces and each accent joined to its letter."""
    # A right-to-left title that is copied from a footer brings marks of direction with it.
    text = re.sub("[\u200e\u200f\u202a-\u202c]", "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def names(text: str) -> tuple[str, ...]:
    """Players' names as `split_names` parts them, no two alike."""
    if has_doubtful_comma(text):
        raise Expected(
            N_(
                "A comma here could part two players, or a last name from a first. "
                "Put only commas between the players, as in Ada, Ben, Cy."
            )
        )
    return told_apart(split_names(text))


def numbers(text: str) -> tuple[int, ...]:
    """Whole numbers with commas or spaces between them."""
    items = _items(text)
    if not all(re.fullmatch("[0-9]{1,4}", item) for item in items):
        raise Expected(N_("Use numbers with commas between them, such as 3,17."))
    return tuple(map(int, items))


def length(text: str) -> float:
    """Millimetres, from a number with any usual unit."""
    with _as_expected():
        return parse_length(text)


def margin(text: str) -> float | tuple[float, ...]:
    """One length, or one for each edge. Two stand for top and bottom, then right and left."""
    edges = tuple(map(length, re.split(r" *[:;/] *|(?<=[0-9a-z]),? +(?=[.0-9])", tidy(text))))
    if len(edges) not in (1, 2, 4):
        raise Expected(
            N_("Give one length, or four such as 7:7:15:7 for top, right, bottom and left.")
        )
    return edges[0] if len(set(edges)) == 1 else edges * (4 // len(edges))


def paper(text: str) -> Paper:
    """A paper's name or size. One that is typed wider than high lies sideways."""
    with _as_expected():
        return Paper.named(text)


def sheets(text: str) -> Sheets:
    """A number of sheets such as `4`, or a grid of them such as `2x3`."""
    if found := COUNT_OR_GRID.fullmatch(tidy(text)):
        first, second = int(found[1]), int(found[2] or 1)
        if FEWEST_PIECES <= first * second <= MOST_PIECES:
            return (first, second) if found[2] else first
    raise Expected(
        N_("Use {fewest} to {most} sheets, as a number such as 4 or a grid such as 2x3."),
        fewest=FEWEST_PIECES,
        most=MOST_PIECES,
    )


def ratio(text: str) -> tuple[float, ...]:
    """Four numbers with colons between them."""
    with _as_expected():
        parts = [split_quantity(part) for part in tidy(text).split(":")]
    shares = [round(part.number, 4) for part in parts if part and not part.unit]
    if not len(shares) == len(parts) == 4:
        raise Expected(
            N_(
                "Use four numbers, for warp gates, stations, asteroids and empty gons, "
                "such as 1:1.5:2.5:4."
            )
        )
    return tuple(shares)


def share(text: str) -> float:
    """From 0 to 1: `0.25`, `0,25`, `25%` and `1/4` are all the same."""
    match = re.fullmatch(r"([0-9]*[.,]?[0-9]+) *(?:(%)|/ *([1-9][0-9]*))?", tidy(text))
    if match:
        value = float(match[1].replace(",", "."))
        value /= 100 if match[2] else int(match[3] or 1)
        if value <= 1:
            return round(value, 4)
    raise Expected(N_("Use a share from 0 to 1, such as 0.25, or add a % sign."))


def list_of(choices: Collection[str]) -> Callable[[str], tuple[str, ...]]:
    """A parser for one or more of `choices`, in the order given and with repeats."""

    def parse(text: str) -> tuple[str, ...]:
        joined = {choice.replace("-", ""): choice for choice in choices}
        items = _items(text) or [""]
        plain = [re.sub("[-_]", "", item) for item in items]
        for item, name in zip(items, plain, strict=True):
            if name not in joined:
                raise _none_of(choices, item)
        return tuple(joined[name] for name in plain)

    return parse


def magnet_size(text: str) -> tuple[float, float]:
    """A diameter and a thickness."""
    with _as_expected():
        size = parse_size(text)
    if not size:
        raise Expected(N_("Give a disc's diameter and thickness, such as 5x2 or 6x1.5mm."))
    return size


def pair(parse: Callable[[str], float]) -> Callable[[str], tuple[float, float]]:
    """A parser for two values of one kind, across and down."""

    def parse_both(text: str) -> tuple[float, float]:
        parts = re.split(r"(?:[,;] +|;| +)(?=[-+.0-9])", tidy(text))
        if len(parts) != 2:
            raise Expected(N_("Give two values, across and down, with a space between them."))
        return parse(parts[0]), parse(parts[1])

    return parse_both


def percentage(text: str) -> float:
    """What 100 mm measure: `99.5`, `99.5%`, `9.95cm` and the factor `0.995` are all the same."""
    value = length(text.removesuffix("%"))
    return round(value * 100, 4) if 0.5 < value < 1.5 else value


def _whole_number(text: str) -> int | None:
    match = WHOLE_NUMBER.fullmatch(tidy(text))
    return int(re.sub("[^0-9]", "", match[1])) if match else None


def _items(text: str) -> list[str]:
    return re.findall("[^,; ]+", tidy(text))
