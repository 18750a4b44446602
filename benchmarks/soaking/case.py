"""One command to try, and what follows from its options."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kitgen.app.products import product_named
from kitgen.layouts.booklet import half_of
from kitgen.layouts.poster import filling
from kitgen.print import Paper

USUAL_MARGIN_MM = 7


@dataclass
class Case:
    product: str
    given: dict[str, Any] = field(default_factory=dict)  # by the options' names
    outputs: list[str] = field(default_factory=list)
    inputs: dict[str, Callable[[str], object]] = field(default_factory=dict)  # each writes a file
    earlier: Case | None = None  # saves the board or the deck that this one reads
    parts: list[Case] = field(default_factory=list)  # of a kit

    @property
    def declared(self) -> dict[str, Any]:
        return dict(product_named(self.product).takes.declared())

    @property
    def arguments(self) -> list[str]:
        words, declared = self.product.split(), self.declared
        for name, value in self.given.items():
            values = map(str, value if isinstance(value, tuple) else [value])
            flag = [] if declared[name].is_argument else ["--" + name.replace("_", "-")]
            words += flag if value is True else [*flag, *values]
        return words + [word for name in self.outputs for word in ("-o", name)]

    @property
    def command(self) -> str:
        before = f"{self.earlier.command} && " if self.earlier else ""
        return before + shlex.join(["kitgen", *self.arguments])


def margins(given: dict[str, Any]) -> tuple[float, ...]:
    """Top, right, bottom and left."""
    edges = tuple(map(float, str(given.get("margin", USUAL_MARGIN_MM)).split(":")))
    return edges * (4 // len(edges))


def printed_paper(given: dict[str, Any]) -> Paper:
    """What lies in the printer."""
    return Paper.named(given.get("tile", given["paper"]))


def read_paper(given: dict[str, Any]) -> Paper:
    """One page as it is read: a whole poster, or half a booklet's sheet."""
    is_turned = given.get("landscape", False)
    if "sheets" in given:
        counts = tuple(map(int, given["sheets"].split("x")))
        small = Paper.named(given.get("tile", given["paper"]), margin=margins(given))
        return filling(small, counts if len(counts) > 1 else counts[0], is_turned).poster
    paper = Paper.named(given["paper"], is_turned, margins(given))
    return half_of(paper) if given.get("booklet") else paper
