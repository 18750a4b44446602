"""The first page: what the game is, and what to print it on."""

from __future__ import annotations

from random import Random

from ....generator.entagon.deck import MINUTES_PER_GON
from ....print.page import Shape, placed
from ....print.shapes import blend, circle, filled, rectangle, star, stroked
from ...flow import GAP, GUTTER, WIDTH, columns, columns_that_fit, grid, panel, prose, room, stack
from ...flow import column_width as width_of
from ...i18n import tr
from ...own_words import own_words
from ...style import ACCENT, BLACK, BOLD, GOLD, HEADING, INK, SMALL, SOFT_INK, WHITE
from ...typeset import Block, caption, label
from ..art.brush import MOONLIGHT, SPACE, STARLIGHT, STEEL, Brush
from ..art.galaxy import showpiece_picture
from ..backs import FLIPS
from ..kit import CUT_PARTS
from ..page_plan import CARD, PAPER, PagePlan, page_ranges
from .steps.job import Job

NAME_MM = 29.0
NAME_BASELINE = 33j
TAGLINE_MM = 5.2
TAGLINE_TOP = 38.5j
SIDE_MM = 10  # kept clear of words, at either side of the poster
OWN_TITLE_MM = 17  # the height of the strip for the user's title
LOWEST_GALAXY_MM = 50
ROUNDING_MM = 4

GLOW = "#3b3aa0"
GLOW_RINGS = 28
FAINT_STARS = 70  # of each colour
BRIGHT_STARS = 14

FIGURE_MM = 8.0
FACT_EMS = 8  # the narrowest column for a fact
IN_PANEL_MM = WIDTH - 8
MOST_MINUTES = 90  # a longer time is given in half hours


def cover(job: Job, plan: PagePlan) -> list[Block]:
    """Blocks that fill one page. The poster takes the room that the words leave."""
    below = [*_facts(job), printing_panel(job, plan)]
    height = room(job.sheet) - sum(block.height + GAP for block in below) - GAP
    return [_poster(job, height), *below]


def printing_panel(job: Job, plan: PagePlan) -> Block:
    """Which pages go on what, and how the printer is to be set."""
    width = (IN_PANEL_MM + GUTTER) / max(2, len(plan.stocks)) - GUTTER
    stocks = {stock: page_ranges(numbers) for stock, numbers in plan.stocks.items()}
    cells = [
        stack(
            prose(f"*{tr(stock)}*", width=width),
            prose(f"*{pages}*", width=width, size=HEADING, colour=ACCENT),
            gap=0.4,
        )
        for stock, pages in stocks.items()
    ]
    kit = job.kit
    if list(stocks) == [PAPER] and plan.parts.keys() & CUT_PARTS:
        none = prose(tr("None. You glue the printed sheets to board."), width=width)
        cells.append(stack(prose(f"*{tr(CARD)}*", width=width), none, gap=1.6))
    advice = [tr("Type these page numbers in the print dialog, and choose actual size.")]
    advice.append(tr(FLIPS[kit.duplex].setting) if kit.duplex else tr("Print *one-sided.*"))
    if kit.machine.takes_pictures and kit.cut_parts:
        advice.append(tr("The sheets to cut are the PNG files, which Design Space prints."))
    words = prose(" ".join(advice), width=IN_PANEL_MM, size=SMALL)
    return panel(stack(columns(*cells, width=IN_PANEL_MM), words, gap=1.2))


def rounded_time(minutes: float) -> tuple[float, bool]:
    """An estimate as it is printed, and whether that is in hours."""
    if minutes <= MOST_MINUTES:
        return 5 * max(1, round(minutes / 5)), False
    return round(minutes / 30) / 2, True


def _time(minutes: float) -> str:
    amount, is_hours = rounded_time(minutes)
    return tr("{hours} h", hours=amount) if is_hours else tr("{minutes} min", minutes=amount)


