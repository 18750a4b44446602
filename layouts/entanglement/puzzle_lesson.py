"""What a worksheet teaches before its puzzles. Make these blocks inside `set_for`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...generator.entanglement import Game, Puzzle
from ...generator.entanglement.solving.puzzles import example_puzzle
from ...generator.entanglement.solving.series import example_of
from ...print.page import placed
from ..flow import column_width, columns, heading, page_scale, prose, stack
from ..i18n import dotted, tr, translatable
from ..style import SMALL, Sheet
from ..typeset import Block
from . import legend
from .blocks import PICTURE_BORDER_MM, booklet_shrinkage, captioned_position
from .board_texts import CREDIT
from .puzzle_kinds import LAYOUTS, answer_picture, offers, question_picture, winning_letter

RULES = translatable(
    "You and your rival take turns. Trace one unmarked *segment* from the *crossing* where you "
    "stand to the next one. *Crossings may be shared:* you may go where the other stands or has "
    "been. A *curl* comes back to the same crossing, so it is no move. Whoever can't move loses."
)
SHORT_RULES = translatable("Crossings may be shared. Whoever can't move loses.")

NARROWEST_STAGE_MM = 34  # on paper; in a smaller picture the letters would hide the lines
NARROWEST_SOLVED_MM = 50  # the same for an answer, which has more marks


def lesson(kinds: Sequence[str], sheet: Sheet) -> list[Block]:
    """The rules of the game, a key, and the rule of each of `kinds` with its worked example."""
    rules = [prose(" ".join([tr(CREDIT), tr(RULES)])), legend.of_puzzle(sheet)]
    if drawn := [kind for kind in kinds if kind != Puzzle.kind]:  # its example has no such marks
        rules.append(answer_marks(drawn, sheet))
    return [*rules, *(kind_lesson(kind, sheet) for kind in kinds)]


def kind_lesson(kind: str, sheet: Sheet) -> Block:
    """The rule of one kind, with a worked example."""
    layout = LAYOUTS[kind]
    task = prose(tr(layout.task))
    if kind == Puzzle.kind:
        return stack(task, heading(tr("An example")), _worked_example(sheet), gap=1)
    return stack(heading(tr(layout.title)), task, _solved_example(kind, sheet), gap=1)


def reminder(kinds: Sequence[str], sheet: Sheet) -> Block:
    """The tasks and the key, for the pages after the first."""
    tasks = [tr(LAYOUTS[kind].reminder) for kind in kinds]
    return stack(prose(" ".join([*tasks, tr(SHORT_RULES)])), legend.of_puzzle(sheet))


def answer_key(kinds: Sequence[str], sheet: Sheet) -> Block:
    """How to read the answers of `kinds`."""
    keys = dict.fromkeys(tr(LAYOUTS[kind].key) for kind in kinds)
    return stack(prose(*keys), stack(legend.of_answers(sheet), answer_marks(kinds, sheet), gap=0))


def answer_marks(kinds: Sequence[str], sheet: Sheet) -> Block:
    """A legend of the marks in the answers. Kinds that share a key share their marks."""
    layouts = {LAYOUTS[kind].key: LAYOUTS[kind] for kind in kinds}.values()
    return legend.of_marks(entry for layout in layouts for entry in layout.key_entries(sheet))


def _solved_example(kind: str, sheet: Sheet) -> Block:
    """A puzzle, its answer and the reason. On narrow paper the reason stands below."""
    puzzle = example_of(kind)
    layout = LAYOUTS[kind]
    is_narrow = column_width(3) * page_scale(sheet) < NARROWEST_SOLVED_MM
    width = column_width(2 if is_narrow else 3)
    border = PICTURE_BORDER_MM / booklet_shrinkage(sheet)
    side = width - 2 * border
    drawn = (draw(puzzle, side, side, sheet) for draw in (question_picture, answer_picture))
    pictures = [
        Block(placed(picture.shapes, border * (1 + 1j)), picture.height + 2 * border)
        for picture in drawn
    ]
    words = "*" + dotted(tr("An example"), *layout.phrases(puzzle)[1:]) + "*", layout.why(puzzle)
    if is_narrow:
        return stack(columns(*pictures), prose(*words, size=SMALL))
    return columns(*pictures, prose(*words, width=width, size=SMALL))


def _worked_example(sheet: Sheet) -> Block:
    """The puzzle, the position after a move each, and the end. Narrow paper skips the second."""
    puzzle = example_puzzle()
    lettered = offers(puzzle)
    letter = winning_letter(puzzle)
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
