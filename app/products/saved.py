"""Saved boards and decks: JSON with a format version, the options and the finished pieces."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ...generator import GameError, records
from ...generator.checks import instance, refusal, store
from ...generator.entagon import Deck
from ...generator.entagon.record import deck_from_record, gon_records
from ...generator.entanglement import Board
from ...generator.entanglement.record import board_from_record, board_to_record
from ...generator.errors import Problem
from ...generator.i18n import N_, phrase
from ..errors import Findings, InFile, InputError, quoted, refused, unreadable
from ..files.attached import attached_to, named
from ..files.delivery import Delivery, checked_target, suffix_of
from ..files.migrations import migrated
from ..files.saved_json import (
    MEND_IT,
    SAVE_AGAIN,
    TOURNAMENT_FORMAT,
    as_json,
    damaged_file,
    json_in,
    line_by_line,
)
from ..files.text import as_path, decoded, read_text
from ..options.declaration import Declared, layered, read_values
from ..options.local_paper import local_paper
from ..options.option import ANY_FILE, Flag, FormField, Group, Option, Values
from ..version import MAKER
from . import product_named

FORMAT_VERSION = 2  # it adds a board's outline; what has none is still saved as version 1
MOST_BYTES = 5_000_000  # 500 crossings take 0.25 MB
NOT_BY_A_COMMAND = "kitgen print"  # the maker of a file whose options may not make its pieces
PICTURE_SUFFIXES = ("png", "svg", "dxf")
DECK_EDITS = ("players", "gons", "seed")


class Kind(NamedTuple):
    """Something that can be saved."""

    name: str
    product: str  # whose options are saved with it
    to_record: Callable[[Any], dict[str, Any]]
    from_record: Callable[[Any], Any]
    stated: Callable[[Any], Values]  # the options that the pieces themselves bear out
    editable: tuple[str, ...] = ()  # those of them that follow when the pieces are edited by hand

    @property
    def format(self) -> str:
        """What its files have in the field "format"."""
        return f"kitgen {self.name}"

    @property
    def declared(self) -> Declared:
        """The options that a file of this kind may hold."""
        return product_named(self.product).takes.declared()


def deck_to_record(deck: Deck) -> dict[str, Any]:
    """A deck's fields in a saved file, and in `--json`."""
    return {"players": deck.players, "seed": deck.seed, "deck": gon_records(deck)}


def _stated_by_board(board: Board) -> Values:
    return {"players": board.players, "crossings": board.crossings, "variant": board.variant}


def _stated_by_deck(deck: Deck) -> Values:
    return {"players": deck.players, "gons": len(deck.gons), "seed": deck.seed}


KINDS = {
    Board: Kind("board", "board", board_to_record, board_from_record, _stated_by_board),
    Deck: Kind("deck", "entagon", deck_to_record, deck_from_record, _stated_by_deck, DECK_EDITS),
}


