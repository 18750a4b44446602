"""What `kitgen tournament` can be asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ....generator.entanglement import BoardSpec, Doodle, Outline
from ....generator.entanglement.spec import CROSSINGS, MOST_STRICT, usual_crossings
from ....generator.entanglement.tournament import (
    ENTRANTS,
    ROUNDS,
    table_sizes,
)
from ....generator.i18n import N_
from ....layouts.entanglement.certificates import certificate_spec
from ....layouts.entanglement.frame import Frame
from ....layouts.style import LONGEST_NAME
from ....print import Paper
from ...errors import InputError, bad_value, too_large
from ...files.class_list import read_class_list
from ...files.text import as_path
from ...names import tidied, told_apart
from ...options import parsing, shared
from ...options.declaration import Options, checked
from ...options.option import ANY_FILE, Flag, FormField, Group, Option, Scope, number, span, switch
from ..board_options import CROSSING_COUNT, PER_PAGE_COUNT, START_RULE, VARIANT
from ..curves import BLANK, FROM, LOOK, SHAPE, Curves

USUAL_ROUNDS = 3  # they fill a lesson
FINAL_GROWTH = 1.5  # a final's crossings over those of the other games


def _file_or_names(given: object) -> str | tuple[str, ...]:
    if not isinstance(given, list | tuple):
        return str(as_path("list", given))
    names = tuple(tidied(name) for name in given[: ENTRANTS[1] + 1] if isinstance(name, str))
    if len(names) < len(given) or not all(names) or not ENTRANTS[0] <= len(names) <= ENTRANTS[1]:
        cause = "{@list} must be a file, or {span} names."
        raise bad_value("list", cause, "Give each name as text.", span=span(ENTRANTS))
    return names


@dataclass(frozen=True, kw_only=True)
class TournamentOptions(Options):
    """Who takes part, how they are seated, and on what paper they play."""

    list: str | tuple[str, ...] = Option(
        "list",
        _file_or_names,
        "Name the file with the class list.",
        "LIST",
        from_python=_file_or_names,
        files=ANY_FILE,
        scope=Scope.PART,
        flag=Flag.ARGUMENT,
        form=FormField(
            N_("Class list"),
            N_("Paste the names, one on each line, or open a spreadsheet."),
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods",
        ),
        group=Group.MAIN,
    ).field()
    column: str = Option(
        "column",
        parsing.words,
        "Where the names are: a column's heading, number or letter; or several, first names first, "
        "such as 3,2. kitgen asks for it where the headings don't say.",
        "COLUMN",
        default="",
        scope=Scope.PART,
        form=FormField(N_("Columns with the names"), N_("First names first.")),
    ).field()
    rows: str = Option(
        "rows",
        parsing.words,
        "The rows that play, such as 2-5,7. kitgen asks for it where a row may be no entrant.",
        "ROWS",
        default="",
        scope=Scope.PART,
    ).field()
    players: int = shared.PLAYER_COUNT.field(
        form=FormField(N_("Players at each table")),
        help="At each table, 2 to 4. Some tables differ, so that nobody sits out. Default: 2.",
    )
    rounds: int = number(
        "rounds",
        *ROUNDS,
        f"{span(ROUNDS)}.",
        default=USUAL_ROUNDS,
        form=FormField(N_("Rounds")),
        group=Group.MAIN,
    ).field()
    swiss: bool = switch(
        "swiss",
        "Print one round at a time, so that like scores meet and one champion remains. "
        "`kitgen next-round` goes on from the saved tournament.",
        form=FormField(
            N_("How to run it"),
            choices={
                "true": (
                    N_("Round by round, to a champion"),
                    N_("Tap the winners here, and print each next round."),
                ),
                "": (N_("All rounds at once"), N_("Print once, and play without a computer.")),
            },
        ),
    ).field()
    # Without it, each size of table has its own number.
    crossings: int | None = CROSSING_COUNT.field(derive=None)
    length: str = shared.LENGTH.field()
    from_: str | Doodle | None = FROM.field()
    shape: str | Outline | None = SHAPE.field()
    look: str = LOOK.field()
    blank: bool = BLANK.field()
    variant: str = VARIANT.field()
    starts: str = START_RULE.field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    landscape: bool = shared.LANDSCAPE.field()
    margin: shared.Margin = shared.MARGIN.field()
    per_page: int = PER_PAGE_COUNT.field()
    ink: str = shared.INK.field()
    title: str = shared.TITLE.field()
    font: str = shared.FONT.field()

    sheet = checked(shared.sheet_of)

    @checked
    def listed(self) -> tuple[str, ...]:
        """The names as the list has them."""
        if isinstance(self.list, tuple):
            return self.list
        return read_class_list(Path(self.list), self.column, self.rows)

    @checked
    def entrants(self) -> tuple[str, ...]:
        """The names, no two alike, all of which can be printed."""
        names = told_apart(self.listed)
        source = self.list if isinstance(self.list, str) else ""
        for name in names:
            self.check_name(name, "list", source)
        return names

    def check_name(self, name: str, option: str, source: str = "") -> None:
        """Refuse a name that can't be printed whole."""
        if len(name) > LONGEST_NAME:
            cause = N_("The name {start}… has more than {most} letters.")
            raise too_large(option, cause, N_("Shorten it."), start=name[:30], most=LONGEST_NAME)
        if problem := self.sheet.name_font.problem_with(name, option, source=source):
            raise InputError.of(problem)

    @cached_property
    def sizes(self) -> Sequence[int]:
        """The players at each table of a round."""
        count = len(self.entrants)
        sits_out = count % 2 if self.swiss and self.players == 2 else 0
        return table_sizes(count - sits_out, self.players)

    @checked
    def curves(self) -> Curves:
        """What the line is like."""
        return Curves.of(self)

    @checked
    def specs(self) -> dict[int, BoardSpec]:
        """What the boards are to be, for each size of table."""
        sizes = range(shared.FEWEST_PLAYERS, self.players + 1) if self.swiss else self.sizes
        return {size: self._spec(size) for size in dict.fromkeys(sizes)}

    @checked
    def final_specs(self) -> dict[int, BoardSpec]:
        """The same for the games that decide first place, which have a whole page each."""
        sizes = self.specs if self.swiss else [shared.FEWEST_PLAYERS]
        usual = {size: self.specs.get(size) or self.specs[min(self.specs)] for size in sizes}
        return {size: self._final_spec(size, spec.crossings) for size, spec in usual.items()}

    @checked
    def certificate_spec(self) -> BoardSpec | None:
        """What the board on a certificate is to be, if there are certificates."""
        return certificate_spec(self.sheet) if self.swiss else None

    @property
    def rounds_at_once(self) -> int:
        """The rounds that one run prints."""
        return 1 if self.swiss else self.rounds

    @checked
    def crossings_in_all(self) -> int:
        """Of all boards, which are held in memory together."""
        total = self.rounds_at_once * sum(self.specs[size].crossings for size in self.sizes)
        most = shared.MOST_BATCH_CROSSINGS
        if total > most:
            cause = N_("These boards have {total:,} crossings in all, and one run makes {most:,}.")
            way_out = N_("Lower {@crossings} or {@rounds}.")
            raise too_large("crossings", cause, way_out, total=total, most=most)
        return total

    def _spec(self, size: int) -> BoardSpec:
        paper = self.sheet.paper
        usual = usual_crossings(self.length, size, self.variant)
        crossings = self.crossings or self.curves.fitting(Frame(paper, size, self.per_page), usual)
        return self.curves.spec(paper, size, crossings, self.variant, self.starts, self.per_page)

    def _final_spec(self, size: int, usual: int) -> BoardSpec:
        """A line that can't grow, such as a drawing, gives way to a plain one."""
        frame = Frame(self.sheet.paper, size)
        normal = usual_crossings(shared.LENGTH.default, size, self.variant)
        wanted = min(max(round(FINAL_GROWTH * usual), normal), CROSSINGS[1])
        curves, crossings = self.curves, self.curves.fitting(frame, wanted)
        if crossings < wanted or curves.drawing:
            curves, crossings = Curves(), max(usual, frame.fitting(wanted))
        starts = "strict" if self.starts == "strict" and crossings <= MOST_STRICT else "fair"
        return curves.spec(frame.paper, size, crossings, self.variant, starts, 1)
