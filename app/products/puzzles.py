"""`kitgen puzzles`: Entanglement puzzles with their answers."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...generator.entanglement import Puzzle, make_board, make_puzzle
from ...generator.entanglement.solving.base import BasePuzzle
from ...generator.entanglement.solving.kinds import KINDS
from ...generator.entanglement.solving.puzzles import LEVELS, MIXED, level_series
from ...generator.entanglement.solving.series import puzzle_series
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts.booklet import FLIP, half_of
from ...layouts.entanglement import answer_pages, puzzle_pages, question_pages
from ...layouts.entanglement.book import Contents
from ...layouts.entanglement.paperback import terms
from ...layouts.entanglement.paperback.boards import board_specs
from ...layouts.entanglement.paperback.cover import cover_page
from ...layouts.entanglement.paperback.inside import inside_pages
from ...layouts.entanglement.paperback.plan import USUAL_TRIM, Plan
from ...layouts.entanglement.paperback.volume import Volume
from ...layouts.entanglement.puzzles import answer_letter
from ...layouts.i18n import dotted, tr
from ...layouts.style import LONGEST_NAME
from ...print import Page, Paper
from ...print.checks import require
from ..errors import conflict, too_large
from ..options import parsing, shared
from ..options.declaration import Options, checked
from ..options.local_paper import local_paper
from ..options.option import FormField, Group, Option, Scope, choice, switch
from ..options.seeds import seed_series
from .book import ADVICE, BOOKLET, book_of
from .product import About, Product, so_many

USUAL_COUNT, USUAL_BOOK_COUNT = 12, 120
BLACK_INSIDE = "low"  # as a book's ink: only its cover is in colour
SET_BY_BOOK = ("kind", "level", "ink")  # a book has other defaults for these
ANSWER_PLACES = {  # each with its words for the terminal
    "back": "with answers",
    "separate": "with answers apart",
    "none": "without answers",
}


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions(Options):
    """How many puzzles, of what kind, how hard, and on what paper."""

    book: bool = switch(
        "book",
        "A paperback for a print-on-demand service, with its cover in a second file, such as "
        f"book-cover.pdf. The defaults are then {USUAL_BOOK_COUNT} puzzles of mixed kinds and "
        "levels, 6x9in and --ink low.",
        scope=Scope.PART,
        form=FormField(N_("A book with a cover")),
        group=Group.MAIN,
    ).field()
    count: int = shared.COUNT.field(
        group=Group.MAIN,
        help=f"How many, 1 to {shared.MOST_COUNT:,}. Default: {USUAL_COUNT}.",
        derive=lambda options: USUAL_BOOK_COUNT if options.book else USUAL_COUNT,
        scope=Scope.PART,
        form=FormField(N_("How many"), empty=True, most=shared.MOST_PAGE_BOARDS),
    )
    kind: str = choice(
        "kind",
        (Puzzle.kind, *KINDS, MIXED),
        "choice: pick A, B or C. move: mark the one winning move. trail: trace the longest trail. "
        "chase: win in so many moves. mixed: the last three, which can't be guessed.",
        default=Puzzle.kind,
        derive=lambda options: MIXED if options.book else Puzzle.kind,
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
        derive=lambda options: MIXED if options.book else "medium",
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
    paper: Paper = shared.PAPER.field(
        derive=lambda options: USUAL_TRIM if options.book else local_paper()
    )
    margin: shared.Margin = shared.MARGIN.field()
    bleed: float = shared.BLEED.field(
        help="For a print shop: the PDF's pages grow by this much round their TrimBox, and a "
        "book's at the outer edges only. 3mm is usual, and 0.125in for a book."
    )
    booklet: bool = BOOKLET.field()
    ink: str = shared.INK.field(
        help="black: only black and white, for any copier. low: with --book, black inside and a "
        "cover in colour; otherwise the same as full.",
        derive=lambda options: BLACK_INSIDE if options.book else Sheet.ink,
        adjust=lambda ink, options: Sheet.ink if ink == BLACK_INSIDE and not options.book else ink,
    )
    title: str = shared.TITLE.field()
    author: str = Option(
        "author",
        parsing.words,
        f"With --book: a name for the cover and the title page, up to {LONGEST_NAME} letters.",
        "NAME",
        default="",
        scope=Scope.PART,
        form=FormField(N_("Author")),
        group=Group.MAIN,
    ).field()
    font: str = shared.FONT.field()

    @checked
    def sheet(self) -> Sheet:
        """The paper of one page, the ink and the user's title."""
        sheet = shared.sheet_of(self)
        return replace(sheet, paper=half_of(sheet.paper)) if self.booklet else sheet

    @checked
    def plan(self) -> Plan | None:
        """The pages of the book, if it is one."""
        if not self.book:
            if self.author:
                cause = N_("Only a book has an author.")
                raise conflict("author", cause, N_("Add {@book}, or leave out {@author}."))
            return None
        if self.booklet:
            cause = N_("{@book} is bound by a printer, and {@booklet} is folded at home.")
            raise conflict("booklet", cause, N_("Leave one of them out."))
        if self.answers != "back":
            cause = N_("A book has its answers at the end.")
            raise conflict("answers", cause, N_("Leave out {@answers}."))
        kinds = tuple(KINDS) if self.kind == MIXED else (self.kind,)
        plan = Plan(shared.laid_out(self.paper, self.margin), self.count, kinds)
        plan.check()
        return plan

    @checked
    def printed_author(self) -> str:
        """With its accents composed, as a sheet's title is."""
        author = unicodedata.normalize("NFC", self.author)
        if len(author) > LONGEST_NAME:
            cause = N_("{@} is longer than {most} letters.")
            raise too_large("author", cause, N_("Shorten it."), most=LONGEST_NAME)
        if author:
            require(self.sheet.name_font.problem_with(author, "author"))
        return author

    def texts(self, **changes: Any) -> dict[str, str]:
        """A book's command also names what would be a default for worksheets."""
        texts = super().texts(**changes)
        if self.book:
            values = self.values() | changes
            texts |= {name: values[name] for name in SET_BY_BOOK}
        return {name: texts[name] for name in self.declared() if name in texts}


