"""What is in the folder already: files of an earlier run, and files that are somebody else's."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from ...generator.errors import Problem
from ..errors import would_replace
from .delivery import has_content, suffix_of

END_BYTES = 1 << 18  # of a file, this much is read at each end
MOST_NAMED = 12

# What our writers leave in a file. Most editors drop it, which makes an edited file its editor's.
MARKS = {
    "svg": rb'(?s)\A<\?xml [^>]*>\s<svg baseProfile="full" .*?(<desc>kitgen |'
    rb'<g id="[^"]+" inkscape:groupmode="layer" inkscape:label="[^"]+" stroke-linecap="round")',
    "png": rb"tEXtSoftware\0kitgen",
    "dxf": rb"\$TDUPDATE\n 40\n2451545\.0\n",
    "pdf": rb"(?s)\A%PDF[^\n]*\n%[^\n]* ReportLab (?=.*/Creator \(kitgen)(?!.*%%EOF.*%%EOF)",
    "json": rb'\A\{\s*"format": "kitgen ',
    "3mf": rb"kitgen\Z",
    "stl": rb"\Akitgen, ",
}


def is_ours(path: Path) -> bool:
    """Whether kitgen wrote this file, as far as its content tells."""
    mark = MARKS.get(suffix_of(path))
    try:
        if mark is None or not path.is_file():
            return False
        with path.open("rb") as file:
            ends = file.read(END_BYTES)
            file.seek(max(len(ends), path.stat().st_size - END_BYTES))
            return bool(re.search(mark, ends + file.read()))
    except OSError:
        return False


def sparing_others(
    files: Iterable[tuple[Path, bytes]], named: Collection[Path], inputs: Collection[Path]
) -> Iterator[tuple[Path, bytes]]:
    """`files`, unless one would replace an input, or something that the user hasn't `named`.

    Without being named, only our own sheets are replaced: a saved file may be the only copy.
    """
    for path, data in files:
        check_not_read([path], inputs)
        if path not in named and path.is_file() and not has_content(path, data):
            way_out = "Move it, or choose another name."
            if not is_ours(path):
                cause = "{path} would be replaced, and it isn't a file as kitgen wrote it."
                raise would_replace(None, cause, way_out, path=path)
            if suffix_of(path) == "json":
                cause = "{path} would be replaced, and it may be the only copy of what it holds."
                raise would_replace(None, cause, way_out, path=path)
        yield path, data


def check_not_read(paths: Iterable[Path], inputs: Collection[Path]) -> None:
    """Refuse to write any of the `inputs`, under whichever name."""
    for path in paths:
        if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
            cause = "{path} is read to make this, so it can't be written too."
            raise would_replace(None, cause, "Choose another name.", path=path)


def leftovers(targets: Iterable[Path], written: Collection[Path]) -> list[Path]:
    """Files of ours that pass for a part of one of `targets`, but were not `written` now."""
    fresh = {_identity(path) for path in written}
    folders: dict[Path, list[str]] = {}
    found: dict[Path, None] = {}
    for target in targets:
        if target.parent not in folders:
            folders[target.parent] = _names_in(target.parent)
        tags = {"", "-answers", "-cover", *(_tag(target, path.name) for path in written)} - {None}
        for name in folders[target.parent]:
            if _tag(target, name) in tags:
                found[target.with_name(name)] = None
    return [path for path in found if _identity(path) not in fresh and is_ours(path)]


def leftovers_doubt(paths: Sequence[Path]) -> Problem:
    """The warning that names `paths`."""
    names = ", ".join(map(str, paths[:MOST_NAMED]))
    if len(paths) > MOST_NAMED:
        names += f" and {len(paths) - MOST_NAMED} more"
    cause = "Left from an earlier run, and no part of this one: {names}."
    return Problem(None, cause, "Remove or move what you no longer need.", names=names)


def _tag(target: Path, name: str) -> str | None:
    """What `name` adds to the name of `target`, without page numbers. None if it is unrelated."""
    if not (name.startswith(target.stem) and name.endswith(target.suffix)):
        return None
    added = name[len(target.stem) : -len(target.suffix)]
    if added and not added.startswith("-"):
        return None
    return added if suffix_of(target) == "pdf" else re.sub(r"-[1-9][0-9]*(?=-|$)", "", added)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder), key=lambda name: (len(name), name))  # 9 before 10
    except OSError:
        return []


def _identity(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))
