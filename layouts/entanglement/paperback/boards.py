"""The boards that a book needs besides its puzzles: ornaments, and games for its spare pages."""

from __future__ import annotations

import math

from ....generator.entanglement import BoardSpec
from ....generator.entanglement.spec import A4_FRAME_MM
from .plan import TITLE_PAGE, Plan

COVER = 0  # in place of a page's number

COVER_CROSSINGS, COVER_FRAME_MM = 40, (210.0, 170.0)
ORNAMENT_FRAME_MM = (170.0, 160.0)
TITLE_CROSSINGS, ANSWERS_CROSSINGS = 9, 8
CHAPTER_CROSSINGS = (6, 14, 28)  # the tangle grows with the hardness
GAME_SHARE = 0.78  # of the height within the margins
GAME_MM2_PER_CROSSING = 850


def board_specs(plan: Plan) -> dict[int, BoardSpec]:
    """By the page that shows each."""
    ornaments = {TITLE_PAGE: TITLE_CROSSINGS, plan.answers.opening: ANSWERS_CROSSINGS}
    ornaments |= zip((each.opening for each in plan.chapters), CHAPTER_CROSSINGS, strict=True)
    frame = plan.paper.inner_width, GAME_SHARE * plan.paper.inner_height
    game = _spec(round(math.prod(frame) / GAME_MM2_PER_CROSSING), frame, "fair")
    return {
        COVER: _spec(COVER_CROSSINGS, COVER_FRAME_MM, "free"),
        **{page: _spec(size, ORNAMENT_FRAME_MM, "free") for page, size in ornaments.items()},
        **dict.fromkeys(plan.spare_pages, game),
    }


def _spec(crossings: int, frame: tuple[float, float], starts: str) -> BoardSpec:
    width, height = frame
    sheets = width * height / math.prod(A4_FRAME_MM)
    return BoardSpec(2, crossings, starts=starts, width=width, height=height, sheets=sheets)
