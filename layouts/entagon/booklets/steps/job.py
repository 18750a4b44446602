"""What a guide is written for, and the blocks that its steps are made of."""

from __future__ import annotations

from typing import NamedTuple

from .....generator.entagon import Deck
from .....generator.entagon.builds.method import Method
from .....print.page import placed
from ....flow import STEP_INDENT, WIDTH, beside, prose, stack
from ....imprint import command_block
from ....pictures import enlarged_to_read
from ....style import BODY, Sheet
from ....typeset import Block, smallest
from ...kit import Kit
from ...suggestions import Suggestions

STEP_WIDTH_MM = WIDTH - STEP_INDENT  # behind a step's number
TEXT_BESIDE_PICTURE_MM = 104.0
BESIDE_PICTURE_MM = 5
NARROWEST_TEXT_EMS = 16
ABOVE_WIDE_PICTURE_MM = 3.6
PICTURE_LEFT_MM = TEXT_BESIDE_PICTURE_MM + BESIDE_PICTURE_MM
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

    @property
    def minutes(self) -> float:
        """An estimate of the work by hand."""
        whole = self.method.effort(self.kit.gons_to_make(self.deck)).minutes
        return whole if self.kit.makes_tokens else whole - self.method.effort(0).minutes

    def for_whole_game(self, text: str, further: str) -> str:
        """`text`, and after it a `further` sentence that doesn't apply to picked gons."""
        return text if self.kit.pick else f"{text} {further}"

    def offering(self, block: Block, lead: str, suggestion: str) -> Block:
        """`block`, then the sentence `lead` and one of its `suggestions`, if there is one."""
        if not suggestion:
            return block
        if self.sheet.labels:
            return stack(block, step(lead), step(suggestion), gap=ABOVE_COMMAND_MM)
        typed = command_block(suggestion, self.sheet, STEP_WIDTH_MM)
        return stack(block, step(lead), typed, gap=ABOVE_COMMAND_MM)


# Marks a function that draws a picture for `step`.
step_picture = enlarged_to_read(PICTURE_WIDTH_MM, widest=STEP_WIDTH_MM)


def step(*paragraphs: str, picture: Block | None = None) -> Block:
    """The text of a step, with a picture beside it, or under it if that leaves no room.

    A picture that names no width has up to `PICTURE_WIDTH_MM`.
    """
    if picture is None:
        return prose(*paragraphs, width=STEP_WIDTH_MM)
    left = min(PICTURE_LEFT_MM, STEP_WIDTH_MM - picture.width)
    text_width = left - BESIDE_PICTURE_MM
    if text_width >= NARROWEST_TEXT_EMS * max(BODY, smallest().prose):
        return beside(prose(*paragraphs, width=text_width), picture, left)
    return stack(step(*paragraphs), Block(placed(picture.shapes, left / 2), picture.height))


def step_over_picture(text: str, picture: Block) -> Block:
    """The text of a step, above a `picture` that is up to `STEP_WIDTH_MM` wide."""
    return stack(step(text), picture, gap=ABOVE_WIDE_PICTURE_MM)
