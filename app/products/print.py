"""`kitgen print`: a saved board or deck, on paper again."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from ...generator.entagon import Build
from ...generator.entagon.builds.build import METHODS
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts.entagon.kit import Kit
from ..errors import Findings
from ..options.declaration import Declared, ForwardingOptions, Options, checked, merged
from ..options.option import Flag, Scope, Values
from . import product_named
from .entagon.meshes import MESH_FORMATS
from .entagon.own_art import ART, found_again, lost_art
from .pieces import Pieces
from .product import PYTHON, Frontend, Product
from .saved import KINDS, Saved, saved_argument

EMPTY = ("", ("",), ("", ""))  # as flags with one value, many or two give it


@dataclass(frozen=True, kw_only=True)
class ReprintOptions(ForwardingOptions):
    """A saved file, and the options that are to differ from those in it."""

    saved: Saved = saved_argument("FILE.pdf|FILE.json", flag=Flag.ARGUMENT).field()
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
            (option for option in kind.declared.values() if option.scope is not Scope.PIECES)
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
        values = self.saved.values
        if self.saved.later:
            values["count"] = len(self.saved.all)
        dropped = self.cleared | _outdated(self.forwarded, values)
        lost = []
        for name, option in declared.items():
            if name in dropped:
                values.pop(name, None)
            elif name == ART.name and name not in self.forwarded and (art := values.get(name)):
                values[name] = found_again(art, self.saved.path)
                lost += [] if values[name] else [lost_art(art, self.saved)]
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
        cause = N_("{saved} is for {players} players, but {@names} has {names}.")
        way_out = N_("Give a name for each.")
        return Problem(
            "names", cause, way_out, code="conflict", saved=self.saved, players=players, names=names
        )

    def _lost(self, option: str, name: str) -> Problem:
        cause = "{saved} was made with {name}, which isn't here."
        way_out = "Put it beside the saved file, or choose anew with {@}."
        return Problem(option, cause, way_out, saved=self.saved, name=name)

    def _stray(self, name: str) -> Problem:
        cause = "{@} doesn't apply to {saved}, which is a {kind}."
        way_out = "Leave it out."
        return Problem(
            name, cause, way_out, code="conflict", saved=self.saved, kind=self.saved.kind.name
        )


def _outdated(flags: Values, saved: Values) -> set[str]:
    """The saved options that new `flags` leave without sense."""
    before = saved.get("build", Build.magnets)
    magnets = {METHODS[build].usual_magnet for build in (before, flags.get("build", before))}
    findings = {
        "tile": "paper" in flags,
        "sheets": "per_page" in flags,
        "magnet_size": len(magnets) > 1,
        "offset": "backs" in flags and not Kit(backs=flags["backs"]).duplex,
    }
    return {name for name, is_outdated in findings.items() if is_outdated}


class Reprint(Product[ReprintOptions]):  # noqa: D101 (it is `__doc__`)
    formats = Pieces.formats | MESH_FORMATS

    __doc__ = (
        "Print boards or a deck again, from their PDF or their saved file. Options that you "
        'leave out stay as they were, and an empty one such as --title "" is cleared.'
        "\n\nkitgen print board.pdf --paper A3 --lang fr"
        "\nkitgen print kit.pdf --pick 3,17 -o spares.pdf"
    )

    @classmethod
    def ordered(cls, given: Mapping[str, Any], frontend: Frontend = PYTHON) -> Product[Any]:
        options = ReprintOptions.read(given)
        return product_named(options.saved.kind.product)(options.in_full, frontend)


PRODUCT = Reprint
