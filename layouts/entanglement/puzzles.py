"""A booklet of puzzles, four to a page, with the answers at the back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...generator.entanglement import Game, Puzzle
from ...print import Page
from ...print.page import Group, placed
from ..flow import GAP, booklet_page, column_width, columns, masthead, prose, room, stack
from ..style import ACCENT, BLACK, GOLD, INK, SMALL, SOFT_INK, SUBHEADING, Sheet
from ..typeset import Block, label
from . import drawing
from .wording import CREDIT

LETTERS = "ABC"
TASK = (
    "Players take turns to trace one unmarked segment from the crossing where they stand to the next; a curl is no "
    "move. Whoever can't move loses. *You are the blue circle with the solid line, and it is your turn.* Only one of "
    f"A, B and C wins against every defence. Which? {CREDIT}"
)
KEY = "The numbers show the quickest win against the longest defence, and the marks stand where the game ends."


def puzzle_pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    sheet = replace(sheet, paper=sheet.paper.upright)
    across = 2 if sheet.paper.inner_width >= 180 else 1  # on smaller paper four would be illegible
    sections = (
        (
            "Puzzles",
            stack(
                masthead("Move and win", f"Entanglement puzzles · {level}", sheet),
                prose(TASK, size=SMALL * 1.1),
                gap=0,
            ),
            _question,
            across,
        ),
        (
            "Answers",
            stack(
                masthead("Answers", f"Entanglement puzzles · {level}", sheet),
                prose(KEY, size=SMALL * 1.1),
                gap=0,
            ),
            _answer,
            across + 1,
        ),
    )
    for name, head, draw, count in sections:
        width, height = column_width(count), (room(sheet) - head.height) / count - GAP
        for first in range(0, len(puzzles), count * count):
            numbers = range(first, min(first + count * count, len(puzzles)))
            cells = [draw(puzzles[index], index + 1, width, height) for index in numbers]
            cells += [Block([], 0)] * (-len(cells) % count)
            rows = (columns(*cells[start : start + count]) for start in range(0, len(cells), count))
            caption = f"{name} {first + 1} to {numbers[-1] + 1} of {len(puzzles)}"
            yield booklet_page(stack(head, *rows), sheet, caption, caption.rpartition(" of ")[0])


def _question(puzzle: Puzzle, number: int, width: float, height: float) -> Block:
    game = _as_first_seat(puzzle.game, puzzle.game.to_move, width, height)
    size = 4.4 * drawing.weight(game.board)
    offers = [
        drawing.tag(letter, drawing.midway(game.board.segments[segment]), size, INK, GOLD, INK)
        for letter, segment in zip(LETTERS, _choices(puzzle), strict=True)
    ]
    picture = Group((*drawing.position(game), *offers), id=f"puzzle-{number}")
    return _cell(number, f"Win in {puzzle.moves_to_win} moves", picture, game, width, height)


def _answer(puzzle: Puzzle, number: int, width: float, height: float) -> Block:
    end = puzzle.game
    for move in puzzle.line:
        end = end.play(move)
    game = _as_first_seat(end, puzzle.game.to_move, width, height)
    picture = Group(
        tuple(drawing.line_of_play(game, len(puzzle.game.history))), id=f"answer-{number}"
    )
    return _cell(number, f"{answer_letter(puzzle)} wins", picture, game, width, height)


def _choices(puzzle: Puzzle) -> list[int]:
    """The three segments, lettered from left to right, which gives nothing away."""
    segments = puzzle.game.board.segments
    return sorted(
        (move.segment for move in puzzle.game.moves()),
        key=lambda index: drawing.midway(segments[index]).real,
    )


def answer_letter(puzzle: Puzzle) -> str:
    return LETTERS[_choices(puzzle).index(puzzle.line[0].segment)]


def _as_first_seat(game: Game, reader: int, width: float, height: float) -> Game:
    """For drawing only: scaled to its cell, with the reader in the first seat's colours."""
    board = game.board.scaled(
        min((width - 4) / game.board.width, (height - 10) / game.board.height)
    )
    history = tuple((seat ^ reader, move) for seat, move in game.history)
    return replace(
        game, board=board, history=history, heads=(game.heads[reader], game.heads[1 - reader])
    )


def _cell(
    number: int, caption: str, picture: Group, game: Game, width: float, height: float
) -> Block:
    size = SUBHEADING * 1.3
    head = [
        label(str(number), 5j, size, BLACK, ACCENT),
        label(caption, size * BLACK.width(str(number)) + 2 + 5j, SMALL * 1.15, colour=SOFT_INK),
    ]
    return Block([*head, *placed([picture], complex((width - game.board.width) / 2, 8))], height)
