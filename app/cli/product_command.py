"""The click command for a product, made from its declaration."""

from __future__ import annotations

from functools import partial
from typing import Any

import click

from ..errors import Findings, as_flag
from ..options.option import Option
from ..products import product_named
from ..products.product import Product
from .terminal import Report, command_line

REST = "_rest"  # the argument that holds further words


def product_command(name: str) -> click.Command:
    """The command that makes the product `name`."""
    product = product_named(name)
    parameters = [each for option in product.takes.declared().values() for each in flags(option)]
    json_help = "Print one JSON object, for scripts."
    parameters.append(_output_flag(product))
    parameters.append(click.Option(["--json", "_as_json"], is_flag=True, help=json_help))
    return click.Command(
        name.split()[-1], callback=partial(_run, product), params=parameters, help=product.help()
    )


def flags(option: Option[Any]) -> list[click.Parameter]:
    """How the command line takes `option`. click only collects the text, and reads none."""
    if option.is_argument:
        path = click.Path(readable=False)  # for tab completion
        required = option.is_required
        return [click.Argument([option.name], required, metavar=option.metavar, type=path)]
    names = [as_flag(option.name)]
    if option.is_switch:
        return [click.Option(names, is_flag=True, default=None, help=option.help)]
    bare = {"is_flag": False, "flag_value": option.when_bare} if option.when_bare else {}
    flag = click.Option(
        names,
        metavar=option.metavar,
        nargs=len(option.metavar.split()),
        multiple=option.repeats,
        help=_help(option),
        shell_complete=lambda _context, _flag, typed: _beginning_with(typed, option),
        **bare,  # pyright: ignore[reportArgumentType]
    )
    if option.takes_the_rest:
        return [flag, click.Argument([REST], nargs=-1, metavar="")]
    return [flag]


def _help(option: Option[Any]) -> str:
    if not option.default or option.derive:
        return option.help
    return f"{option.help} Default: {option.spell(option.default)}."


def _beginning_with(typed: str, option: Option[Any]) -> list[str]:
    return [choice for choice in option.choices if choice.startswith(typed)]


def _output_flag(product: type[Product[Any]]) -> click.Option:
    output = product.output
    formats = ", ".join(f".{suffix}" for suffix in product.suffixes())
    return click.Option(
        ["-o", "--output", "_outputs"],
        multiple=True,
        type=click.Path(readable=False),
        metavar=output.metavar,
        help=output.help.format(formats=formats, otherwise=output.otherwise),
    )


def _run(
    product: type[Product[Any]], _outputs: tuple[str, ...], _as_json: bool, **typed: Any
) -> None:
    outputs = _outputs if product.output.repeats else [name for name in _outputs[-1:] if name]
    with command_line() as way_in:
        findings = Findings()
        made = None
        with findings.noting():
            made = product.ordered(_given(product, typed), way_in)
        with findings.noting():
            product.targets(outputs)
        findings.raise_any()
        assert made is not None
        is_wanted = outputs or not product.output.is_optional
        written = made.save(*outputs) if is_wanted else []
        click.get_current_context().ensure_object(list).extend(written)
        report = Report.of(made, written, _as_json)
    report.show()


def _given(product: type[Product[Any]], typed: dict[str, Any]) -> dict[str, Any]:
    given = {}
    for name, option in product.takes.declared().items():
        value = typed[name] + typed[REST] if option.takes_the_rest else typed[name]
        if value not in (None, (), False):
            given[name] = value
    return given
