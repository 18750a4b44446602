"""Pictures of one gon, as its build makes it."""

from __future__ import annotations

from .....generator.entagon.builds.method import Method
from .....generator.entagon.builds.parts import Flap, HookAndLoop
from .....print.page import Path, Shape, leaves, placed
from .....print.shapes import circle, line, polygon, rectangle, stroked
from ....i18n import tr
from ....pictures import as_artwork
from ....style import ACCENT, BLACK, BODY, FINE, INK, SMALL, SOFT_INK, WASH, WHITE
from ....typeset import Block, centred, label
from ...art.back import back
from ...art.brush import CARD, RUBBER, SPACE, TAPE, Brush
from ...art.face import face
from ...art.ships import SHIPS
from ...art.tabs import ship_with_stem, size_with_stem, tab_lines, tab_outline
from ...art.triangle import on_each_side, triangle, turn_to_side
from .job import Job, step_picture
from .polarity import disc_from_above

PICTURED_GON = 1


@step_picture
def layers(card: float, has_backs: bool) -> Block:
    """Faces, board of this thickness and any backs, above each other."""
    top_slab = 20 + 8j
    top_label = 46 + 12.5j
    next_layer = 5.5j
    slanted = [complex(at.real + 0.5 * at.imag, 0.36 * at.imag) for at in triangle(10.5)]
    slabs = [(tr("faces"), SPACE), (tr("{card} mm board", card=card), CARD), (tr("backs"), WASH)]
    slabs = slabs if has_backs else slabs[:-1]
    shapes: list[Shape] = []
    for level, (name, colour) in reversed(list(enumerate(slabs))):
        slab = polygon(corner + top_slab + next_layer * level for corner in slanted)
        shapes.append(stroked(SOFT_INK, 0.2, slab, fill=colour))
        shapes.append(label(name, top_label + next_layer * level, SMALL))
    return Block(shapes, height=7.5 + next_layer.imag * len(slabs))


@step_picture
def finished_back(method: Method, brush: Brush) -> Block:
    """A gon from behind, with all its parts on."""
    gon: list[Shape] = [*leaves([back(method, brush)], "art")]
    gon.append(stroked(SOFT_INK, 0.3, polygon(triangle(method.inradius))))
    on_side_0 = []
    if method.flap:
        on_side_0.append(_flap_from_behind(method.flap, method.inradius))
    if method.dots:
        on_side_0 += _dots_from_behind(method.dots)
    gon += on_each_side(on_side_0)
    for disc in method.discs:
        gon += disc_from_above(disc.at, disc.north_up, method.diameter)

    height = 44
    true_height = 3 * method.inradius + (method.flap.reach if method.flap else 0)
    scale = height / true_height
    centre = 32 + 2j * method.inradius * scale
    shapes = placed(gon, centre, scale)
    if method.dots:
        baseline = 1j * (height - 2)
        aside = method.dots.loop.real * 2 * scale + 1.5
        shapes.append(label(tr("hooks"), centre.real - aside + baseline, FINE, align="right"))
        shapes.append(label(tr("loops"), centre.real + aside + baseline, FINE))
    return Block(shapes, height + 1)


@step_picture
def cut_and_folded(job: Job) -> Block:
    """A gon with tabs as it is printed, with a letter at each kind of cut."""
    method = job.method
    assert method.tab
    outside = method.inradius + method.tab.height
    height = 50
    scale = height / (3 * outside)
    centre = 34 + 2j * outside * scale
    lines = [_as_art(path, scale) for path in leaves(tab_lines(method)) if isinstance(path, Path)]
    gon = [
        stroked(INK, 0.3 / scale, polygon(triangle(outside)), fill=WHITE),
        *_face(job),
        *lines,
    ]
    _, right_root, right_top, _ = tab_outline(method.tab, method.inradius)
    on_right = turn_to_side(2)
    targets = {
        "a": 1j * outside * on_right,
        "b": (right_root + right_top) / 2 * on_right,
        "c": (right_root - method.tab.slit / 2) * on_right,
    }
    asides = {"a": 7 - 3j, "b": 8 - 4j, "c": 12 + 1j}
    shapes = placed(gon, centre, scale)
    for letter, target in targets.items():
        at = centre + scale * target
        shapes.append(stroked(ACCENT, 0.2, line(at, at + asides[letter])))
        shapes.append(stroked(ACCENT, 0.2, circle(at + asides[letter], 2.1), fill=WHITE))
        shapes.append(centred(letter, at + asides[letter] - 0.15j, BODY * 0.9, BLACK, ACCENT))
    return Block(shapes, height + 1)


@step_picture
def moored_ship(job: Job) -> Block:
    """A gon with its tabs spread flat, and a ship whose stem lies under a band."""
    method = job.method
    tab = method.tab
    assert tab
    height = 34
    scale = height / (3 * method.inradius + tab.height)
    centre = 32 + 2j * method.inradius * scale
    size = size_with_stem(method)
    ship_at = complex(-size.real / 2, method.inradius - size.real)
    ship = leaves([ship_with_stem(SHIPS[1], method, job.kit.brush)], "art")
    level = 1j * (method.inradius + 1.5)
    band = stroked(RUBBER, 1.6, line(level - tab.span / 2, level + tab.span / 2))
    outline = polygon(tab_outline(tab, method.inradius))
    gon = [
        *_face(job),
        *on_each_side([stroked(SOFT_INK, 0.3, outline, fill=WASH)]),
        stroked(SOFT_INK, 0.3, rectangle(ship_at, size.real, size.imag), fill=WHITE),
        *placed(ship, ship_at),
        *on_each_side([band]),
    ]
    return Block(placed(gon, centre, scale), height + 1)


def _face(job: Job) -> list[Shape]:
    """One gon's face as a mere picture, without the id that it has on its cut sheet."""
    return as_artwork(face(job.deck, PICTURED_GON, job.method.side, job.kit.brush).shapes)


def _as_art(path: Path, scale: float) -> Shape:
    """A picture of a cut or a fold, which no cutter may follow."""
    is_fold = path.role == "fold"
    dash = (1.4 / scale, 1.0 / scale) if is_fold else ()
    return Path(path.contours, stroke=ACCENT if is_fold else INK, width=0.3 / scale, dash=dash)


def _flap_from_behind(flap: Flap, inradius: float) -> Shape:
    top_left = complex(-flap.width / 2, inradius - flap.on_card)
    tape = rectangle(top_left, flap.width, flap.on_card + flap.reach)
    return stroked(SOFT_INK, 0.2, tape, fill=TAPE)


def _dots_from_behind(dots: HookAndLoop) -> list[Shape]:
    radius = dots.trimmed_diameter / 2
    return [
        stroked(INK, 0.3, circle(dots.hook, radius), fill=INK),
        stroked(INK, 0.3, circle(dots.loop, radius), fill=WHITE),
    ]
