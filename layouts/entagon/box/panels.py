"""What is printed on the box. Each panel hangs down and right from the origin."""

from __future__ import annotations

from random import Random

from ....generator.entagon import Deck
from ....print.page import Shape, placed
from ....print.shapes import blend, circle, filled, rectangle, star, stroked
from ...flow import beside, stack
from ...i18n import tr, tr_plural
from ...own_words import own_words
from ...style import ACCENT, ALERT, BLACK, BODY, GOLD, INK, SMALL, SUBHEADING, WHITE, Sheet
from ...typeset import CAP_HEIGHT, Block, caption, label, paragraph
from ..art.brush import MOONLIGHT, SPACE, STARLIGHT, STEEL, Brush
from ..art.galaxy import showpiece_picture
from ..art.magnet_sign import DANGER, GET_HELP, KEEP_AWAY, magnet_sign
from ..art.scene import ship_marker
from ..kit import Kit

NAME = "ENTAGON"
RIM_MM = 1.5  # stays white like a gon's, so that a fold or a cut may be a little off
INSET_MM = 6.0  # of words
ROUNDING_MM = 2.5
GLOW = "#3b3aa0"
GLOW_RINGS = 16
MM2_PER_STAR = 170  # of each colour
SPARKLES = 5
SIGN_MM = 11.0
WORDS_SHARE = 0.5  # of a poster's width
OWN_TITLE_MM = 9.0  # high


def poster(deck: Deck, sheet: Sheet, kit: Kit, size: complex) -> list[Shape]:
    """The name and who can play, beside a galaxy."""
    brush = kit.brush
    column = WORDS_SHARE * size.real - INSET_MM
    stage = complex(size.real - column - INSET_MM - 2 * RIM_MM, size.imag - 4 * RIM_MM)
    corner = complex(INSET_MM + column, 2 * RIM_MM)
    ground = brush.colour(blend(SPACE, GLOW, 0.1), on_white=WHITE)
    galaxy = showpiece_picture(deck, brush, stage.real, stage.imag, ground)
    tagline = tr("Grow a universe. Mine it. Take it apart.")
    words = [_name(column, brush), caption(tagline, column, BODY, _pale(brush))]
    if sheet.title:
        at, colour = complex(column / 2, 0.7 * OWN_TITLE_MM), brush.colour(GOLD, on_white=ACCENT)
        font, levels = sheet.display_font, (0, OWN_TITLE_MM)
        title = own_words(sheet.title, at, SUBHEADING, font, colour, column, levels, "centre")
        words.append(Block(title, OWN_TITLE_MM))
    return [
        *_sky(size, brush, corner + stage / 2),
        *placed(galaxy.shapes, corner),
        *_in_the_middle(stack(*words, _facts(deck, kit, column)), size),
    ]


def end_wall(deck: Deck, kit: Kit, size: complex) -> list[Shape]:
    """What shows on a shelf: the name, the ships, and who can play."""
    width, radius = size.real - 2 * INSET_MM, 4.5
    ships: list[Shape] = []
    for seat in range(deck.players):
        at = complex(width / 2 + 2.7 * radius * (seat - (deck.players - 1) / 2), 1.3 * radius)
        ships += ship_marker(seat, at, radius, kit.brush)
    rows = [_name(width, kit.brush), Block(ships, 2.6 * radius), _facts(deck, kit, width)]
    return [*_sky(size, kit.brush), *_in_the_middle(stack(*rows), size)]


def back_wall(kit: Kit, size: complex) -> list[Shape]:
    """What the game is about, and who made it."""
    width, colour = size.real - 2 * INSET_MM, _pale(kit.brush)
    aim = tr(
        "Together you grow a universe of triangles, called *gons,* that join into solids, called "
        "*galaxies.* You mine it for raw material, turn that into energy, and spend the energy to "
        "take the universe apart. *The gons that you take are your points.*"
    )
    credit = tr("A game by Filip Pokorny and Ales Zvolanek.")
    rows = [paragraph(aim, width, SUBHEADING, colour), paragraph(credit, width, SMALL, colour)]
    name = _name(width / 2.5, kit.brush)
    if stack(name, *rows).height < size.imag - 2 * INSET_MM:
        rows.insert(0, name)
    return [*_sky(size, kit.brush), *_in_the_middle(stack(*rows), size)]


