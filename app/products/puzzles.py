"""`kitgen puzzles`: Entanglement puzzles with their answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...generator.entanglement import Puzzle, make_puzzle
from ...generator.entanglement.solving.base import BasePuzzle
from ...generator.entanglement.solving.kinds import KINDS
from ...generator.entanglement.solving.puzzles import LEVELS, MIXED, level_series
from ...generator.entanglement.solving.series import puzzle_series
from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts.booklet import FLIP, half_of
from ...layouts.entanglement import answer_pages, puzzle_pages, question_pages
from ...layouts.entanglement.book import Contents
from ...layouts.entanglement.puzzles import answer_letter
from ...layouts.i18n import dotted, tr
from ...print import Page, Paper
from ..options import shared
from ..options.declaration import Options, checked
from ..options.option import FormField, Group, Scope, choice
from ..options.seeds import seed_series
from .book import ADVICE, BOOKLET, book_of
from .product import About, Product, so_many

USUAL_COUNT = 12
ANSWER_PLACES = {  # each with its words for the terminal
    "back": "with answers",
    "separate": "with answers apart",
    "none": "without answers",
}


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions(Options):
    """How many puzzles, of what kind, how hard, and on what paper."""

    count: int = shared.COUNT.field(
        group=Group.MAIN,
        help=f"How many, 1 to {shared.MOST_COUNT:,}. Default: {USUAL_COUNT}.",
        derive=lambda _options: USUAL_COUNT,
        scope=Scope.PART,
    )
    kind: str = choice(
        "kind",
        (Puzzle.kind, *KINDS, MIXED),
        "choice: pick A, B or C. move: mark the one winning move. trail: trace the longest trail. "
        "chase: win in so many moves. mixed: the last three, which can't be guessed.",
        default=Puzzle.kind,
        form=FormField(
            N_("Kind of puzzle"),
            choices={
                "choice": (N_("A, B or C"), N_("Pick the move that wins.")),
                "move": (N_("Last Split"), N_("Mark the one winning move among all.")),
                "trail": (N_("Longest trail"), N_("Trace it without lifting your pencil.")),
                "chase": (N_("Chase"), N_("Trace every move of the quickest win.")),
                "mixed": (N_("Mixed"), N_("The three kinds that can't be guessed.")),
            },
        ),
    ).field()
    level: str = choice(
        "level",
        (*LEVELS, MIXED),
        "How far the reader must look ahead. mixed rises from easy to hard.",
        default="medium",
        form=FormField(
            N_("Level"),
            choices={
                "easy": (N_("Easy"), N_("Look a little way ahead.")),
                "medium": (N_("Medium"), N_("Try several ways.")),
                "hard": (N_("Hard"), N_("Bring a pencil and patience.")),
                "mixed": (N_("Mixed"), N_("From easy to hard.")),
            },
        ),
        group=Group.MAIN,
    ).field()
    answers: str = choice(
        "answers",
        ANSWER_PLACES,
        "back: after the puzzles, behind a blank page if they would share a sheet with one. "
        "separate: in a second file, such as p-answers.pdf.",
        default="back",
        form=FormField(
            N_("Answers"),
            choices={
                "back": N_("At the end"),
                "separate": N_("In a file of their own"),
                "none": N_("No answers"),
            },
        ),
    ).field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    booklet: bool = BOOKLET.field()
    ink: str = shared.INK.field()
    title: str = shared.TITLE.field()
    font: str = shared.FONT.field()

    @checked
    def sheet(self) -> Sheet:
        """The paper of one page, the ink and the user's title."""
        sheet = shared.sheet_of(self)
        return replace(sheet, paper=half_of(sheet.paper)) if self.booklet else sheet


class Puzzles(Product[PuzzleOptions]):
    """Make worksheets of puzzles, with worked examples and the answers.

    kitgen puzzles --level easy
    kitgen puzzles --kind mixed --count 20 --level mixed --answers separate
    """

    file_in_kit = "puzzles"

    @cached_property
    def puzzles(self) -> Sequence[BasePuzzle]:
        """The puzzles, in the booklet's order."""
        options = self.options
        if options.kind != Puzzle.kind:
            return puzzle_series(
                options.count,
                options.seed,
                options.kind,
                options.level,
                lambda work, jobs: self.frontend.run(work, jobs, "puzzles"),
            )
        levels = level_series(options.level, options.count)
        jobs = list(zip(levels, seed_series(options.seed, options.count), strict=True))
        puzzles = list(self.frontend.run(make_puzzle, jobs, "puzzles"))
        if options.level == MIXED:
            puzzles.sort(key=lambda puzzle: puzzle.moves_to_win)
        return puzzles

    def describe(self) -> About:
        options = self.options
        kind = "" if options.kind == Puzzle.kind else f"{options.kind}-"
        return About(
            stem=f"entanglement-puzzles-{kind}{options.level}-seed{options.seed}",
            title=options.title or tr("Entanglement puzzles"),
            summary=self._summary(),
            duplex=FLIP if options.booklet else None,
            batch_size=(options.count, 0),
        )

    def _summary(self) -> str:
        options = self.options
        puzzles = so_many(options.count, f"{options.level} puzzle")
        return f"{puzzles} {ANSWER_PLACES[options.answers]}, seed {options.seed}"

    def contents(self) -> Contents:
        """Its share of a book."""
        options = self.options
        pages = self.puzzles, self.signed(options.sheet), options.level
        answers = list(answer_pages(*pages)) if options.answers == "back" else []
        questions = list(question_pages(*pages))
        return Contents(questions=questions, answers=answers, puzzles=options.count)

    def lines(self, written: Sequence[Path]) -> list[str]:
        return [*super().lines(written), *([ADVICE] if self.options.booklet else [])]

    def pages(self) -> Iterable[Page]:
        options = self.options
        if options.booklet:
            return book_of([self], self.signed(options.sheet))
        layout = puzzle_pages if options.answers == "back" else question_pages
        return layout(self.puzzles, self.signed(options.sheet), options.level)

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        yield from super().files(path)
        yield from self.files_beside_book(path)

    def files_beside_book(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        """The answers, if they are to be apart."""
        if self.options.answers == "separate":
            yield from AnswerKey(self).files(path.with_stem(f"{path.stem}-answers"))

    def facts(self) -> dict[str, Any]:
        answers = [
            {
                "kind": puzzle.kind,
                "moves_to_win": puzzle.moves_to_win,
                "answer": answer_letter(puzzle) if isinstance(puzzle, Puzzle) else None,
                "level": puzzle.level,
                "effort": puzzle.effort,
                "guess_chance": round(puzzle.guess_chance, 4),
            }
            for puzzle in self.puzzles
        ]
        options = self.options
        run = {"seed": options.seed, "kind": options.kind, "level": options.level}
        return run | {"puzzles": answers} | super().facts()


class AnswerKey(Product[PuzzleOptions]):
    """The answers of `Puzzles`, for files of their own."""

    def __init__(self, worksheets: Puzzles) -> None:
        super().__init__(worksheets.options, worksheets.frontend)
        self._worksheets = worksheets

    def describe(self) -> About:
        return About(title=dotted(self._worksheets.about.title, tr("Answers")))

    def pages(self) -> Iterable[Page]:
        options = self.options
        whole_sheet = replace(options.sheet, paper=shared.laid_out(options.paper, options.margin))
        return answer_pages(self._worksheets.puzzles, self.signed(whole_sheet), options.level)


PRODUCT = Puzzles
