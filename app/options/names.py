"""People's names: how a row of them is parted and written, and how each is made fit to print."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from ...layouts.style import LONGEST_NAME
from ...print.text.clusters import clusters

SEPARATORS = ",;，；、\t\n"
QUOTED_NAME = re.compile(
    rf""" *(?:"((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|'([^']*)') *(?=[{SEPARATORS}]|\Z)"""
)
BARE_NAME = re.compile(f"[^{SEPARATORS}]*")
LIST_MARK = re.compile(r"^(?:[#(]?\d{1,3}(?:[.):]+ *| +(?:[-–] +)?)(?=[^\W\d])|[-–*•·] +|•)")
LINE_MARK = re.compile(r"^ *(?:\d{1,3}[.)]|[-*•]) +", re.MULTILINE)
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ELLIPSIS = "…"
LONGEST_SUFFIX = 3  # letters of Jr. or III, which after a mere initial name nobody


def tidied(text: str) -> str:
    """With single spaces, each accent joined to its letter, and no marks that pasting leaves."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def split_names(text: str) -> list[str]:
    """The names between commas, semicolons, tabs and line ends. Quotes keep a name whole.

    An empty place is a blank name. At the end it is written `""`, as a last comma is a slip.
    """
    text = re.sub(r"[,;]? *[\r\n]\s*", "\n", text.strip())
    if "\n" in text:
        text = LINE_MARK.sub("", text)
    if not text.strip(SEPARATORS + " "):
        return []
    names: list[str] = []
    kept = place = 0
    while place <= len(text):
        quoted = QUOTED_NAME.match(text, place)
        found = quoted or BARE_NAME.match(text, place)
        assert found  # a bare name may be empty
        name = "".join(quoted.groups("")).replace('""', '"') if quoted else found[0]
        names.append(tidied(name))
        if found[0]:
            kept = len(names)
        place = found.end() + 1
    return names[:kept]


def joined_names(names: Sequence[str]) -> str:
    """The one text that `split_names` parts into `names`, with quotes only where they must be."""
    texts = [tidied(name) for name in names]
    spelled = [_quoted(text) if _needs_quotes(text) else text for text in texts]
    if spelled and not spelled[-1]:
        spelled[-1] = _quoted("")
    return ",".join(spelled)


def shortened(name: str, most: int = LONGEST_NAME) -> str:
    """`name`, or the fullest form of it that has at most `most` letters."""
    return next(_short_forms(name, most))


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Each name short enough to print, and no two alike.

    Long names are shortened so that they still differ, and the same names are numbered.
    """
    forms = {name: list(_short_forms(name, LONGEST_NAME)) for name in names}
    owners = Counter(form for each in forms.values() for form in set(each))
    short = [next((f for f in forms[name] if owners[f] == 1), forms[name][0]) for name in names]
    bearers = Counter(name.casefold() for name in short)
    taken = set(bearers)
    for index, name in enumerate(short):
        if bearers[name.casefold()] > 1:
            short[index] = next(each for each in _numbered(name) if each.casefold() not in taken)
            taken.add(short[index].casefold())
    return tuple(short)


def _numbered(name: str) -> Iterator[str]:
    for number in count(1):
        mark = f" ({number})"
        yield shortened(name, LONGEST_NAME - len(mark)) + mark


def _short_forms(name: str, most: int) -> Iterator[str]:
    """The forms that fit, the best first: with initials, with fewer words, and cut off."""
    if len(name) <= most:
        yield name
        return
    first, *others = name.split()
    if others:
        *middle, last = others
        initials = [_initial(word) for word in middle]
        forms = [
            *([first, *initials[:cut], *middle[cut:], last] for cut in range(1, len(middle) + 1)),
            [first, last],
            [first, *middle, _initial(last)],
            [first, *initials, _initial(last)],
            *[[_initial(first), last]] * (len(last) > LONGEST_SUFFIX),
        ]
        yield from (text for text in map(" ".join, forms) if len(text) <= most)
    parts = clusters(name)
    yield "".join(_first(parts, most - 1)).rstrip() + ELLIPSIS
    end = "".join(reversed(_first(parts[::-1], most // 2 - 1)))
    yield "".join(_first(parts, most // 2)).rstrip() + ELLIPSIS + end.lstrip()


def _first(parts: Sequence[str], most: int) -> Sequence[str]:
    """As many whole clusters as have at most `most` characters."""
    return parts[: sum(length <= most for length in accumulate(map(len, parts)))]


def _initial(word: str) -> str:
    parts = clusters(word)
    has_capitals = word[0].lower() != word[0].upper()  # other scripts have no initials
    return f"{parts[0]}." if len(parts) > 2 and has_capitals else word


def _needs_quotes(name: str) -> bool:
    return bool(re.search(f"""[{SEPARATORS}]|^["“„']""", name))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
