"""Half-size pages in the order that makes a booklet, once the sheets are folded and stapled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..generator.i18n import N_
from ..print import Page, Paper, PrintError
from ..print.errors import Problem
from ..print.page import Duplex, placed
from ..print.paper import NARROWEST_INSIDE_MM, SIDES_MM
from .i18n import tr
from .unique_ids import with_distinct_ids

PAGES_PER_SHEET = 4
FLIP: Duplex = "short"  # a sideways sheet turns over like the leaf of a book


class _WideHalf(Paper):
    """A booklet page that is wider than high. It is never turned: the fold fixes its top."""

    @property
    def upright(self) -> Paper:
        return self


def half_of(paper: Paper) -> Paper:
    """The paper of one page. Its left and right margins are alike, since either may be outside."""
    short, long = sorted((paper.width, paper.height))
    top, right, bottom, left = paper.margins
    sides = max(left, right)
    if long / 2 < SIDES_MM[0] or long / 2 - 2 * sides < NARROWEST_INSIDE_MM:
        cause = N_("Half of {paper} is too small for a page of a {@booklet}.")
        way_out = N_("Use a larger {@paper}, or a smaller {@margin}.")
        raise PrintError.of(Problem("booklet", cause, way_out, code="no-room", paper=paper.name))
    half = _WideHalf if long / 2 > short else Paper
    return half(long / 2, short, (top, sides, bottom, sides))


def missing_pages(count: int) -> int:
    """How many more pages fill the last sheet."""
    return -count % PAGES_PER_SHEET


def imposed(pages: Sequence[Page]) -> Iterator[Page]:
    """Front and back of each sheet, the outermost first. `pages` must fill their sheets."""
    assert not missing_pages(len(pages))
    sheets = len(pages) // PAGES_PER_SHEET
    for side in range(2 * sheets):
        early, late = pages[side], pages[-1 - side]
        is_back = side % 2 == 1
        left, right = (early, late) if is_back else (late, early)
        if is_back:
            name = tr("Sheet {number} of {total}, back", number=side // 2 + 1, total=sheets)
        else:
            name = tr("Sheet {number} of {total}, front", number=side // 2 + 1, total=sheets)
        on_left, on_right = with_distinct_ids([left.shapes, right.shapes])
        shapes = (*on_left, *placed(on_right, left.width))
        yield Page(2 * left.width, left.height, shapes, name, pages[0].command, left.is_black)
