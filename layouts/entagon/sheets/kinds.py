"""The kind of cut sheet that a kit needs."""

from __future__ import annotations

from ...style import Sheet
from ..kit import Kit
from .cut_sheet import CutSheet
from .marked_sheet import MarkedSheet
from .picture_sheet import PictureSheet


def cut_sheet_for(sheet: Sheet, kit: Kit) -> CutSheet:
    """A picture, a sheet with marks, or a plain one."""
    if kit.machine.takes_pictures:
        return PictureSheet(sheet, kit)
    return MarkedSheet(sheet, kit) if kit.has_marks else CutSheet(sheet, kit)