@dataclass(frozen=True)
class Saved:
    """A board or a deck, and the `options` that it is printed with, as text.

    Options that the pieces bear out, such as `players`, are set from them.
    """

    pieces: Board | Deck
    options: Mapping[str, str] = field(default_factory=dict)
    # These aren't arguments, so that `replace` with other pieces forgets where they came from.
    made_by: str = field(default=NOT_BY_A_COMMAND, init=False)
    path: Path | None = field(default=None, init=False, compare=False)
    later: tuple[Saved, ...] = field(default=(), init=False)  # the other boards of its PDF

    def __post_init__(self) -> None:
        if not isinstance(self.pieces, tuple(KINDS)):
            raise InputError.of(refusal("pieces", self.pieces, N_("Use a Board or a Deck.")))
        if problem := instance("options", self.options, Mapping):
            raise InputError.of(problem)
        declared = self.kind.declared
        values = _read(declared, self.options)
        values.setdefault("seed", 0)
        values.setdefault("paper", local_paper())
        values = layered(declared, values, _contradicted(self.kind, self.pieces, values))
        texts = {name: declared[name].spell(value) for name, value in values.items()}
        store(self, options=texts)

    @classmethod
    def _from(
        cls,
        pieces: Board | Deck,
        options: Mapping[str, str],
        maker: str,
        path: Path | None = None,
        later: Iterable[Saved] = (),
    ) -> Saved:
        saved = cls(pieces, options)
        store(saved, made_by=maker, path=path, later=tuple(later))
        return saved

    @property
    def all(self) -> tuple[Saved, ...]:
        """Itself, and the `later` boards."""
        return self, *self.later

    @property
    def kind(self) -> Kind:
        """Whether it is a board or a deck, and how that is saved."""
        return next(kind for holds, kind in KINDS.items() if isinstance(self.pieces, holds))

    @property
    def values(self) -> Values:
        """Its options, read."""
        return _read(self.kind.declared, self.options)

    def without_files(self, but: str = "") -> Saved:
        """The same, but for the options that name a file, such as a font. One may be kept."""
        declared, values = self.kind.declared, self.values
        files = {name for name, value in values.items() if declared[name].names_file(value)}
        kept = {name: text for name, text in self.options.items() if name not in files - {but}}
        return Saved._from(self.pieces, kept, self.made_by, self.path, self.later)

    def without_folders(self) -> Saved:
        """The same, with bare names for the files that its options name."""
        declared = self.kind.declared
        bare = {
            name: os.path.basename(text) if declared[name].names_file(text) else text
            for name, text in self.options.items()
        }
        return Saved._from(self.pieces, bare, self.made_by)

    def located(self, name: str) -> str:
        """Where a file that its options name is now: as named, or else beside the saved file."""
        folder = self.path.parent if self.path else Path()
        places = (Path(name), folder / name, folder / Path(name).name)
        return str(next(filter(os.path.isfile, places), name))

    def to_json(self) -> bytes:
        """The content of its file."""
        pieces = self.kind.to_record(self.pieces)
        record = {
            "format": self.kind.format,
            "version": FORMAT_VERSION if "outline" in pieces else 1,
            "made_by": self.made_by,
            "options": dict(self.options),
            **pieces,
        }
        text = line_by_line(record) if self.kind.editable else as_json(record)
        return f"{text}\n".encode()

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write it to a `.json` file, whole or not at all. What wouldn't load is refused."""
        target = checked_target(path, ["json"])
        data = self.to_json()
        self.kind.from_record(json.loads(data))
        with Delivery() as delivery:
            delivery.add([(target, data)])
        return target

    def __str__(self) -> str:
        return str(self.path or f"the {self.kind.name}")


def made_here(pieces: Board | Deck, options: Mapping[str, str]) -> Saved:
    """Pieces that this version of kitgen makes from `options`."""
    return Saved._from(pieces, options, MAKER)


def attachments(saved: Callable[[], Iterable[Saved]]) -> Iterator[tuple[str, bytes]]:
    """The files for a PDF to carry. They are made only when they are asked for."""
    if every := [each.without_folders() for each in saved()]:
        yield from named(every[0].kind.name, [each.to_json() for each in every])


def load(path: str | os.PathLike[str]) -> Saved:
    """The saved board or deck in a file of any format version so far, or in one of our PDFs."""
    path = as_path("path", path)
    if suffix_of(path) in PICTURE_SUFFIXES:
        way_out = N_("Use its PDF, or a .json file.")
        raise unreadable(None, N_("{path} is a picture, not a saved file."), way_out, path=path)
    if suffix_of(path) != "pdf":
        return _parsed(read_text(path, MOST_BYTES), path)
    files = attached_to(path)
    if max(map(len, files)) > MOST_BYTES:
        raise damaged_file(path, phrase("What it carries is too large."))
    first, *later = (_parsed(decoded(data), path) for data in files)
    if later and not all(isinstance(each.pieces, Board) for each in (first, *later)):
        cause = N_("{path} carries a deck and more.")
        raise unreadable(None, cause, N_("Use each PDF as kitgen wrote it."), path=path)
    return Saved._from(first.pieces, first.options, first.made_by, path, later)


