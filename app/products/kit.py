"""`kitgen kit`: several products in one folder, from a kit file and flags."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from ...generator.errors import Problem
from ...generator.i18n import N_
from ..errors import (
    Findings,
    InFile,
    as_key,
    conflict,
    refused,
    too_large,
    unwritable,
    would_replace,
)
from ..files.delivery import Delivery, check_folder, checked_target, free_name
from ..files.earlier import leftovers, sparing_others
from ..files.kit_file import MOST_BYTES
from ..files.text import as_path
from ..options import parsing
from ..options.declaration import Declared, ForwardingOptions, checked, layered, merged
from ..options.normal_form import command_text
from ..options.option import Flag, FormField, Option, Scope, Values, several
from ..options.seeds import fresh_seed, part_seed
from ..options.shared import MOST_BATCH_CROSSINGS, MOST_COUNT
from . import all_products
from .book import ADVICE, BOOKLET, Book, Chapter
from .kit_tables import MOST_PARTS, KitFile, Table, kit_text, read_kit
from .pieces import Pieces
from .product import About, Output, Product

USUAL_BOARDS = 6  # in a kit that names no parts
USUAL_PARTS = ("board", "entagon")
USUAL_CHAPTERS = ("board", "puzzles")  # of a kit that is a booklet
BOOK_FILE = "book"
IN_THE_FOLDER = "kit.toml in the folder"  # no file's name, since it lacks the suffix


def part_products() -> dict[str, type[Product[Any]]]:
    """The products that can be parts of a kit, by name."""
    return {each.name: each for each in all_products(but="kit") if each.file_in_kit}


def _every_suffix() -> list[str]:
    return list(dict.fromkeys(each for part in part_products().values() for each in part.formats))


def _kit_file_name(text: str) -> str:
    if text.lower() in parsing.YES + parsing.NO:
        return IN_THE_FOLDER if parsing.yes_or_no(text) else ""
    return text


@dataclass(frozen=True, kw_only=True)
class KitOptions(ForwardingOptions):
    """Flags override a part's own keys, which override those at the top of the file."""

    file: Path | None = Option(
        "file",
        lambda name: as_path("file", name),
        "",
        "[KIT.toml]",
        flag=Flag.OPTIONAL_ARGUMENT,
        form=FormField(N_("Kit file"), accept=".toml"),
    ).field()
    save_kit: str = Option(
        "save_kit",
        _kit_file_name,
        f"Also write a kit file that makes the same kit again. Default name: {IN_THE_FOLDER}.",
        "[FILE.toml]",
        default="",
        flag=Flag.OPTIONAL_VALUE,
    ).field()
    listed: KitFile | None = None  # what the file says, if it has been read already
    usual: Values = field(default_factory=dict)  # for the parts that get no other value

    @classmethod
    def borrowed(cls) -> Declared:
        """The options that can be set for all parts at once."""
        kit_wide = [_kit_wide(part.takes.declared()).values() for part in part_products().values()]
        help = "The kinds of file in the folder, with commas."
        formats = several("formats", _every_suffix(), help, default=("pdf",))
        return merged([*kit_wide, [formats]])

    @classmethod
    def listed_in(cls, file: Path | None, flags: Values | None = None) -> KitFile:
        """What a kit file says, with the usual parts if it names none."""
        contents = KitFile({}, [])
        if file:
            parts = {name: part.takes.declared() for name, part in part_products().items()}
            contents = read_kit(file, cls.borrowed(), parts)
        if contents.tables:
            return contents
        is_book = (contents.top | (flags or {})).get(BOOKLET.name)
        usual = USUAL_CHAPTERS if is_book else USUAL_PARTS
        tables = [Table(product, {}, place=contents.place) for product in usual]
        return KitFile({"count": USUAL_BOARDS} | contents.top, tables)

    @checked
    def contents(self) -> KitFile:
        """The parts, and the keys for all of them."""
        return self.listed or self.listed_in(self.file, self.forwarded)

    @cached_property
    def for_all_parts(self) -> Values:
        """The flags and the keys at the top of the file, with a seed and formats at least."""
        usual = {"seed": fresh_seed(), "formats": self.borrowed()["formats"].default}
        return usual | self.usual | self.contents.top | self.forwarded

    @property
    def formats(self) -> tuple[str, ...]:
        """The suffixes asked for. Each part is written in those that it has."""
        return self.for_all_parts["formats"]

    @checked
    def parts(self) -> dict[str, Product[Any]]:
        """Each part, under the name of its files."""
        tables = self.contents.tables
        findings = Findings()
        parts: dict[str, Product[Any]] = {}
        for index, table in enumerate(tables):
            product = part_products()[table.product]
            alike = [place for place, other in enumerate(tables) if other.product == table.product]
            rank = alike.index(index)
            file = table.file or _usual_file(product, rank if len(alike) > 1 else None)
            with findings.noting(lambda problem, table=table: self._located(problem, table)):
                _check_distinct(file, parts)
                _check_formats(product, self.formats)
                parts[file] = product(product.takes.of(self._values(product, table, rank)))
        findings.raise_any()
        _check_size(parts.values())
        _check_book(parts)
        return parts

    def _values(self, product: type[Product[Any]], table: Table, rank: int) -> Values:
        declared = product.takes.declared()
        seed = {"seed": part_seed(self.for_all_parts["seed"], rank)}
        top = self.contents.top | seed
        flags = self.forwarded | seed if "seed" in self.forwarded else self.forwarded
        below, above = (
            {name: value for name, value in layer.items() if name in _kit_wide(declared)}
            for layer in (top, flags)
        )
        values = layered(declared, below, table.values, above)
        usual = {name: value for name, value in self.usual.items() if name in declared}
        if values.get("book"):
            usual.pop("paper", None)  # a book has its own size in every country
        values = usual | values
        is_part_of_deck = "pick" in values or values.get("grow")
        if is_part_of_deck and "seed" not in self.contents.top | self.forwarded | table.values:
            del values["seed"]  # lost gons must not come from a fresh deck
        return values

    def _located(self, problem: Problem, table: Table) -> Problem:
        if not table.place:
            return problem
        is_in_the_file = problem.option not in self.forwarded
        return InFile(problem, table.place, as_key if is_in_the_file else None)


