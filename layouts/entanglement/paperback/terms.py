"""What Amazon KDP asks of a paperback on white paper. Lengths are in millimetres."""

INCH = 25.4

FEWEST_PAGES, MOST_PAGES = 24, 828
LARGEST_TRIM = (216.0, 297.0)  # as wide as Letter, and as high as A4
WIDE_TRIM_FROM, MOST_WIDE_PAGES = 8.5 * INCH - 0.1, 590
BLEED = 0.125 * INCH
SMALLEST_PT = 7.02  # with a hair, so that no rounding falls short
THINNEST_LINE = 0.27  # three quarters of a point

SPINE_PER_PAGE = 0.002252 * INCH
FEWEST_PAGES_FOR_SPINE_TEXT = 80
BESIDE_SPINE_TEXT = 0.0625 * INCH  # by which a fold may stray
BARCODE = complex(2, 1.2) * INCH
BARCODE_INSET = 0.25 * INCH  # from the spine and from the foot

# Up to so many pages, the least inner margin in inches.
INNER_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}


def inner_margin(pages: int) -> float:
    """The least for a book of so many `pages`. A thick one opens less flat."""
    return INCH * next(inches for most, inches in INNER_MARGINS.items() if pages <= most)
