"""The fonts that are installed, in the order in which they are tried."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from .faces import (
    Face,
    all_found,
    family_of,
    fault_of,
    harfbuzz,
    nearest_weight,
    number_in,
)

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
MOST_IN_A_COLLECTION = 100
SANS = re.compile(r"Sans|Gothic|Hei|Arial|Helvetica|Segoe|Nirmala|Leelawadee|PingFang|Geeza")
UNLIKE_OURS = re.compile(r"(?<!Sans )Serif|Mono|Mincho|Ming|Song|Times|Courier|Math|Unifont")
PLACEHOLDERS = re.compile(r"Last ?Resort|Adobe (Blank|NotDef)")  # they claim every letter
NORMAL_WIDTH, BOLD_FROM = 5, 600

Folders = tuple[str, ...]


class Installed(NamedTuple):
    """What is known of a face before it is needed."""

    path: str
    place: int  # in a collection
    family: str
    weights: tuple[int, int]  # the least and the most; they differ if it is variable
    is_slanted: bool
    width: int
    can_shape: bool


def font_folders() -> Folders:
    """Where this system keeps fonts. `KITGEN_FONTS` names other folders in their place."""
    setting = os.environ.get
    if (chosen := setting("KITGEN_FONTS")) is not None:
        return tuple(filter(None, chosen.split(os.pathsep)))
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        local = setting("LOCALAPPDATA") or f"{home}/AppData/Local"
        return f"{setting('WINDIR') or 'C:/Windows'}/Fonts", f"{local}/Microsoft/Windows/Fonts"
    if sys.platform == "darwin":
        downloaded = (f"/System/Library/AssetsV2/com_apple_MobileAsset_Font{k}" for k in (6, 7, 8))
        return "/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts", *downloaded
    shared = ["/usr/share", "/usr/local/share", *setting("XDG_DATA_DIRS", "").split(":")]
    shared.append(setting("XDG_DATA_HOME") or f"{home}/.local/share")
    return *dict.fromkeys(f"{each}/fonts" for each in shared if each), f"{home}/.fonts"


@lru_cache(maxsize=8192)
def system_face(letters: str, weight: int, folders: Folders) -> Face | None:
    """The installed face most like ours in `weight` that has all of `letters`."""
    for font in _ranked(weight, folders):
        listed = _listed_letters(font)
        if all_found(letters, lambda letter, listed=listed: ord(letter) in listed):
            face = _opened(font, _nearest(font, weight))
            if face.covers(letters):
                return face
    return None


@cache
def _ranked(weight: int, folders: Folders) -> list[Installed]:
    def unlikeness(font: Installed) -> tuple[object, ...]:
        nearest = _nearest(font, weight)
        return (
            font.is_slanted,
            not font.can_shape,
            2 if UNLIKE_OURS.search(font.family) else 0 if SANS.search(font.family) else 1,
            abs(font.width - NORMAL_WIDTH),
            (nearest >= BOLD_FROM) != (weight >= BOLD_FROM),
            not font.family.startswith("Noto"),  # one design for all scripts, and well tested
            abs(nearest - weight),
            font.place,
            font.family,
            font.path,
        )

    return sorted(_installed(folders), key=unlikeness)


def _nearest(font: Installed, weight: int) -> int:
    return min(max(weight, font.weights[0]), font.weights[1])


@cache
def _installed(folders: Folders) -> list[Installed]:
    """Files are mapped and not read, so that thousands take little time."""
    found = []
    for path in _files(folders):
        blob = _mapped(path)
        for place in range(min(harfbuzz.Face(blob, 0).count, MOST_IN_A_COLLECTION)):
            face = harfbuzz.Face(blob, place)
            family = family_of(face)
            if fault_of(face) or PLACEHOLDERS.search(family):
                continue
            weights = nearest_weight(face, 1), nearest_weight(face, 1000)
            is_slanted = bool(number_in(face, "head", 44) & 0b10)
            width = number_in(face, "OS/2", 6) or NORMAL_WIDTH
            can_shape = bool({"GSUB", "morx"} & set(face.table_tags))
            found.append(Installed(path, place, family, weights, is_slanted, width, can_shape))
    return found


def _files(folders: Folders) -> Iterator[str]:
    seen = set()
    for top in folders:
        for folder, inner, names in os.walk(top, followlinks=True):
            inner.sort()
            if (real := os.path.realpath(folder)) in seen:
                inner.clear()
                continue
            seen.add(real)
            paths = (os.path.join(folder, name) for name in names)
            yield from (p for p in paths if p.lower().endswith(SUFFIXES) and os.path.isfile(p))


def _mapped(path: str) -> Any:
    try:
        return harfbuzz.Blob.from_file_path(path)
    except (harfbuzz.HarfBuzzError, OSError, ValueError):
        return harfbuzz.Blob(b"")


@cache
def _listed_letters(font: Installed) -> Any:
    return harfbuzz.Face(_mapped(font.path), font.place).unicodes


@cache
def _opened(font: Installed, weight: int) -> Face:
    return Face(font.path, harfbuzz.Face(_mapped(font.path), font.place), weight)