class WholeKit(Product[KitOptions]):  # noqa: D101 (it is `__doc__`)
    output = Output("FOLDER", "Default: a new folder in the current one.", repeats=False)
    _folder = Path()  # where it was last saved

    __doc__ = (
        f"Make both games in one folder: {USUAL_BOARDS} boards and the Entagon kit, or what "
        f"KIT.toml lists. With --booklet it is one travel book of boards and puzzles instead. "
        "--count is of boards; a kit file can set that of puzzles."
        f"\n\nFlags override the file. A kit file has at most "
        f"{MOST_BYTES // 1000} kB and {MOST_PARTS} parts. If any part fails, the folder is "
        "left as it was."
        "\n\nkitgen kit --players 3 -o evening"
        "\nkitgen kit --booklet --names Ada,Ben"
        "\nkitgen kit party.toml"
    )

    @cached_property
    def parts(self) -> dict[str, Product[Any]]:
        """Each part, under the name of its files."""
        ordered = self.options.parts.items()
        return {file: type(part)(part.options, self.frontend) for file, part in ordered}

    def each_part(self) -> list[Product[Any]]:
        return list(self.parts.values())

    @property
    def seed(self) -> int:
        """The first part's."""
        return getattr(self.each_part()[0].options, "seed", self.options.for_all_parts["seed"])

    def describe(self) -> About:
        return About(stem=f"kitgen-kit-seed{self.seed}")

    def command_with(self, **changes: Any) -> str:
        """The command as it was given. Only a kit file keeps the seeds that were drawn fresh."""
        declared = self.takes.declared()
        given = {"file": self.options.file, **self.options.forwarded, **changes}
        if any(declared[name].is_object(given[name]) for name in given.keys() & {"from", "shape"}):
            return ""  # no command can name it
        texts = {
            name: declared[name].spell(value)
            for name, value in given.items()
            if value is not None and value is not False
        }
        return command_text(self.name, declared, texts)

    def pages(self) -> Iterator[Any]:
        for part in self.parts.values():
            yield from part.pages()

    def facts(self) -> dict[str, Any]:
        commands = [{"file": file, "command": part.command} for file, part in self.parts.items()]
        facts = {"seed": self.seed, "boards": [], "parts": commands}
        for part in self.parts.values():
            own = part.facts() if isinstance(part, Pieces) else {}
            facts["boards"] += own.get("boards", [])
            facts |= {name: own[name] for name in ("deck", "magnets") if name in own}
        return facts

    def doubts(self) -> Iterator[Problem]:
        taken = {name for part in self.parts.values() for name in part.takes.declared()}
        for name in sorted(self.options.forwarded.keys() - taken - {"formats"}):
            yield Problem(name, N_("No part of this kit takes {@}, so it has no effect."))
        yield from dict.fromkeys(
            doubt for part in self.parts.values() for doubt in part.catalogue.doubts
        )
        naming = as_key if self.options.listed else None  # then nothing overrides the file's keys
        for file, part in self.parts.items():
            yield from (InFile(doubt, file, naming) for doubt in part.doubts())

    def lines(self, written: Sequence[Path]) -> list[str]:
        parts = (f"  {file}: {part.about.summary}" for file, part in self.parts.items())
        lines = [f"Wrote the folder {self._folder}:", *parts]
        if chapters := _chapters(self.parts):
            lines.append(f"The {BOOK_FILE} holds {' and '.join(chapters)}. {ADVICE}")
        return lines

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        """The files of every part, in the folder `path`."""
        chapters = _chapters(self.parts)
        parts: dict[str, Product[Any]] = dict(self.parts)
        if chapters:
            parts[BOOK_FILE] = Book(list(chapters.values()))
        for file, part in parts.items():
            in_book = Book.formats if file in chapters else []
            is_served = not set(part.about.companions).isdisjoint(self.options.formats)
            for suffix in (*self.options.formats, *(() if is_served else part.about.companions)):
                if suffix in in_book:
                    yield from chapters[file].files_beside_book(path / f"{file}.{suffix}")
                elif suffix in part.formats:
                    yield from part.files(path / f"{file}.{suffix}")

    @classmethod
    def targets(cls, names: Iterable[object]) -> list[Path]:
        """The one folder that `names` ask for, if they do."""
        folders = [as_path("path", name) for name in names]
        if len(folders) > 1:
            raise conflict(None, "A kit goes into one folder.", "Choose its files with {@formats}.")
        for folder in folders:
            if os.path.lexists(folder) and not folder.is_dir():
                cause = "{folder} is a file, and a kit needs a folder."
                raise unwritable(None, cause, "Choose another name.", folder=folder)
            check_folder(folder if os.path.isdir(folder) else folder.parent)
        return folders

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """Write it into a folder, all or nothing. Without one, it gets a new folder."""
        (self._folder,) = self.targets(paths or [free_name(Path(self.about.stem))])
        stems = [*self.parts, *([BOOK_FILE] if _chapters(self.parts) else [])]
        files_read = (name for part in self.each_part() for name in part.options.files_read())
        inputs = [as_path("path", name) for name in files_read]
        with Delivery() as delivery:
            delivery.make_folder(self._folder)
            if self.options.save_kit:
                delivery.add([self._kit_file()])
            delivery.add(sparing_others(self.files(self._folder), (), inputs))
        usual = [BOOK_FILE, *(part.file_in_kit for part in part_products().values())]
        self._leftovers = leftovers(self._in_every_format([*stems, *usual]), delivery.paths)
        return delivery.paths

    def _in_every_format(self, stems: Iterable[str]) -> list[Path]:
        suffixes = sorted(_every_suffix())
        return [self._folder / f"{stem}.{suffix}" for stem in stems for suffix in suffixes]

    def _kit_file(self) -> tuple[Path, bytes]:
        """It replaces none: `--save-kit party.toml` is a slip for `party.toml --save-kit`."""
        parts = ((part.name, file, part.options) for file, part in self.parts.items())
        text = kit_text(parts, self.options.formats).encode()
        if self.options.save_kit == IN_THE_FOLDER:
            return free_name(self._folder / "kit.toml", text), text
        path = checked_target(self.options.save_kit, ["toml"])
        if free_name(path, text) != path:
            cause = "{path} exists, and {@save_kit} doesn't replace a kit file."
            raise would_replace("save_kit", cause, "Give another name, or remove it.", path=path)
        return path, text


