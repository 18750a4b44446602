"""How each kind of puzzle is worded and drawn. Make the blocks inside `set_for`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic, TypeVar

from ...generator.entanglement import Game, Puzzle
from ...generator.entanglement.solving.base import BasePuzzle, Cut, cut_in
from ...generator.entanglement.solving.kinds import ChasePuzzle, MovePuzzle, TrailPuzzle
from ...print.page import Group, Shape
from ..i18n import tr, tr_plural, translatable
from ..style import Sheet
from ..typeset import Block, is_full_size, legible
from . import drawing, legend, puzzle_pictures
from .blocks import booklet_shrinkage, scaled_to_fit, turned, unshrunk

P = TypeVar("P", bound=BasePuzzle)

LETTERS = "ABC"


class KindLayout(ABC, Generic[P]):
    """The words and pictures of one kind. Unless it says otherwise, its answer shows a cut."""

    title: str
    task: str  # the whole rule
    reminder: str  # for a reader who has met the rule
    key = translatable(
        "The numbers count your moves, and your rival holds out as long as possible. The picture "
        "stops when you can no longer reach each other's segments. Dots and squares count what "
        "each of you can still reach."
    )
    marks: tuple[legend.Entries, ...] = legend.marked_before, legend.counters  # in its answers
    has_box = False  # for a written answer

    @abstractmethod
    def phrases(self, puzzle: P) -> list[str]:
        """What stands beside the puzzle's number."""

    @abstractmethod
    def why(self, puzzle: P) -> str:
        """Why the answer is right, in words that its picture bears out."""

    def goal(self, puzzle: P) -> str:
        """The task in a few words, under the kind's name in a book."""
        return self.phrases(puzzle)[-1]

    def answer_phrase(self, puzzle: P) -> str:
        """What stands beside the answer's number."""
        return tr(self.title)

    def question(self, puzzle: P, game: Game, dotted: bool) -> list[Shape]:
        """The puzzle, drawn on `game`, which is its position at the size of the picture."""
        return puzzle_pictures.question(game, dotted)

    def answer(self, puzzle: P, game: Game, dotted: bool) -> list[Shape]:
        """The answer, drawn as `question` is."""
        return puzzle_pictures.cut_answer(game, puzzle.line, cut_in(puzzle), dotted)


class ChoiceLayout(KindLayout[Puzzle]):
    """A, B or C."""

    title = translatable("Move and win")
    task = reminder = translatable(
        "*It is your turn.* Only one of A, B and C wins, whatever your rival does. Write it in the "
        "box."
    )
    has_box = True

    def phrases(self, puzzle: Puzzle) -> list[str]:
        return [_win_in(puzzle.moves_to_win)]

    def answer_phrase(self, puzzle: Puzzle) -> str:
        return tr("{letter} wins", letter=winning_letter(puzzle))

    def why(self, puzzle: Puzzle) -> str:
        cut = cut_in(puzzle)
        defence = [tr("This is the longest defence.")] if cut.plies > 1 else []
        return " ".join([*defence, *_cut_in_words(cut)])

    def question(self, puzzle: Puzzle, game: Game, dotted: bool) -> list[Shape]:
        letters = drawing.offer_letters(game.board, offers(puzzle))
        return [*super().question(puzzle, game, dotted), *letters]


class MoveLayout(KindLayout[MovePuzzle]):
    """The one winning move among all."""

    title = translatable("Last Split")
    task = translatable(
        "You are stuck, but you have one *Split:* this move may start at any crossing that your "
        "line touches. You then play on from where it ends. Your rival has no Split. *Mark the "
        "only segment that wins,* whatever your rival does. You need not show its direction."
    )
    reminder = translatable(
        "*Last Split:* start at any crossing of your line, and mark the only segment that wins."
    )
    marks = legend.old_line, *KindLayout.marks

    def phrases(self, puzzle: MovePuzzle) -> list[str]:
        return [tr(self.title)]

    def goal(self, puzzle: MovePuzzle) -> str:
        return tr("Mark the winning move")

    def why(self, puzzle: MovePuzzle) -> str:
        cut = cut_in(puzzle)
        forced = [tr("Each reply shown is your rival's only move.")] if cut.plies > 1 else []
        return " ".join([*forced, *_cut_in_words(cut)])


class TrailLayout(KindLayout[TrailPuzzle]):
    """The longest trail."""

    title = translatable("Longest trail")
    task = translatable(
        "Only you move. Start at your mark, and *trace as many unmarked segments as the puzzle "
        "asks,* without lifting your pencil. You may turn at a crossing and come back to it, but "
        "use no segment twice, and no curl. Only one set of segments makes a trail so long."
    )
    reminder = translatable("*Longest trail:* only you move, and you use no segment twice.")
    key = translatable(
        "You go into a crossing on one segment and out on another, so you use them in pairs. At a "
        "star, 1 or 3 unmarked segments meet, so one is left over, unless you stop there. The "
        "numbers count the trail. Yours may take the same segments in another order."
    )
    marks = (legend.trail_marks,)

    def phrases(self, puzzle: TrailPuzzle) -> list[str]:
        return [tr(self.title), tr_plural("{count} segment", "{count} segments", len(puzzle.line))]

    def goal(self, puzzle: TrailPuzzle) -> str:
        return tr_plural("Trace {count} segment", "Trace {count} segments", len(puzzle.line))

    def why(self, puzzle: TrailPuzzle) -> str:
        traced, spared = len(puzzle.line), len(puzzle.left_out)
        return tr(
            "There are {stars} stars. You can stop at one. At each of the others you must leave "
            "out a segment, and two stars can share one. So you leave out at least {spared}. "
            "*The most you can trace is {sum}.*",
            stars=len(puzzle.odd_nodes),
            spared=spared,
            sum=f"{traced + spared} − {spared} = {traced}".replace(" ", "\N{NO-BREAK SPACE}"),
        )

    def question(self, puzzle: TrailPuzzle, game: Game, dotted: bool) -> list[Shape]:
        return puzzle_pictures.trail_question(game, dotted)

    def answer(self, puzzle: TrailPuzzle, game: Game, dotted: bool) -> list[Shape]:
        return puzzle_pictures.trail_answer(game, puzzle, dotted)


