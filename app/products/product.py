"""What every product is, and how it becomes files."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, get_args

from ...generator.cores import Runner, in_turn
from ...generator.errors import Naming, Problem, as_keyword
from ...generator.progress import counted
from ...layouts import Sheet
from ...layouts.i18n import translated
from ...print import Document, Page
from ...print.page import Duplex
from ..errors import Findings
from ..files.delivery import Delivery, check_folder, checked_target, free_name, suffix_of
from ..files.earlier import check_not_read, leftovers, leftovers_doubt, sparing_others
from ..files.text import as_path
from ..i18n import ENGLISH
from ..options.declaration import Options
from ..options.normal_form import command_text
from .formats import PAGE_FORMATS, Formats
from .language import DRAWING_METHODS, catalogue_for, in_its_language
from .saved import Saved

OptionsT = TypeVar("OptionsT", bound=Options)


class Frontend(NamedTuple):
    """What the command line, the browser and Python each do in their own way."""

    naming: Naming = as_keyword
    run: Runner = in_turn
    watch: Callable[[Document], Document] = lambda same: same  # sees each PDF before it is written
    each_page: Callable[[Callable[[Page], bytes], Iterable[Page]], Iterable[bytes]] = map
    # A form's names for options, by language. With them, sheets name fields and show no command.
    labels: Callable[[str], Naming] | None = None


class Output(NamedTuple):
    """What `-o` names."""

    metavar: str = "FILE"
    help: str = "A file to write, as {formats}. May be repeated. Default: {otherwise}."
    otherwise: str = "a PDF in the current folder"
    repeats: bool = True
    is_optional: bool = False  # without it, the command writes nothing


class Card(NamedTuple):
    """How the browser page offers a product."""

    name: str
    tagline: str  # mark both with `N_`


class About(NamedTuple):
    """What a product is, before any slow work."""

    stem: str = ""  # a telling name for its file
    title: str = ""  # of its PDF, in the language of its pages
    summary: str = "the sheets"  # a phrase for the terminal
    duplex: Duplex | None = None  # the edge that a two-sided PDF is turned over on
    companions: tuple[str, ...] = ()  # the formats that come with its PDF, unless others are named
    batch_size: tuple[int, int] = 0, 0  # its boards or puzzles, and their crossings in all
    bleed: float = 0.0  # round each page of its PDF
    is_bound: bool = False  # then there is no bleed at the spine
    is_signed: bool = True  # its PDF's metadata has the command


PYTHON = Frontend()


class Product(Generic[OptionsT]):
    """Something that kitgen has been asked to make. The work is done when it is first needed.

    A subclass names its `Options` in its base, has its command's help as its docstring, and stands
    as `PRODUCT` in a module named after its command. Its pages are drawn in the language of its
    option `lang`.
    """

    name: ClassVar[str]  # both are filled in from the declaration
    takes: ClassVar[type[Options]]

    formats: ClassVar[Formats] = PAGE_FORMATS
    output: ClassVar[Output] = Output()
    file_in_kit: ClassVar[str] = ""  # with a name, it can be a part of a kit
    card: ClassVar[Card | None] = None  # with one, it is in the browser

    _leftovers: Sequence[Path] = ()  # of earlier runs, beside the files that were last saved

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = cls.__module__.rpartition(".")[2].replace("_", " ")
        for base in vars(cls).get("__orig_bases__", ()):
            (cls.takes,) = get_args(base)
        for name in vars(cls).keys() & DRAWING_METHODS:
            setattr(cls, name, in_its_language(vars(cls)[name]))

    def __init__(self, options: OptionsT, frontend: Frontend = PYTHON) -> None:
        self.options = options
        self.frontend = frontend
        self.catalogue = catalogue_for(getattr(options, "lang", None) or ENGLISH)

    @classmethod
    def ordered(cls, given: Mapping[str, Any], frontend: Frontend = PYTHON) -> Product[Any]:
        """The product for options as they were typed or passed. Bad ones raise `InputError`."""
        options: Any = cls.takes.read(given)
        return cls(options, frontend)

    # What a subclass may say of itself. Only `pages` is a must.

    def describe(self) -> About:
        """What follows from its options alone."""
        return About()

    def pages(self) -> Iterable[Page]:
        """Its pages, in every format that has pages."""
        return ()

    def appendix(self) -> Iterable[Page]:
        """Further pages, which only a PDF gets."""
        return ()

    def carried(self) -> Iterable[Saved]:
        """The boards or the deck that its PDF carries, to be printed again."""
        return ()

    def facts(self) -> dict[str, Any]:
        """What `--json` prints, but for `files` and `warnings`."""
        return {"command": self.command}

    def doubts(self) -> Iterable[Problem]:
        """What is less good than it should be, though it can be made."""
        return ()

    # What follows from that.

    @cached_property
    def about(self) -> About:
        """What `describe` says, with its own name where that gives none."""
        with translated(self.catalogue):
            about = self.describe()
        stem = about.stem or f"kitgen-{self.name.replace(' ', '-')}"
        return about._replace(stem=stem, title=about.title or stem)

    def each_part(self) -> list[Product[Any]]:
        """A kit's parts, or else the product itself."""
        return [self]

    @property
    def command(self) -> str:
        """The command that makes it again, in the normal form."""
        return self.command_with()

    def command_with(self, **changes: Any) -> str:
        """Its command with other values for some options."""
        if self.options.objects():
            return ""
        return command_text(self.name, self.takes.declared(), self.options.texts(**changes))

    @property
    def command_in_files(self) -> str:
        """The command for its files' metadata. Those made from a form have none."""
        return "" if self.labels else self.command

    @cached_property
    def labels(self) -> Naming | None:
        """The names of the form's fields in the language of its sheets, if a form ordered it."""
        in_language = self.frontend.labels
        return in_language(getattr(self.options, "lang", None) or ENGLISH) if in_language else None

    def signed(self, sheet: Sheet, **changes: Any) -> Sheet:
        """`sheet` with the command in its footer, or for a form's user with the seed."""
        if not self.labels:
            return replace(sheet, command=self.command_with(**changes))
        seed = changes.get("seed", self.footer_seed)
        note = "" if self.footer_seed is None else self.labels("seed", str(seed))
        return replace(sheet, note=note, labels=self.labels)

    @property
    def footer_seed(self) -> int | None:
        """Its seed, if that helps to make the same sheets again."""
        return getattr(self.options, "seed", None)

    def warnings(self) -> list[str]:
        """Its doubts in words, and after `save` the files that an earlier run left there."""
        stale = [leftovers_doubt(self._leftovers)] if self._leftovers else []
        doubts = chain(self.catalogue.doubts, self.doubts(), stale)
        return [doubt.worded(self.frontend.naming) for doubt in doubts]

    def lines(self, written: Sequence[Path]) -> list[str]:
        """What the terminal says, once the files are `written`."""
        return [f"Wrote {listed(written)}: {self.about.summary}."]

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        """Its files in the format of `path`, each with its name. Nothing is written."""
        suffix = suffix_of(path)
        for data, tag in counted(self.formats[suffix](self), f"{suffix.upper()} files"):
            yield (path.with_stem(f"{path.stem}-{tag}") if tag else path), data

    @classmethod
    def targets(cls, names: Iterable[object]) -> list[Path]:
        """The paths that `names` ask for. Those that could not be written are refused."""
        findings, paths = Findings(), []
        for name in names:
            with findings.noting():
                paths.append(checked_target(name, cls.formats))
        findings.raise_any()
        return list(dict.fromkeys(paths))

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """Write it in the format of each path, all or nothing, and return the files written.

        A format without pages may give several: name-1.svg, name-2.svg. These replace only files
        that kitgen wrote. Without a path, it goes into the current folder and replaces no other.
        """
        targets = self.targets(paths)
        inputs = [as_path("path", name) for name in self.options.files_read()]
        check_not_read(targets, inputs)
        with Delivery() as delivery:
            for path in targets:
                delivery.add(sparing_others(self.files(path), targets, inputs))
            if not targets:
                check_folder(Path.cwd())
                delivery.add((free_name(path, data), data) for path, data in usual_files(self))
        self._leftovers = leftovers(targets, delivery.paths)
        return delivery.paths


def usual_files(product: Product[Any]) -> Iterator[tuple[Path, bytes]]:
    """Its files if none is named."""
    for suffix in (next(iter(product.formats)), *product.about.companions):
        yield from product.files(Path(f"{product.about.stem}.{suffix}"))


def so_many(count: int, thing: str) -> str:
    """A number of things for the terminal, such as "1 round" or "2,000 games"."""
    return f"{count} {thing}" if count == 1 else f"{count:,} {thing}s"


def listed(paths: Sequence[Path]) -> str:
    """Files' names for the terminal, cut short if they are many."""
    if len(paths) > 4:
        return f"{paths[0]} and {len(paths) - 1} more files"
    return ", ".join(map(str, paths))