def _facts(job: Job) -> list[Block]:
    deck, kit = job.kit.in_play(job.deck), job.kit
    age = tr("years old, for its strong magnets") if kit.has_magnets else tr("years old")
    facts = (
        (str(deck.players), tr("players")),
        (f"{kit.least_age}+", age),
        (_time(MINUTES_PER_GON * len(deck.gons)), tr("to play, roughly")),
        (_time(job.minutes), tr("to build, roughly")),
    )
    across = 4 if columns_that_fit(4, FACT_EMS) == 4 else 2
    width = width_of(across)
    cells = []
    for figure, words in facts:
        at = complex(width / 2, FIGURE_MM)
        large = label(figure, at, FIGURE_MM, BLACK, INK, "centre", width)
        small = caption(words, width, 1.1 * SMALL, SOFT_INK)
        cells.append(stack(Block([large], 1.1 * FIGURE_MM), small, Block([], 0), gap=0.8))
    return grid(cells, across)


def _poster(job: Job, height: float) -> Block:
    brush, sheet = job.kit.brush, job.sheet
    middle, width = WIDTH / 2, WIDTH - 2 * SIDE_MM
    words = tr("Grow a universe. Mine it. Take it apart.")
    tagline = caption(words, width, TAGLINE_MM, brush.colour(MOONLIGHT, on_white=SOFT_INK))
    top = TAGLINE_TOP.imag + tagline.height + GAP
    own = sheet.title or (tr("Starter kit") if job.kit.starter else "")
    foot = OWN_TITLE_MM if own else SIDE_MM
    height = max(height, top + LOWEST_GALAXY_MM + foot)
    stage = complex(width, height - top - foot)
    centre = complex(middle, top + stage.imag / 2)
    ground = brush.colour(SPACE, on_white=WHITE)
    galaxy = showpiece_picture(job.deck, brush, stage.real, stage.imag, ground)
    ink = brush.colour(WHITE, on_white=INK)
    shapes = [
        *_sky(brush, height, centre, top, foot),
        label("ENTAGON", middle + NAME_BASELINE, NAME_MM, BLACK, ink, "centre", width),
        *placed(tagline.shapes, SIDE_MM + TAGLINE_TOP),
        *placed(galaxy.shapes, centre - stage / 2),
    ]
    if own:
        font = sheet.display_font if sheet.title else BOLD
        at, levels = complex(middle, height - 7), (height - foot, height - GAP)
        colour = brush.colour(GOLD, on_white=ACCENT)
        shapes += own_words(own, at, 1.3 * HEADING, font, colour, width, levels, "centre")
    return Block(shapes, height)


def _sky(brush: Brush, height: float, centre: complex, top: float, foot: float) -> list[Shape]:
    """Space, with a glow round `centre`. No star lies among the words, at the `top` and `foot`."""
    frame = rectangle(0.3, WIDTH - 0.6, height, ROUNDING_MM)
    rng = Random(0)

    def anywhere() -> complex:
        return complex(rng.uniform(5, WIDTH - 5), rng.uniform(top + GAP, height - foot - GAP))

    sparkles = []
    for _ in range(BRIGHT_STARS):
        size = rng.uniform(1, 2.6)
        sparkles.append(star(anywhere(), outer=size, inner=size / 5, points=4))
    if brush.low_ink:
        return [stroked(INK, 0.5, frame), filled(INK if brush.black else STEEL, *sparkles)]
    shapes: list[Shape] = [filled(SPACE, frame)]
    reach = min(WIDTH / 2 - 1, height - centre.imag)
    for ring in range(GLOW_RINGS):
        inwards = ring / GLOW_RINGS
        tint = blend(SPACE, GLOW, inwards**1.4)
        shapes.append(filled(tint, circle(centre, reach * (1 - 0.7 * inwards))))
    for colour in STARLIGHT:
        dots = (circle(anywhere(), 0.12 + 0.35 * rng.random() ** 3) for _ in range(FAINT_STARS))
        shapes.append(filled(colour, *dots))
    return [*shapes, filled(WHITE, *sparkles)]
