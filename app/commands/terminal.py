"""What the commands share: flags made from the options, progress, and handing over the files."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

import click

from ..options import FORMATS, OPTIONS, Option, Values, read_all
from ..output import Delivery, check_folder, checked_target, free_name
from ..product import Product
from ..workers import on_all_cores

F = TypeVar("F", bound=Callable[..., Any])
PAGE_FORMATS = tuple(name for name in FORMATS if name != "json")

json_flag = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object, for scripts."
)


def flags(names: Iterable[str]) -> Callable[[F], F]:
    """Add these options to a command. `given` reads what was typed for them."""

    def decorate(command: F) -> F:
        for name in reversed(list(names)):
            command = _flag(OPTIONS[name])(command)
        return command

    return decorate


def _flag(option: Option) -> Callable[[F], F]:
    if not option.metavar:
        return click.option(option.flag, is_flag=True, default=None, help=option.help)
    shown = (
        f" Default: {option.spell(option.default)}."
        if option.default and option.name != "only"
        else ""
    )
    return click.option(
        option.flag,
        metavar=option.metavar,
        nargs=len(option.metavar.split()),
        multiple=option.name in ("only", "pick", "moves", "formats"),
        help=option.help + shown,
        shell_complete=lambda _context, _flag, typed: [
            choice for choice in option.choices if choice.startswith(typed)
        ],
    )


def output_flag(
    formats: Sequence[str], otherwise: str = "a PDF in the current folder"
) -> Callable[[F], F]:
    text = f"A file to write, as .{', .'.join(formats)}. May be repeated. Default: {otherwise}."
    return click.option(
        "-o",
        "--output",
        "outputs",
        multiple=True,
        type=click.Path(readable=False),
        metavar="FILE",
        help=text,
    )


def given(typed: dict[str, Any]) -> Values:
    present = {name: value for name, value in typed.items() if value not in (None, (), False)}
    return read_all({name: OPTIONS[name].spell(value) for name, value in present.items()})


def targets(outputs: Sequence[str], formats: Sequence[str], optional: bool = False) -> list[Path]:
    if not outputs and not optional:
        check_folder(Path.cwd())
    return [checked_target(name, formats) for name in dict.fromkeys(outputs)]


def with_progress(
    work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], what: str
) -> Iterator[Any]:
    # However the command ends, closing its context stops the workers.
    results = click.get_current_context().with_resource(closing(on_all_cores(work, jobs)))
    with click.progressbar(
        length=len(jobs), label=f"Making {what}", file=sys.stderr, hidden=len(jobs) < 2
    ) as bar:
        for result in results:
            bar.update(1)
            yield result


def write(product: Product, paths: Sequence[Path]) -> list[Path]:
    """Without `paths`, a PDF goes into the current folder and replaces no other file."""
    with Delivery() as delivery:
        for path in paths:
            delivery.add(product.files(path))
        if not paths:
            delivery.add(
                (free_name(path, data), data)
                for path, data in product.files(Path(f"{product.stem}.pdf"))
            )
    return delivery.paths


def listed(paths: Sequence[Path]) -> str:
    return (
        ", ".join(map(str, paths))
        if len(paths) <= 4
        else f"{paths[0]} and {len(paths) - 1} more files"
    )


def report(
    paths: Sequence[Path],
    facts: dict[str, Any],
    warnings: Sequence[str],
    lines: Sequence[str],
    as_json: bool,
) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    if as_json:
        click.echo(
            json.dumps({"files": list(map(str, paths)), **facts, "warnings": list(warnings)})
        )
    else:
        click.echo("\n".join(lines))


def deliver(product: Product, paths: Sequence[Path], as_json: bool, *advice: str) -> None:
    written = write(product, paths)
    lines = [f"Wrote {listed(written)}: {product.summary}.", *advice]
    report(
        written, product.facts() | {"command": product.command}, product.warnings(), lines, as_json
    )
