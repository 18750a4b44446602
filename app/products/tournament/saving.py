"""A round's sheets and its saved tournament on the disk, and what the terminal says of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ...errors import would_replace
from ...files.delivery import Delivery, check_folder, free_name, suffix_of
from ...files.earlier import leftovers, sparing_others
from ...files.saved_json import TOURNAMENT_FORMAT
from ...files.text import as_path, decoded, read_bytes
from ...options.quoting import file_argument
from .round_sheets import RoundSheets
from .saved import MOST_BYTES, SavedTournament


def parted(targets: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Those for the saved tournament, and those for pages."""
    saved = [path for path in targets if suffix_of(path) == "json"]
    return saved, [path for path in targets if path not in saved]


def check_no_results(paths: Iterable[Path]) -> None:
    """Refuse to replace a tournament that has been played in, even a damaged one."""
    for path in filter(Path.is_file, paths):
        text = decoded(read_bytes(path, MOST_BYTES))
        if TOURNAMENT_FORMAT in text and re.search(r'"winner"\s*:\s*"', text):
            cause = "{path} holds a tournament's results, which would be lost."
            way_out = "Go on with `kitgen next-round {file}`, or choose another name."
            raise would_replace(None, cause, way_out, path=path, file=file_argument(str(path)))


def deliver(
    sheets: RoundSheets, saved: Sequence[Path], pages: Sequence[Path], usual_pdf: Path | None
) -> tuple[list[Path], list[Path]]:
    """Write all or nothing. Gives the files written, and those left from an earlier run."""
    inputs = [as_path("path", name) for name in sheets.options.files_read()]
    data = sheets.cup.to_json()
    with Delivery() as delivery:
        delivery.add(sparing_others([(path, data) for path in saved], saved, inputs))
        for path in pages:
            delivery.add(sparing_others(sheets.files(path), pages, inputs))
        if usual_pdf:
            check_folder(Path.cwd())
            delivery.add((free_name(path, pdf), pdf) for path, pdf in sheets.files(usual_pdf))
    return delivery.paths, leftovers(pages, delivery.paths)


def round_lines(cup: SavedTournament, path: Path | None) -> Iterator[str]:
    """Who sits where, and the command to type next; or the champion."""
    current = cup.swiss.current
    if not current:
        yield f"The champion is {cup.champion}."
        return
    for match in current.matches:
        kind = " (friendly)" if match.is_friendly else ""
        yield f"  Table {match.table}{kind}: {', '.join(cup.named(match.seats))}"
    sitting_out = "Sits out" if cup.swiss.history.is_play_off else "Free round, with a point"
    for label, names in (
        (sitting_out, cup.named(current.free)),
        ("Straight to the next round", cup.named(current.waiting)),
        ("Absent", cup.missed),
    ):
        if names:
            yield f"  {label}: {', '.join(names)}"
    if path:
        tables = "each table"
        if len(current.counted) < len(current.matches):
            tables += " that isn't friendly"
        winners = ' --won "NAME"' * min(len(current.counted), 2)
        more = " ..." if len(current.counted) > 2 else ""
        yield f"When it is played, give the winner of {tables}:"
        yield f"  kitgen next-round {file_argument(str(path))}{winners}{more}"
