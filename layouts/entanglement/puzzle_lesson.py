"""What a worksheet teaches before its puzzles. Make these blocks inside `set_for`."""

from __future__ import annotations

from typing import Any

from ...generator.entanglement import Game, Puzzle
from ...generator.entanglement.solving.puzzles import example_puzzle
from ..flow import column_width, columns, heading, page_scale, prose, stack
from ..i18n import tr, translatable
from ..style import Sheet
from ..typeset import Block
from . import drawing, legend
from .blocks import captioned_position
from .board_texts import CREDIT

LETTERS = "ABC"
RULES = translatable(
    "You and your rival take turns. Trace one unmarked *segment* from the *crossing* where you "
    "stand to the next one. *Crossings may be shared:* you may go where the other stands or has "
    "been. A *curl* comes back to the same crossing, so it is no move. Whoever can't move loses."
)
SHORT_RULES = translatable("Crossings may be shared. Whoever can't move loses.")
TASK = translatable(
    "*It is your turn.* Only one of A, B and C wins, whatever your rival does. Write it in the box."
)

NARROWEST_STAGE_MM = 34  # on paper; in a smaller picture the letters would hide the lines


def offers(puzzle: Puzzle) -> dict[str, int]:
    """The three segments, lettered from left to right, which gives nothing away."""
    board = puzzle.game.board
    segments = [move.segment for move in puzzle.game.moves()]
    segments.sort(key=lambda index: drawing.midway(board.segments[index]).real)
    return dict(zip(LETTERS, segments, strict=True))


def lesson(sheet: Sheet) -> list[Block]:
    """The rules, the task, a key and the worked example."""
    return [
        prose(" ".join([tr(CREDIT), tr(RULES)]), tr(TASK)),
        legend.of_puzzle(sheet),
        stack(heading(tr("An example")), _worked_example(sheet), gap=1),
    ]


def reminder(sheet: Sheet) -> Block:
    """The task and the key, for the pages after the first."""
    return stack(prose(" ".join([tr(TASK), tr(SHORT_RULES)])), legend.of_puzzle(sheet))


def _worked_example(sheet: Sheet) -> Block:
    """The puzzle, the position after a move each, and the end. Narrow paper skips the second."""
    puzzle = example_puzzle()
    lettered = offers(puzzle)
    letter = next(each for each in lettered if lettered[each] == puzzle.line[0].segment)
    played = len(puzzle.game.history)
    question = tr(
        "Win in 2 moves of your own. Your rival has only one way out: the curl is no move."
    )
    reply = tr("Take {letter} (move 1). Your rival must join you there (move 2).", letter=letter)
    verdict = tr(
        "Take the last way out (move 3). Your rival is stuck: *{letter} wins.*", letter=letter
    )
    if column_width(3) * page_scale(sheet) < NARROWEST_STAGE_MM:
        width = column_width(2)
        return columns(
            _stage(puzzle.game, question, width, sheet, offers=lettered),
            _stage(puzzle.end, " ".join([reply, verdict]), width, sheet, numbered_after=played),
        )
    width = column_width(3)
    return columns(
        _stage(puzzle.game, question, width, sheet, offers=lettered),
        _stage(puzzle.end.rewound(played + 2), reply, width, sheet, numbered_after=played),
        _stage(puzzle.end, verdict, width, sheet, numbered_after=played),
    )


def _stage(game: Game, caption: str, width: float, sheet: Sheet, **style: Any) -> Block:
    return captioned_position(game, caption, width, sheet, pawns=True, **style)
