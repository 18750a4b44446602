"""A puzzle, an answer or a step of a lesson, in a room of the page. Make them in `legible`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....generator.entanglement import Game, Puzzle
from ....generator.entanglement.solving.base import BasePuzzle
from ....print.page import Group, Shape, placed
from ....print.shapes import filled, line, rectangle, stroked
from ...fitting import usual_width
from ...flow import prose, stack
from ...i18n import tr
from ...style import ACCENT, BLACK, INK, REGULAR, RULE, SOFT_INK, WHITE
from ...typeset import Block, centred, label
from ..blocks import scaled_to_fit
from ..puzzle_kinds import LAYOUTS, shown
from . import terms
from .volume import Volume

Draw = Callable[[Game], list[Shape]]  # a position, at the size that its board has

BORDER_MM = 3  # round a picture, for the marks on its outline
BETWEEN_MM = 3  # a picture and its words
PICTURE_SHARE = 0.58  # of a cell's width, where words stand beside it
NARROWEST_WORDS_MM = 44
BESIDE_FROM = 1.5  # a cell's width over its height

HEAD_MM = 9.0
NUMBER_MM, KIND_MM, POINTER_MM = 5.4, 4.2, 2.8
FIRST_ROW_MM, SECOND_ROW_MM = 3.6, 8.0  # the baselines of a head
BOX_MM = 9.0  # for a letter


def picture(game: Game, draw: Draw, width: float, height: float, id: str | None = None) -> Block:
    """`game` in the middle of a room, and as large as that allows."""
    board = scaled_to_fit(game.board, width - 2 * BORDER_MM, height - 2 * BORDER_MM)
    corner = complex(width - board.width, height - board.height) / 2
    drawn = Group(tuple(draw(replace(game, board=board))), id=id)
    return Block(placed([drawn], corner), height, width)


def as_question(puzzle: BasePuzzle, is_black: bool) -> Draw:
    """How the puzzle is drawn."""
    return partial(LAYOUTS[puzzle.kind].question, puzzle, dotted=is_black)


def as_answer(puzzle: BasePuzzle, is_black: bool) -> Draw:
    """How its answer is drawn."""
    return partial(LAYOUTS[puzzle.kind].answer, puzzle, dotted=is_black)


def illustrated(
    game: Game, draw: Draw, words: Callable[[float], Block], room: complex, id: str | None = None
) -> Block:
    """A picture, and on its right the `words` that are set for the width which it leaves."""
    shape = game.board.width / game.board.height
    width = min(PICTURE_SHARE * room.real, shape * room.imag, room.real - NARROWEST_WORDS_MM)
    drawn = picture(game, draw, width, room.imag, id)
    left = drawn.width + BETWEEN_MM
    text = words(room.real - left)
    corner = complex(left, max(0, room.imag - text.height) / 2)
    return Block([*drawn.shapes, *placed(text.shapes, corner)], room.imag)


def question_cell(volume: Volume, number: int, room: complex) -> Block:
    """The puzzle under its number, its task and the page of its answer."""
    puzzle = volume.puzzles[number - 1]
    layout = LAYOUTS[puzzle.kind]
    notes = [tr("Answer: page {number}", number=volume.plan.answers.page_of(number))]
    if puzzle.kind != Puzzle.kind:  # whose task says how hard it is
        notes.append(tr("Effort {effort}", effort=puzzle.effort))
    head = _head(number, tr(layout.title), layout.goal(puzzle), notes, room.real, volume)
    game, draw = shown(puzzle.game, volume.sheet), as_question(puzzle, volume.sheet.is_black)
    width = room.real - BOX_MM * layout.has_box
    cell = stack(head, picture(game, draw, width, room.imag - HEAD_MM, f"puzzle-{number}"), gap=0)
    if layout.has_box:
        cell.shapes.append(letter_box(room))
    return cell


def letter_box(corner: complex) -> Shape:
    """A box for the reader's answer, within that lower right `corner`."""
    box = rectangle(corner - BOX_MM * (1 + 1j) - terms.THINNEST_LINE, BOX_MM, BOX_MM, 1.2)
    return stroked(INK, terms.THINNEST_LINE, box)


def answer_cell(volume: Volume, number: int, room: complex) -> Block:
    """The answer, why it is right, and the page of its puzzle."""
    puzzle = volume.puzzles[number - 1]
    layout = LAYOUTS[puzzle.kind]
    game, draw = shown(puzzle.game, volume.sheet), as_answer(puzzle, volume.sheet.is_black)
    pointer = tr("Puzzle: page {number}", number=volume.plan.puzzle_page(number))

    def head(width: float) -> Block:
        return _head(number, layout.answer_phrase(puzzle), pointer, [], width, volume)

    def reason(width: float) -> Block:
        usual = prose(layout.why(puzzle), width=width, size=volume.note_size)
        is_short = usual.height <= room.imag - HEAD_MM - BETWEEN_MM
        return usual if is_short else prose(layout.why(puzzle), width=width, size=0)

    id = f"answer-{number}"
    if room.real >= BESIDE_FROM * room.imag:
        return illustrated(game, draw, lambda width: stack(head(width), reason(width)), room, id)
    why = prose(layout.why(puzzle), width=room.real, size=volume.note_size)
    drawn = picture(game, draw, room.real, room.imag - HEAD_MM - why.height, id)
    return stack(head(room.real), drawn, why, gap=0)


def divider(width: float) -> Shape:
    """A line across a page."""
    pen = terms.THINNEST_LINE
    return stroked(RULE, pen, line(pen, width - pen))


def _head(
    number: int, name: str, under_name: str, notes: list[str], width: float, volume: Volume
) -> Block:
    """A number on a tab, two rows beside it, and up to two `notes` at the right."""
    tab = max(HEAD_MM, NUMBER_MM * BLACK.width(str(number)) + 3)
    shapes: list[Shape] = [
        filled(ACCENT, rectangle(0, tab, HEAD_MM, 1.8)),
        centred(str(number), complex(tab, HEAD_MM) / 2, NUMBER_MM, BLACK, WHITE),
    ]
    left = tab + 2.2
    rows = (
        (name, FIRST_ROW_MM, KIND_MM * volume.growth, BLACK),
        (under_name, SECOND_ROW_MM, volume.note_size, REGULAR),
    )
    for (text, level, size, font), note in zip(rows, [*notes, "", ""], strict=False):
        free = width - left
        if note:
            at = complex(width, level)
            shapes.append(label(note, at, POINTER_MM, colour=SOFT_INK, align="right"))
            free -= usual_width(note, POINTER_MM) + BETWEEN_MM
        shapes.append(label(text, complex(left, level), size, font, width=free))
    return Block(shapes, HEAD_MM)
