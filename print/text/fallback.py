"""Which face prints which cluster: the one asked for, then ours, then the system's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from fontTools.unicodedata import script

from .bundled import WEIGHTS, bundled_path
from .clusters import inked
from .faces import Face, face_at
from .system_fonts import Folders, system_face

SHARED = ("Zyyy", "Zinh", "Zzzz")  # the scripts of spaces, digits, signs and accents
WRITTEN_WITH_HAN = ("Hira", "Kana", "Bopo", "Hang")
BETWEEN_NAMES = ',;"'


def script_of(cluster: str) -> str:
    """Its ISO 15924 code, or nothing if all scripts share it."""
    return next((code for code in map(script, cluster) if code not in SHARED), "")


def faces_for(parts: Sequence[str], paths: Sequence[str], folders: Folders) -> list[Face | None]:
    """A face for each of the clusters `parts`, or None. Those at `paths` are tried first."""
    near = [face_at(path) for path in paths]
    weight = near[0].weight
    near.append(face_at(bundled_path(WEIGHTS[min(WEIGHTS, key=lambda w: abs(w - weight))])))

    def letters(places: Sequence[int]) -> str:
        return "".join(sorted({letter for place in places for letter in parts[place]}))

    def first(text: str, *others: Face | None) -> Face | None:
        return next((face for face in (*near, *others) if face and face.covers(text)), None)

    def any_face(text: str, *others: Face | None) -> Face | None:
        return first(text, *others) or system_face(text, weight, folders)

    chosen: list[Face | None] = [None] * len(parts)
    for phrase in _phrases(parts):
        own = first(letters(phrase))
        # A single rare letter takes only its word to another font, and not the whole line.
        borrowed = own or system_face(letters(phrase), weight, folders)
        for word in _words(phrase):
            face = own or any_face(letters(word), borrowed)
            for place in word:
                chosen[place] = face or any_face(parts[place])
    before = None
    for place, part in enumerate(parts):
        if not script_of(part):
            is_inside = before is not None and before is next(filter(None, chosen[place:]), None)
            if before and is_inside and (part == " " or part[0].isalpha()) and before.covers(part):
                chosen[place] = before
            else:
                after = next(filter(None, chosen[place:]), None)
                # HarfBuzz makes any kind of space from the usual one.
                chosen[place] = any_face(" " if _is_space(part) else part, before, after)
        before = chosen[place]
    return chosen


def _is_space(part: str) -> bool:
    return inked(part).isspace() and part >= " "


def _phrases(parts: Sequence[str]) -> Iterator[list[int]]:
    """The places of the letters of each name, or of each stretch in one way of writing."""
    phrase: list[int] = []
    last = ""
    for place, part in enumerate(parts):
        code = script_of(part)
        code = "Hani" if code in WRITTEN_WITH_HAN else code
        if phrase and (part in BETWEEN_NAMES or code not in ("", last)):
            yield phrase
            phrase = []
        if code:
            phrase.append(place)
            last = code
    if phrase:
        yield phrase


def _words(phrase: list[int]) -> Iterator[list[int]]:
    for _, neighbours in groupby(enumerate(phrase), key=lambda pair: pair[1] - pair[0]):
        yield [place for _, place in neighbours]
