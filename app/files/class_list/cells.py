"""A person's name, out of a cell that may hold more."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...options.names import LIST_MARK

ADDRESS = re.compile(r"\S*(@|://)\S*")
NOTE = re.compile(r"\(.*?\)|\[.*?\]|\s[-–—#]\s.*|[:;\t].*")
NUMBER = re.compile(r"(?<![^\s,])[#+]?\d\S*")
LONG_NUMBER = re.compile(r"\S*\d[\d./-]{3,}\S*")  # an ID, a date or a telephone number
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")
NO_VALUE = re.compile(r"(?i:#?n/a|none|true|false|-?inf(inity)?)|#[A-Z]+[!?]|NaN|nan|null|NULL")
LONGEST_NAME_WORDS = 7  # more is a sentence


def name_in(cell: str) -> str:
    """The cell without its list mark, addresses and notes; or nothing, if it has no letter."""
    text = NOTE.sub(" ", ADDRESS.sub(" ", LIST_MARK.sub("", cell)))
    text = " ".join(text.split()).strip(", ").lstrip("'")
    if text.count('"') % 2:
        text = text.replace('"', "")
    has_letter = any(map(str.isalpha, text))
    return text if has_letter and not NO_VALUE.fullmatch(text) else ""


def is_plain_name(cell: str) -> bool:
    """Whether it could be a person's name rather than a code, a mark or a remark."""
    name = name_in(cell)
    is_short = len(name.split()) <= LONGEST_NAME_WORDS
    return len(name) > 1 and is_short and not re.search(r"[\d_]", name)


def first_name_first(name: str) -> str:
    """`Doe, Jo` becomes `Jo Doe`, and `Doe, Jr., Jo` becomes `Jo Doe Jr.`."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    last, *given = (part for part in parts if part not in suffixes or part == parts[0])
    return " ".join([*given[:1], last, *suffixes])


def without_remarks(names: list[str]) -> list[str]:
    """`Tom Ng, nut allergy` and `Tom Ng EAL` become `Tom Ng`, going by the other names."""
    are_reversed = is_mostly("," in name for name in names)
    are_capitalised = is_mostly(name != name.lower() for name in names)
    end_in_capitals = is_mostly(name.rpartition(" ")[2].isupper() for name in names)

    def is_remark(word: str) -> bool:
        is_code = word.isupper() and word.isalpha() and len(word) > 1 and not SUFFIX.fullmatch(word)
        return (is_code and not end_in_capitals) or (word.islower() and are_capitalised)

    def bare(name: str) -> str:
        before, comma, after = (part.strip() for part in name.partition(","))
        if comma and after and not SUFFIX.match(after):
            is_whole_name = not are_reversed and " " in before and before[0].isupper()
            if is_whole_name or (
                is_remark(after.split()[0]) and not is_remark(before.split(" ")[-1])
            ):
                name = before
        words = name.split()
        while len(words) > 2 and is_remark(words[-1]) and not all(map(is_remark, words[:2])):
            words.pop()
        return " ".join(words)

    return [bare(name) or name for name in names]


def without_numbers(names: list[str]) -> list[str]:
    """IDs and marks go. Numbers stay where they do the naming: `Team 7`, or one `Ben 2`."""
    are_marked = is_mostly(bool(NUMBER.search(name)) for name in names)
    numbers = NUMBER if are_marked else LONG_NUMBER
    bare = [" ".join(numbers.sub("", name).split()).strip(", ") or name for name in names]
    return bare if 2 * len(set(bare)) > len(names) else names


def is_mostly(findings: Iterable[bool]) -> bool:
    """Whether more than half of them are true."""
    listed = list(findings)
    return 2 * sum(listed) > len(listed)
