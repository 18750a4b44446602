"""A two-sided sheet that measures a printer's scale, and how far off its second side lands."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..generator.checks import instance, one_of, require
from ..generator.i18n import N_
from ..print import Page, Printer, PrintError
from ..print.errors import Naming, Problem
from ..print.page import Group, Shape, placed
from ..print.printer import LARGEST_OFFSET_MM
from ..print.shapes import line, stroked
from .flow import (
    booklet_page,
    flow,
    masthead,
    numbered_steps,
    page_scale,
    room,
    set_for,
    stack,
)
from .i18n import dotted, tr, translatable
from .ruler import RULER_MM, ruler
from .style import ALERT, BOLD, FINE, INK, SMALL, SOFT_INK, Sheet
from .typeset import Block, centred, label, legible

REACH_MM = int(LARGEST_OFFSET_MM)  # of a scale, either way from its zero
ARM_MM = 20.0  # from the middle of the page to each scale
POINTER_MM = 30  # from the middle of the page to each end of the back's cross
READING_MM = 7  # from a scale's edge to its numbers
STAGGER_MM = 2.6  # every other number stands this much further out, so that neighbours don't touch
SCALES_REACH_MM = 31  # from the middle of the page to the far side of the scales' numbers
SCALES_BELOW_MM = 22  # from there down to the first place for a ruler
LOWEST_RULER_MM = 72  # from the middle of the page down to the level ruler, on large paper
FURTHEST_RULER_MM = 60  # from the middle of the page across to the upright ruler, at most
RULER_NAME_MM = 5  # under a ruler
BETWEEN_RULERS_MM = 7
CLEAR_MM = 0.5


class _Rulers(NamedTuple):
    """Their length, and where each begins, from the middle of the page."""

    length: int
    level_at: complex
    upright_at: complex


class Flip(NamedTuple):
    """What depends on the edge that the sheet turns over on.

    Seen through the paper, one axis of the back is mirrored. `x_rises` and `y_rises` are the
    directions in which the scales count up, so that a reading is the offset that corrects the
    printer.
    """

    first_step: str
    x_rises: complex
    y_rises: complex


FLIPS = {
    "long": Flip(
        translatable(
            "Print front and back on one sheet, at *actual size*, flipping on the *long edge*."
        ),
        x_rises=1,
        y_rises=-1j,
    ),
    "short": Flip(
        translatable(
            "Print front and back on one sheet, at *actual size*, flipping on the *short edge*."
        ),
        x_rises=-1,
        y_rises=1j,
    ),
}


def calibration_pages(
    sheet: Sheet, flip: str = "long", printer: Printer | None = None
) -> list[Page]:
    """The front and the back. With `printer`'s corrections, a right one reads 0 and 100.

    On small paper the steps follow on a page of their own. Raises `PrintError` if even the gauges
    don't fit.
    """
    printer = Printer() if printer is None else printer
    require(
        instance("sheet", sheet, Sheet),
        one_of("flip", flip, FLIPS),
        instance("printer", printer, Printer),
    )
    sheet = sheet.upright
    arms = (line(-end, end) for end in (POINTER_MM, 1j * POINTER_MM))
    pointer = stroked(ALERT, 0.3, *arms)
    with set_for(sheet):
        front, rulers, steps_apart = _front(sheet, FLIPS[flip], printer)
        back = _back(sheet, printer)
    with legible(sheet.paper, printer.shrinkage):
        gauges = _gauges(FLIPS[flip], rulers)
    return [
        _with_gauges(sheet, front, gauges, printer),
        _with_gauges(sheet, back, [pointer._replace(id="pointer")], printer, second_side=True),
        *steps_apart,
    ]


def _front(sheet: Sheet, flip: Flip, printer: Printer) -> tuple[Page, _Rulers, list[Page]]:
    """The front without its gauges, the places of its rulers, and any pages for the steps."""
    name = tr("Calibration")
    head = masthead(name, tr("Front: look at this side"))
    caption = dotted(name, tr("front"))

    def page(text: Block, rulers: _Rulers) -> Page:
        lowest = rulers.level_at.imag + RULER_NAME_MM
        return booklet_page(_down_to(lowest, text, sheet, printer), sheet, caption, tr("Front"))

    for length in (RULER_MM, RULER_MM // 2):
        rest = _steps_in_form(length, sheet.labels) if sheet.labels else _steps_in_flags(length)
        steps = numbered_steps(tr(flip.first_step), *rest)
        with_steps = stack(head, *steps)
        if rulers := _rulers_under(with_steps, length, sheet, printer):
            return page(with_steps, rulers), rulers, []
        # The smallest sheets have no room for a head; their footer still names the side.
        for text in (head,) if length == RULER_MM else (head, Block([], 0)):
            if rulers := _rulers_under(text, length, sheet, printer):
                apart = flow([masthead(name, tr("What to do")), *steps], sheet, name)
                return page(text, rulers), rulers, apart
    cause = N_("The calibration sheet's scales don't fit within the margins of {paper}.")
    way_out = N_("Use {@paper:A5} or larger, or a smaller {@margin}.")
    raise PrintError.of(Problem("paper", cause, way_out, code="no-room", paper=sheet.paper.name))


def _steps_in_flags(ruler_length: int) -> tuple[str, ...]:
    if ruler_length == RULER_MM:
        measuring = tr(
            "*Scale.* Measure the two 100 mm rulers on the front with a real ruler, X across and "
            "Y down. If they are off, add what you measured to your command, as in "
            "*--scale 99.5 100.2*."
        )
    else:
        measuring = tr(
            "*Scale.* Measure the two 50 mm rulers on the front with a real ruler, X across and "
            "Y down. If they are off, add *twice* what you measured to your command, as in "
            "*--scale 99.5 100.2*."
        )
    return (
        measuring,
        tr(
            "*Offset.* Hold the sheet against a light, with the front towards you. Read where the "
            "back's two lines cross the scales X and Y, and put both readings in your "
            "command, X first, with their signs, as in *--offset -1.5 0.5*."
        ),
        tr(
            "To check, print this sheet again with those flags: it should now read {length} and 0.",
            length=ruler_length,
        ),
    )


def _steps_in_form(ruler_length: int, labels: Naming) -> tuple[str, ...]:
    if ruler_length == RULER_MM:
        measuring = tr(
            "*Scale.* Measure the two 100 mm rulers on the front with a real ruler, X across and "
            "Y down. If they are off, type what you measured under “{field}”, as in *99.5 100.2*.",
            field=labels("scale", ""),
        )
    else:
        measuring = tr(
            "*Scale.* Measure the two 50 mm rulers on the front with a real ruler, X across and "
            "Y down. If they are off, type *twice* what you measured under “{field}”, as in "
            "*99.5 100.2*.",
            field=labels("scale", ""),
        )
    return (
        measuring,
        tr(
            "*Offset.* Hold the sheet against a light, with the front towards you. Read where the "
            "back's two lines cross the scales X and Y, and type both readings under “{field}”, "
            "X first, with their signs, as in *-1.5 0.5*.",
            field=labels("offset", ""),
        ),
        tr(
            "To check, print this sheet again with those numbers: it should now read {length} "
            "and 0.",
            length=ruler_length,
        ),
    )


def _rulers_under(text: Block, length: int, sheet: Sheet, printer: Printer) -> _Rulers | None:
    """Places between `text` and the footer, if the rulers and the scales have room there."""
    paper = sheet.paper
    scale = page_scale(sheet)
    lost = replace(printer, offset=(0, 0)).lost_edge(paper.width, paper.height)
    corner = paper.inner_corner - complex(paper.width, paper.height) / 2
    left = corner.real + lost.real + CLEAR_MM
    right = corner.real + paper.inner_width - lost.real - CLEAR_MM
    top = corner.imag + scale * text.height + lost.imag + 2 * CLEAR_MM
    bottom = corner.imag + scale * room(sheet) - lost.imag
    level = min(LOWEST_RULER_MM, bottom - RULER_NAME_MM)
    upright_end = min(max(length / 2, top + length), level - BETWEEN_RULERS_MM)
    has_room = (
        max(top, left, -right) <= -SCALES_REACH_MM
        and level >= SCALES_BELOW_MM
        and upright_end - length >= top
        and right - left >= length
    )
    if not has_room:
        return None
    level_start = min(max(left, -length / 2), right - length)
    upright_at = complex(min(FURTHEST_RULER_MM, right - RULER_NAME_MM), upright_end)
    return _Rulers(length, complex(level_start, level), upright_at)


def _back(sheet: Sheet, printer: Printer) -> Page:
    head = masthead(tr("Calibration"), tr("Back: turn this side to the light"))
    paper = sheet.paper
    pointer_top = paper.height / 2 + (printer.offset[1] - POINTER_MM) * 100 / printer.scale[1]
    if paper.margins.top + page_scale(sheet) * head.height + 2 * CLEAR_MM > pointer_top:
        head = Block([], 0)  # the footer still names the side
    head = _down_to(POINTER_MM + printer.offset[1], head, sheet, printer)
    return booklet_page(head, sheet, dotted(tr("Calibration"), tr("back")), tr("Back"))


def _down_to(lowest: float, text: Block, sheet: Sheet, printer: Printer) -> Block:
    """`text`, with its height padded to cover gauges that end `lowest` mm below the middle."""
    paper = sheet.paper
    end = paper.height / 2 + lowest * 100 / printer.scale[1] - paper.margins.top
    return Block(text.shapes, end / page_scale(sheet) - 2)


def _with_gauges(
    sheet: Sheet, page: Page, gauges: list[Shape], printer: Printer, second_side: bool = False
) -> Page:
    """`page` with `gauges` about its middle. Only they get the printer's corrections."""
    middle = complex(page.width, page.height) / 2
    alone = sheet.page(placed(gauges, middle))
    return replace(page, shapes=page.shapes + printer.corrected(alone, second_side).shapes)


def _gauges(flip: Flip, rulers: _Rulers) -> list[Shape]:
    return [
        _scale("X", zero=-1j * ARM_MM, rises=flip.x_rises, across=1j),
        _scale("Y", zero=-ARM_MM, rises=flip.y_rises, across=1),
        *placed(_named_ruler(tr("X: across"), rulers.length), rulers.level_at),
        *placed(_named_ruler(tr("Y: down"), rulers.length), rulers.upright_at, -1j),
    ]


def _named_ruler(name: str, length: int) -> list[Shape]:
    under_middle = complex(length / 2, RULER_NAME_MM - 1)
    return [ruler(length), label(name, under_middle, SMALL, BOLD, align="centre")]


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