def with_warning(deck: Deck, sheet: Sheet, kit: Kit, size: complex) -> list[Shape]:
    """A poster, over the warning if the game has magnets."""
    if not kit.has_magnets:
        return poster(deck, sheet, kit, size)
    strip = warning(size.real, kit.brush)
    above = size - 1j * strip.height
    return [*poster(deck, sheet, kit, above), *placed(strip.shapes, 1j * above.imag)]


def warning(width: float, brush: Brush) -> Block:
    """The sign and its words on white, with a rim below and beside them."""
    text = " ".join((f"*{tr(DANGER)}*", tr(KEEP_AWAY), tr(GET_HELP)))
    sign = Block([magnet_sign(SIGN_MM * (0.5 + 0.6j), SIGN_MM, brush)], 0.92 * SIGN_MM)
    left, top, indent = 3 * RIM_MM, 1.8, SIGN_MM + 2.5
    content = beside(sign, paragraph(text, width - 2 * left - indent, SMALL), indent)
    height = content.height + 2 * top
    frame = rectangle(RIM_MM + 0.3, width - 2 * RIM_MM - 0.6, height, ROUNDING_MM)
    shapes = [stroked(ALERT, 0.6, frame, fill=WHITE), *placed(content.shapes, complex(left, top))]
    return Block(shapes, height + RIM_MM + 0.3)


def _pale(brush: Brush) -> str:
    return brush.colour(MOONLIGHT, on_white=INK)


def _name(width: float, brush: Brush) -> Block:
    size = 0.98 * width / BLACK.width(NAME)
    at, colour = complex(width / 2, CAP_HEIGHT * size), brush.colour(WHITE, on_white=INK)
    return Block([label(NAME, at, size, BLACK, colour, "centre")], at.imag + 0.5)


def _facts(deck: Deck, kit: Kit, width: float) -> Block:
    players = tr_plural("{count} player", "{count} players", deck.players)
    age = tr("Age {age}+", age=kit.least_age)
    return caption(f"{players} · {age}", width, SUBHEADING, kit.brush.colour(GOLD, on_white=INK))


def _in_the_middle(block: Block, size: complex) -> list[Shape]:
    return placed(block.shapes, complex(INSET_MM, (size.imag - block.height) / 2))


def _sky(size: complex, brush: Brush, glow_at: complex | None = None) -> list[Shape]:
    """Space. Its stars gather round the glow, or else along the edges, clear of the words."""
    inner = size - 2 * RIM_MM * (1 + 1j)
    frame = rectangle(RIM_MM * (1 + 1j), inner.real, inner.imag, ROUNDING_MM)
    rng = Random(0)

    def anywhere() -> complex:
        near = 2.4 * RIM_MM
        if glow_at:
            left = WORDS_SHARE * size.real + near
            return complex(rng.uniform(left, size.real - near), rng.uniform(near, size.imag - near))
        level = rng.uniform(near, INSET_MM)
        return complex(rng.uniform(near, size.real - near), rng.choice((level, size.imag - level)))

    sparkles = [star(anywhere(), radius, radius / 5, 4) for radius in (0.9, 1.5) * SPARKLES]
    if brush.low_ink:
        return [stroked(INK, 0.5, frame), filled(INK if brush.black else STEEL, *sparkles)]
    shapes: list[Shape] = [filled(SPACE, frame)]
    if glow_at:
        reach = min(inner.imag / 2, size.real - RIM_MM - glow_at.real)
        for ring in range(GLOW_RINGS):
            inwards = ring / GLOW_RINGS
            glow = circle(glow_at, reach * (1 - 0.5 * inwards))
            shapes.append(filled(blend(SPACE, GLOW, inwards**1.4), glow))
    count = int(size.real * size.imag / MM2_PER_STAR / (2 if glow_at else 4))
    for colour in STARLIGHT:
        dots = (circle(anywhere(), 0.12 + 0.25 * rng.random() ** 3) for _ in range(count))
        shapes.append(filled(colour, *dots))
    return [*shapes, filled(WHITE, *sparkles)]
