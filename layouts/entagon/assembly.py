"""The whole Entagon kit as pages."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from ...generator.checks import instance, require
from ...generator.entagon import Deck
from ...print import Page
from ...print.cuts import trimmed
from ...print.page import placed
from ..style import Sheet
from .art.brush import NO_OWN_ART
from .booklets.guide import guide_pages, template_pages
from .booklets.rulebook import rulebook_pages
from .booklets.steps.job import Job
from .box.pages import box_pages
from .kit import Kit, check_types
from .page_plan import PagePlan, page_plan
from .sheets.cut_sheet import one_sided, without_furniture
from .sheets.gons import gon_pages, require_room
from .sheets.numbering import numbers_to_print
from .sheets.stickers import sticker_pages
from .sheets.tokens import token_pages
from .suggestions import NO_SUGGESTIONS, Suggestions


def check_fit(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """Raise `PrintError` if a gon is too large for the paper, or a picked gon isn't in `deck`.

    It draws nothing, so it is quick.
    """
    check_types(deck, sheet, kit)
    require_room(deck, sheet.upright, kit)


def kit_pages(
    deck: Deck, sheet: Sheet, kit: Kit, suggestions: Suggestions = NO_SUGGESTIONS
) -> list[Page]:
    """The pages of the parts that `kit` asks for, on upright paper.

    The guide comes first and the rules last. In a duplex job each part begins a sheet. Raises
    `PrintError` if a part needs gons that don't fit. The guide offers the `suggestions`.
    The pages are black and white if either `sheet` or `kit` asks for that.
    """
    check_types(deck, sheet, kit)
    require(instance("suggestions", suggestions, Suggestions))
    return pages_of(kit.parts, deck, sheet, kit, suggestions)


def pages_of(
    parts: Collection[str], deck: Deck, sheet: Sheet, kit: Kit, suggestions: Suggestions
) -> list[Page]:
    """Those of the `kit_pages` that belong to `parts`. The guide still speaks of all of `kit`."""
    # A driver may turn a landscape page either way, which would leave the flip edge to chance.
    sheet = sheet.upright
    if sheet.is_black or kit.brush.black:
        sheet, kit = replace(sheet, ink="black"), replace(kit, ink="black")
    files = iter(numbers_to_print(deck, sheet, kit))
    in_play = kit.in_play(deck)
    makers = {  # in the order of use
        "tiles": lambda: _tile_pages(deck, sheet, kit, files),
        "tokens": lambda: token_pages(in_play, sheet, kit, files),
        "box": lambda: box_pages(deck, sheet, kit),
        "rules": lambda: _like_a_book(rulebook_pages(sheet, kit), sheet, kit),
    }
    made = {part: make() for part, make in makers.items() if part in parts}
    for part in list(made)[:-1]:
        made[part] = _whole_sheets(made[part], kit)
    pages = [page for part in made.values() for page in part]
    if "guide" not in parts:
        return pages
    guide = _guide(Job(deck, sheet, kit, suggestions), {part: len(made[part]) for part in made})
    return _whole_sheets(guide, kit) + pages if pages else guide


def _guide(job: Job, later: dict[str, int]) -> list[Page]:
    """The pages that come before the `later` parts, whose lengths are given."""
    template = template_pages(job)

    def plan_for(length: int) -> PagePlan:
        length += len(template)
        blank = length % 2 if job.kit.duplex else 0
        return page_plan({"guide": length + blank, **later}, job.deck, job.sheet, job.kit)

    return _like_a_book(guide_pages(job, plan_for), job.sheet, job.kit) + template


def _whole_sheets(pages: list[Page], kit: Kit) -> list[Page]:
    """In a duplex job, `pages` end on a back, so that the next part begins on a front."""
    return pages[:-1] + one_sided(pages[-1], kit) if len(pages) % 2 else pages


def cutter_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    """Those of the `kit_pages` that have pieces, as the kit's cutter needs them.

    A laser gets the art that is drawn for black ink, and no rulers or small print to burn. A
    Cricut gets each picture without the paper round it.
    """
    check_types(deck, sheet, kit)
    kit = replace(kit, parts=kit.cut_parts)
    if not kit.machine.takes_pictures:  # its files hold only lines
        kit = replace(kit, art=NO_OWN_ART)
    if kit.machine.engraves:
        return [*map(without_furniture, kit_pages(deck, sheet, replace(kit, ink="black")))]
    pages = kit_pages(deck, sheet, kit)
    return [*map(trimmed, pages)] if kit.machine.takes_pictures else pages


def _like_a_book(pages: list[Page], sheet: Sheet, kit: Kit) -> list[Page]:
    """`pages` with every back turned upside down, if the printer flips on the short edge.

    Such a printer turns them over again, so that they read like a book.
    """
    if kit.duplex != "short":
        return pages
    paper = sheet.paper
    # Turned about the middle of the printable area, since opposite margins may differ.
    at = 2 * paper.inner_corner + complex(paper.inner_width, paper.inner_height)
    return [
        replace(page, shapes=tuple(placed(page.shapes, at, -1))) if index % 2 else page
        for index, page in enumerate(pages)
    ]


def _tile_pages(deck: Deck, sheet: Sheet, kit: Kit, files: Iterator[int]) -> list[Page]:
    if plastic := kit.build.method.plastic:
        return sticker_pages(deck, sheet, kit, plastic, files)
    return gon_pages(deck, sheet, kit, files)