class Puzzles(Product[PuzzleOptions]):
    """Make worksheets or a book of puzzles, with worked examples and the answers.

    kitgen puzzles --level easy
    kitgen puzzles --kind mixed --count 20 --level mixed --answers separate
    kitgen puzzles --book --title "Knots for Ada" -o book.pdf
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

    @cached_property
    def volume(self) -> Volume:
        """What the inside and the cover of a book are made from.

        Neither has the command, with which any buyer could make the book again.
        """
        options = self.options
        assert options.plan
        puzzles, sheet = self.puzzles, options.sheet
        specs = board_specs(options.plan)
        jobs = list(zip(specs.values(), seed_series(options.seed, len(specs)), strict=True))
        boards = dict(zip(specs, self.frontend.run(make_board, jobs, "boards"), strict=True))
        return Volume(options.plan, puzzles, sheet, options.printed_author, boards)

    def describe(self) -> About:
        options = self.options
        if plan := options.plan:
            return About(
                stem=f"entanglement-puzzle-book-seed{options.seed}",
                title=options.title or tr("Think ahead"),
                summary=f"a book of {plan.count:,} puzzles on {plan.pages} pages, and its cover, "
                f"seed {options.seed}",
                duplex="long",
                batch_size=(options.count, 0),
                bleed=options.bleed,
                is_bound=True,
                is_signed=False,
            )
        kind = "" if options.kind == Puzzle.kind else f"{options.kind}-"
        return About(
            stem=f"entanglement-puzzles-{kind}{options.level}-seed{options.seed}",
            title=options.title or tr("Entanglement puzzles"),
            summary=self._summary(),
            duplex=FLIP if options.booklet else None,
            batch_size=(options.count, 0),
            bleed=options.bleed,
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
        options = self.options
        lines = super().lines(written)
        if plan := options.plan:
            width, height = (side / terms.INCH for side in (plan.trim.width, plan.trim.height))
            ink = "colour" if options.ink == Sheet.ink else "black"
            lines.append(
                f"At the printer's, choose {width:.3g} x {height:.3g} in, {ink} ink on white "
                f"paper, and {'bleed' if options.bleed else 'no bleed'}. "
                f"The spine is {plan.spine:.1f} mm wide."
            )
            lines.append(
                f"The book doesn't name its seed. Keep --seed {options.seed} to make it again."
            )
        return [*lines, *([ADVICE] if options.booklet else [])]

    def doubts(self) -> Iterator[Problem]:
        options = self.options
        if options.book and options.bleed and not math.isclose(options.bleed, terms.BLEED):
            cause = N_("Amazon KDP takes a bleed of 0.125 in, or none.")
            yield Problem("bleed", cause, N_("For that service, use {@bleed:0.125in}."))
        plan = options.plan
        if plan and plan.trim.width >= terms.WIDE_TRIM_FROM and plan.pages > terms.MOST_WIDE_PAGES:
            cause = N_("Amazon KDP binds at most {most} pages of this size.")
            way_out = N_("For that service, use a lower number for {@count}.")
            yield Problem("count", cause, way_out, most=terms.MOST_WIDE_PAGES)

    def pages(self) -> Iterable[Page]:
        options = self.options
        if options.book:
            ink = "black" if options.ink == BLACK_INSIDE else options.ink
            return inside_pages(replace(self.volume, sheet=replace(self.volume.sheet, ink=ink)))
        if options.booklet:
            return book_of([self], self.signed(options.sheet))
        layout = puzzle_pages if options.answers == "back" else question_pages
        return layout(self.puzzles, self.signed(options.sheet), options.level)

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        yield from super().files(path)
        yield from self.files_beside_book(path)
        if self.options.book:
            yield from Cover(self).files(path.with_stem(f"{path.stem}-cover"))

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
        plan = options.plan
        book = plan and {"pages": plan.pages, "spine_mm": round(plan.spine, 3)}
        return run | {"puzzles": answers, "book": book} | super().facts()


class AnswerKey(Product[PuzzleOptions]):
    """The answers of `Puzzles`, for files of their own."""

    def __init__(self, worksheets: Puzzles) -> None:
        super().__init__(worksheets.options, worksheets.frontend)
        self._worksheets = worksheets

    def describe(self) -> About:
        title = dotted(self._worksheets.about.title, tr("Answers"))
        return About(title=title, bleed=self.options.bleed)

    def pages(self) -> Iterable[Page]:
        options = self.options
        whole_sheet = replace(options.sheet, paper=shared.laid_out(options.paper, options.margin))
        return answer_pages(self._worksheets.puzzles, self.signed(whole_sheet), options.level)


class Cover(Product[PuzzleOptions]):
    """The cover of a book of `Puzzles`, for a file of its own."""

    def __init__(self, book: Puzzles) -> None:
        super().__init__(book.options, book.frontend)
        self._book = book

    def describe(self) -> About:
        title = dotted(self._book.about.title, tr("Cover"))
        return About(title=title, bleed=terms.BLEED, is_signed=False)

    def pages(self) -> Iterable[Page]:
        return [cover_page(self._book.volume)]


PRODUCT = Puzzles
