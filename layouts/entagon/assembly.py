"""The whole Entagon kit as pages."""

from __future__ import annotations

from dataclasses import replace

from ...generator.checks import instance, require
from ...generator.entagon import Deck
from ...print import Page
from ..style import Sheet
from .arguments import check_types
from .booklets.guide import guide_pages
from .booklets.rulebook import rulebook_pages
from .booklets.steps.job import Job
from .kit import PARTS, Kit
from .sheets.cut_sheet import one_sided
from .sheets.gons import checked_packing, gon_pages
from .sheets.stickers import sticker_pages
from .sheets.tokens import token_pages
from .suggestions import NO_SUGGESTIONS, Suggestions


def check_fit(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """Raise `PrintError` if a gon is too large for the paper, or a picked gon isn't in `deck`.

    It draws nothing, so it is quick.
    """
    check_types(deck, sheet, kit)
    checked_packing(deck, sheet.upright, kit)


def kit_pages(
    deck: Deck, sheet: Sheet, kit: Kit, suggestions: Suggestions = NO_SUGGESTIONS
) -> list[Page]:
    """The pages of the parts that `kit` asks for, on upright paper.

    Cut sheets come first, and in a duplex job each part begins a sheet of paper. Raises
    `PrintError` if a part needs gons that don't fit. The guide offers the `suggestions`.
    The pages are black and white if either `sheet` or `kit` asks for that.
    """
    check_types(deck, sheet, kit)
    require(instance("suggestions", suggestions, Suggestions))
    # A driver may turn a landscape page either way, which would leave the flip edge to chance.
    sheet = sheet.upright
    if sheet.is_black or kit.brush.black:
        sheet, kit = replace(sheet, ink="black"), replace(kit, ink="black")
    makers = {
        "tiles": lambda: _tile_pages(deck, sheet, kit),
        "tokens": lambda: token_pages(deck, sheet, kit),
        "rules": lambda: rulebook_pages(deck, sheet, kit),
        "guide": lambda: guide_pages(Job(deck, sheet, kit, suggestions)),
    }
    pages: list[Page] = []
    for part in PARTS:
        if part not in kit.parts:
            continue
        if len(pages) % 2:
            pages[-1:] = one_sided(pages[-1], kit)
        pages += makers[part]()
    return pages


def _tile_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    if plastic := kit.build.method.plastic:
        return sticker_pages(deck, sheet, kit, plastic)
    return gon_pages(deck, sheet, kit)