class ChaseLayout(KindLayout[ChasePuzzle]):
    """A win in so many moves."""

    title = translatable("Chase")
    task = translatable(
        "It is your turn. Leave your rival stuck after as many moves of your own as the puzzle "
        "allows. Your rival always makes the reply that holds out longest. Only one way is quick "
        "enough: *trace the moves of both players,* and number yours."
    )
    reminder = translatable(
        "*Chase:* you begin, and your rival holds out as long as possible. Trace the moves of both."
    )

    def phrases(self, puzzle: ChasePuzzle) -> list[str]:
        return [tr(self.title), _win_in(puzzle.moves_to_win)]

    def why(self, puzzle: ChasePuzzle) -> str:
        if moves := puzzle.second_best:
            other = tr_plural(
                "The next best first move takes {count} move to win.",
                "The next best first move takes {count} moves to win.",
                moves,
            )
        else:
            other = tr("After any other first move, your rival can win.")
        forced = [tr("Each reply shown is your rival's only move.")] if puzzle.is_forced else []
        return " ".join([*forced, *_cut_in_words(cut_in(puzzle)), other])


LAYOUTS: dict[str, KindLayout[Any]] = {
    Puzzle.kind: ChoiceLayout(),
    MovePuzzle.kind: MoveLayout(),
    TrailPuzzle.kind: TrailLayout(),
    ChasePuzzle.kind: ChaseLayout(),
}


def kinds_among(puzzles: Iterable[BasePuzzle]) -> list[str]:
    """Their kinds, in the order in which they are taught."""
    present = {puzzle.kind for puzzle in puzzles}
    return [kind for kind in LAYOUTS if kind in present]


def question_picture(
    puzzle: BasePuzzle, width: float, height: float, sheet: Sheet, id: str | None = None
) -> Block:
    """The puzzle's position, as large as fits a room in a booklet's units."""
    return _picture(LAYOUTS[puzzle.kind].question, puzzle, complex(width, height), sheet, id)


def answer_picture(
    puzzle: BasePuzzle, width: float, height: float, sheet: Sheet, id: str | None = None
) -> Block:
    """The puzzle's answer, as large as fits a room in a booklet's units."""
    return _picture(LAYOUTS[puzzle.kind].answer, puzzle, complex(width, height), sheet, id)


def shown(game: Game, sheet: Sheet) -> Game:
    """`game`, turned on its side if a tall board can then be larger on small paper."""
    board = game.board
    if is_full_size(sheet.paper) or board.width >= board.height:
        return game
    return replace(game, board=turned(board))


def offers(puzzle: Puzzle) -> dict[str, int]:
    """The three segments, lettered from left to right, which gives nothing away."""
    board = puzzle.game.board
    segments = [move.segment for move in puzzle.game.moves()]
    segments.sort(key=lambda index: drawing.midway(board.segments[index]).real)
    return dict(zip(LETTERS, segments, strict=True))


def winning_letter(puzzle: Puzzle) -> str:
    """The one of `offers` that wins."""
    winning = puzzle.line[0].segment
    return next(letter for letter, segment in offers(puzzle).items() if segment == winning)


def _picture(
    draw: Callable[[Any, Game, bool], list[Shape]],
    puzzle: BasePuzzle,
    room: complex,
    sheet: Sheet,
    id: str | None,
) -> Block:
    game = shown(puzzle.game, sheet)
    on_paper = room * booklet_shrinkage(sheet)
    board = scaled_to_fit(game.board, on_paper.real, on_paper.imag)
    with legible(sheet.paper):
        shapes = draw(puzzle, replace(game, board=board), sheet.is_black)
    return unshrunk(Block([Group(tuple(shapes), id=id)], board.height, board.width), sheet)


def _win_in(moves: int) -> str:
    return tr_plural("Win in {count} move", "Win in {count} moves", moves)


def _cut_in_words(cut: Cut) -> list[str]:
    if not cut.is_readers:
        how = tr("The reply to your move {move} leaves your rival cut off.", move=cut.move)
    elif cut.rivals:
        how = tr("Your move {move} cuts your rival off from your segments.", move=cut.move)
    else:
        how = tr("Your move {move} takes your rival's last way out.", move=cut.move)
    if not cut.own and not cut.rivals:
        return [how, tr("You are stuck too, but *it is your rival's turn, so your rival loses.*")]
    counts = {"own": len(cut.own), "rivals": len(cut.rivals)}
    sentences = [how, tr("Segments left: *you {own}, your rival {rivals}.*", **counts)]
    if cut.is_readers and not cut.rivals:
        sentences.append(tr("Your rival can't move, and so loses."))
    elif len(cut.own) == len(cut.rivals):
        sentences.append(tr("Your rival is next, and so is stuck first."))
    return sentences
