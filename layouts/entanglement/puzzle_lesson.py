"""What a worksheet teaches before its puzzles. Make these blocks inside `set_for`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...generator.entanglement import Game, Puzzle
from ...generator.entanglement.solving.kinds import TrailPuzzle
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
    "stand to the next one. At a crossing you may turn or go straight on. *Crossings may be "
    "shared:* you may go where the other stands or has been. A *curl* comes back to the same "
    "crossing, so it is no move. Whoever can't move loses."
)
SHORT_RULES = translatable("Crossings may be shared. Whoever can't move loses.")

NARROWEST_STAGE_MM = 34  # on paper; in a smaller picture the letters would hide the lines
PLAIN_EXAMPLE_MM = 58  # on paper; in a wider example the marks grow too
LARGEST_ZOOM = 1.4


def lesson(kinds: Sequence[str], sheet: Sheet) -> list[Block]:
    """The rules of the game, a key, and the rule of each of `kinds` with its worked example."""
    rules = [prose(" ".join([tr(CREDIT), tr(RULES)])), question_key(kinds, sheet)]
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
    return stack(prose(" ".join([*tasks, tr(SHORT_RULES)])), question_key(kinds, sheet))


def answer_key(kinds: Sequence[str], sheet: Sheet) -> Block:
    """How to read the answers of `kinds`."""
    keys = dict.fromkeys(tr(LAYOUTS[kind].key) for kind in kinds)
    return stack(prose(*keys), answer_legend(kinds, sheet))


def question_key(kinds: Sequence[str], sheet: Sheet) -> Block:
    """A legend of the lines in puzzles of `kinds`."""
    return legend.of_entries([*_lines(kinds), legend.free_lines], sheet)


def answer_legend(kinds: Sequence[str], sheet: Sheet) -> Block:
    """A legend of the lines and marks in their answers."""
    return stack(legend.of_entries(_lines(kinds), sheet), answer_marks(kinds, sheet), gap=0)


def answer_marks(kinds: Sequence[str], sheet: Sheet) -> Block:
    """A legend of what their answers add to the puzzles."""
    return legend.of_entries((part for kind in kinds for part in LAYOUTS[kind].marks), sheet)


def _lines(kinds: Sequence[str]) -> list[legend.Entries]:
    if TrailPuzzle.kind not in kinds:
        return [legend.rivals]
    return [legend.rivals if len(kinds) > 1 else legend.lone_reader, legend.blocked]


def _solved_example(kind: str, sheet: Sheet) -> Block:
    """A puzzle beside its answer, and under them the marks and the reason."""
    puzzle = example_of(kind)
    layout = LAYOUTS[kind]
    width = column_width(2)
    zoom = min(LARGEST_ZOOM, max(1, width * page_scale(sheet) / PLAIN_EXAMPLE_MM))
    border = PICTURE_BORDER_MM / booklet_shrinkage(sheet)
    side = width / zoom - 2 * border
    drawn = (draw(puzzle, side, side, sheet) for draw in (question_picture, answer_picture))
    pictures = [
        Block(
            placed(each.shapes, zoom * border * (1 + 1j), zoom), zoom * (each.height + 2 * border)
        )
        for each in drawn
    ]
    name = "*" + dotted(tr("An example"), *layout.phrases(puzzle)[1:]) + ":*"
    words = prose(" ".join([name, layout.why(puzzle)]), size=SMALL)
    return stack(columns(*pictures), answer_marks([kind], sheet), words, gap=1)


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
