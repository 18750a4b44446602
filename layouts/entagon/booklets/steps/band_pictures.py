"""How a band goes on, and which bands come off and go on when gons are placed or removed."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from .....generator.entagon.builds.method import Method
from .....generator.entagon.play.galaxy import Galaxy
from .....generator.entagon.play.solid import Vector, minus
from .....print.page import Shape, degrees, placed
from .....print.shapes import arc, circle, line, polygon, stroked
from ....flow import GUTTER, arrow, columns, stack
from ....i18n import tr
from ....style import BLACK, BODY, INK, SMALL, SOFT_INK, WHITE
from ....typeset import Block, centred, paragraph, scaled_later, smallest
from ...art.banded_solid import Joint, banded_view
from ...art.brush import RUBBER
from ...art.perspective import INSIDE, Camera
from ...art.tabs import tab_outline
from ..rulebook_pictures import EMPTY, FIELD, RED_EDGED, SPARE, STATION, WARP, Diagrams
from .job import STEP_WIDTH_MM, Job, step_picture

# A pyramid stands on its tip, and the station lies on it like the lid of a chest.
LID = STATION
PYRAMID = Galaxy(LID, EMPTY).grown(EMPTY, hinge=0, gons=(WARP, RED_EDGED), turns=(0, 0))
GROWN = PYRAMID.grown(LID, hinge=0, gons=(FIELD, SPARE), turns=(0, 0))
PAIR = (FIELD, SPARE)
ROUND_LID = (Joint((LID, RED_EDGED)), Joint((LID, WARP)))
ROUND_PAIR = tuple(map(Joint, ((LID, FIELD), (LID, SPARE), (SPARE, WARP), (FIELD, RED_EDGED))))
HINGE = (0.5, 0, 0)  # its middle
CAMERA = Camera(spin=173, tilt=33)

SIDE_MM = 27
HINGE_LEVEL_MM = 20.5  # below the top of a stage
STAGE_HEIGHT_MM = 48
STAGE_WIDTH_MM = 36
BADGE_EMS = 0.68  # its radius
SWING_RADIUS_MM = 17.5
TABS_LENGTH_MM = 52  # of a gon's side, where a band is hooked on

Stage = tuple[list[Shape], str]  # a picture about the middle of the hinge, and its caption


def placing(job: Job) -> Block:
    """Two bands come off, and five go on."""
    open_galaxy = [*_open(job), *_swing(upwards=True)]
    return _stages(
        (_solid(job, PYRAMID, ROUND_LID), tr("Take *two bands* off one gon.")),
        (open_galaxy, tr("Swing it up like a lid. Its third band is the hinge.")),
        (_solid(job, GROWN, [Joint(PAIR)], PAIR), tr("Join your two gons with *one band.*")),
        (_solid(job, GROWN, ROUND_PAIR), tr("Set them on the opening, with *four bands.*")),
    )


def removing(job: Job) -> Block:
    """Four bands come off, and two go on."""
    open_galaxy = [*_open(job), *_swing(upwards=False)]
    tip = _from_hinge(GROWN.points[-1])
    at_tip = [*_solid(job, GROWN, ROUND_PAIR), arrow(tip + 7 - 4j, tip + 1 - 0.8j)]
    return _stages(
        (at_tip, tr("Take off the *four bands* round two gons at the tip.")),
        (_solid(job, GROWN, [], PAIR), tr("Lift that pair out. It is yours.")),
        (open_galaxy, tr("Swing the third gon down like a lid.")),
        (_solid(job, PYRAMID, ROUND_LID), tr("Close it with *two bands.*")),
    )


@step_picture
def hooking(method: Method) -> Block:
    """Two tabs from the side: with a band in the slit at one end, and then at both."""
    tab = method.tab
    assert tab
    scale = TABS_LENGTH_MM / method.side
    outline = [scale * at.conjugate() for at in tab_outline(tab, inradius=0)]
    left_root, right_root, *_ = outline
    right_hook = scale * tab.span / 2 + 0j
    left_hook = -right_hook
    along_gon = 5 * degrees(60)
    below_slit = 0.6j
    gon = line(
        left_root + below_slit + along_gon,
        left_root + below_slit,
        left_hook + below_slit,
        left_hook,
        right_hook,
        right_hook + below_slit,
        right_root + below_slit,
        right_root + below_slit - along_gon.conjugate(),
    )
    card = [
        stroked(SOFT_INK, 0.25, polygon(outline), fill=WHITE),
        stroked(SOFT_INK, 0.25, gon, fill=INSIDE),
    ]
    in_hand = 0.6 * right_hook - 10j
    loop = line(left_hook, in_hand - 1.1j, in_hand + 0.8, in_hand + 1.1j, left_hook)
    stretching = [stroked(RUBBER, 0.7, loop), arrow(in_hand + 3, right_root + 2 - 1.5j)]
    hooked = line(left_hook, left_hook + 0.8 - 1.2j, right_hook - 0.8 - 1.2j, right_hook)
    first = placed([*card, *stretching], 32 + 12j)
    second = placed([*card, stroked(RUBBER, 1.0, hooked)], 32 + 27j)
    return Block([*first, *second], height=33)


def _solid(
    job: Job, galaxy: Galaxy, counted: Sequence[Joint], gons: Collection[int] = ()
) -> list[Shape]:
    """`galaxy`, or only its `gons`, with a number at each of the `counted` bands."""
    arts = Diagrams(job.kit.brush).arts
    view = banded_view(job.method, galaxy, arts, SIDE_MM, CAMERA, gons=gons, marked=counted)
    shapes = list(view.shapes)
    for number, joint in enumerate(counted, 1):
        with scaled_later(_growth()):
            figure = centred(str(number), view.joints[joint], SMALL, BLACK)
        badge = circle(view.joints[joint], BADGE_EMS * figure.size)
        shapes += [stroked(INK, 0.25, badge, fill=WHITE), figure]
    return placed(shapes, _from_hinge((0, 0, 0)))


def _from_hinge(point: Vector) -> complex:
    right, down, _ = CAMERA.measures(minus(point, HINGE))
    return SIDE_MM * complex(right, down)


def _open(job: Job) -> list[Shape]:
    return _solid(job, GROWN, [], gons=PYRAMID.faces)


def _swing(upwards: bool) -> list[Shape]:
    """A bent arrow beside the lid."""
    first, sweep = (25, -75) if upwards else (-50, 75)
    bow = arc(1, SWING_RADIUS_MM, first, sweep)
    *_, handle, end = bow.points
    return [stroked(INK, 0.45, bow), arrow(end + (handle - end) / 10, end)]


def _growth() -> float:
    """On small paper a picture grows with the type."""
    return min(max(1, smallest().prose / BODY), STEP_WIDTH_MM / STAGE_WIDTH_MM)


def _stages(*stages: Stage) -> Block:
    """Lettered pictures with captions: in one row, or in several where the type is large."""
    size = max(SMALL, smallest().prose)
    scale = _growth()
    fitting = (STEP_WIDTH_MM + GUTTER) / (scale * STAGE_WIDTH_MM + GUTTER)
    across = next((count for count in (4, 2) if count <= fitting), 1)
    width = (STEP_WIDTH_MM + GUTTER) / across - GUTTER
    cells = []
    for letter, (shapes, text) in zip("abcd", stages, strict=True):
        hinge = complex(width / 2, scale * HINGE_LEVEL_MM)
        picture = Block(placed(shapes, hinge, scale), scale * STAGE_HEIGHT_MM)
        cells.append(stack(picture, paragraph(f"*({letter})* {text}", width, size), gap=1))
    rows = (cells[first : first + across] for first in range(0, len(cells), across))
    return stack(*(columns(*row, width=STEP_WIDTH_MM) for row in rows))
