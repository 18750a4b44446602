"""The options that say what a board's curve is like, for every product that has boards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ...generator.cores import Runner
from ...generator.entanglement import Board, BoardSpec, Doodle, Outline, make_board
from ...generator.entanglement.shapes import SHAPE_NAMES, shape_named
from ...generator.entanglement.spec import LOOKS, MOST_SCRIBBLED, MOST_SCRIBBLED_PER_SHEET
from ...generator.errors import OptionName, Problem
from ...generator.i18n import N_
from ...layouts.entanglement.blank import Blank
from ...layouts.entanglement.frame import Frame, board_spec
from ...layouts.entanglement.letters import is_lettering, letter_outline
from ...print import Paper
from ..errors import BAD_INPUT, InputError
from ..files import picture_kinds
from ..files.drawings import MOST_BYTES, read_outline, read_strokes
from ..files.text import as_path, read_bytes
from ..options import parsing
from ..options.declaration import nearest
from ..options.option import ANY_FILE, Conflict, FormField, Option, Scope, choice, switch
from ..workers import Batch

SUFFIXES = (".svg", ".svgz", *picture_kinds.SUFFIXES, ".pdf")
ACCEPTED = ",".join(("image/*", *SUFFIXES))  # with the first, a phone offers its gallery
OTHER_NAMES = {"tree": "fir-tree", "fir": "fir-tree", "christmas-tree": "fir-tree", "sun": "circle"}


def _excludes(own: str, other: str, is_set: Callable[[Any], object] = bool) -> Conflict:
    def conflict(own_value: Any, other_value: Any) -> Problem | None:
        if not (own_value and is_set(other_value)):
            return None
        cause = N_("{@} and {other} both say what the line is like.")
        way_out = N_("Leave one of them out.")
        return Problem(own, cause, way_out, code="conflict", other=OptionName(other))

    return Conflict(other, conflict)


def _is_unusual(look: str) -> bool:
    return look != BoardSpec.look


def _shape_text(text: str) -> str:
    text = parsing.words(text)
    name = "-".join(text.lower().replace("_", " ").split())
    name = OTHER_NAMES.get(name, name)
    if name in SHAPE_NAMES:
        return name
    if not text or text.lower().endswith(SUFFIXES) or is_lettering(text):
        return text
    guess = nearest(name, SHAPE_NAMES, 0.7)
    listed = f"Use {', '.join(SHAPE_NAMES)}, one letter, a number up to 99, or a picture file."
    raise parsing.Expected(f"Did you mean {guess}?" if guess else listed)  # the page has its own


FROM: Option[Any] = Option(
    "from",
    str.strip,
    f"Your own closed line: a photo or scan (JPEG, PNG, WebP, HEIC or PDF, of up to "
    f"{picture_kinds.MOST_BYTES // 10**6} MB and {picture_kinds.MOST_MEGAPIXELS} megapixels), or "
    f"an SVG of up to {MOST_BYTES // 10**6} MB. It is tidied and keeps its crossings.",
    "PICTURE",
    from_python=lambda given: given if isinstance(given, Doodle) else Doodle(given),
    conflicts=(
        *(_excludes("from", other) for other in ("crossings", "length", "shape", "blank")),
        _excludes("from", "look", _is_unusual),
    ),
    files=ANY_FILE,
    scope=Scope.PIECES,
    form=FormField(
        N_("Your drawing"),
        N_("One line that crosses itself and ends where it began."),
        accept=ACCEPTED,
    ),
)
SHAPE: Option[Any] = Option(
    "shape",
    _shape_text,
    f"The outline to fill: {', '.join(SHAPE_NAMES)}, a letter, a number up to 99, or a "
    "picture of your own: a photo, a scan or an SVG.",
    "NAME|PICTURE",
    choices=SHAPE_NAMES,
    from_python=lambda given: given if isinstance(given, Outline) else None,
    conflicts=(_excludes("shape", "look", _is_unusual), _excludes("shape", "blank")),
    files=SUFFIXES,
    scope=Scope.PIECES,
    form=FormField(
        N_("Shape"),
        N_("Or a letter, a number up to 99, or a picture of your own."),
        choices={
            "circle": N_("Sun"),
            "heart": N_("Heart"),
            "star": N_("Star"),
            "fir-tree": N_("Fir tree"),
            "egg": N_("Egg"),
            "pumpkin": N_("Pumpkin"),
            "fish": N_("Fish"),
            "cat": N_("Cat"),
            "rocket": N_("Rocket"),
            "island": N_("Island"),
            "balloon": N_("Balloon"),
            "ghost": N_("Ghost"),
        },
        kind="combo",
        accept=ACCEPTED,
    ),
)
LOOK = choice(
    "look",
    LOOKS,
    f"scribble: long sweeps and loops within loops, with at most {MOST_SCRIBBLED_PER_SHEET} "
    f"crossings for each A4 sheet and {MOST_SCRIBBLED} in all.",
    default=BoardSpec.look,
    scope=Scope.PIECES,
    form=FormField(
        N_("The line"),
        choices={
            "net": (N_("Even net"), N_("Easiest to follow.")),
            "scribble": (N_("Scribble"), N_("Long sweeps and loops, as if drawn by hand.")),
        },
    ),
)
BLANK = switch(
    "blank",
    "An empty frame, for the players to draw their own line in.",
    conflicts=(_excludes("blank", "look", _is_unusual),),
    scope=Scope.PIECES,
    form=FormField(N_("Empty frame"), N_("The players draw the line themselves.")),
)


class Curves(NamedTuple):
    """What those four options say, with their files read."""

    look: str = BoardSpec.look
    shape: Outline | None = None
    drawing: Doodle | None = None
    is_blank: bool = False
    doubts: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, options: Any) -> Curves:
        """From options that have those four."""
        drawing, doubts = options.from_ or None, ()
        if isinstance(drawing, str):
            drawing, doubts = _read(_drawing_in, "from", drawing)
        doubts += drawing.doubts if drawing else ()
        # Conflicts are refused as such, and needn't be again by the spec.
        shape, shape_doubts = _outline(None if drawing else options.shape)
        look = BoardSpec.look if drawing or shape else options.look
        return cls(look, shape, drawing, options.blank, doubts + shape_doubts)

    def fitting(self, frame: Frame, crossings: int) -> int:
        """`crossings`, or the nearest number that suits these curves in `frame`."""
        if self.drawing:
            return self.drawing.crossings
        return frame.fitting(crossings, self.look, self.shape)

    def spec(
        self, paper: Paper, players: int, crossings: int, variant: str, starts: str, per_page: int
    ) -> BoardSpec:
        """What one board is to be."""
        curve = {"look": self.look, "shape": self.shape, "drawing": self.drawing}
        return board_spec(paper, players, crossings, variant, starts, per_page, **curve)

    def boards(self, run: Runner, jobs: Sequence[tuple[BoardSpec, int]]) -> Iterable[Board | Blank]:
        """A board for each spec and seed. They are made when first needed, and then kept."""
        if self.is_blank:
            return [Blank(spec.players, spec.crossings, spec.variant) for spec, _ in jobs]
        return _Repeated(run, jobs) if self.drawing else Batch(run, make_board, jobs, "boards")


class _Repeated:
    """A drawing is the same board at every table of one size."""

    def __init__(self, run: Runner, jobs: Sequence[tuple[BoardSpec, int]]) -> None:
        self._players = [spec.players for spec, _ in jobs]
        firsts = {spec.players: (spec, seed) for spec, seed in reversed(jobs)}
        self._made = Batch(run, make_board, list(firsts.values()), "boards")

    def __iter__(self) -> Iterator[Board]:
        boards = {board.players: board for board in self._made}
        return (boards[players] for players in self._players)


def fitting_crossings(options: Any, frame: Callable[[], Frame], crossings: int) -> int:
    """`Curves.fitting` for options that are not yet checked."""
    try:
        return Curves.of(options).fitting(frame(), crossings)
    except BAD_INPUT:  # it is reported with all else that is wrong
        return crossings


def _read(reader: Callable[[bytes, str], Any], option: str, name: str) -> Any:
    data = read_bytes(as_path(option, name), picture_kinds.MOST_BYTES)
    result = _outcome(reader, data, name)
    if isinstance(result, BAD_INPUT):
        raise InputError.of(*result.problems)
    return result


@lru_cache(maxsize=4)
def _outcome(reader: Callable[[bytes, str], Any], data: bytes, name: str) -> Any:
    """A refusal is kept too, since it may take seconds and the options ask several times."""
    try:
        return reader(data, name)
    except BAD_INPUT as error:
        return InputError.of(*error.problems)


def _drawing_in(data: bytes, name: str) -> tuple[Doodle, tuple[Problem, ...]]:
    if picture_kinds.is_picture(data):
        from ..files.photo_reading import Photo

        strokes, doubts = Photo.of(data, name, "from").strokes()
    else:
        strokes, doubts = read_strokes(data, name)
    try:
        return Doodle(strokes), doubts
    except BAD_INPUT as error:  # what the reader left out may be the cause
        raise InputError.of(*error.problems, *doubts) from None


def _outline_in(data: bytes, name: str) -> tuple[Outline, tuple[Problem, ...]]:
    if not picture_kinds.is_picture(data):
        return read_outline(data, name), ()
    from ..files.photo_reading import Photo

    photo = Photo.of(data, name, "shape")
    return photo.outline(), photo.doubts


def _outline(shape: str | Outline | None) -> tuple[Outline | None, tuple[Problem, ...]]:
    if not shape or isinstance(shape, Outline):
        return shape or None, ()
    if SHAPE.names_file(shape):
        return _read(_outline_in, "shape", shape)
    return shape_named(shape) if shape in SHAPE_NAMES else letter_outline(shape), ()
