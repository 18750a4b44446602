"""People's names: how a row of them is parted and written, and how namesakes are told apart."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import count

COMMAS = ",，、"
SEMICOLONS = ";；\t\n"  # and what parts names as surely
SEPARATORS = COMMAS + SEMICOLONS
QUOTED = r""" *(?:"((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|'([^']*)') *"""
QUOTED_NAME = re.compile(rf"(?:\A|(?<=[{SEPARATORS}])){QUOTED}(?=[{SEPARATORS}]|\Z)")
LIST_MARK = re.compile(r"^(?:[#(]?\d{1,3}(?:[.):]+ *| +(?:[-–] +)?)(?=[^\W\d])|[-–*•·] +|•)")
LINE_MARK = re.compile(r"^ *(?:\d{1,3}[.)]|[-*•]) +", re.MULTILINE)
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
NAMESAKE_NUMBER = re.compile(r"(?<=.) ?\(\d+\)$")  # as `told_apart` adds it
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")


def tidied(text: str) -> str:
    """With single spaces, each accent joined to its letter, and no marks that pasting leaves."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def first_name_first(name: str) -> str:
    """`Doe, Jo` becomes `Jo Doe`, and `Doe, Jr., Jo` becomes `Jo Doe Jr.`. More commas stay."""
    last, *others = (part.strip() for part in name.split(","))
    given = [part for part in others if not SUFFIX.fullmatch(part)]
    suffixes = filter(SUFFIX.fullmatch, others)
    return name if len(given) > 1 else " ".join([*given, last, *suffixes]).strip()


def split_names(text: str) -> list[str]:
    """The names between semicolons, tabs or line ends; or, if there are none, between commas.

    Quotes keep a name as it is. An empty place is a blank name; at the end it is written `""`,
    as a last comma is a slip.
    """
    return [name if is_quoted else first_name_first(name) for name, is_quoted in _places(text)]


def has_doubtful_comma(text: str) -> bool:
    """Whether a comma might part two players or the halves of one name, as in `Al, Bo; Cy`."""
    commas = {name.count(",") for name, is_quoted in _places(text) if name and not is_quoted}
    return commas not in (set(), {0}, {1})


def _places(text: str) -> list[tuple[str, bool]]:
    """Each name, and whether it stands in quotes."""
    text = re.sub(r"[,;]? *[\r\n]\s*", "\n", text.strip())
    if "\n" in text:
        text = LINE_MARK.sub("", text)
    if not text.strip(SEPARATORS + " "):
        return []
    outside_quotes = QUOTED_NAME.sub("x", text).rstrip(SEPARATORS + " ")
    separators = SEMICOLONS if re.search(f"[{SEMICOLONS}]", outside_quotes) else SEPARATORS
    bare_name = re.compile(f"[^{separators}]*")
    places: list[tuple[str, bool]] = []
    kept = start = 0
    while start <= len(text):
        quoted = QUOTED_NAME.match(text, start)
        found = quoted or bare_name.match(text, start)
        assert found  # a bare name may be empty
        name = "".join(quoted.groups("")).replace('""', '"') if quoted else found[0].strip(", ")
        places.append((tidied(name), bool(quoted)))
        if found[0]:
            kept = len(places)
        start = found.end() + 1
    return places[:kept]


def joined_names(names: Sequence[str]) -> str:
    """The one text that `split_names` parts into `names`, with quotes only where they must be."""
    texts = [tidied(name) for name in names]
    spelled = [_quoted(text) if _needs_quotes(text) else text for text in texts]
    if spelled and not spelled[-1]:
        spelled[-1] = _quoted("")
    return ",".join(spelled)


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Namesakes are numbered in their order. Blank names stay blank."""
    bearers = Counter(name.casefold() for name in names)
    taken = set(bearers)
    apart = []
    for name in names:
        if name and bearers[name.casefold()] > 1:
            numbered = (f"{name} ({number})" for number in count(1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        apart.append(name)
    return tuple(apart)


def _needs_quotes(name: str) -> bool:
    return bool(re.search(f"""[{SEPARATORS}]|^["“„']""", name))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
