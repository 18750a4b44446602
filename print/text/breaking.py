"""Where a line may end, in scripts with and without spaces."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from .clusters import PLAIN_LATIN, clusters

SOFT_HYPHEN = "\xad"
# Unicode leaves the breaks in Thai, Lao, Burmese and Khmer to a dictionary. We have none, so a
# line ends only where a syllable surely does: before a leading vowel, after a closing one, or
# between the clusters of Burmese and Khmer.
LEADING_VOWELS = "เแโใไເແໂໃໄ"
SYLLABLE_BREAK = f"(?=[{LEADING_VOWELS}])|(?<=[ะๆະໆ\u1000-\u109f\u1780-\u17ff])"
# MAI HAN-AKAT needs the next consonant, and a silenced consonant belongs to the one before.
WITHIN_SYLLABLE = f"(?<=[{LEADING_VOWELS}\u0e31])|(?<=\u0e31.)|(?=[ะาๅๆฯະາໆៗ]|..?\u0e4c)"
# Unicode allows a break here, but Korean has spaces, and a name should stay whole.
WITHIN_KOREAN_WORD = r"(?<=\p{Hangul})(?=\p{Hangul})"
# Before closing punctuation, after opening punctuation, and beside a no-break space or the like.
NO_BREAK = (
    r"(?=[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{lb=PO}\p{Pf}\p{STerm}])"
    r"|(?<=[\p{lb=OP}\p{Pi}])|(?=[\p{lb=GL}\p{lb=WJ}])|(?<=[\p{lb=GL}\p{lb=WJ}])"
    f"|{WITHIN_SYLLABLE}"
)
TAKES_NO_HYPHEN = r"[-–/\p{lb=ID}\p{lb=CJ}\p{lb=NS}\p{lb=CL}\p{lb=SA}\p{Tibetan}]"
ROUNDING = 1e-9

Measure = Callable[[int, int], float]  # the width of the text between two places


class Row(NamedTuple):
    """The part of a text that one line holds."""

    start: int
    end: int
    hyphen: str = ""  # follows it, where it ends within a word


def broken(text: str, width: float, measure: Measure, hyphen_width: float) -> list[Row]:
    """`text` in rows of at most `width`, each of at least one cluster. There is always a row."""

    def row_to(start: int, end: int) -> Row:
        kept = text[start:end].rstrip(" ")
        is_soft = kept.endswith(SOFT_HYPHEN) and end < len(text)
        return Row(start, start + len(kept), "-" * is_soft)

    def fits(row: Row) -> bool:
        return measure(row.start, row.end) + hyphen_width * len(row.hyphen) <= width + ROUNDING

    ends = [*_opportunities(text), len(text)]
    rows: list[Row] = []
    start = first = 0
    while first < len(ends):
        # The sum of the parts is a quick guess, and the row as a whole decides.
        last, used = first, measure(start, ends[first])
        while last + 1 < len(ends) and used <= width:
            used += measure(ends[last], ends[last + 1])
            last += 1
        while last >= first and not fits(row_to(start, ends[last])):
            last -= 1
        whole = row_to(start, ends[max(first, last)])
        if last < first and (part := _part_of_word(text, whole, fits)):
            rows.append(part)
            start = part.end
        else:
            rows.append(whole)
            start, first = ends[max(first, last)], max(first, last) + 1
    return rows


def _opportunities(text: str) -> Iterator[int]:
    """The places where a new line may begin."""
    for word in re.finditer("[^ ]+", text):
        if word.start():
            yield word.start()
        if not PLAIN_LATIN.fullmatch(word[0]):
            yield from (word.start() + place for place in _breaks_within(word[0]))


@lru_cache(maxsize=1024)  # a text is tried at many widths, and uniseg is slow
def _breaks_within(word: str) -> tuple[int, ...]:
    """Where a line may begin in a text without spaces."""
    import regex
    from uniseg.linebreak import line_break_boundaries

    syllables = (found.start() for found in regex.finditer(SYLLABLE_BREAK, word))
    in_korean = (found.start() for found in regex.finditer(WITHIN_KOREAN_WORD, word))
    allowed = {*line_break_boundaries(word), *syllables}.difference(in_korean)
    return tuple(place for place, _ in _joints(word) if place in allowed)


def _joints(word: str) -> Iterator[tuple[int, str]]:
    """Each place where `word` can be parted if it must be, and the cluster before that place."""
    import regex

    no_break = regex.compile(NO_BREAK)
    parts = clusters(word)[:-1]
    for place, before in zip(accumulate(map(len, parts)), parts, strict=True):
        if not no_break.match(word, place):
            yield place, before


def _part_of_word(text: str, word: Row, fits: Callable[[Row], bool]) -> Row | None:
    """As much as fits of a word that is longer than a line, or None if it can't be parted."""
    import regex

    parts: list[Row] = []
    for place, before in _joints(text[word.start : word.end]):
        end = word.start + place
        if text[end] != "-":
            part = Row(word.start, end, "" if regex.match(TAKES_NO_HYPHEN, before) else "-")
            if not fits(part):
                parts = parts or [part]
                break
            parts.append(part)
    at_own_hyphen = [part for part in parts if text[part.end - 1] == "-"]
    return (at_own_hyphen or parts or [None])[-1]
