"""`kitgen puzzles`: Entanglement puzzles with their answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...generator.entanglement import Puzzle, make_puzzle
from ...generator.entanglement.solving.puzzles import LEVELS, MIXED, level_series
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
    """How many puzzles, how hard, and on what paper."""

    count: int = shared.COUNT.field(
        group=Group.MAIN,
        help=f"How many, 1 to {shared.MOST_COUNT:,}. Default: {USUAL_COUNT}.",
        derive=lambda _options: USUAL_COUNT,
        scope=Scope.PART,
    )
    level: str = choice(
        "level",
        (*LEVELS, MIXED),
        "The win takes 2 or 3 moves, 4 to 6, or 7 to 10. mixed rises from easy to hard.",
        default="medium",
        form=FormField(
            N_("Level"),
            choices={
                "easy": (N_("Easy"), N_("Win in 2 or 3 moves.")),
                "medium": (N_("Medium"), N_("Win in 4 to 6 moves.")),
                "hard": (N_("Hard"), N_("Win in 7 to 10 moves.")),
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
    """Make worksheets of move-and-win puzzles, with a worked example and the answers.

    kitgen puzzles --level easy
    kitgen puzzles --count 20 --level mixed --answers separate
    """

    file_in_kit = "puzzles"

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """The puzzles, in the booklet's order."""
        options = self.options
        levels = level_series(options.level, options.count)
        jobs = list(zip(levels, seed_series(options.seed, options.count), strict=True))
        puzzles = list(self.frontend.run(make_puzzle, jobs, "puzzles"))
        if options.level == MIXED:
            puzzles.sort(key=lambda puzzle: puzzle.moves_to_win)
        return puzzles

    def describe(self) -> About:
        options = self.options
        return About(
            stem=f"entanglement-puzzles-{options.level}-seed{options.seed}",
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
                "moves_to_win": puzzle.moves_to_win,
                "answer": answer_letter(puzzle),
                "level": puzzle.level,
            }
            for puzzle in self.puzzles
        ]
        options = self.options
        return {"seed": options.seed, "level": options.level, "puzzles": answers} | super().facts()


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
