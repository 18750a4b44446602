"""`kitgen print`: a saved board or deck, on paper again."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from ...generator.errors import Problem
from ..errors import Findings
from ..files.meshes import MESH_FORMATS
from ..files.saved import KINDS, Saved, saved_argument
from ..options.declaration import Declared, ForwardingOptions, Options, checked, merged
from . import product_named
from .pieces import Pieces
from .product import PYTHON, Product, WayIn

EMPTY = ("", ("",), ("", ""))  # as flags with one value, many or two give it


@dataclass(frozen=True, kw_only=True)
class ReprintOptions(ForwardingOptions):
    """A saved file, and the options that are to differ from those in it."""

    saved: Saved = saved_argument("FILE.pdf|FILE.json", is_required=True).field()
    cleared: frozenset[str] = frozenset()  # the options that are to be as if never saved

    @classmethod
    def read(cls, given: Mapping[str, Any], **undeclared: Any) -> Self:
        """An empty text clears an option."""
        cleared = frozenset(name for name in cls.borrowed() if given.get(name) in EMPTY)
        rest = {name: value for name, value in given.items() if name not in cleared}
        return super().read(rest, cleared=cleared, **undeclared)

    @classmethod
    def borrowed(cls) -> Declared:
        """The options of all that can be saved, but for those that the pieces have settled."""
        return merged(
            (option for option in kind.declared.values() if not option.shapes_pieces)
            for kind in KINDS.values()
        )

    @checked
    def in_full(self) -> Options:
        """The options of the product that the file was saved from."""
        declared = self.saved.kind.declared
        findings = Findings()
        findings.add(self._stray(name) for name in self.forwarded if name not in declared)
        findings.add([self._seats_problem()])
        findings.raise_any()
        values: dict[str, Any] = self.saved.values | (
            {"count": len(self.saved.all)} if self.saved.later else {}
        )
        lost = []
        for name, option in declared.items():
            is_outdated = option.outdated_by and option.outdated_by(
                self.forwarded, self.saved.values
            )
            if is_outdated or name in self.cleared:
                values.pop(name, None)
            elif name not in self.forwarded and option.names_file(values.get(name)):
                values[name] = self.saved.located(values[name])
                if not os.path.isfile(values[name]):
                    lost.append(self._lost(name, values.pop(name)))
        takes = product_named(self.saved.kind.product).takes
        return takes.of(values | self.forwarded, source=self.saved, source_doubts=tuple(lost))

    def _seats_problem(self) -> Problem | None:
        names = len(self.forwarded.get("names", ()))
        seats = (each.pieces.players for each in self.saved.all)
        if not names or not (players := next((each for each in seats if each != names), 0)):
            return None
        cause = "{saved} is for {players} players, but {@names} has {names}."
        way_out = "Give a name for each."
        return Problem("names", cause, way_out, saved=self.saved, players=players, names=names)

    def _lost(self, option: str, name: str) -> Problem:
        cause = "{saved} was made with {name}, which isn't here."
        way_out = "Put it beside the saved file, or choose anew with {@" + option + "}."
        return Problem(option, cause, way_out, saved=self.saved, name=name)

    def _stray(self, name: str) -> Problem:
        cause = "{@" + name + "} doesn't apply to {saved}, which is a {kind}."
        return Problem(name, cause, "Leave it out.", saved=self.saved, kind=self.saved.kind.name)


class Reprint(Product[ReprintOptions]):
    """Ordering it gives the product that the file was saved from, with the saved pieces."""

    formats = (*Pieces.formats, *MESH_FORMATS)

    @classmethod
    def help(cls) -> str:
        return (
            "Print boards or a deck again, from their PDF or their saved file. Options that you "
            'leave out stay as they were, and an empty one such as --title "" is cleared.'
        )

    @classmethod
    def ordered(cls, given: Mapping[str, Any], way_in: WayIn = PYTHON) -> Product[Any]:
        options = ReprintOptions.read(given)
        return product_named(options.saved.kind.product)(options.in_full, way_in)


PRODUCT = Reprint
