"""What the products share whose pieces can be saved, and printed again from their file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ...generator.entagon import Deck
from ...generator.entanglement import Board
from ...generator.errors import Problem
from ...layouts import Sheet
from ...layouts.i18n import dotted, tr, translated
from ..files.delivery import suffix_of
from ..options.declaration import Options
from ..options.normal_form import command_text
from ..options.option import Scope
from . import product_named
from .formats import PAGE_FORMATS, SAVED_FORMAT
from .product import Product
from .saved import Saved, made_here

SAVED_SCOPES = Scope.PIECES, Scope.SHEETS
REPRINT = "print"  # the product that prints a saved file


@dataclass(frozen=True, kw_only=True)
class PiecesOptions(Options):
    """With a `source`, the pieces are the saved ones, and the options say how to print them."""

    source: Saved | None = None
    source_doubts: tuple[Problem, ...] = ()  # about what it was saved with and can't have now

    def files_read(self) -> list[str]:
        """A saved file may be updated, but a PDF may hold more than its pieces."""
        path = self.source and self.source.path
        return super().files_read() + ([str(path)] if path and suffix_of(path) == "pdf" else [])

    @property
    def remakes_source(self) -> bool:
        """Whether these options alone would make the very pieces of `source`."""
        raise NotImplementedError


PiecesOptionsT = TypeVar("PiecesOptionsT", bound=PiecesOptions)


class Pieces(Product[PiecesOptionsT]):
    """A product that has boards or a deck."""

    formats = PAGE_FORMATS | SAVED_FORMAT

    def each(self) -> Iterator[tuple[Board | Deck, dict[str, Any]]]:
        """Each board or deck, with the options that differ when it is made alone."""
        raise NotImplementedError

    @property
    def pieces(self) -> tuple[Any, ...]:
        """Its boards, or its deck."""
        return tuple(pieces for pieces, _ in self.each())

    def saved(self) -> Iterator[Saved]:
        """Each board or deck as it is saved."""
        declared = self.takes.declared()
        kept = {name for name in declared if declared[name].scope in SAVED_SCOPES}
        kept -= self._drawing_options
        save = made_here if self.saves_whole_recipe else Saved
        for pieces, own in self.each():
            texts = self.options.texts(**own)
            yield save(pieces, {name: text for name, text in texts.items() if name in kept})

    def carried(self) -> Iterable[Saved]:
        return self.saved()

    def signed(self, sheet: Sheet, **changes: Any) -> Sheet:
        """A drawing may change or go, so its sheet has no command."""
        sheet = super().signed(sheet, **changes)
        with translated(self.catalogue):
            if self.labels:
                again = tr("To print this again, open its PDF in kitgen.")
                return replace(sheet, note=dotted(*filter(None, (sheet.note, again))))
            note = tr("To print this again, give its PDF to {command}.", command="kitgen print")
        return replace(sheet, command="" if self._drawing_options else sheet.command, note=note)

    @property
    def footer_seed(self) -> int | None:
        return None if self._is_from_file_alone else super().footer_seed

    @property
    def saves_whole_recipe(self) -> bool:
        """Whether the options that are saved would make the very same pieces again."""
        return not self._is_from_file_alone and not self._drawing_options

    @cached_property
    def _drawing_options(self) -> set[str]:
        """The options that name a drawing. The pieces hold all that is needed of it."""
        declared = self.takes.declared()
        inputs = self.options.files() | self.options.objects()
        return {name for name in inputs if declared[name].scope is Scope.PIECES}

    def command_with(self, **changes: Any) -> str:
        """Where no options make the pieces, the command names their file."""
        source = self.options.source
        if not source or not self._is_from_file_alone:
            return super().command_with(**changes)
        if not source.path:
            return ""
        declared = product_named(REPRINT).takes.declared()
        then, now = source.options, self.options.texts()
        differing = [name for name in declared if then.get(name) != now.get(name)]
        if any(declared[name].is_switch and name not in now for name in differing):
            return ""  # no flag turns a switch off
        changed = {name: now.get(name, "") for name in differing}
        return _reprint_command({"saved": str(source.path), **changed})

    def lines(self, written: Sequence[Path]) -> list[str]:
        (wrote,) = super().lines(written)
        if set(map(suffix_of, written)) != {"json"}:
            return [wrote, *self.next_steps(written)]
        command = _reprint_command({"saved": str(written[0])})
        return [wrote, f"To print {'it' if len(written) == 1 else 'the first'}, run: {command}"]

    def next_steps(self, written: Sequence[Path]) -> list[str]:
        """For the terminal: what to do with the sheets that were `written`."""
        raise NotImplementedError

    @cached_property
    def _is_from_file_alone(self) -> bool:
        return self.options.source is not None and not self.options.remakes_source


def _reprint_command(texts: Mapping[str, Any]) -> str:
    return command_text(REPRINT, product_named(REPRINT).takes.declared(), texts)