def _chapters(parts: dict[str, Product[Any]]) -> dict[str, Any]:
    """The parts that go into the kit's one book."""
    return {
        file: part
        for file, part in parts.items()
        if isinstance(part, Chapter) and part.options.booklet
    }


def _check_book(parts: dict[str, Product[Any]]) -> None:
    chapters = _chapters(parts)
    every = (part.options for part in chapters.values())
    if len({(each.sheet.paper, each.sheet.ink, each.lang) for each in every}) > 1:
        cause = N_("The parts of one {@booklet} differ in their paper, margin, ink or language.")
        raise conflict("booklet", cause, N_("Set those once, for the whole kit."))
    if chapters:
        _check_distinct(BOOK_FILE, parts)


def _kit_wide(declared: Declared) -> Declared:
    return {name: option for name, option in declared.items() if option.scope is not Scope.PART}


def _usual_file(product: type[Product[Any]], rank: int | None) -> str:
    """Several of a kind get letters, since numbers are for pages: a to z, then aa to zz."""
    if rank is None:
        return product.file_in_kit
    rounds, letter = divmod(rank, len(ascii_lowercase))
    return f"{product.file_in_kit}-{ascii_lowercase[letter] * (rounds + 1)}"


def _check_distinct(file: str, others: Collection[str]) -> None:
    for other in others:
        short, long = sorted((file, other), key=len)
        if re.fullmatch(rf"{re.escape(short)}(-answers|-cover)?(-[0-9]+)?", long, re.IGNORECASE):
            cause = N_("The file name {file!r} would collide with {other!r}.")
            raise conflict("file", cause, N_("Give it another {@file}."), file=file, other=other)


def _check_formats(product: type[Product[Any]], formats: Collection[str]) -> None:
    if not set(formats) & set(product.formats):
        cause = N_("{@formats} names no format that this part has.")
        way_out = N_("Add one of: {own}.")
        raise refused(
            "formats", cause, way_out, code="wrong-format", own=", ".join(product.formats)
        )


def _check_size(parts: Iterable[Product[Any]]) -> None:
    counts, crossings = zip(*(part.about.batch_size for part in parts), strict=True)
    if sum(counts) > MOST_COUNT or sum(crossings) > MOST_BATCH_CROSSINGS:
        cause = N_(
            "A kit holds at most {most:,} boards and puzzles, with {in_all:,} crossings in all."
        )
        way_out = N_("Split it in two.")
        raise too_large(None, cause, way_out, most=MOST_COUNT, in_all=MOST_BATCH_CROSSINGS)


PRODUCT = WholeKit
