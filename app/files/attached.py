"""The saved files that one of our PDFs carries as attachments."""

from __future__ import annotations

import io
import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ...generator.i18n import N_
from ..errors import InputError, unreadable
from .text import read_bytes

MOST_PDF_BYTES = 200_000_000  # the largest batch takes about a third of it
MOST_FILES = 2500  # the games of the largest tournament
MOST_BYTES_IN_ALL = 100_000_000
OUR_NAME = re.compile(r"(board|deck)(-[0-9]+)?\.json")


def named(kind: str, files: Sequence[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each under a name that keeps its place in the order: board.json, or board-01.json."""
    digits = len(str(len(files)))
    for number, data in enumerate(files, 1):
        yield (f"{kind}-{number:0{digits}}.json" if files[1:] else f"{kind}.json"), data


def attached_to(path: Path) -> list[bytes]:
    """In the order of the pages. A PDF that has none is refused."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it remarks on all that it repairs
    data = read_bytes(path, MOST_PDF_BYTES)
    try:
        files = list(_within_limits(PdfReader(io.BytesIO(data)).attachment_list, path))
    except InputError:
        raise
    except Exception:  # a damaged file fails in many ways
        cause = N_("{path} is no PDF, or is damaged or locked.")
        raise unreadable(None, cause, N_("Use the file as kitgen wrote it."), path=path) from None
    if not files:
        cause = N_("{path} carries no board or deck.")
        way_out = (
            "Use the PDF as kitgen wrote it, not a scan or a copy made by printing. "
            "For one from version 1.1 or earlier, type the command in its footer."
        )
        raise unreadable(None, cause, way_out, code="carries-nothing", path=path)
    return files


def _within_limits(attachments: Iterable[Any], path: Path) -> Iterator[bytes]:
    ours = (each for each in attachments if OUR_NAME.match(each.name))
    size = 0
    for count, file in enumerate(sorted(ours, key=lambda each: each.name), 1):
        size += len(file.content)
        if count > MOST_FILES or size > MOST_BYTES_IN_ALL:
            cause = N_("{path} carries more than kitgen ever attaches.")
            raise unreadable(None, cause, N_("Is it the right file?"), path=path)
        yield file.content
