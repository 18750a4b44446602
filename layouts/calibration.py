"""A two-sided sheet that measures a printer's scale, and how far its second side lands from its first."""

from __future__ import annotations

from dataclasses import replace

from ..print import Page, Printer
from ..print.page import Group, Shape, placed
from ..print.printer import LARGEST_OFFSET_MM
from ..print.shapes import line, stroked
from .flow import booklet_page, masthead, numbered, prose, stack
from .ruler import ruler
from .style import ALERT, BOLD, FINE, INK, SMALL, SOFT_INK, Sheet
from .typeset import centred, label

REACH = int(LARGEST_OFFSET_MM)
ARM_MM = 20.0  # from the middle of the page to each scale


def calibration_pages(
    sheet: Sheet, flip: str = "long", printer: Printer | None = None
) -> list[Page]:
    """With `printer`, its corrections are applied, so that a right one reads 0 and 100."""
    printer, sheet = printer or Printer(), replace(sheet, paper=sheet.paper.upright)
    centre = complex(sheet.paper.width, sheet.paper.height) / 2
    steps = (
        f"Print both pages on one sheet, at *actual size*, flipping on the *{flip} edge*.",
        "*Scale.* Measure the two 100 mm rulers on the front with a real ruler, X across and Y down. "
        "If they are off, add what you measured to your command, as in *--scale 99.5 100.2*.",
        "*Offset.* Hold the sheet against a light, with the front towards you. Read where the back's red lines "
        "cross the scales X and Y, and add the two readings with their signs, as in *--offset -1.5 0.5*.",
        "To check, print this sheet again with those flags: it should now read 100 and 0.",
    )
    head = masthead("Calibration", "Front: look at this side")
    text = stack(
        head, *(numbered(number, prose(step, width=178)) for number, step in enumerate(steps, 1))
    )
    front = booklet_page(text, sheet, "Calibration · front", "Front")
    back = booklet_page(
        masthead("Calibration", "Back: turn this side to the light"),
        sheet,
        "Calibration · back",
        "Back",
    )
    # Seen through the paper, one axis of the back is mirrored. Each scale counts the way that its fault is undone.
    x_sign, y_sign = (1, -1) if flip == "long" else (-1, 1)
    gauges = [
        _scale("X", -1j * ARM_MM, x_sign, 1j),
        _scale("Y", -ARM_MM, 1j * y_sign, 1),
        *placed(
            [ruler(), label("X: across", 50 + 4j, SMALL, BOLD, align="centre")],
            -46 + 72j * min(1, centre.imag / 135),
        ),
        *placed(
            [ruler(), label("Y: down", 50 + 4j, SMALL, BOLD, align="centre")],
            min(60, sheet.paper.inner_width / 2 - 6) + 50j,
            -1j,
        ),
    ]
    cross = stroked(ALERT, 0.3, line(-34, 34), line(-34j, 34j))._replace(id="pointer")
    pages = ((front, gauges, False), (back, [cross], True))
    return [
        replace(
            page,
            shapes=page.shapes
            + printer.corrected(replace(page, shapes=tuple(placed(more, centre))), second).shapes,
        )
        for page, more, second in pages
    ]


def _scale(name: str, zero: complex, along: complex, across: complex) -> Shape:
    """Half-millimetre ticks, with readings that rise in the direction `along`."""
    lengths = {
        half: 5 if half % 4 == 0 else 3.5 if half % 2 == 0 else 2
        for half in range(-2 * REACH, 2 * REACH + 1)
    }
    ticks = [
        line(zero + along * half / 2, zero + along * half / 2 - across * size)
        for half, size in lengths.items()
    ]
    readings = []
    for mm in range(-REACH, REACH + 1, 2):
        beyond = 7 + 2.6 * (
            mm % 4 == 2 and name == "X"
        )  # staggered, so that neighbours don't touch
        readings.append(
            centred(f"{mm:+}" if mm else "0", zero + along * mm - across * beyond, FINE)
        )
    title = centred(
        name, zero - across * 2.5 + (13 if name == "X" else 13j), SMALL * 1.6, colour=SOFT_INK
    )
    return Group((stroked(INK, 0.1, *ticks), *readings, title), id=f"scale-{name.lower()}")
