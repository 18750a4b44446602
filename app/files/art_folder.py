"""A folder with the user's own pictures for Entagon."""

from __future__ import annotations

import hashlib
import math
import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from PIL import Image, ImageOps

from ...generator.i18n import N_
from ...print.bitmap import Bitmap
from ..errors import Findings, conflict, missing, unreadable
from .photos import SAVE_AS, upright_rgb
from .picture_kinds import MOST_BYTES, SUFFIXES
from .text import files_in, read_bytes

WIDEST_PIXELS = 1700  # 600 dpi on the usual gon, and 150 on the largest
HEIGHT_PER_WIDTH = math.sqrt(3) / 2  # of a gon


@dataclass(frozen=True)
class Photo:
    """The middle of a picture, as wide and high as a gon."""

    bitmap: Bitmap
    digest: str  # of its file


class ArtFolder(NamedTuple):
    """What a folder holds. Both tables go by the pictures' names."""

    paths: dict[str, Path]
    photos: dict[str, Photo]
    strays: list[Path]  # pictures with other names

    @property
    def checksum(self) -> str:
        """Eight letters that change with any of its pictures."""
        digests = sorted((name, photo.digest) for name, photo in self.photos.items())
        return hashlib.sha256(repr(digests).encode()).hexdigest()[:8]


# A kit reads its options again for each command that it suggests, and decoding is slow.
_in_use = WeakValueDictionary[str, Photo]()


def read_art_folder(folder: Path, names: Collection[str]) -> ArtFolder:
    """The pictures with these `names`, in any case. At least one must be there."""
    files = [path for path in files_in(folder) if not path.name.startswith(".")]
    findings = Findings()
    paths, photos = {}, {}
    for name in names:
        with findings.noting():
            if path := _file_for(name, files):
                paths[name], photos[name] = path, _photo(path)
    findings.raise_any()
    if not paths:
        cause = N_("{path} has no picture with a name that kitgen knows.")
        way_out = N_("Name each one of {names}, as in gate.jpg.")
        raise missing("art", cause, way_out, path=folder, names=", ".join(names))
    strays = [path for path in files if _is_picture(path) and path not in paths.values()]
    return ArtFolder(paths, photos, strays)


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _file_for(name: str, files: list[Path]) -> Path | None:
    """Where Windows hides the suffix, people type it again, as in gate.png.png."""
    named = [path for path in files if path.name.split(os.extsep)[0].strip().lower() == name]
    pictures = list(filter(_is_picture, named))
    if len(pictures) > 1:
        cause = N_("{first} and {second} are both the picture “{name}”.")
        facts = {"first": pictures[0], "second": pictures[1], "name": name}
        raise conflict("art", cause, N_("Rename or remove one."), **facts)
    if named and not pictures:
        cause = N_("{path} is a kind of file that kitgen can't use as a picture.")
        raise unreadable("art", cause, SAVE_AS, path=named[0])
    return pictures[0] if pictures else None


def _photo(path: Path) -> Photo:
    data = read_bytes(path, MOST_BYTES)
    digest = hashlib.sha256(data).hexdigest()
    if photo := _in_use.get(digest):
        return photo
    image = upright_rgb(data, path, WIDEST_PIXELS)
    width = min(WIDEST_PIXELS, image.width, int(image.height / HEIGHT_PER_WIDTH))
    size = width, math.ceil(width * HEIGHT_PER_WIDTH)
    photo = _in_use[digest] = Photo(
        Bitmap.of(ImageOps.fit(image, size, Image.Resampling.LANCZOS)), digest
    )
    return photo
