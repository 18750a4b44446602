"""The click command for a product, made from its declaration."""

from __future__ import annotations

import inspect
import textwrap
from collections.abc import Mapping
from functools import partial
from typing import Any

import click

from ..errors import Findings, as_flag
from ..options.option import Flag, Group, Option
from ..products import product_named
from ..products.product import Product
from .terminal import Report, command_line

WIDEST_FLAG = 26  # letters; a longer one has its help on the next line
REST = "_rest"  # the argument that holds further words


class _Command(click.Command):
    """Its --help lists the options in their groups, with the main ones first."""

    groups: Mapping[str | None, Group]  # by the parameter's name; the others are main ones

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for group in Group:
            members = (
                p for p in self.get_params(ctx) if self.groups.get(p.name, Group.MAIN) is group
            )
            if rows := [row for member in members if (row := member.get_help_record(ctx))]:
                with formatter.section(group.value):
                    formatter.write_dl(rows, col_max=WIDEST_FLAG)


def product_command(name: str) -> click.Command:
    """The command that makes the product `name`."""
    product = product_named(name)
    declared = product.takes.declared().values()
    parameters = [each for option in declared for each in flags(option)]
    json_help = "Print one JSON object, for scripts."
    parameters.append(_output_flag(product))
    parameters.append(click.Option(["--json", "_as_json"], is_flag=True, help=json_help))
    run = partial(_run, product)
    command = _Command(name.split()[-1], callback=run, params=parameters, **_help_texts(product))
    command.groups = {option.name: option.group for option in declared}
    return command


def _help_texts(product: type[Product[Any]]) -> dict[str, Any]:
    """Its docstring's first paragraph and examples open --help, and the rest ends it."""
    first, *others = inspect.cleandoc(product.__doc__ or "").split("\n\n")
    examples = [each for each in others if each.startswith("kitgen ")]
    opening = [first, *(f"\b\nExamples:\n{textwrap.indent(each, '  ')}" for each in examples)]
    rest = [each for each in others if each not in examples]
    return {"help": "\n\n".join(opening), "epilog": "\n\n".join(rest)}


def flags(option: Option[Any]) -> list[click.Parameter]:
    """How the command line takes `option`. click only collects the text, and reads none."""
    if option.is_argument:
        path = click.Path(readable=False)  # for tab completion
        required = option.flag is Flag.ARGUMENT
        return [click.Argument([option.name], required, metavar=option.metavar, type=path)]
    names = [as_flag(option.name)]
    if option.is_switch:
        return [click.Option(names, is_flag=True, default=None, help=option.help)]
    bare = {"is_flag": False, "flag_value": "true"} if option.flag is Flag.OPTIONAL_VALUE else {}
    flag = click.Option(
        names,
        metavar=option.metavar,
        nargs=len(option.metavar.split()),
        multiple=option.flag in (Flag.REPEATED, Flag.WITH_THE_REST),
        help=_help(option),
        shell_complete=lambda _context, _flag, typed: _beginning_with(typed, option),
        **bare,  # pyright: ignore[reportArgumentType]
    )
    if option.flag is Flag.WITH_THE_REST:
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
    formats = ", ".join(f".{suffix}" for suffix in product.formats)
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
    with command_line() as frontend:
        findings = Findings()
        made = None
        with findings.noting():
            made = product.ordered(_given(product, typed), frontend)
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
        value = typed[name] + typed[REST] if option.flag is Flag.WITH_THE_REST else typed[name]
        if value not in (None, (), False):
            given[name] = value
    return given
