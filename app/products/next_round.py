"""`kitgen next-round`: record who won in a Swiss tournament, and print what follows."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ...generator.checks import refusal
from ...generator.errors import Problem
from ...print import Page
from ..errors import InputError, would_replace
from ..files.delivery import free_name
from ..files.text import as_path
from ..options.declaration import Options, checked
from ..options.option import ANY_FILE, Flag, Group, Option, switch
from .product import PYTHON, About, Frontend, Output, Product
from .tournament import Entries, RoundSheets, SavedTournament, recorded
from .tournament.entries import changed_tables, lookalikes
from .tournament.saving import check_no_results, deliver, parted, round_lines

CORRECTION = re.compile(r"\s*([0-9]{1,3})\s*[:：](.+)", re.DOTALL)


class Opened(NamedTuple):
    """A saved tournament as it was read, and its file."""

    path: Path
    cup: SavedTournament


def _opened(given: object) -> Opened:
    path = as_path("saved", given)
    return Opened(path, SavedTournament.load(path))


def _correction(text: str) -> tuple[int, str]:
    if found := CORRECTION.fullmatch(text):
        return int(found[1]), found[2]
    way_out = "Give the round and its winner, such as 2:Ada."
    raise InputError.of(refusal("correct", text, way_out))


def _renaming(text: str) -> tuple[str, str]:
    old, sign, new = text.partition("=")
    if sign:
        return old, new
    way_out = 'Give the old name and the new one, such as "Emma (1)=Emma B.".'
    raise InputError.of(refusal("rename", text, way_out))


def _repeated(name: str, metavar: str, help: str, parse: Callable[[str], Any] = str) -> Any:
    """A field for a flag that takes one whole name each time, since a name may have a comma."""

    def each(given: Any) -> tuple[Any, ...]:
        if isinstance(given, list | tuple) and all(isinstance(text, str) for text in given):
            return tuple(map(parse, given))
        raise InputError.of(refusal(name, given, "Use text, or a list of texts."))

    return Option(
        name,
        lambda text: (parse(text),) if text else (),
        help,
        metavar,
        default=(),
        group=Group.MAIN,
        from_python=each,
        flag=Flag.REPEATED,
    ).field()


@dataclass(frozen=True, kw_only=True)
class NextRoundOptions(Options):
    """A saved tournament, and what has happened since."""

    saved: Opened = Option(
        "saved",
        _opened,
        "Name the .json file of a Swiss tournament.",
        "CUP.json",
        files=ANY_FILE,
        flag=Flag.ARGUMENT,
    ).field()
    won: tuple[str, ...] = _repeated(
        "won", "NAME", "Who won, once for each table. Friendly games may be left out."
    )
    absent: tuple[str, ...] = _repeated(
        "absent", "NAME", "Who is away from the next round on. May be repeated."
    )
    join: tuple[str, ...] = _repeated("join", "NAME", "Who is back, or new. May be repeated.")
    correct: tuple[tuple[int, str], ...] = _repeated(
        "correct",
        "ROUND:NAME",
        "Who really won their table in an earlier round. May be repeated.",
        _correction,
    )
    rename: tuple[str, ...] = _repeated(
        "rename",
        "OLD=NEW",
        "Mend a name, in all rounds. The other flags beside it take the old one. May be repeated.",
    )
    again: bool = switch(
        "again",
        "Record no winners, and print the present round or the certificates again. With --absent "
        "or --join, as few tables change as can be.",
        group=Group.MAIN,
    ).field()

    @checked
    def cup(self) -> SavedTournament:
        """The tournament with all that recorded."""
        renamings = [*map(_renaming, self.rename)]
        entries = Entries(self.won, self.absent, self.join, self.correct, self.again, renamings)
        return recorded(self.saved.cup, entries)


class NextRound(Product[NextRoundOptions]):
    """Record a Swiss tournament's round in its saved file, and print the next round; or, in the
    end, the champion and a certificate for everybody.

    CUP.json is what `kitgen tournament --swiss` saved. If anything is refused, it stays as it was.
    Capitals and spaces in a name don't matter.

    kitgen next-round cup.json --won Ada --won "Ben Ito" -o round-2.pdf
    kitgen next-round cup.json --again --absent Cy --join Di
    kitgen next-round cup.json --correct 1:Eve
    """

    name = "next-round"
    formats = RoundSheets.formats
    output = Output(
        help="A file to write, as {formats}; a .json is a copy of the tournament. "
        "May be repeated. Default: {otherwise}."
    )

    def __init__(self, options: NextRoundOptions, frontend: Frontend = PYTHON) -> None:
        super().__init__(options, frontend)
        self.sheets = RoundSheets.of(options.cup, frontend)
        self.catalogue = self.sheets.catalogue

    def describe(self) -> About:
        stem = f"{self.options.saved.path.stem}-{self.sheets.part_name}"
        return self.sheets.about._replace(stem=stem)

    def each_part(self) -> list[Product[Any]]:
        return [self.sheets]

    def command_with(self, **changes: Any) -> str:
        """Typed again, it would record its results a second time."""
        return ""

    def pages(self) -> Iterable[Page]:
        return self.sheets.pages()

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        return self.sheets.files(path)

    def facts(self) -> dict[str, Any]:
        own = {"saved": str(self.options.saved.path), "changed_tables": self._changed_tables()}
        return self.sheets.facts() | own

    def doubts(self) -> Iterator[Problem]:
        yield from lookalikes(self.options.saved.cup, self.options.cup)
        yield from self.sheets.doubts()

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """The saved tournament changes with the files returned. A second call changes no more."""
        (path, before), after = self.options.saved, self.options.cup
        named, pages = parted(self.targets(paths))
        on_disk = SavedTournament.load(path)
        if on_disk not in (before, after):
            cause = "{path} has changed since it was read."
            raise would_replace("saved", cause, "Give the results again.", path=path)
        copies = [each for each in named if not (each.exists() and each.samefile(path))]
        data = after.to_json()
        check_no_results(each for each in copies if free_name(each, data) != each)
        saved = [*named, *([] if on_disk == after else [path])]
        usual_pdf = None if paths else Path(f"{self.about.stem}.pdf")
        written, self._leftovers = deliver(self.sheets, saved, pages, usual_pdf)
        return [each for each in written if each != path or each in named]

    def lines(self, written: Sequence[Path]) -> list[str]:
        path, cup = self.options.saved.path, self.options.cup
        return [*self._news(), *super().lines(written), *round_lines(cup, path)]

    def _news(self) -> Iterator[str]:
        (path, before), after = self.options.saved, self.options.cup
        if self.options.won:
            yield f"Recorded round {before.swiss.round} in {path}."
        rounds = zip(before.swiss.played, after.swiss.played, strict=False)
        for number, (old, new) in enumerate(rounds, 1):
            for match in new.matches:
                if match not in old.matches and match.winner is not None:
                    winner = after.names[match.winner]
                    yield f"Corrected round {number}: {winner} won at table {match.table}."
        for name in after.names[len(before.names) :]:
            yield f"{name} is a new name, and joins with no points."
        for name in after.named(sorted(before.swiss.absent - after.swiss.absent)):
            yield f"{name} is back."
        for name in after.named(sorted(after.swiss.dropped - before.swiss.dropped)):
            yield f"{name} has had no game, and is off the list. --join brings them back."
        for one, (old, new) in enumerate(zip(before.names, after.names, strict=False)):
            if old != new and one not in after.swiss.dropped:
                yield f"{old} is now called {new}."
        if before.swiss.current and after.swiss.current and not self.options.won:
            yield from self._reprints()

    def _reprints(self) -> Iterator[str]:
        if not (changed := self._changed_tables()):
            yield "No table changed."
            return
        pages = self.sheets.tables_by_page()
        for page, tables in pages.items():
            if due := [str(table) for table in tables if table in changed]:
                noun = "tables" if due[1:] else "table"
                yield f"Print {noun} {', '.join(due)} again: page {page}."
        for table in sorted(set(changed).difference(*pages.values())):
            yield f"Table {table} is no longer used."

    def _changed_tables(self) -> list[int]:
        return changed_tables(self.options.saved.cup, self.options.cup)


PRODUCT = NextRound
