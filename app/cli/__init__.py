"""The `kitgen` command: its subcommands, and how a failure ends it."""

from __future__ import annotations

import importlib
import sys
from typing import NoReturn

import click

from ..products import PRODUCTS
from ..version import VERSION

BAD_INPUT_EXIT, FAILURE_EXIT = 2, 1

# Commands that make no product. Each has a module of its name here, imported only when it runs.
TOOLS = {
    "serve": "Make, preview and try a kit in the browser.",
    "completion": "Tab completion for bash, zsh or fish.",
}


class _Commands(click.Group):
    """The commands whose names begin with `prefix`. A name of two words makes a group."""

    prefix = ""

    def _summaries(self) -> dict[str, str]:
        return {
            name.removeprefix(self.prefix): summary
            for name, summary in (PRODUCTS | TOOLS).items()
            if name.startswith(self.prefix)
        }

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(name.split()[0] for name in self._summaries()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = self.prefix + cmd_name
        if cmd_name not in self.list_commands(ctx):
            return None
        if name in TOOLS:
            return importlib.import_module(f".{name}", __name__).command
        if name in PRODUCTS:
            from .product_command import product_command

            return product_command(name)
        group = _Commands(cmd_name)
        group.prefix = f"{name} "
        return group

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self._summaries().items()))


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(VERSION, message="kitgen %(version)s")
def kitgen() -> None:
    """Print-and-play kits for Entanglement and Entagon.

    Try: kitgen board --players 3 --crossings 30. Each command's --help gives its options and
    their limits.
    """


def run(arguments: list[str] | None = None) -> None:
    """Bad input exits with 2 and any other failure with 1, each with one message."""
    try:
        kitgen.main(arguments, prog_name="kitgen", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        _leave(error.format_message(), BAD_INPUT_EXIT)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "kitgen"
        message = error.format_message()
        if "unexpected extra argument" in message:
            message += '. Put a value with spaces in quotes, as in "Ada, Ben".'
        _leave(f"Error: {message} See {command} --help.", BAD_INPUT_EXIT)
    except (click.Abort, KeyboardInterrupt):
        _leave("Stopped.", FAILURE_EXIT)
    except Exception as error:
        from concurrent.futures import BrokenExecutor

        from ..errors import BAD_INPUT
        from .terminal import error_message

        if isinstance(error, BAD_INPUT):
            _leave(error_message(error.problems), BAD_INPUT_EXIT)
        if isinstance(error, OSError | MemoryError | BrokenExecutor):
            _leave(f"Error: {str(error) or 'out of memory'}. No file was changed.", FAILURE_EXIT)
        raise


def _leave(message: str, code: int) -> NoReturn:
    click.echo(message, err=True)
    sys.exit(code)
