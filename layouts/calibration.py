"""A two-sided sheet that measures a printer's scale, and how far off its second side lands."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..generator.checks import instance, one_of, require
from ..print import Page, Printer
from ..print.page import Group, Shape, placed
from ..print.printer import LARGEST_OFFSET_MM
from ..print.shapes import line, stroked
from .flow import booklet_page, masthead, numbered_steps, stack
from .ruler import RULER_MM, ruler
from .style import ALERT, BOLD, FINE, INK, SMALL, SOFT_INK, Sheet
from .typeset import centred, label
from .words import dotted, tr, translatable

REACH_MM = int(LARGEST_OFFSET_MM)  # of a scale, either way from its zero
ARM_MM = 20.0  # from the middle of the page to each scale
POINTER_MM = 34  # from the middle of the page to each end of the back's cross
READING_MM = 7  # from a scale's edge to its numbers
STAGGER_MM = 2.6  # further for every other number, where neighbours would touch


class Flip(NamedTuple):
    """Seen through the paper, one axis of the back is mirrored.

    Each scale counts the way that its fault is undone: `x_rises` and `y_rises` are those ways.
    """

    first_step: str
    x_rises: complex
    y_rises: complex


FLIPS = {
    "long": Flip(
        translatable(
            "Print both pages on one sheet, at *actual size*, flipping on the *long edge*."
        ),
        x_rises=1,
        y_rises=-1j,
    ),
    "short": Flip(
        translatable(
            "Print both pages on one sheet, at *actual size*, flipping on the *short edge*."
        ),
        x_rises=-1,
        y_rises=1j,
    ),
}


def calibration_pages(
    sheet: Sheet, flip: str = "long", printer: Printer | None = None
) -> list[Page]:
    """The front and the back. With `printer`'s corrections, a right one reads 0 and 100."""
    printer = Printer() if printer is None else printer
    require(
        instance("sheet", sheet, Sheet),
        one_of("flip", flip, FLIPS),
        instance("printer", printer, Printer),
    )
    sheet = sheet.upright
    arms = (line(-end, end) for end in (POINTER_MM, 1j * POINTER_MM))
    pointer = stroked(ALERT, 0.3, *arms)
    return [
        _with_gauges(_front(sheet, FLIPS[flip]), _gauges(sheet, FLIPS[flip]), printer),
        _with_gauges(_back(sheet), [pointer._replace(id="pointer")], printer, second_side=True),
    ]


def _front(sheet: Sheet, flip: Flip) -> Page:
    steps = numbered_steps(
        tr(flip.first_step),
        tr(
            "*Scale.* Measure the two 100 mm rulers on the front with a real ruler, X across and "
            "Y down. If they are off, add what you measured to your command, as in "
            "*--scale 99.5 100.2*."
        ),
        tr(
            "*Offset.* Hold the sheet against a light, with the front towards you. Read where the "
            "back's red lines cross the scales X and Y, and add the two readings with their "
            "signs, as in *--offset -1.5 0.5*."
        ),
        tr("To check, print this sheet again with those flags: it should now read 100 and 0."),
    )
    head = masthead(tr("Calibration"), tr("Front: look at this side"))
    caption = dotted(tr("Calibration"), tr("front"))
    return booklet_page(stack(head, *steps), sheet, caption, tr("Front"))


def _back(sheet: Sheet) -> Page:
    head = masthead(tr("Calibration"), tr("Back: turn this side to the light"))
    return booklet_page(head, sheet, dotted(tr("Calibration"), tr("back")), tr("Back"))


def _with_gauges(
    page: Page, gauges: list[Shape], printer: Printer, second_side: bool = False
) -> Page:
    """Only the gauges are corrected, and they are drawn about the middle of the page."""
    middle = complex(page.width, page.height) / 2
    alone = replace(page, shapes=tuple(placed(gauges, middle)))
    return replace(page, shapes=page.shapes + printer.corrected(alone, second_side).shapes)


def _gauges(sheet: Sheet, flip: Flip) -> list[Shape]:
    # On small paper the rulers move towards the middle.
    level_ruler_at = complex(-46, 72 * min(1, sheet.paper.height / 2 / 135))
    upright_ruler_at = complex(min(60, sheet.paper.inner_width / 2 - 6), RULER_MM / 2)
    return [
        _scale("X", zero=-1j * ARM_MM, rises=flip.x_rises, across=1j),
        _scale("Y", zero=-ARM_MM, rises=flip.y_rises, across=1),
        *placed(_named_ruler(tr("X: across")), level_ruler_at),
        *placed(_named_ruler(tr("Y: down")), upright_ruler_at, -1j),
    ]


def _named_ruler(name: str) -> list[Shape]:
    under_middle = complex(RULER_MM / 2, 4)
    return [ruler(), label(name, under_middle, SMALL, BOLD, align="centre")]


def _scale(name: str, zero: complex, rises: complex, across: complex) -> Shape:
    """Half-millimetre ticks, with readings that grow in the direction `rises`."""
    is_level = not rises.imag
    ticks = []
    for halves in range(-2 * REACH_MM, 2 * REACH_MM + 1):
        foot = zero + rises * halves / 2
        ticks.append(line(foot, foot - across * _tick_length(halves)))
    readings = []
    for mm in range(-REACH_MM, REACH_MM + 1, 2):
        is_staggered = is_level and mm % 4 == 2
        beyond = READING_MM + STAGGER_MM if is_staggered else READING_MM
        text = f"{mm:+}" if mm else "0"
        readings.append(centred(text, zero + rises * mm - across * beyond, FINE))
    past_the_end = 13 if is_level else 13j
    title = centred(name, zero - across * 2.5 + past_the_end, SMALL * 1.6, colour=SOFT_INK)
    return Group((stroked(INK, 0.1, *ticks), *readings, title), id=f"scale-{name.lower()}")


def _tick_length(halves: int) -> float:
    if halves % 4 == 0:
        return 5
    return 3.5 if halves % 2 == 0 else 2
