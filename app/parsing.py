"""Values as people type them. Each parser raises ValueError with what it would have liked to see."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection

from ..print import Paper
from ..print.lengths import parse_length, parse_size, split_quantity, tidy

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        # 1,000 and 1 000 are a thousand, and 30.0 is thirty. 1.000 could be either.
        match = re.fullmatch(
            r"\+?([0-9]{1,15}|[1-9][0-9]{0,2}(?:[, _'’][0-9]{3}){1,4})(?:[.,]00?)?", tidy(text)
        )
        if match and low <= (value := int(re.sub("[^0-9]", "", match[1]))) <= high:
            return value
        raise ValueError(f"Use a whole number from {low} to {high:,}.")

    return parse


def integer(text: str) -> int:
    """For a value whose own room knows its range, and the nearest that works."""
    try:
        return whole(0, 10**9)(text)
    except ValueError:
        raise ValueError("Use a whole number, such as 42.") from None


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if tidy(text) not in choices:
            raise ValueError(f"Use one of: {', '.join(choices)}.")
        return tidy(text)

    return parse


def some_of(choices: Collection[str]) -> Callable[[str], tuple[str, ...]]:
    def parse(text: str) -> tuple[str, ...]:
        named = {one_of(choices)(item.lstrip(".")) for item in _items(text) or [""]}
        return tuple(choice for choice in choices if choice in named)

    return parse


def yes_or_no(text: str) -> bool:
    if tidy(text) not in YES + NO:
        raise ValueError("Use true or false.")
    return tidy(text) in YES


def words(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def names(text: str) -> tuple[str, ...]:
    """An empty place between two commas leaves that seat's line blank; a comma at the end is a slip."""
    return (
        tuple(map(words, re.split("[,;，]", text.strip().rstrip(",;，"))))
        if text.strip(" ,;，")
        else ()
    )


def numbers(text: str) -> tuple[int, ...]:
    items = _items(text)
    if not all(re.fullmatch("[0-9]{1,4}", item) for item in items):
        raise ValueError("Use numbers with commas between them, such as 3,17.")
    return tuple(map(int, items))


def paper(text: str) -> Paper:
    return Paper.named(text)


def ratio(text: str) -> tuple[float, ...]:
    parts = [split_quantity(part) for part in tidy(text).split(":")]
    if len(parts) != 4 or not all(part and not part[1] for part in parts):
        raise ValueError(
            "Use four numbers, for warp gates, stations, asteroids and empty gons, such as 1:1.5:2.5:4."
        )
    return tuple(round(part[0], 4) for part in parts if part)


def magnet_size(text: str) -> tuple[float, float]:
    if not (size := parse_size(text)):
        raise ValueError("Give a disc's diameter and thickness, such as 5x2 or 6x1.5mm.")
    return size


def pair(parse: Callable[[str], float]) -> Callable[[str], tuple[float, float]]:
    def parse_both(text: str) -> tuple[float, float]:
        parts = re.split(r"(?:[,;] +|;| +)(?=[-+.0-9])", tidy(text))
        if len(parts) != 2:
            raise ValueError("Give two values, across and down, with a space between them.")
        return parse(parts[0]), parse(parts[1])

    return parse_both


def percentage(text: str) -> float:
    """What 100 mm measure: `99.5`, `99.5%`, `9.95cm` and the factor `0.995` are all the same."""
    value = parse_length(text.removesuffix("%"))
    return round(value * 100, 4) if 0.5 < value < 1.5 else value


def _items(text: str) -> list[str]:
    return re.findall("[^,; ]+", tidy(text))
