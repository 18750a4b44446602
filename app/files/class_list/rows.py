"""The rows that a user names, such as `2-5,7`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from ....generator.checks import refusal
from ....generator.i18n import N_
from ...errors import InputError


def row_ranges(text: str) -> list[range]:
    """The ranges in `text`. Anything else in it is refused."""
    items = re.findall("[^,; ]+", re.sub(" *[-–] *", "-", text))
    spans = [re.fullmatch("([0-9]{1,7})(?:-([0-9]{1,7}))?", item) for item in items]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if not ranges or len(ranges) < len(spans) or not all(ranges):
        way_out = N_("Use numbers and ranges with commas between them, such as 2-5,7.")
        raise InputError.of(refusal("rows", text, way_out))
    return ranges


def spelled(numbers: Sequence[int]) -> str:
    """As `row_ranges` reads them."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
