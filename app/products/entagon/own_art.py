"""The option `art`: a folder of the user's own pictures.

Commands and saved files name it as `folder@checksum`, so that other pictures are never taken for
the same ones.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ....generator.errors import Problem
from ....generator.i18n import N_
from ....layouts.entagon.art.brush import NO_OWN_ART, OwnArt
from ....layouts.entagon.kit import Kit
from ....print.lengths import MM_PER_INCH
from ...errors import BAD_INPUT, conflict
from ...files.text import as_path
from ...options.option import ANY_FILE, FormField, Group, Option

if TYPE_CHECKING:
    from ...files.art_folder import ArtFolder

LEAST_DPI = 150
WITH_CHECKSUM = re.compile(r"(.*?)(?:@([0-9a-f]{8}))?", re.DOTALL)

ART = Option(
    "art",
    lambda text: text.strip() and str(Path(text.strip())),
    f"A folder with your own pictures, named {', '.join(OwnArt._fields)}; any may be missing. "
    "JPEG, PNG, WebP, TIFF, BMP or GIF, of up to 50 MB and 70 million pixels each.",
    "FOLDER",
    default="",
    files=ANY_FILE,
    form=FormField(
        N_("Your own pictures"),
        N_("Each is cut to a triangle, so keep what matters in the middle and low down."),
        choices={
            "gate": N_("Warp gate"),
            "station": N_("Space station"),
            "asteroids": N_("Asteroid field"),
            "empty": N_("Empty sector"),
            "back": N_("Backs of the triangles"),
        },
        kind="pictures",
        accept="image/*",
    ),
    group=Group.GAME,
)


def read_art(text: str) -> ArtFolder:
    """The folder that `text` names. If that has a checksum, the pictures must still fit it."""
    from ...files.art_folder import read_art_folder

    name, checksum = _parts(text)
    folder = read_art_folder(as_path(ART.name, name), OwnArt._fields)
    if checksum and checksum != folder.checksum:
        cause = N_("The pictures in {path} aren't those that this kit was made with.")
        way_out = N_("To use them all the same, leave out the @ and what follows it.")
        raise conflict(ART.name, cause, way_out, path=name)
    return folder


def folder_of(text: str) -> str:
    """`text` without its checksum."""
    return _parts(text)[0]


def pinned(text: str, folder: ArtFolder) -> str:
    """`text` with the checksum of what its folder holds."""
    return f"{folder_of(text)}@{folder.checksum}"


def found_again(text: str, saved: Path | None) -> str:
    """Where the very same pictures are now: as named, or beside the `saved` file. Else nothing."""
    beside = saved.parent if saved else Path()
    for place in (Path(text), beside / text, beside / Path(text).name):
        with suppress(*BAD_INPUT):
            read_art(str(place))
            return str(place)
    return ""


def lost_art(text: str, saved: object) -> Problem:
    """The warning that a reprint lacks its pictures."""
    cause = N_(
        "{saved} was made with your own pictures, from {name}. They aren't here or have changed, "
        "so these sheets have kitgen's."
    )
    name = Path(folder_of(text)).name or "."
    return Problem(ART.name, cause, N_("Choose them again with {@art}."), saved=saved, name=name)


def own_art(folder: ArtFolder | None) -> OwnArt:
    """Its pictures, for a `Kit`."""
    if not folder:
        return NO_OWN_ART
    return OwnArt(**{name: photo.bitmap for name, photo in folder.photos.items()})


def art_doubts(folder: ArtFolder | None, kit: Kit) -> Iterator[Problem]:
    """Pictures that will print badly, or not at all."""
    if not folder:
        return
    for name, photo in folder.photos.items():
        width, height = _pixels_needed(name, kit)
        if photo.bitmap.width < width:
            cause = N_("{path} is too coarse, and will print blurred.")
            way_out = N_("It needs at least {width} × {height} pixels.")
            facts = {"path": folder.paths[name], "width": width, "height": height}
            yield Problem(ART.name, cause, way_out, code="coarse", **facts)
    for path in folder.strays[:1]:
        cause = N_("{path} has no name that kitgen knows, so it is unused.")
        way_out = N_("Name each one of {names}, as in gate.jpg.")
        yield Problem(ART.name, cause, way_out, path=path, names=", ".join(OwnArt._fields))
    if "back" in folder.paths and not kit.backing.are_printed:
        cause = N_("This kit has no printed backs, so {path} is on no gon.")
        way_out = "" if kit.build.method.plastic else N_("Add {@backs:duplex}.")
        yield Problem(ART.name, cause, way_out, code="unused", path=folder.paths["back"])
    if kit.is_engraved or "engrave" in kit.layers:
        cause = N_("A cutter's files hold only lines, so they have kitgen's art and not your own.")
        yield Problem(ART.name, cause, code="unused")


def _pixels_needed(name: str, kit: Kit) -> tuple[int, int]:
    """The back's is shown three times, each from a corner to the centre."""
    side = kit.build.side + 2 * math.sqrt(3) * (kit.gon_bleed or 0)
    width = math.ceil(side * (2 / 3 if name == "back" else 1) * LEAST_DPI / MM_PER_INCH)
    return width, math.ceil(width * math.sqrt(3) / 2)


def _parts(text: str) -> tuple[str, str | None]:
    match = WITH_CHECKSUM.fullmatch(text)
    assert match
    return match[1], match[2]
