"""What a guide is written for, and the blocks that its steps are made of."""

from __future__ import annotations

from typing import NamedTuple

from .....generator.entagon import Deck
from .....generator.entagon.builds.method import Method
from .....print.page import placed
from ....flow import STEP_INDENT, WIDTH, beside, prose, stack
from ....imprint import command_block
from ....style import Sheet
from ....typeset import Block
from ...kit import Kit
from ...suggestions import Suggestions

STEP_WIDTH_MM = WIDTH - STEP_INDENT  # behind a step's number
TEXT_BESIDE_PICTURE_MM = 104.0
PICTURE_LEFT_MM = TEXT_BESIDE_PICTURE_MM + 5
PICTURE_WIDTH_MM = STEP_WIDTH_MM - PICTURE_LEFT_MM
ABOVE_COMMAND_MM = 0.8


class Job(NamedTuple):
    """One particular kit, on upright paper."""

    deck: Deck
    sheet: Sheet
    kit: Kit
    suggestions: Suggestions

    @property
    def method(self) -> Method:
        """How its gons are made."""
        return self.kit.build.method

    def offering(self, block: Block, lead: str, command: str) -> Block:
        """`block`, and under it `command` with the words that lead up to it, if there is one."""
        if not command:
            return block
        typed = command_block(command, self.sheet, STEP_WIDTH_MM)
        return stack(block, step(lead), typed, gap=ABOVE_COMMAND_MM)


def step(*paragraphs: str, picture: Block | None = None) -> Block:
    """The text of a step, with a picture of up to `PICTURE_WIDTH_MM` beside it."""
    if picture is None:
        return prose(*paragraphs, width=STEP_WIDTH_MM)
    return beside(prose(*paragraphs, width=TEXT_BESIDE_PICTURE_MM), picture, PICTURE_LEFT_MM)


def step_over_picture(text: str, picture: Block) -> Block:
    """`picture` is as wide as the page, and is narrowed to fit behind the step's number."""
    scale = STEP_WIDTH_MM / WIDTH
    gap = 1
    narrowed = Block(placed(picture.shapes, 1j * gap, scale), picture.height * scale + gap)
    return stack(step(text), narrowed)
