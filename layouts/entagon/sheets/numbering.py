"""The number in the name of each of a cutter's files: that of its page among the cut sheets.

Nothing is drawn, so a sheet and the guide can name a file before it is made.
"""

from __future__ import annotations

import math
from itertools import chain
from typing import NamedTuple

from ....generator.entagon import Deck
from ...style import Sheet
from ..kit import Kit
from .gons import checked_packing
from .stickers import count_sticker_sheets
from .tokens import count_token_sheets


class FileNumbers(NamedTuple):
    """The file numbers of each kind of sheet. A kind that the kit leaves out has none."""

    faces: range  # or stickers
    backs: range
    middle: range
    tokens: range

    @property
    def in_order(self) -> list[int]:
        """The numbers of all kinds, sorted."""
        return sorted(chain(*self))


def file_numbers(deck: Deck, sheet: Sheet, kit: Kit) -> FileNumbers:
    """The numbers for the parts that `kit` asks for, on upright paper.

    Folded sheets aren't allowed for: a machine's sheets are never folded.
    """
    gons = _count_face_sheets(deck, sheet, kit) if "tiles" in kit.parts else 0
    tokens = count_token_sheets(kit.in_play(deck), sheet, kit) if "tokens" in kit.parts else 0
    sides = 2 if kit.backing.are_printed else 1
    first_middle = 1 + sides * gons
    first_token = first_middle + gons * kit.has_middle_layer
    with_blank = 2 if kit.duplex else 1
    return FileNumbers(
        faces=range(1, first_middle, sides),
        backs=range(2, first_middle, sides) if kit.backing.are_printed else range(0),
        middle=range(first_middle, first_token),
        tokens=range(first_token, first_token + with_blank * tokens, with_blank),
    )


def numbers_to_print(deck: Deck, sheet: Sheet, kit: Kit) -> list[int]:
    """The file number to print on each cut sheet, if a machine reads its marks.

    There are none if the kit has only one file, whose name then has no number.
    """
    if not (kit.machine.is_machine and kit.has_marks):
        return []
    numbers = file_numbers(deck, sheet, kit)
    without_file = len(numbers.backs) if kit.duplex and not kit.machine.engraves else 0
    return numbers.in_order if len(numbers.in_order) - without_file > 1 else []


def _count_face_sheets(deck: Deck, sheet: Sheet, kit: Kit) -> int:
    plastic = kit.build.method.plastic
    if plastic:
        return count_sticker_sheets(deck, sheet, kit, plastic)
    return math.ceil(kit.gons_to_make(deck) / len(checked_packing(deck, sheet, kit).slots))
