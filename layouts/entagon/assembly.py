"""The whole Entagon kit as pages."""

from __future__ import annotations

from dataclasses import replace

from ...generator.entagon import Deck
from ...print import Page
from ..style import Sheet
from .booklets.guide import guide_pages
from .booklets.rulebook import rulebook_pages
from .kit import PARTS, Kit
from .sheets.gons import one_sided, tile_pages
from .sheets.tokens import token_pages


def kit_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    """The parts that `kit` asks for: cut sheets first, so that in a duplex job each begins a sheet of paper."""
    sheet = replace(sheet, paper=sheet.paper.upright)
    makers = {
        "tiles": lambda: tile_pages(deck, sheet, kit),
        "tokens": lambda: token_pages(deck, sheet, kit),
        "rules": lambda: rulebook_pages(sheet, kit),
        "guide": lambda: guide_pages(deck, sheet, kit),
    }
    pages: list[Page] = []
    for part in (part for part in PARTS if part in kit.parts):
        if len(pages) % 2:
            pages[-1:] = one_sided(pages[-1], kit)
        pages += makers[part]()
    return pages
