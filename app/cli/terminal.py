"""What the terminal shows: progress, results, warnings and errors."""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import click

from ...generator.errors import Problem
from ...generator.progress import watching
from ...print import Page
from ..errors import BAD_INPUT, as_flag
from ..files.delivery import Delivery, free_name
from ..products.product import Frontend, Product
from ..workers import on_all_cores, spread
from .status import Status

MOST_PROBLEMS_SHOWN = 12
PICTURE = Path("kitgen-spot.png")


@contextmanager
def command_line() -> Iterator[Frontend]:
    """The frontend that uses all cores and shows its progress. Leaving it stops the workers."""
    with Status(sys.stderr) as status, watching(status.hear), ExitStack() as running:

        def run(
            work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], what: str
        ) -> Iterator[Any]:
            results = running.enter_context(closing(on_all_cores(work, jobs)))
            return status.counting(results, what, len(jobs)) if len(jobs) > 1 else results

        def each_page(write: Callable[[Page], bytes], pages: Iterable[Page]) -> Iterator[bytes]:
            return running.enter_context(closing(spread(write, pages)))

        yield Frontend(as_flag, run, each_page=each_page)


class Report(NamedTuple):
    """What the terminal says in the end."""

    remarks: list[str]
    result: str

    @classmethod
    def of(cls, product: Product[Any], written: Sequence[Path], as_json: bool) -> Report:
        """A product that writes no file does its work here."""
        warnings = product.warnings()
        remarks = [f"Warning: {warning}" for warning in warnings]
        if written and (fonts := _borrowed_fonts(product)):
            remarks.append(f"Some letters come from this computer's fonts: {', '.join(fonts)}.")
        if not as_json:
            return cls(remarks, "\n".join(product.lines(written)))
        files = [str(path) for path in written]
        return cls(remarks, json.dumps({"files": files, **product.facts(), "warnings": warnings}))

    def show(self) -> None:
        """The remarks go to stderr, and the result to stdout."""
        for remark in self.remarks:
            click.echo(remark, err=True)
        click.echo(self.result)


def _borrowed_fonts(product: Product[Any]) -> list[str]:
    """The system's fonts that its pages need, by name."""
    fonts: set[str] = set()
    for part in product.each_part():
        sheet = getattr(part.options, "sheet", None)
        names = *getattr(part.options, "entrants", ()), getattr(part.options, "author", "")
        fonts |= {*part.catalogue.fonts, *(sheet.borrowed_fonts(*names) if sheet else ())}
    return sorted(fonts)


def error_message(problems: Sequence[Problem]) -> str:
    """One message for all that is wrong, with options named as flags. Writes its pictures."""
    pictures = Counter(filter(None, (each.values.get("picture") for each in problems)))

    def told(problem: Problem) -> str:
        picture = problem.values.get("picture")
        path = picture and pictures[picture] == 1 and _saved(picture)
        words = problem.worded(as_flag)
        return f"{words} The spot is ringed in the picture {path}." if path else words

    if len(problems) == 1:
        return f"Error: {told(problems[0])}"
    lines = [f"Error: {len(problems)} things need mending."]
    lines += [f"  - {told(problem)}" for problem in problems[:MOST_PROBLEMS_SHOWN]]
    if len(problems) > MOST_PROBLEMS_SHOWN:
        lines.append(f"  and {len(problems) - MOST_PROBLEMS_SHOWN} more.")
    for picture, spots in pictures.items():
        if spots > 1 and (path := _saved(picture)):
            lines.append(f"The spots are ringed in the picture {path}.")
    return "\n".join(lines)


def _saved(picture: bytes) -> Path | None:
    try:
        path = free_name(PICTURE, picture)
        if not path.exists():
            with Delivery() as delivery:
                delivery.add([(path, picture)])
    except (OSError, *BAD_INPUT):  # the words say where it is, too
        return None
    return path
