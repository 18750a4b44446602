"""The page model that every writer renders.

A point is a complex number: millimetres from the left, plus 1j times millimetres from the top.
Moving, turning and scaling are then one multiplication and one addition. There are no
gradients or transparency, and only a picture is clipped, because cutter software ignores all three.
"""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple, get_args

from .bitmap import Bitmap
from .checks import expect, instance, is_number, require
from .fonts import Font

Role = Literal["art", "cut", "hole", "fold", "magnet"]
Step = tuple[complex, ...]  # one point for a line, three for a cubic Bézier
Duplex = Literal["long", "short"]  # the edge that a two-sided print turns over on


class Contour(NamedTuple):
    """One stroke of the pen."""

    start: complex
    steps: tuple[Step, ...]
    closed: bool = False

    @property
    def points(self) -> list[complex]:
        """All of its points, the Béziers' handles included."""
        return list(chain((self.start,), *self.steps))


class Path(NamedTuple):
    """Colours are `#rrggbb`. Fills follow the non-zero rule; strokes have round ends and joins."""

    contours: tuple[Contour, ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    role: Role = "art"
    id: str | None = None
    picture: Picture | None = None  # takes the place of `fill`, in formats that have pixels


class Text(NamedTuple):
    """One line, in the order in which it is read.

    `at` is the left end of its baseline, and `turn` its direction, of length 1.
    """

    at: complex
    text: str
    font: Font
    size: float  # mm
    fill: str = "#000000"
    turn: complex = 1


class Group(NamedTuple):
    """Shapes that an SVG holds together, under an id or classes."""

    shapes: tuple[Shape, ...]
    id: str | None = None
    classes: str | None = None


class Motion(NamedTuple):
    """The affine map from z to `at` + `by` z + `skew` conj(z). Without `skew` it keeps angles."""

    at: complex = 0
    by: complex = 1
    skew: complex = 0

    def of(self, point: complex) -> complex:
        """Where `point` goes."""
        return self.at + self.by * point + self.skew * point.conjugate()

    def after(self, first: Motion) -> Motion:
        """The one motion that does `first` and then this."""
        by = self.by * first.by + self.skew * first.skew.conjugate()
        return Motion(
            self.of(first.at), by, self.by * first.skew + self.skew * first.by.conjugate()
        )

    @property
    def matrix(self) -> str:
        """Its six numbers, as PDF and SVG write them."""
        across, down = self.by + self.skew, 1j * (self.by - self.skew)
        return " ".join(f"{z.real:.7f} {z.imag:.7f}" for z in (across, down, self.at))


class Picture(NamedTuple):
    """A bitmap in its place: `motion` takes 0 to its top left, and 1 + 1j to its bottom right."""

    bitmap: Bitmap
    motion: Motion


class Moved(NamedTuple):
    """Shapes in another place. Their points are worked out only by a writer that needs them."""

    shapes: tuple[Shape, ...]
    motion: Motion
    is_correction: bool = False  # for a printer's faults, which a cutter doesn't share


Shape = Path | Text | Group | Moved
STILL = Motion()
ONCE = "once"  # the class of a group whose words a PDF shows only where they first come

# How the roles other than art are drawn: colour, width and dash.
ROLE_PENS: dict[Role, tuple[str, float, tuple[float, ...]]] = {
    "magnet": ("#12708f", 0.25, ()),
    "fold": ("#2456c9", 0.25, (2.5, 1.8)),
    "hole": ("#303030", 0.18, ()),
    "cut": ("#303030", 0.18, ()),
}


@dataclass(frozen=True)
class Page:
    """Shapes on `width` by `height` millimetres, the first one lowest."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    bookmark: str = ""
    command: str = ""  # makes this page again
    is_black: bool = False  # cuts, folds and magnets' places are drawn in black too

    def __post_init__(self) -> None:
        has_shapes = isinstance(self.shapes, tuple | list) and all(
            isinstance(shape, Shape) for shape in self.shapes
        )
        length = "Use a length in millimetres, above 0."
        require(
            expect(is_number(self.width) and self.width > 0, "width", self.width, length),
            expect(is_number(self.height) and self.height > 0, "height", self.height, length),
            expect(has_shapes, "shapes", self.shapes, "Use the shapes of pages from a layout."),
            instance("bookmark", self.bookmark, str),
            instance("command", self.command, str),
        )


@dataclass(frozen=True)
class Document:
    """Pages for one PDF.

    `pages` may be an iterator, so that a long document never sits in memory. It can then be
    written once.
    """

    title: str
    pages: Iterable[Page]
    command: str = ""
    duplex: Duplex | None = None
    creator: str = "kitgen"
    language: str = "en"  # a tag such as `pt-BR`, for screen readers
    attachments: Iterable[tuple[str, bytes]] = ()  # names and contents, taken after the pages
    bleed: float = 0.0  # each page grows by this at every edge, and its own size is the TrimBox
    is_bound: bool = False  # a book, which begins on the right and has no bleed at its spine

    def __post_init__(self) -> None:
        is_edge = self.duplex in (None, *get_args(Duplex))
        require(
            instance("title", self.title, str),
            expect(isinstance(self.pages, Iterable), "pages", self.pages, "Use a list of pages."),
            instance("command", self.command, str),
            expect(is_edge, "duplex", self.duplex, "Use long, short or None."),
            instance("creator", self.creator, str),
            instance("language", self.language, str),
            instance("attachments", self.attachments, Iterable),
            expect(is_number(self.bleed) and self.bleed >= 0, "bleed", self.bleed, "Use a length."),
            instance("is_bound", self.is_bound, bool),
        )


def placed(
    shapes: Iterable[Shape], at: complex = 0, by: complex = 1, skew: complex = 0
) -> list[Shape]:
    """`shapes` turned and scaled about the origin by the factor `by`, then moved to `at`."""
    return [Moved(tuple(shapes), Motion(at, by, skew))]


def settled(shape: Path | Text, motion: Motion) -> Path | Text:
    """`shape` with `motion` worked into its own numbers."""
    at, by, skew = motion
    scale = abs(abs(by) ** 2 - abs(skew) ** 2) ** 0.5
    if isinstance(shape, Text) and not skew:
        turn = shape.turn * by / scale
        return shape._replace(at=at + by * shape.at, size=shape.size * scale, turn=turn)
    path = outlined(shape) if isinstance(shape, Text) else shape
    contours = []
    for start, steps, closed in path.contours:
        # `motion.of`, written out: every point of an SVG passes here.
        moved = [tuple([at + by * z + skew * z.conjugate() for z in step]) for step in steps]
        contours.append(Contour(motion.of(start), tuple(moved), closed))
    if picture := path.picture:
        path = path._replace(picture=picture._replace(motion=motion.after(picture.motion)))
    dash = tuple(part * scale for part in path.dash)
    return path._replace(contours=tuple(contours), width=path.width * scale, dash=dash)


def role_of(shape: Shape) -> Role:
    """What `shape` is for. Only a path can be other than art."""
    return shape.role if isinstance(shape, Path) else "art"


def leaves(
    shapes: Iterable[Shape], role: Role | None = None, motion: Motion = STILL
) -> Iterator[Path | Text]:
    """Every path and text, or those of one role, in its final place."""
    for shape in shapes:
        if isinstance(shape, Moved):
            yield from leaves(shape.shapes, role, motion.after(shape.motion))
        elif isinstance(shape, Group):
            yield from leaves(shape.shapes, role, motion)
        elif role is None or role == role_of(shape):
            yield settled(shape, motion)


def marks(page: Page, role: Role) -> list[Path]:
    """The paths of a role other than art, with that role's pen. Writers draw them over the art."""
    colour, width, dash = ROLE_PENS[role]
    colour = "#000000" if page.is_black else colour
    found = (shape for shape in leaves(page.shapes, role) if isinstance(shape, Path))
    return [
        path._replace(fill=None, stroke=colour, width=width, dash=path.dash or dash)
        for path in found
    ]


def outlined(text: Text) -> Path:
    """`text` as the outlines of its letters."""
    by = text.turn * text.size
    at = text.at
    contours = []
    for outline, advance in text.font.outlines(text.text):
        for start, steps in outline:
            moved = tuple([tuple([point * by + at for point in step]) for step in steps])
            contours.append(Contour(start * by + at, moved, True))
        at += by * advance
    return Path(tuple(contours), fill=text.fill)


def spelled(path: Path, move: str, line: str, curve: str, close: str) -> str:
    """The path in a format's own commands, each a %-template for its points' x and y."""
    return filled_in(*template_of(path, move, line, curve, close))


def template_of(
    path: Path, move: str, line: str, curve: str, close: str
) -> tuple[str, list[complex]]:
    """The commands of `spelled` without their numbers, and the points that give those."""
    template: list[str] = []
    points: list[complex] = []
    for start, steps, closed in path.contours:
        template.append(move)
        template += [line if len(step) == 1 else curve for step in steps]
        if closed:
            template.append(close)
        points += chain((start,), *steps)
    return "".join(template), points


def filled_in(template: str, points: list[complex]) -> str:
    """`template` with the x and y of each point."""
    numbers = [0.0] * (2 * len(points))
    numbers[::2] = [point.real for point in points]
    numbers[1::2] = [point.imag for point in points]
    return template % tuple(numbers)


def degrees(angle: float) -> complex:
    """The factor that turns clockwise on the page by `angle`."""
    return cmath.rect(1, angle * cmath.pi / 180)
