"""Which way each part of a text runs, by Unicode's bidirectional algorithm."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
RIGHT_TO_LEFT = ("R", "AL")  # bidirectional classes
# python-bidi fails on isolates and on characters that Python doesn't know, so these stand in.
STAND_INS = {"LRI": "LRE", "RLI": "RLE", "FSI": "BN", "PDI": "PDF", "": "L"}
SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # for brackets, numbers run from right to left


def has_right_to_left(text: str) -> bool:
    """Whether any of its letters is written from right to left."""
    return not text.isascii() and any(
        unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in text
    )


def is_right_to_left(text: str) -> bool:
    """Whether `text` as a whole runs so, which its first letter decides."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind == "L" or kind in RIGHT_TO_LEFT), False)


def levels(text: str) -> list[int]:
    """How deeply each character is embedded. An odd level runs from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    # The library's newer half, in Rust, gives the reordered text but no levels.
    from bidi import algorithm

    base = int(is_right_to_left(text))
    kinds = (STAND_INS.get(kind, kind) for kind in map(unicodedata.bidirectional, text))
    letters = [
        {"ch": letter, "type": kind, "level": base}
        for letter, kind in zip(text, kinds, strict=True)
    ]
    storage = algorithm.get_empty_storage() | {"base_level": base, "chars": letters}
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] :][: run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, debug=False)
    algorithm.resolve_implicit_levels(storage, debug=False)
    for before, letter in pairwise(letters):
        if letter["type"] in algorithm.X9_REMOVED:  # such as a joiner, which the steps pass over
            letter["level"] = before["level"]
    return [letter["level"] for letter in letters]


def _resolve_brackets(run: list[dict[str, Any]], side_before: str) -> None:
    """Give both brackets of a pair one direction. This is rule N0, which the library lacks."""
    for start, end in _bracket_pairs("".join(letter["ch"] for letter in run)):
        sides = [SIDES.get(letter["type"]) for letter in run[:end]]
        if inside := set(filter(None, sides[start:])):
            own = "R" if run[start]["level"] % 2 else "L"
            before = next(filter(None, reversed(sides[:start])), side_before)
            run[start]["type"] = run[end]["type"] = own if own in inside else before


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    """The places of each opening bracket and of the one that closes it."""
    from bidi.mirror import MIRRORED

    pairs, unclosed = [], []
    for place, letter in enumerate(text):
        if unicodedata.category(letter) == "Ps":
            unclosed.append(place)
        elif unicodedata.category(letter) == "Pe":
            openings = [start for start in unclosed if MIRRORED.get(text[start]) == letter]
            if openings:
                pairs.append((openings[-1], place))
                del unclosed[unclosed.index(openings[-1]) :]
    return sorted(pairs)


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The places of runs with these levels, from the leftmost to the rightmost."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        spans = groupby(order, key=lambda index, level=level: run_levels[index] >= level)
        order = [index for turns, span in spans for index in list(span)[:: -1 if turns else 1]]
    return order