def _parsed(text: str, path: Path) -> Saved:
    record = json_in(text, path)
    if not isinstance(record, dict):
        record = {}
    if record.get("format") == TOURNAMENT_FORMAT:
        cause = N_("{path} is a saved tournament, not a board or a deck.")
        way_out = "`kitgen next-round` goes on with it, and with {@again} prints its round."
        raise refused(None, cause, way_out, code="wrong-file", path=path)
    kind = next((each for each in KINDS.values() if record.get("format") == each.format), None)
    if not kind:
        has_gons = KINDS[Deck].name in record
        way_out = N_('A deck has the field "format": "kitgen deck".') if has_gons else SAVE_AGAIN
        raise unreadable(None, N_("{path} is no saved board or deck."), way_out, path=path)
    check_not_newer(record, FORMAT_VERSION, path)
    try:
        return _contents(kind, record, path)
    except GameError as error:
        if kind.editable:
            raise InputError.of(*(_in_deck(each, path) for each in error.problems)) from None
        raise damaged_file(path, quoted(error.problems[0])) from None


def saved_argument(
    metavar: str, only: type | None = None, flag: Flag = Flag.OPTIONAL_ARGUMENT, **more: Any
) -> Option[Any]:
    """The option `saved`: a file's name or, from Python, what it would hold."""

    def parse(given: Any) -> Saved:
        if isinstance(given, tuple(KINDS)):
            given = Saved(given)
        saved = given if isinstance(given, Saved) else load(as_path("saved", given))
        if only and not isinstance(saved.pieces, only):
            cause = N_("This needs a board, and {saved} is a deck.")
            if only is Deck:
                cause = N_("This needs a deck, and {saved} is a board.")
            way_out = N_("Choose another file.")
            raise refused("saved", cause, way_out, code="wrong-file", saved=saved)
        if only and saved.later:
            cause = N_("This needs one board, and {saved} has {count}.")
            way_out = "Save each as a .json file with `kitgen print`, and choose one."
            raise refused(
                "saved", cause, way_out, code="wrong-file", saved=saved, count=len(saved.all)
            )
        return saved

    help = "Give the name of a saved .json file, or of a PDF that kitgen made."
    return Option(
        "saved",
        parse,
        help,
        metavar,
        files=ANY_FILE,
        flag=flag,
        form=FormField(
            N_("Saved file"),
            N_("A PDF that kitgen made, or a .json file that you saved."),
            accept=".json,.pdf",
        ),
        group=Group.MAIN,
        **more,
    )


def check_not_newer(record: dict[str, Any], known: int, path: Path) -> None:
    """Refuse a saved file whose format is later than the `known` one."""
    version = record.get("version")
    if isinstance(version, int) and known < version < records.LARGEST_NUMBER:
        cause = N_("{path} has format version {version}, and {maker} reads up to {known}.")
        facts = {"version": version, "maker": MAKER, "known": known}
        raise unreadable(None, cause, N_("Update kitgen."), path=path, **facts)


def _contents(kind: Kind, record: dict[str, Any], path: Path) -> Saved:
    version = records.field(record, "version", int)
    if not 1 <= version <= FORMAT_VERSION:
        raise refused(None, N_("There is no format version {version}."), version=version)
    pieces = kind.from_record(record)
    texts = migrated(records.field(record, "options", dict))
    for name in (*texts, "seed", "paper"):
        records.field(texts, name, str)
    if wrong := _contradicted(kind, pieces, _read(kind.declared, texts)).keys() - kind.editable:
        cause = N_('Its pieces and its options disagree about "{name}".')
        raise refused(None, cause, name=min(wrong))
    maker = records.field(record, "made_by", str)
    if isinstance(pieces, Board):
        from ...generator.entanglement.play.fairness import rejudged

        # Its variant or its starts may have been edited, and no command makes that.
        if (judged := rejudged(pieces)) is not pieces:
            pieces, maker = judged, NOT_BY_A_COMMAND
    return Saved._from(pieces, texts, maker, path)


def _read(declared: Declared, texts: Mapping[str, str]) -> Values:
    findings = Findings()
    values = read_values(declared, {str(name): text for name, text in texts.items()}, findings)
    findings.raise_any()
    return values


def _contradicted(kind: Kind, pieces: Board | Deck, values: Values) -> Values:
    """What the pieces bear out, where `values` say otherwise."""
    declared = kind.declared
    stated = kind.stated(pieces).items()
    return {name: fact for name, fact in stated if values.get(name, declared[name].default) != fact}


def _in_deck(problem: Problem, path: Path) -> Problem:
    cause, way_out = problem.templates
    return InFile(problem.reworded(cause, way_out or MEND_IT), str(path))
