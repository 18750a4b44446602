"""What the terminal shows: progress, results, warnings and errors."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from ...generator.errors import Problem
from ..errors import as_flag
from ..products.product import Product, WayIn
from ..workers import on_all_cores

MOST_PROBLEMS_SHOWN = 12


def with_progress(
    work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], what: str
) -> Iterator[Any]:
    """The `Runner` that uses all cores, under a progress bar."""
    # However the command ends, closing its context stops the workers.
    results = click.get_current_context().with_resource(closing(on_all_cores(work, jobs)))
    with click.progressbar(
        length=len(jobs), label=f"Making {what}", file=sys.stderr, hidden=len(jobs) < 2
    ) as bar:
        for result in results:
            bar.update(1)
            yield result


COMMAND_LINE = WayIn(as_flag, with_progress)


def report(product: Product[Any], written: Sequence[Path], as_json: bool) -> None:
    """Warnings go to stderr, and the result to stdout."""
    warnings = product.warnings()
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    if written and (fonts := product.borrowed_fonts()):
        click.echo(f"Some letters come from this computer's fonts: {', '.join(fonts)}.", err=True)
    if as_json:
        files = [str(path) for path in written]
        click.echo(json.dumps({"files": files, **product.facts(), "warnings": warnings}))
    else:
        click.echo("\n".join(product.lines(written)))


def error_message(problems: Sequence[Problem]) -> str:
    """One message for all that is wrong, with options named as flags."""
    if len(problems) == 1:
        return f"Error: {problems[0].worded(as_flag)}"
    lines = [f"Error: {len(problems)} things need mending."]
    lines += [f"  - {problem.worded(as_flag)}" for problem in problems[:MOST_PROBLEMS_SHOWN]]
    if len(problems) > MOST_PROBLEMS_SHOWN:
        lines.append(f"  and {len(problems) - MOST_PROBLEMS_SHOWN} more.")
    return "\n".join(lines)
